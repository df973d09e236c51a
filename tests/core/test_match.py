import random
from collections import Counter

import pytest

from capicua import IllegalActionError, Match, Round, Tile, rules
from capicua.core.shuffle import SeededDealer
from tests.support.games import legal, play, play_out

OUT = {"hands": ["5-2", "6-4 3-1"], "line": "[5|5]"}


def match_from(game, hands, **position):
    return Match(Round.setup(game, hands, **position), SeededDealer("next"))


def test_the_action_that_ends_a_round_deals_the_next():
    match = match_from(rules("block"), **OUT).apply("5-2")
    assert (match.scores, match.winners, match.round.number) == ((14, 0), None, 2)
    assert [len(hand) for hand in match.round.hands] == [7, 7]
    assert match.rounds[0].result.points == (14, 0)


@pytest.mark.parametrize(("before", "winners"), [(85, None), (86, (0,)), (99, (0,))])
def test_the_target_is_met_by_reaching_or_passing_it(before, winners):
    assert match_from(rules("block"), **OUT, scores=[before, 99]).apply("5-2").winners == winners


def test_level_sides_past_the_target_play_on():
    assert match_from(rules("block"), **OUT, scores=[96, 110]).apply("5-2").winners is None
    assert match_from(rules("block"), **OUT, scores=[90, 110]).apply("5-2").winners == (1,)


def test_one_round_of_draw_is_won_by_going_out_or_drawn():
    won = match_from(rules("draw"), ["6-5", "0-0"], line="[6|6]").apply("6-5")
    assert (won.winners, won.turn, won.legal_actions()) == ((0,), None, ())
    with pytest.raises(IllegalActionError, match="match is over"):
        won.apply("pass")
    assert play(match_from(rules("draw"), ["4-0", "3-1"], line="[6|6]"), "pass pass").winners == ()


@pytest.mark.parametrize(("scores", "winners"), [([120, 9, 45], (1,)), ([11, 9, 45], (0, 1))])
def test_the_lowest_total_wins_a_train_match_and_ties_share_it(scores, winners):
    game = rules("mexican-train", players=3, rounds=2)
    match = match_from(game, ["11-1", "2-0", "0-0"], scores=scores, number=2)
    assert match.apply("11-1@A").winners == winners


def test_engines_count_down_and_the_first_turn_rotates():
    match = play_out(Match.start(rules("mexican-train", players=3, rounds=4), 1), 1)
    assert [round_.laid[0] for round_ in match.rounds] == [Tile(n, n) for n in (12, 11, 10, 9)]
    first = match.rounds[0].moves[0].seat
    assert [r.moves[0].seat for r in match.rounds] == [(first + n) % 3 for n in range(4)]


@pytest.mark.parametrize(("later_leads", "leader"), [("winner", 0), ("out", 0), ("rotate", 1)])
def test_a_free_lead_is_a_real_turn(later_leads, leader):
    match = match_from(rules("block", later_leads=later_leads), **OUT).apply("5-2")
    assert (match.turn, len(match.legal_actions())) == (leader, 7)


def test_after_a_block_in_fives_the_lead_goes_by_lot():
    game = rules("muggins")
    start = Round.setup(game, ["1-0", "5-5"], line="[6|6]")
    leaders = {play(Match(start, SeededDealer(str(n))), "pass pass").turn for n in range(20)}
    assert leaders == {0, 1}


def test_level_partners_lead_in_order_from_the_last_leader():
    hands = ["2-0", "5-5", "1-1", "5-4"]
    match = match_from(rules("puerto-rican"), hands, line="[6|6]", turn=1)
    assert play(match, "pass " * 4).turn == 2


def test_after_a_tie_six_six_leads_in_puerto_rico_and_the_other_side_in_cuba():
    hands = ["4-3", "5-2", "5-4", "3-3 2-1"]
    tied = play(match_from(rules("puerto-rican"), hands, line="[6|6]"), "pass " * 4)
    assert legal(tied) == ["6-6"]
    for leader, after in [(2, 1), (3, 0)]:
        match = match_from(rules("cuban"), hands, line="[6|6]", turn=leader)
        assert play(match, "pass " * 4).turn == after


def six_love(game, scores, winner):
    hands = ["6-5", "4-1", "3-2", "2-1"][: game.players]
    hands[winner] = "1-0"
    return match_from(game, hands, line="[1|1]", turn=winner, scores=scores).apply("1-0")


def test_the_trailing_pair_resets_the_match_and_six_six_opens():
    match = six_love(rules("jamaican"), [5, 0], 1)
    assert (match.scores, legal(match), match.rounds[0].result.reset) == ((0, 0), ["6-6"], True)


@pytest.mark.parametrize(
    ("winner", "scores", "winners"),
    [(0, (6, 2, 0), (0,)), (1, (5, 3, 0), None), (2, (0, 0, 0), None)],
)
def test_cut_throat(winner, scores, winners):
    match = six_love(rules("jamaican", players=3), [5, 2, 0], winner)
    assert (match.scores, match.winners) == (scores, winners)


def test_first_to_six_never_resets():
    assert six_love(rules("jamaican", resets=False), [5, 0], 1).scores == (5, 1)


def test_the_winner_may_yield_the_lead_once():
    match = six_love(rules("jamaican"), [0, 0], 1)
    assert (match.turn, legal(match)[-1]) == (1, "yield")
    match = match.apply("yield")
    assert (match.turn, len(legal(match))) == (3, 7)


def test_a_seed_repeats_the_deals_and_nothing_else_does():
    game = rules("block")
    assert Match.start(game, 7).round == Round.deal(game, 7) != Round.deal(game, 8)
    unseeded = []
    for _ in range(2):
        random.seed(1)
        unseeded.append(Round.deal(game).hands)
    assert unseeded[0] != unseeded[1]


def test_every_round_gets_its_own_deal():
    match = play_out(Match.start(rules("block"), 1), 1)
    assert len({round_.dealt for round_ in match.rounds}) == len(match.rounds) > 2


def test_the_lot_favours_no_seat():
    leaders = Counter(Round.deal(rules("cuban"), seed).turn for seed in range(2000))
    assert all(430 < leaders[seat] < 570 for seat in range(4))
