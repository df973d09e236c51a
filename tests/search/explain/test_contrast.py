"""Which difference is said, and in what words, given what a search counted."""

import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from capicua import VARIANTS, Round, rules
from capicua.core.actions import read_action
from capicua.i18n.catalogues import translator_for
from capicua.search.explain import phrases as say
from capicua.search.explain.contrast import Contrast, why_best, why_close, why_worse
from capicua.search.explain.outcomes import MEANS, Gap, Outcome, topics
from capicua.search.explain.reasons import Reason

NAMES = ["Ana", "Ben", "Cruz", "Dora"]
OPEN = Round.setup(rules("block"), ["6-3 6-5 1-1", "2-2 2-0 4-0"], line="4-6", turn=0)
PASSES = {(Outcome.STUCK, 1): Gap(0.641, 0.118, 0.01, 0.01)}


def contrast(gaps, round_=OPEN, plays="6-3@B 6-5@B", exact=False):
    def gap(outcome, seat):
        return gaps.get((outcome, seat), Gap(0, 0, 0, 0))

    return Contrast(round_.view(round_.turn), *map(read_action, plays.split()), gap, exact)


def best(*args, close=False, language="en", **options):
    return why_best(contrast(*args, **options), close).text(NAMES, translator_for(language))


def test_a_difference_is_said_from_either_side():
    assert best(PASSES) == "After 6-3, Ben passes 64% of the time; after 6-5, 12%"
    assert best(PASSES, language="es") == (
        "Tras el 6-3, Ben pasa el 64% de las veces; tras el 6-5, el 12%"
    )
    assert why_worse(contrast(PASSES)).text(NAMES) == (
        "After 6-5, Ben passes 12% of the time; after 6-3, 64%"
    )
    assert why_close(contrast(PASSES)).text(NAMES) == (
        "About as good. In its favour: after 6-3, Ben passes 64% of the time; after 6-5, 12%"
    )


def test_the_largest_difference_is_said():
    gaps = {
        (Outcome.STUCK, 1): Gap(0.2, 0.15, 0.001, 0.01),
        (Outcome.GOES_OUT, 0): Gap(0.7, 0.3, 0.05, 0.04),
    }
    assert best(gaps) == "After 6-3, this hand goes out first 70% of the time; after 6-5, 30%"


@pytest.mark.parametrize(
    "gap",
    [
        pytest.param(Gap(0.4, 0.3, 0.04, 0.03), id="inside the noise"),
        pytest.param(Gap(0.1, 0.6, 0.01, 0.01), id="for the other play"),
        pytest.param(Gap(0.31, 0.3, 0.001, 0.001), id="too small to matter"),
        pytest.param(Gap(0.9, 0.1, 0.1, 0.09), id="too rough to quote"),
    ],
)
def test_no_reason_is_made_of(gap):
    gaps = {(Outcome.STUCK, 1): gap}
    assert best(gaps, close=True) == "There is little to choose between 6-3 and 6-5"
    assert best(gaps).startswith("No one fact decides it")
    assert why_worse(contrast(gaps)).key == say.DID_WORSE
    assert why_close(contrast(gaps)).key == say.CLOSE


def test_two_means_are_said_only_if_a_player_would_call_them_different():
    assert "1.2" in best({(Outcome.TURNS_PASSED, 1): Gap(1.7, 1.2, 0.01, 0.01)})
    assert "No one fact" in best({(Outcome.TURNS_PASSED, 1): Gap(1.72, 1.6, 0.01, 0.01)})


@pytest.mark.parametrize(("plays", "said"), [(0.8, True), (0.3, False)])
def test_being_stuck_less_is_no_gain_if_the_round_is_over_instead(plays, said):
    gaps = {
        (Outcome.STUCK, 0): Gap(0.1, 0.6, 0.01, 0.01),
        (Outcome.PLAYS, 0): Gap(plays, 0.3, 0.01, 0.01),
    }
    assert ("is stuck next turn 10% of the time; after 6-5, 60%" in best(gaps)) == said


@pytest.mark.parametrize(
    ("draws", "words"), [((0.641, 0.118), "has to draw 64%"), ((0.3, 0.1), "draw or pass 64%")]
)
def test_a_draw_is_not_called_a_pass(draws, words):
    assert words in best(PASSES | {(Outcome.DRAWS, 1): Gap(*draws, 0.01, 0.01)})


def test_a_mean_has_the_decimal_mark_of_the_language():
    gaps = {(Outcome.PIPS_LEFT, 1): Gap(12.04, 7.46, 0.1, 0.1)}
    assert best(gaps) == "After 6-3, Ben is left with 12.0 pips on average; after 6-5, 7.5"
    assert best(gaps, language="es").endswith("12,0 puntos sin jugar; tras el 6-5, 7,5")


def test_a_partner_is_called_so():
    hands = ["6-3 6-5 1-1", "2-2 2-0", "4-0 4-1", "5-5 5-0"]
    round_ = Round.setup(rules("partnership"), hands, line="4-6", turn=0)
    gaps = {
        (Outcome.STUCK, 2): Gap(0.1, 0.4, 0.01, 0.01),
        (Outcome.PLAYS, 2): Gap(0.9, 0.6, 0.01, 0.01),
    }
    assert best(gaps, round_) == "After 6-3, the partner passes 10% of the time; after 6-5, 40%"


