import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capicua import Draw, NotationError, Pass, Play, Tile, rules
from capicua.core.actions import read_action
from capicua.core.tiles import read_tiles

SPELLINGS = [
    *"6-4 4-6 6–4 [6-4] [6|4] 6|4 6/4 6:4 [6:4] <6:4> [6,4] 6x4 6X4 64".split(),
    "(6, 4)",
    " [ 6 | 4 ] ",
    "6 - 4",
    chr(0x1F031 + 7 * 6 + 4),
    chr(0x1F063 + 7 * 4 + 6),
    chr(0x1F031 + 7 * 4 + 6) + "\ufe0f",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_is_the_same_tile(text):
    assert Tile.parse(text) == Tile(4, 6)
    assert str(Tile.parse(text)) == "6-4"
    assert read_action(f"{text}@b") == Play(Tile(6, 4), "B")


@pytest.mark.parametrize(
    "text",
    [
        "4-2 5-5 1-0",
        "4-2, 5-5,1-0",
        "4-2, 5-5 and 1-0",
        "4-2 y 5-5 Y 1-0",
        "[2|4][5|5][0|1]",
        "[2|4] - [5|5] - [0|1]",
        "(2, 4), (5, 5), (0, 1)",
        "42 55 10",
        "42,55,01",
        "".join(chr(0x1F031 + 7 * a + b) for a, b in [(2, 4), (5, 5), (0, 1)]),
    ],
)
def test_hands_are_read_however_they_are_separated(text):
    assert read_tiles(text, 6) == (Tile(4, 2), Tile(5, 5), Tile(1, 0))


def test_two_digits_run_together_only_in_small_sets():
    assert read_tiles("12", 9) == (Tile(2, 1),)
    assert read_tiles("12-11 [10|3]", 12) == (Tile(12, 11), Tile(10, 3))
    with pytest.raises(NotationError, match="write it as 1-2"):
        read_tiles("12", 12)


@pytest.mark.parametrize(
    "text", ["", "6", "6-", "-4", "[6|4", "6-4-2", "6-4 3-1", "16-2", "644", "six", "٦-٤", None]
)
def test_what_is_not_one_tile_is_refused(text):
    with pytest.raises(NotationError):
        Tile.parse(text)


@pytest.mark.parametrize("pip", [-1, 16, 1.0, True, "6", 10**5000], ids=lambda _: "")
def test_a_half_is_a_small_whole_number(pip):
    with pytest.raises(NotationError, match="0 to 15"):
        Tile(pip, 0)


def test_long_text_is_refused_unread():
    with pytest.raises(NotationError, match="longer than 4096"):
        read_tiles("6-4 " * 2000)


@given(st.text("0123456789-|[]()<>,x@ y\n" + chr(0x1F031), max_size=12))
def test_any_text_gives_an_action_that_reads_back_or_a_short_error(text):
    try:
        action = read_action(text)
    except NotationError as error:
        message = str(error)
    else:
        message = str(action)
        assert read_action(message) == action
    assert len(message) < 120
    assert "\n" not in message


def test_words_in_both_languages():
    assert read_action("Robo") == read_action("draw") == Draw()
    assert read_action(" PASO ") == read_action("pass") == Pass()
    assert Draw() != Pass()


@pytest.mark.parametrize(("max_pip", "size"), [(6, 28), (9, 55), (12, 91), (15, 136)])
def test_each_set_is_complete(max_pip, size):
    tiles = rules("block", max_pip=max_pip).tiles
    assert len(tiles) == len(set(tiles)) == size
    assert all(sum(pip in tile for tile in tiles) == max_pip + 1 for pip in range(max_pip + 1))


def test_tiles_survive_copying():
    assert pickle.loads(pickle.dumps(Tile(2, 5))) == copy.deepcopy(Tile(5, 2)) == Tile(5, 2)
