import pytest

from capicua import VARIANTS, IllegalActionError, Round, rules
from capicua.i18n import ENGLISH, refusals
from capicua.i18n.catalogues import translator_for
from capicua.i18n.translator import sentence
from tests.support.games import random_states

LINE = "[3|2][2|6]"


def refusal(round_, action):
    with pytest.raises(IllegalActionError) as refused:
        round_.apply(action)
    return sentence(str(refused.value))


@pytest.mark.parametrize(
    "chosen", [*map(rules, VARIANTS), rules("mexican-train", chain=True)], ids=lambda r: r.variant
)
def test_a_view_gives_the_refusals_of_its_whole_round(chosen):
    for round_ in random_states(Round.deal(chosen, 3), 3):
        view = round_.view(round_.turn or 0)
        if round_.result:
            assert refusals.out_of_turn(ENGLISH, view) == "The round is over."
            continue
        said = refusals.unplayable_tiles(ENGLISH, view)
        legal = [str(action).split("@")[0] for action in view.legal_actions()]
        assert list(said) == [str(tile) for tile in view.hand if str(tile) not in legal]
        for tile, why in said.items():
            # Only what is said of the ends differs.
            assert why.split(" does not ")[0] == refusal(round_, tile).split(" does not ")[0]
        if chosen.draw != "none":
            expected = None if "draw" in legal else refusal(round_, "draw")
            assert refusals.cannot_draw(ENGLISH, view) == expected
        for seat in (None, 0, 1):
            other = round_.view(seat)
            closed = [end.letter for end in other.ends if end not in other.open_ends]
            assert list(refusals.closed_ends(ENGLISH, other)) == closed


def test_ends_are_named_by_their_numbers_in_each_language():
    view = Round.setup(rules("block"), ["5-5 6-1", "1-0"], line=LINE, turn=0).view(0)
    assert refusals.unplayable_tiles(ENGLISH, view) == {"5-5": "5-5 does not match 3 or 6."}
    spanish = refusals.unplayable_tiles(translator_for("es"), view)
    assert spanish == {"5-5": "El 5-5 no casa con 3 o 6."}


def test_out_of_turn_no_tile_has_a_refusal_of_its_own():
    view = Round.setup(rules("draw"), ["5-5 6-1", "1-0"], line=LINE, turn=0).view(1)
    assert refusals.unplayable_tiles(ENGLISH, view) == {}
    assert refusals.cannot_draw(ENGLISH, view) is None
    assert refusals.out_of_turn(ENGLISH, view) == "It is not your turn."


def test_a_closed_end_says_why():
    spinner = Round.setup(rules("all-fives"), ["6-6 1-0", "6-3 2-1"], turn=0).apply("6-6")
    why = "The spinner's tips open once both of its sides are covered."
    assert refusals.closed_ends(ENGLISH, spinner.view(None)) == {"C": why, "D": why}
    trains = Round.deal(rules("mexican-train", players=2, chain=True), 1)
    mover, waiting = (refusals.closed_ends(ENGLISH, trains.view(trains.turn ^ n)) for n in (0, 1))
    assert set(mover.values()) == {"Your first turn is played on your own train."}
    assert list(waiting.values()) == ["That train is another player's and has no marker."]