def test_an_earlier_pass_is_given_as_the_cause():
    hands = ["6-4 6-1 5-2 1-0", "3-3 2-0 3-0"]
    round_ = Round.setup(rules("block"), hands, line="[4|5]", turn=1).apply("pass")
    round_ = round_.apply("5-2@B").apply("2-0@B")
    assert best(PASSES, round_, "1-0@B 6-4@A") == (
        "Ben passed on fours: after 1-0, Ben passes 64% of the time; after 6-4, 12%"
    )


def test_a_score_says_more_than_a_count():
    round_ = Round.setup(rules("muggins"), ["6-1 6-2 0-0", "3-3 1-1"], line="4-6", turn=0)
    scores = contrast(PASSES, round_, "6-1@B 6-2@B")
    assert str(why_best(scores, False)) == "6-1 scores 5"
    assert str(why_worse(scores)) == "Not as good: 6-1 scores 5"
    assert why_worse(scores).text(NAMES, translator_for("es")) == "Es peor: el 6-1 anota 5"


@pytest.mark.parametrize(
    ("variant", "line", "plays", "names"),
    [
        ("block", "[6|0]-[0|3]", "6-3@A 6-3@B", ("6-3 on 6", "6-3 on 3")),
        (
            "all-fives",
            "[6|6]-[6|0]-[0|1]-[1|6]",
            "6-3@A 6-3@B",
            ("6-3 next to 6-6", "6-3 next to 6-1"),
        ),
    ],
)
def test_one_tile_is_told_apart_by_its_ends(variant, line, plays, names):
    round_ = Round.setup(rules(variant), ["6-3 1-1 4-4", "2-2 2-0"], line=line, turn=0)
    assert best(PASSES, round_, plays) == (
        "After {}, Ben passes 64% of the time; after {}, 12%".format(*names)
    )


def test_a_train_is_named():
    round_ = Round.setup(rules("mexican-train", chain=False), ["12-1 3-3", "5-5"], turn=0)
    assert best(PASSES, round_, "12-1@C 12-1@A") == (
        "After 12-1 on the Mexican train, Ben passes 64% of the time; "
        "after 12-1 on this hand's train, 12%"
    )


def test_a_run_names_its_train_once():
    hands = ["12-1 1-2 2-3", "5-5"]
    round_ = Round.setup(rules("mexican-train", chain=False), hands, turn=0)
    assert best(PASSES, round_, "12-1@A 12-1@C") == (
        "12-1 allows a run of 3 on the player's own train, against 0 on another end"
    )


def test_spanish_says_whose_turn_is_meant():
    gaps = {
        (Outcome.STUCK, 0): Gap(0.1, 0.6, 0.01, 0.01),
        (Outcome.PLAYS, 0): Gap(0.8, 0.3, 0.01, 0.01),
    }
    assert best(gaps, language="es") == (
        "Tras el 6-3, quien lo juega no tiene jugada en su siguiente turno el 10% de las veces; "
        "tras el 6-5, el 60%"
    )


def test_a_solved_position_has_no_percentages():
    gaps = {(Outcome.GOES_OUT, 0): Gap(1, 0, 0, 0), (Outcome.STUCK, 1): Gap(1, 0, 0, 0)}
    assert best(gaps, exact=True) == (
        "With best play, this hand goes out first after 6-3, and not after 6-5"
    )
    assert best(gaps, exact=True, close=True) == "With best play, 6-3 and 6-5 come to the same"


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_topic_is_worded_as_a_share_or_a_mean_in_every_language(variant):
    round_ = Round.deal(rules(variant), 1)
    for key, outcome, seat, _ in topics(round_.view(round_.turn)):
        values = {"tile": "6-3", "rival": "6-5", "seat": seat, "count": 71, "against": 23}
        for language in ("en", "es"):
            text = Reason(key, values).text(NAMES, translator_for(language))
            assert text.index("6-3") < text.index("71") < text.index("6-5") < text.index("23")
            assert text.count("%") == (0 if outcome in MEANS else 2)
            assert (NAMES[seat] in text) == ("{player}" in say.SENTENCES[key])


def test_a_stored_reason_is_worded_with_the_standard_library_alone():
    why = why_close(contrast({(Outcome.PIPS_LEFT, 1): Gap(12.04, 7.46, 0.1, 0.1)}))
    program = (
        "import json, sys; sys.modules.update(numpy=None, numba=None, babel=None);"
        "from capicua.search.explain.reasons import Reason; print(Reason(**json.load(sys.stdin)))"
    )
    stored = json.dumps(asdict(why))
    said = subprocess.check_output([sys.executable, "-c", program], input=stored, text=True)
    assert said.strip() == str(why)


def test_being_the_last_tile_does_not_choose_an_end():
    hands = ["6-3", "2-2 2-0", "4-0 4-1", "5-5 5-0"]
    game = rules("partnership", both_out=True)
    round_ = Round.setup(game, hands, line="[6|0]-[0|3]", turn=0)
    assert best(PASSES, round_, "6-3@A 6-3@B").startswith("After 6-3 on 6, Ben passes")
