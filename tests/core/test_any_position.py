"""`Position`: any moment of any game can be described, and plays on as it did."""

from collections import Counter
from dataclasses import replace

import pytest

from capicua import VARIANTS, PositionError, Round, Tile, rules
from capicua.core.actions import PASS
from capicua.core.evidence import voids
from capicua.core.laying import ends_of, in_standard_order
from capicua.core.moves import Phase
from capicua.core.position import Position
from capicua.core.tiles import read_tiles
from tests.support.games import HOUSE_RULES, legal, play, random_states

GAMES = [*((name, {}) for name in VARIANTS), *HOUSE_RULES[1:9]]
BLOCK = rules("block")


def described(game, hands, laid="", **fields):
    """`hands` have a `?` for each unknown tile, and `laid` is plays such as `6-4 4-2@B`."""
    noted = tuple(tuple(None if t == "?" else Tile.parse(t) for t in h.split()) for h in hands)
    position = Position(game, noted, **fields)
    for tile, _, end in (each.partition("@") for each in laid.split()):
        position = position.lay(Tile.parse(tile), end or None)
    return position


def passed(*numbers):
    return tuple(frozenset(map(int, each)) for each in numbers)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_round_plays_on_from_its_description_as_it_did(name, options):
    game = rules(name, **options)
    for seed in range(1 if game.max_pip > 6 else 3):
        *states, last = random_states(Round.deal(game, seed), seed)
        for state in states[1 :: 1 + len(states) // 25]:
            position = Position.of(state)
            assert position.check() == position
            assert ends_of(game, in_standard_order(game, position.layout)) == ends_of(
                game, position.layout
            )
            again = position.open()
            assert (again.ends, again.hands, again.boneyard, legal(again)) == (
                state.ends, state.hands, state.boneyard, legal(state)
            )  # fmt: skip
            assert voids(again.view(None)) == voids(state.view(None))
            for move in last.moves[len(state.moves) :]:
                again = again.apply(move.action)
            while again.result is None:
                again = again.apply(PASS)
            assert (again.scores, again.result.seat) == (last.scores, last.result.seat)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_view_is_filled_in_with_tiles_that_agree_with_it(name):
    *states, _ = random_states(Round.deal(rules(name), 5), 5)
    view = states[-4].view(states[-4].turn)
    position = Position.of(view)
    filled = position.open(1)
    assert filled == position.open(1)
    assert Position.of(filled.view(view.seat)) == position
    for hand, numbers in zip(filled.hands, voids(view), strict=True):
        assert not any(number in tile for tile in hand for number in numbers)


def test_every_deal_that_fits_is_as_likely():
    position = described(BLOCK, ["6-0", "?"], "6-6", passed=passed("", "6543"))
    counts = Counter(position.open(seed).hands[1][0] for seed in range(120))
    assert sorted(counts) == list(read_tiles("0-0 1-0 1-1 2-0 2-1 2-2"))
    assert min(counts.values()) >= 10


def test_passes_can_tell_a_hand():
    position = described(BLOCK, ["0-0", "? ?"], "6-6", passed=passed("", "65432"))
    assert position.known_hands()[1] == read_tiles("1-0 1-1")
    assert replace(position, passed=()).known_hands()[1] == (None, None)


def test_a_pase_corrido_counts_the_passes_before_the_position():
    hands = ["6-1 2-2", "3-3", "4-4", "5-5"]
    position = described(rules("dominican"), hands, "6-6", turn=3, passed=passed("", "6", "6", ""))
    assert position.open().apply("pass").points == (25, 0)
    assert replace(position, passed=()).open().apply("pass").points == (0, 0)


def test_an_open_double_is_due_unless_its_player_is_still_to_play():
    hands = ["12-1 5-2", "3-3"]
    position = described(rules("mexican-train"), hands, "12-5@B 5-5@B", markers=frozenset({1}))
    assert legal(position.open()) == ["5-2@B"]
    assert legal(replace(position, again=True).open()) == ["12-1@A", "12-1@C", "5-2@B"]


def test_the_boneyard_is_whatever_is_left():
    position = described(rules("draw"), ["1-1", "? ? ?"], "6-6", boneyard=(Tile(6, 2),))
    assert position.open().view(0).boneyard == position.undealt == 23
    assert play(position.open(), "draw").hands[0] == read_tiles("1-1 6-2")
    assert replace(position, asleep=22).open().boneyard == (Tile(6, 2),)


FEET = rules("chicken-foot")
FOUR = "9-1@A 9-2@B 9-3@C 9-4@D"


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (dict(hands=["6-6", "?"]), "6-6 is both on the table and in Ana's hand"),
        (dict(hands=["1-1 1-1", "?"]), "1-1 is in Ana's hand twice"),
        (dict(hands=["7-1", "?"]), "7-1 is not in this game's double-6 set"),
        (dict(hands=["1-1"]), "takes 2 hands"),
        (dict(hands=["1-1", ""]), "Ben has no tiles, so the round is over"),
        (dict(hands=["1-1", "? " * 8]), "Ben holds 8 tiles, and this game deals only 7"),
        (dict(game=rules("draw"), hands=["1-1", "? " * 27]), "takes 29 tiles.* only 28"),
        (dict(laid="6-6 5-4"), "5-4 does not join 6-6, which leaves 6 open"),
        (dict(laid="6-6 6-4 6-4"), "6-4 is on the table twice"),
        (dict(laid="6-6 6-4@C"), "no end C"),
        (dict(game=rules("all-fives"), laid="6-6 6-4@C"), "tips open once"),
        (dict(game=FEET, laid="9-1@A 5-1@A"), "while 9-9 lacks a toe"),
        (dict(game=FEET, laid=f"{FOUR} 2-2@B 3-3@C"), "while 2-2 lacks a toe"),
        (dict(passed=passed("1", "")), "Ana passed on 1, and so cannot hold 1-1"),
        (dict(passed=passed("", "7")), "from 0 to 6, not 7"),
        (dict(passed=passed("", "654320")), r"no possible deal.*Ben \(needed: 1; left: 0\)"),
        (dict(passed=passed("", "3"), laid=""), "before the first tile"),
        (dict(scores=(100, 0)), "100 has already won"),
        (dict(game=rules("jamaican", players=2), scores=(1, 1)), "starts again"),
        (dict(game=rules("draw"), number=2), "ends with round 1"),
        (dict(markers=frozenset({0})), "only trains"),
        (dict(phase=Phase.CLAIM), "no such stage"),
        (dict(turn=2), "no seat 2"),
    ],
)
def test_an_impossible_position_says_why(position, reason):
    with pytest.raises(PositionError, match=reason):
        described(**dict(game=BLOCK, hands=["1-1", "?"], laid="6-6") | position).check(
            ["Ana", "Ben"]
        )
