"""Lays out a position's tiles with no regard to turns, and refuses a table that cannot arise."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from capicua.core.actions import Play
from capicua.core.ends import End, Ends, letter, letter_index
from capicua.core.errors import PositionError
from capicua.core.layouts import Laid, layout_of
from capicua.core.moves import Phase
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.tiles import Tile

LaidTiles = tuple[Laid, ...]
# Tiles end to end, each as it lies.
Chain = list[tuple[int, int]]


def centre_layout(rules: Rules, number: int) -> LaidTiles:
    centre = rules.centre(number)
    return (Laid(centre, centre.high, centre.low),) if centre else ()


def ends_of(rules: Rules, layout: LaidTiles) -> Ends:
    """The ends that the tiles alone give."""
    if not layout:
        return ()
    tiles = tuple(laid.tile for laid in layout)
    ends = layout_of(rules).first_ends(rules, layout[0])
    for length, laid in enumerate(layout[1:], 2):
        play = Play(laid.tile, laid.end, laid.outer)
        ends = layout_of(rules).after_play(rules, ends, tiles[:length], play, None)
    return ends


def opening_ends(rules: Rules, opening: Opening) -> Ends:
    """The ends as the first to move finds them, with any markers and open double."""
    ends, midway, shape = ends_of(rules, opening.layout), opening.midway, layout_of(rules)
    if midway is None or not shape.has_trains:
        return ends
    ends = tuple(end._replace(marked=end.owner in midway.markers, due=False) for end in ends)
    if midway.phase is Phase.CHAIN and rules.must_cover:
        return tuple(end._replace(due=end.owner == midway.turn and is_open(end)) for end in ends)
    if midway.again or midway.phase in (Phase.CHAIN, Phase.CHAIN_START):
        return ends
    return shape.after_turn(ends, tuple(laid.tile for laid in opening.layout))


def is_open(end: End) -> bool:
    """Whether the end is a double that could still be covered."""
    return end.on_double and not end.dead


def check_in_set(rules: Rules, tile: Tile) -> None:
    if tile not in rules.tiles:
        raise PositionError(
            "{tile} is not in this game's double-{top} set", tile=tile, top=rules.max_pip
        )


class Laying:
    """A table that grows a tile at a time."""

    def __init__(self, rules: Rules, layout: LaidTiles = ()) -> None:
        self.rules = rules
        self.layout: LaidTiles = ()
        self.ends: Ends = ()
        for laid in layout:
            self.lay(laid.tile, laid.end, laid.inner)

    def lay(self, tile: Tile, letter: str | None = None, inner: int | None = None) -> None:
        """With no `letter`, on the first end that it fits. `inner` turns a first tile round, or
        any other that may lie either way."""
        rules, shape = self.rules, layout_of(self.rules)
        tiles = (*(laid.tile for laid in self.layout), tile)
        check_in_set(rules, tile)
        if tile in tiles[:-1]:
            raise PositionError("{tile} is on the table twice", tile=tile)
        if not self.layout:
            if shape.has_centre and not tile.is_double:
                raise PositionError("the centre is a double, not {tile}", tile=tile)
            inner = tile.low if inner == tile.low else tile.high
            self.layout = (Laid(tile, inner, tile.other(inner)),)
            self.ends = shape.first_ends(rules, self.layout[0])
            return
        end = self._end_for(tile, letter)
        ways = dict(rules.fit.ways(tile, end.pip))
        play = Play(tile, end.letter, None if inner is None else ways.get(inner))
        self.layout += (Laid.of(rules, self.ends, play),)
        self.ends = shape.after_play(rules, self.ends, tiles, play, None)

    def check_feet(self) -> None:
        """Nothing is played elsewhere, or further along a toe, until a foot is complete."""
        if not layout_of(self.rules).has_toes:
            return
        waiting = list(dict.fromkeys(end.parent for end in self.ends if end.due))
        toes = {laid.tile for laid in self.layout if laid.parent in waiting[:1]}
        if waiting[1:] or any(laid.parent in toes for laid in self.layout):
            raise PositionError(
                "play cannot have gone on while {tile} lacks a toe", tile=waiting[0]
            )

    def _end_for(self, tile: Tile, letter: str | None) -> End:
        named = [end for end in self.ends if letter in (None, end.letter)]
        if not named:
            raise PositionError("the table has no end {end}", end=letter)
        fitting = [end for end in named if self.rules.fit.allows(tile, end)]
        if not fitting:
            raise PositionError(
                "{tile} does not join {before}, which leaves {pip} open",
                tile=tile,
                before=named[0].parent,
                pip=named[0].pip,
            )
        if fitting[0].asleep:
            raise PositionError("the spinner's tips open once both of its sides are covered")
        return fitting[0]


def arms_of(layout: LaidTiles) -> dict[str, list[Laid]]:
    """By letter, in the letters' order: the tiles of each arm, outwards."""
    arms: dict[str, list[Laid]] = {}
    for laid in layout:
        if laid.end:
            arms.setdefault(laid.end, []).append(laid)
    return dict(sorted(arms.items(), key=lambda arm: letter_index(arm[0])))


