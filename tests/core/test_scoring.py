import pytest

from capicua import AmbiguousActionError, IllegalActionError, Round, rules
from capicua.core.scoring import round_to
from tests.support.games import blocked, counts_and_scores, legal, play

MUGGINS, ALL_FIVES, BERGEN = rules("muggins"), rules("all-fives"), rules("bergen")
PUB = rules("fives-and-threes")


def test_all_fives_around_the_spinner():
    assert counts_and_scores(ALL_FIVES, "6-6 6-3 6-2@B 6-5 5-5 6-0") == (
        [12, 15, 5, 10, 15, 15],
        [0, 15, 5, 10, 15, 15],
    )


def test_muggins_has_no_spinner():
    with pytest.raises(IllegalActionError, match="6-5 does not match"):
        counts_and_scores(MUGGINS, "6-6 6-3 6-2 6-5")


def test_muggins_counts():
    assert counts_and_scores(MUGGINS, "4-1 4-4 1-2") == ([5, 9, 10], [5, 0, 10])
    assert counts_and_scores(MUGGINS, "5-5") == ([10], [10])


def test_the_tips_sleep_until_both_sides_are_covered():
    round_ = Round.setup(ALL_FIVES, ["4-4 4-3 0-0", "4-2 4-6 5-5"], line="[1|4]").apply("4-4")
    assert legal(round_) == ["4-2@B", "6-4@B"]
    with pytest.raises(IllegalActionError, match="both of its sides"):
        round_.apply("4-2@C")
    assert legal(round_.apply("4-2")) == ["4-3@C"]


def test_only_the_first_double_is_a_spinner():
    round_ = Round.setup(ALL_FIVES, ["0-0", "1-1"], line="[2|4][4|4][4|3][3|3][3|5]")
    assert [(end.pip, end.asleep) for end in round_.ends[2:]] == [(4, False)] * 2


def test_equal_ends_differ_when_one_is_a_double():
    round_ = Round.setup(MUGGINS, ["4-2 0-0", "1-1"], line="[4|4][4|1][1|3][3|4]")
    with pytest.raises(AmbiguousActionError):
        round_.apply("4-2")
    assert [round_.apply(action).points[0] for action in legal(round_)] == [0, 10]


def test_leftover_pips_are_rounded_once_on_the_sum():
    round_ = Round.setup(rules("muggins", players=3), ["2-1", "4-3", "6-0"], line="[2|2]")
    result = round_.apply("2-1").result
    assert [(a.reason, a.terms, a.points) for a in result.awards] == [
        ("fives", (1, 4), 5),
        ("pips", (7, 6), 15),
    ]
    assert blocked(MUGGINS, ["5-4", "5-5 4-4 3-1"]).result.points == (20, 0)


def test_halves_round_up():
    assert [round_to(25, 10), round_to(13, 5), round_to(12, 5), round_to(5, 10)] == [30, 15, 10, 10]


def test_reaching_the_target_wins_in_mid_round():
    round_ = Round.setup(MUGGINS, ["5-5 1-0", "6-6"], turn=0, scores=[245, 240]).apply("5-5")
    assert (round_.result.ending, round_.result.winner, round_.scores) == ("target", 0, (255, 240))


@pytest.mark.parametrize(
    ("actions", "points", "turn"),
    [
        ("4-1 claim", (5, 0), 1),
        ("4-1 stop muggins", (0, 5), 1),
        ("4-1 stop 4-3", (0, 0), 1),
        ("4-2 claim", (0, 5), 1),
        ("4-2 stop muggins", (5, 0), 1),
    ],
)
def test_a_score_is_claimed_or_lost_to_muggins(actions, points, turn):
    round_ = Round.setup(rules("muggins", claims=True), ["4-1 4-2", "4-3 0-0"], turn=0)
    round_ = play(round_, actions)
    assert (round_.points, round_.turn) == (points, turn)
    assert "muggins" not in legal(round_)


def test_the_words_on_offer_do_not_give_the_count_away():
    round_ = Round.setup(rules("muggins", claims=True), ["4-1 4-2", "4-3 0-0"], turn=0)
    assert legal(round_.apply("4-1")) == legal(round_.apply("4-2")) == ["claim", "stop"]


def test_fives_and_threes_counts():
    assert counts_and_scores(PUB, "5-1 5-5 1-2 2-5@B") == ([6, 11, 12, 15], [2, 0, 4, 8])


@pytest.mark.parametrize(("line", "score"), [("[5|1]", 61), ("[3|1]", 60)])
def test_the_last_count_and_the_point_for_going_out_are_one_sum(line, score):
    round_ = Round.setup(PUB, ["2-1", "6-6"], line=line, scores=[60, 0]).apply("2-1")
    assert round_.scores == (score, 0)


def test_an_overshoot_scores_nothing_and_an_exact_score_wins_at_once():
    round_ = Round.setup(PUB, ["5-1 4-1", "6-6"], turn=0, scores=[60, 0])
    over = round_.apply("5-1")
    assert (over.scores, over.result) == ((60, 0), None)
    assert over.moves[0].awards[0].reason == "overshoot"
    assert round_.apply("4-1").result.winner == 0


def test_a_pub_block_scores_nothing():
    assert blocked(PUB, ["1-0", "5-5"]).result.points == (0, 0)


def test_a_pub_pair_is_out_only_when_both_are():
    game = rules("fives-and-threes", players=4)
    round_ = Round.setup(game, ["1-0", "6-6", "2-0 4-2", "5-5"], line="[1|1]")
    round_ = play(round_, "1-0 pass 2-0 pass")
    assert round_.turn == 1
    result = play(round_, "pass 4-2").result
    assert (result.winner, result.awards[-1].reason) == (0, "point")


def test_a_pub_block_needs_no_pass_from_an_empty_hand():
    game = rules("fives-and-threes", players=4)
    round_ = Round.setup(game, ["1-0", "6-6", "4-2", "5-5"], line="[1|1]")
    assert play(round_, "1-0 pass pass pass").result.blocked


def test_bergen_headers():
    assert counts_and_scores(BERGEN, "3-3 3-1 1-5 5-3@5")[1] == [2, 0, 0, 3]


def test_bergen_going_out_on_a_header():
    round_ = Round.setup(BERGEN, ["4-1", "6-6"], line="[4|2][2|1]")
    assert round_.apply("4-1@A").result.points == (3, 0)


def test_bergen_block():
    assert blocked(BERGEN, ["2-2", "5-0"]).result.points == (1, 0)


def test_bergen_is_redealt_until_a_double_can_open():
    game = rules("bergen", hand_size=2)
    assert all(Round.deal(game, seed).legal_actions()[0].tile.is_double for seed in range(50))


def test_all_threes_scores_a_point_for_each_three():
    game = rules("all-threes", players=3)
    assert counts_and_scores(rules("all-threes"), "5-1 1-1 5-4") == ([6, 7, 6], [2, 0, 2])
    assert Round.setup(game, ["6-1", "3-1", "5-2"]).apply("6-1").points == (3, 0, 0)
