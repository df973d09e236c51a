"""Brazilian, Kozel, Gaple and International."""

import pytest

from capicua import IllegalActionError, Match, Round, rules
from capicua.core.match import match_winners, start_match
from capicua.core.shuffle import Deal, needs_redeal
from capicua.core.tiles import read_tiles
from tests.support.games import blocked, legal, play

BRAZILIAN, GAPLE, INTERNATIONAL = rules("brazilian"), rules("gaple"), rules("international")
KOZEL = rules("kozel", players=4)


def dealt_in_turn(game, *deals):
    """A match whose rounds have these hands."""
    hands = [tuple(map(read_tiles, deal)) for deal in deals]
    return start_match(game, lambda _, number: Deal(hands[number - 1], (), 0))


def out_with(game, tile, line, others=("1-0", "2-0", "3-0"), **position):
    round_ = Round.setup(game, [tile, *others], line=line, **position)
    return round_.apply(round_.legal_actions()[0])


@pytest.mark.parametrize(
    ("tile", "line", "reason", "points"),
    [
        ("5-2", "[5|4]", "point", 1),
        ("5-2", "[5|4][4|3][3|5]", "point", 1),
        ("4-4", "[4|1]", "carroca", 2),
        ("5-2", "[5|4][4|2]", "la-e-lo", 3),
        ("5-5", "[5|4][4|3][3|5]", "cruzada", 4),
    ],
)
def test_the_four_brazilian_finishes(tile, line, reason, points):
    [award] = out_with(BRAZILIAN, tile, line).result.awards
    assert (award.reason, award.points) == (reason, points)


def test_each_tie_adds_a_point_to_the_next_win_and_the_highest_double_opens():
    tie = ["6-6 1-0", "2-1", "3-2", "3-0"]
    match = dealt_in_turn(BRAZILIAN, tie, tie, ["1-0 2-0", "3-0", "4-4", "5-0"], tie)
    match = play(match, "6-6 pass pass pass pass " * 2)
    assert (match.scores, legal(match)) == ((0, 0), ["4-4"])
    match = match.apply("4-4")
    assert (match.scores, match.turn, match.round.opening.ties) == ((4, 0), 2, 0)


@pytest.mark.parametrize(
    ("game", "hand", "thrown_in"),
    [
        (BRAZILIAN, "0-0 1-1 2-2 3-3", True),
        (BRAZILIAN, "0-0 1-1 2-2 3-2", False),
        (KOZEL, "0-0 1-1 2-2 3-3 4-4", True),
        (KOZEL, "6-0 6-1 6-2 6-3 6-4 6-6", True),
        (KOZEL, "6-0 6-1 6-2 6-3 6-6 5-5 4-4", False),
        (GAPLE, "6-0 6-1 6-2 6-3 6-4 6-6", False),
    ],
)
def test_which_hands_are_redealt(game, hand, thrown_in):
    assert needs_redeal(game, (read_tiles(hand),)) == thrown_in


@pytest.mark.parametrize(
    ("hands", "seat", "lead"),
    [
        (["0-0 6-6", "1-1 2-1"], 1, "1-1"),
        (["0-0 6-5", "6-6 2-1"], 1, "6-6"),
        (["0-0 2-1", "6-5 3-1"], 0, "0-0"),
        (["5-4 2-1", "6-3 3-1"], 1, "6-3"),
    ],
)
def test_kozel_opens_with_the_first_tile_in_its_order(hands, seat, lead):
    round_ = Round.setup(rules("kozel"), hands)
    assert (round_.turn, legal(round_)) == (seat, [lead])


@pytest.mark.parametrize(
    ("before", "losers", "after"), [(0, "6-4 2-0", 0), (0, "6-4 3-0", 13), (13, "1-0 3-0", 17)]
)
def test_a_kozel_pair_on_zero_records_nothing_below_13(before, losers, after):
    first, second = losers.split()
    round_ = out_with(KOZEL, "5-2", "[5|4]", (first, "6-6", second), scores=(0, before))
    assert round_.scores == (0, after)


def test_a_fish_costs_the_heavier_pair_and_101_loses():
    round_ = blocked(KOZEL, ["5-5", "5-4 5-3", "4-4 2-0", "5-2 4-3 1-0"], scores=(30, 75))
    assert (round_.result.weights, round_.scores) == ((10, 17, 10, 15), (30, 107))
    assert match_winners(KOZEL, 5, round_.scores) == (0,)
    assert match_winners(rules("kozel", players=3), 5, (40, 101, 40)) == (0, 2)
    assert match_winners(KOZEL, 5, (0, 100)) is None


def test_nobody_records_a_tied_fish_and_whoever_made_it_leads():
    game, level = rules("kozel"), ["5-4", "1-1 6-3"]
    match = play(dealt_in_turn(game, level, ["1-1 2-1", "5-4 6-2"]), "1-1 pass pass")
    assert (match.scores, match.turn, legal(match)) == ((0, 0), 1, ["5-4", "6-2"])


def test_the_double_blank_weighs_25_only_when_it_is_alone():
    assert blocked(KOZEL, ["0-0", "1-1", "2-2", "3-3"]).result.weights[0] == 25
    assert blocked(KOZEL, ["0-0 2-1", "1-1", "2-2", "3-3"]).result.weights[0] == 3
    game = rules("gaple", lone_blank=25, lone_in="suit")
    assert blocked(game, ["0-0 2-1", "1-1", "2-2", "3-3"]).result.weights[0] == 28
    assert blocked(game, ["0-0 2-0", "1-1", "2-2", "3-3"]).result.weights[0] == 2


@pytest.mark.parametrize(
    ("hands", "winner"),
    [(["4-0", "3-1", "6-2", "6-6"], 0), (["4-2", "4-0 1-1", "6-2", "6-6"], 1)],
)
def test_a_tied_gaple_goes_to_the_lightest_tile_then_its_lower_half(hands, winner):
    result = blocked(GAPLE, hands, line="[5|5]").result
    assert (result.winner, result.tied, result.points) == (winner, True, result.weights)


def test_gaple_opens_with_0_0_and_then_the_winner_or_the_next_seat_leads_a_double():
    first = ["1-0", "0-0", "6-6", "2-1"]
    match = dealt_in_turn(GAPLE, first, ["6-6 1-0", "2-0", "3-0", "1-1 2-2 4-0"])
    assert (match.turn, legal(match)) == (1, ["0-0"])
    match = match.apply("0-0")
    assert (match.scores, match.turn, legal(match)) == ((1, 0, 12, 3), 3, ["1-1", "2-2"])
    with pytest.raises(IllegalActionError, match="a double must open"):
        match.apply("4-0")


def test_five_at_gaple_start_from_a_tile_turned_up():
    view = Match.start(rules("gaple", players=5), 1).view(None)
    assert (view.hand_sizes, len(view.laid), view.asleep) == ((5,) * 5, 1, 2)


def test_international_collects_all_four_hands_and_a_tie_scores_nothing():
    round_ = Round.setup(INTERNATIONAL, ["6-5", "2-1", "4-2", "6-4 5-5"], line="[1|1]", turn=1)
    assert round_.apply("2-1").points == (0, 37)
    assert blocked(INTERNATIONAL, ["2-1", "5-5", "5-4 5-0 4-0", "4-4 3-0"]).points == (0, 0)
