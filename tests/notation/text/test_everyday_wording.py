"""Hands and moves in everyday words, and hands as a program prints them."""

import pytest

from capicua import NotationError, Round, rules
from capicua.cli.terminal.parse_input import parse_input
from capicua.notation import RecordError, read_record, write_record
from tests.support.records import NOTED, WHOLE

HAND = "6-6 3-1 1-0"
PARTLY = WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", "")
BOTH_ENDS = WHOLE.partition("Round")[0] + "José: 6-6\nBegoña: 6-4\nJosé: 4-1\nBegoña: 6-1@1\n"


@pytest.mark.parametrize("opening", ["Round 1\n", ""])
@pytest.mark.parametrize(
    "label",
    [
        *("José's hand", "José’s hand", "JOSE'S HAND", "José´s hand", "José hand", "José's tiles"),
        *("Hand of José", "Mano de José", "La mano de José", "Fichas de José", "Seat 0's hand"),
        *("José's starting hand", "José's dominoes", "Hand for José"),
    ],
)
def test_whose_hand(label, opening):
    assert read_record(WHOLE.replace("Round 1\nHand José", opening + label)) == read_record(WHOLE)


@pytest.mark.parametrize("name", ["Carlos", "O'Neil", "De la Cruz", "Ana s", "Ana's hand"])
@pytest.mark.parametrize("label", ["{}'s hand", "{}' hand", "{} hand", "Mano de {}", "Hand {}"])
def test_a_name_is_not_taken_for_part_of_the_label(name, label):
    plain = WHOLE.replace("José", name)
    record = read_record(plain.replace(f"Hand {name}", label.format(name)))
    assert record == read_record(plain) == read_record(write_record(record))
    assert record.rounds[0].knows(0, 0)


@pytest.mark.parametrize(
    "label",
    [
        *("Left Begoña", "Left with Begoña", "Begoña's tiles left", "Begoña has left"),
        *("Le quedan a Begoña", "A Begoña le quedan"),
    ],
)
def test_what_is_left(label):
    assert read_record(f"{PARTLY}{label}: 5-4 2-2").scores == (13, 0)


@pytest.mark.parametrize("label", ["Eva's hand", "Mano de Eva", "Hand Eva"])
def test_a_strangers_hand_is_refused_by_name(label):
    with pytest.raises(RecordError, match=r"line 6.*'eva' is not one of the players"):
        read_record(WHOLE.replace("Hand José", label))


@pytest.mark.parametrize(
    "hand",
    [
        *("[(6, 6), (1, 3), (1, 0)]", "[[6,6],[3,1],[1,0]]", "((6, 6), (3, 1), (1, 0),)"),
        *("{(6, 6), (3, 1), (1, 0)}", "['6-6', '3-1', '1-0']", '["6-6", "3-1", "1-0"]'),
        *("[6-6, 3-1, 1-0]", "[6|6][3|1][1|0]", "(Tile(6, 6), Tile(3, 1), Tile(1, 0))"),
    ],
)
def test_a_hand_as_a_program_prints_it(hand):
    assert read_record(WHOLE.replace(HAND, hand)) == read_record(WHOLE)
    position = Round.setup(rules("block"), [hand, "2-2"], turn=0)
    assert " ".join(map(str, position.hands[0])) == HAND


def test_a_hand_of_pairs_needs_no_quotes_in_python():
    position = Round.setup(rules("block"), [[(6, 6), [1, 3], (1, 0)], "2-2"], turn=0)
    assert " ".join(map(str, position.hands[0])) == HAND


def test_a_list_may_hold_unknown_tiles():
    hand = "6-6 6-3 5-5 4-1 3-2 2-0 1-1"
    listed = read_record(NOTED.replace(hand, "[(6, 6), ?]"))
    assert listed == read_record(NOTED.replace(hand, "6-6 ?"))


@pytest.mark.parametrize("hand", ["[(6, 6), (3, 1), (1, 0)", "[(6, 6, 3), (1, 0)]", "[6, 6, 3, 1]"])
def test_a_broken_list_is_refused(hand):
    with pytest.raises(NotationError, match=r"line 6.*cannot read"):
        read_record(WHOLE.replace(HAND, hand))


@pytest.mark.parametrize(
    "move",
    [
        *("6-1 on 1", "1-6 ON THE 1", "(6, 1) on 1", "61 on 1", "6-1 on A", "6-1 on end A"),
        *("6-1 on the one", "6-1 (on 1)", "6-1, on the 1 end", "played 6-1 on 1"),
        *("6-1 por el 1", "6-1 al uno", "6-1 por la punta del 1", "Jugó el 6-1 en el uno"),
    ],
)
def test_a_move_names_its_end_in_words_in_a_record_and_at_the_prompt(move):
    record = read_record(BOTH_ENDS)
    assert read_record(BOTH_ENDS.replace("6-1@1", move)) == record
    state = Round.setup(rules("block"), ["6-1 2-2", "3-3"], line="[1|4]-[4|6]", turn=0)
    assert (
        state.apply(parse_input(move, state.view(0))) == state.apply("6-1@1") == state.apply(move)
    )


def test_a_side_is_refused_in_a_record_which_has_no_left_or_right():
    with pytest.raises(RecordError, match="give its letter or the number it shows"):
        read_record(BOTH_ENDS.replace("6-1@1", "6-1 on the left"))


@pytest.mark.parametrize("label", ["My hand", "Mi mano"])
def test_my_hand_asks_whose(label):
    with pytest.raises(RecordError, match="say whose hand it is"):
        read_record(WHOLE.replace("Hand José", label))


def test_a_numbered_move_by_a_name_that_looks_like_a_label_is_a_move():
    text = WHOLE.replace("José", "Big hand")
    assert read_record(text.replace("Big hand: 3-1", "3. Big hand: 3-1")) == read_record(text)


def test_an_end_that_is_not_there_is_refused():
    with pytest.raises(RecordError, match="there is no end 3"):
        read_record(BOTH_ENDS.replace("6-1@1", "6-1 on 3"))
