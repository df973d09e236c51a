"""How laying a tile changes the ends, in each of the four layouts."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from capicua.core.ends import End, Ends, letter, letter_index
from capicua.core.rules import Rules
from capicua.core.tiles import Tile

CENTRE_ARMS = 4
TOES = 3

# There are few ends, and finding one again is quicker than building it.
_end = cache(End)


class Laid(NamedTuple):
    """A tile where it lies: enough to draw the table without knowing the rules."""

    tile: Tile
    inner: int
    """The half that touches `parent`. On the first tile, the half at end A."""
    outer: int
    end: str | None = None
    """The arm that it lies on; `None` for the first tile."""
    parent: Tile | None = None
    seat: int | None = None

    @classmethod
    def on(cls, end: End, tile: Tile, seat: int | None = None) -> "Laid":
        return cls(tile, end.pip, tile.other(end.pip), end.letter, end.parent, seat)


def first_ends(rules: Rules, tile: Tile, left: int | None = None) -> Ends:
    """The ends around a lead or a centre. A lead lies with its high half at A."""
    pip = tile.high if left is None else left
    if rules.layout == "trains":
        owners = (*range(rules.players), None)
        return tuple(End(letter(i), pip, owner=owner) for i, owner in enumerate(owners))
    if rules.layout == "feet":
        return tuple(End(letter(i), pip, due=True) for i in range(CENTRE_ARMS))
    ends = (End("A", pip, tile), End("B", tile.other(pip), tile))
    return _spinner(rules, ends, (tile,)) if rules.layout == "spinner" else ends


def lay(rules: Rules, ends: Ends, laid: tuple[Tile, ...], end: End, seat: int | None) -> Ends:
    """The ends once `seat` has put the last tile of `laid` on `end`."""
    tile = laid[-1]
    # A marker comes off only when the owner plays on that train.
    grown = _end(end.letter, tile.other(end.pip), tile, end.owner, end.marked and end.owner != seat)
    changed = [*ends]
    changed[ends.index(end)] = grown
    ends = tuple(changed)
    return ends if rules.layout == "line" else _BRANCHING[rules.layout](rules, ends, laid)


def mark_train(ends: Ends, seat: int) -> Ends:
    return tuple(end._replace(marked=True) if end.owner == seat else end for end in ends)


def call_oldest_double(ends: Ends, laid: tuple[Tile, ...]) -> Ends:
    """Make the longest-waiting live double due. Trains do so when a turn ends."""
    bare = {end.tip for end in ends if end.on_double and not end.dead}
    oldest = next((tile for tile in laid if tile in bare), None) if bare else None
    if oldest is None:
        return ends
    return tuple(end._replace(due=end.tip == oldest) for end in ends)


def _spinner(_: Rules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
    tile = laid[-1]
    if len(ends) == 2:
        tips = (End("C", tile.high, asleep=True), End("D", tile.high, asleep=True))
        return ends + tips if tile.is_double else ends
    left, right, top, bottom = ends
    if top.asleep and (top.pip, top.pip) not in (left.tip, right.tip):
        return left, right, top._replace(asleep=False), bottom._replace(asleep=False)
    return ends


def _trains(rules: Rules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
    ends = tuple(
        _finished(end) if end.on_double and _exhausted(rules, laid, end.pip) else end
        for end in ends
    )
    tile = laid[-1]
    if rules.must_cover and tile.is_double:
        return tuple(end._replace(due=end.tip == tile and not end.dead) for end in ends)
    return ends


def _feet(rules: Rules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
    tile = laid[-1]
    if tile.is_double:
        first = letter_index(ends[-1].letter) + 1
        toes = (End(letter(first + i), tile.high, due=True) for i in range(TOES))
        ends = (*(end for end in ends if end.tip != tile), *toes)
    return tuple(
        _finished(end) if end.due and _exhausted(rules, laid, end.pip) else end for end in ends
    )


def _exhausted(rules: Rules, laid: tuple[Tile, ...], pip: int) -> bool:
    return sum(pip in tile for tile in laid) > rules.max_pip


def _finished(end: End) -> End:
    return end._replace(due=False, dead=True)


_BRANCHING: dict[str, Callable[[Rules, Ends, tuple[Tile, ...]], Ends]] = {
    "spinner": _spinner,
    "trains": _trains,
    "feet": _feet,
}