def line_of(layout: LaidTiles) -> Chain:
    """The line from end A to end B, each tile as it lies. A spinner's tips are not part of it."""
    arms = arms_of(layout)
    left = [(laid.outer, laid.inner) for laid in reversed(arms.get("A", []))]
    return left + [(laid.inner, laid.outer) for laid in (*layout[:1], *arms.get("B", []))]


def spinners_of(rules: Rules, layout: LaidTiles) -> list[Tile]:
    """In the order laid, which gives their tips their letters."""
    shape, doubles = layout_of(rules), [laid.tile for laid in layout if laid.tile.is_double]
    return doubles if shape.every_double_spins else doubles[: shape.has_spinner]


def tips_of(rules: Rules, layout: LaidTiles) -> dict[Tile, list[Chain]]:
    """By spinner, in the order laid: the tiles on each of its two tips, outwards."""
    arms = arms_of(layout)
    return {
        spinner: [[(laid.inner, laid.outer) for laid in arms.get(letter(at), [])] for at in tips]
        for number, spinner in enumerate(spinners_of(rules, layout), 1)
        for tips in [(2 * number, 2 * number + 1)]
    }


def joins(rules: Rules, pip: int, halves: tuple[int, int]) -> bool:
    """Whether a tile can lie so on an end that shows `pip`, with its first half touching."""
    return halves in rules.fit.ways(Tile(*halves), pip)


def possible_leads(rules: Rules, line: Chain) -> list[int]:
    """The places from which the line can have grown. A matador fits what it is laid on, but that
    tile need not fit the matador."""
    leftwards = [joins(rules, right[0], left[::-1]) for left, right in pairwise(line)]
    rightwards = [joins(rules, left[1], right) for left, right in pairwise(line)]
    return [at for at in range(len(line)) if all(leftwards[:at]) and all(rightwards[at:])]


def lay_line(rules: Rules, line: Chain, tips: Mapping[Tile, Sequence[Chain]]) -> Laying:
    """Outwards from the first spinner, or else from the middle, as a page would best draw it.

    The spinners of `tips` are laid in its order, as far as one does not lie beyond a later one.
    """
    tiles, table = [Tile(*pair) for pair in line], Laying(rules)
    if not tiles:
        return table
    middle = (len(tiles) - 1) // 2
    first = min(possible_leads(rules, line), key=lambda at: abs(at - middle), default=middle)
    first = next((tiles.index(each) for each in tips if each in tiles), first)
    arms = {"A": [(right, left) for left, right in reversed(line[:first])], "B": line[first + 1 :]}
    order = {spinner: at for at, spinner in enumerate(tips)}

    def lay(halves: tuple[int, int], end: str | None) -> None:
        before = max(len(table.ends), 2)
        table.lay(tile := Tile(*halves), end, inner=halves[0])
        for tip, chain in zip(table.ends[before:], tips.get(tile, ()), strict=False):
            arms[tip.letter] = list(chain)

    lay(line[first], None)
    while growing := [end for end, chain in arms.items() if chain]:
        # Each arm grows as far as its next spinner before any spinner is laid.
        end = min(growing, key=lambda end: order.get(Tile(*arms[end][0]), -1))
        lay(arms[end].pop(0), end)
    return table


def ordered_doubles(rules: Rules, layout: LaidTiles) -> list[Tile]:
    """The doubles whose order matters, oldest first: the feet, or those left open on trains."""
    if layout_of(rules).has_toes:
        return [laid.tile for laid in layout[1:] if laid.tile.is_double]
    bare = {end.tip for end in ends_of(rules, layout) if is_open(end)}
    return [laid.tile for laid in layout if laid.tile in bare]


def in_standard_order(rules: Rules, layout: LaidTiles) -> LaidTiles:
    """The same table, with its letters, however it came to be laid."""
    if not rules.has_centre:
        return lay_line(rules, line_of(layout), tips_of(rules, layout)).layout
    arms = arms_of(layout)
    doubles, table = ordered_doubles(rules, layout), Laying(rules, layout[:1])
    letters = {laid.tile: laid.end for laid in layout}
    for double in (None, *doubles):
        if double:
            table.lay(double, letters[double])
        for end in table.ends:
            for laid in arms.pop(end.letter, []):
                if laid.tile not in doubles:
                    table.lay(laid.tile, laid.end)
    return table.layout
