"""Reasons in Matador, word for word."""

import pytest

from capicua import Round, rules
from capicua.core.actions import read_action
from capicua.search.explain.contrast import Contrast, why_best
from capicua.search.explain.facts import facts_after
from capicua.search.explain.outcomes import Gap, Outcome
from capicua.search.explain.reasons import Reason, reason


def said(state, action, rival):
    return reason(state.view(state.turn), read_action(action), [read_action(rival)]).text("AB")


def position(hand, line, other="6-6 5-5 1-1", boneyard="5-1 6-5 6-3 6-2", turn=0):
    return Round.setup(rules("matador"), [hand, other], line=line, boneyard=boneyard, turn=turn)


@pytest.mark.parametrize(
    ("hand", "line", "action", "rival", "sentence"),
    [
        ("6-1 4-2 3-3", "3-0", "4-2@A", "6-1@A>1", "4-2 saves 6-1, a matador, which fits any end"),
        ("6-1 3-3", "3-0", "draw", "6-1@A>1", "A draw may save 6-1, a matador, for a turn"),
        ("6-1 3-3", "3-0", "6-1@A>1", "draw", "6-1 is one tile fewer to get rid of"),
        (
            "5-3 4-1 4-2 4-0 5-0",
            "2-2",
            "5-3@A",
            "5-0@A",
            "After 5-3, the ends fit 4 of the hand's tiles, against 1 after 5-0",
        ),
    ],
)
def test_a_reason_speaks_of_what_an_end_needs(hand, line, action, rival, sentence):
    assert said(position(hand, line), action, rival).startswith(sentence)


def test_a_long_suit_is_of_the_number_that_the_end_needs():
    view = position("5-3 4-1 4-2 4-0 5-0", "2-2").view(0)
    _, key, values = facts_after(view, read_action("5-3@A"))["suit"]
    assert Reason(key, values | {"tile": "5-3"}).text() == (
        "5-3 leaves an end on three, which needs fours: 3 in the hand, and 4 unseen"
    )


def test_a_draw_shows_nothing_about_matadors():
    state = position("5-3 5-4 2-0", "3-3", "6-6 5-5 1-1 1-0 6-0", "4-2 6-5 6-3 6-2", turn=1)
    state = state.apply("draw").apply("4-2@A")
    assert said(state, "5-3@A", "5-4@B") == (
        "B drew on threes, so had no four, matadors aside; 5-3 opens that number"
    )


def contrast(state, action, rival, gaps):
    """`gaps` has the two means of each outcome that differs, for seat 1."""

    def gap(outcome, seat):
        return Gap(*gaps.get(outcome, (0, 0)), 0, 0) if seat == 1 else Gap(0, 0, 0, 0)

    return Contrast(state.view(0), read_action(action), read_action(rival), gap, exact=False)


def test_a_counted_reason_names_a_draw_and_a_way_round_and_calls_no_draw_forced():
    gaps = {Outcome.STUCK: (0.6, 0.1), Outcome.DRAWS: (0.6, 0.1)}
    why = why_best(contrast(position("6-1 3-3", "3-0"), "draw", "6-1@B>6", gaps), close=False)
    assert why.text("AB") == (
        "After a draw, B draws or passes 60% of the time; after 6-1 on 0 leaving 6, 10%"
    )


def test_a_wasted_matador_is_the_lesson_whatever_follows():
    state, gaps = position("6-1 4-2 3-3", "3-0"), {Outcome.STUCK: (0.6, 0.1)}
    why = why_best(contrast(state, "4-2@A", "6-1@A>1", gaps), close=False)
    assert why.text("AB").startswith("4-2 saves 6-1, a matador")
