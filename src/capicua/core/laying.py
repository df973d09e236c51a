"""Lays out a position's tiles with no regard to turns, and refuses a table that cannot arise."""

from capicua.core.actions import Play
from capicua.core.ends import End, Ends, letter_index
from capicua.core.errors import PositionError
from capicua.core.layouts import Laid, layout_of
from capicua.core.moves import Phase
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.tiles import Tile

LaidTiles = tuple[Laid, ...]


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


def line_of(layout: LaidTiles) -> list[tuple[int, int]]:
    """The line from end A to end B, each tile as it lies. A spinner's tips are not part of it."""
    arms = arms_of(layout)
    left = [(laid.outer, laid.inner) for laid in reversed(arms.get("A", []))]
    return left + [(laid.inner, laid.outer) for laid in (*layout[:1], *arms.get("B", []))]


def spinner_of(rules: Rules, layout: LaidTiles) -> Tile | None:
    doubles = (laid.tile for laid in layout if laid.tile.is_double)
    return next(doubles, None) if layout_of(rules).has_spinner else None


def lay_line(rules: Rules, line: list[tuple[int, int]], spinner: Tile | None) -> Laying:
    """Outwards from the spinner, or else from the middle, as a page would best draw it."""
    tiles, table = [Tile(*pair) for pair in line], Laying(rules)
    if tiles:
        first = tiles.index(spinner) if spinner else (len(tiles) - 1) // 2
        table.lay(tiles[first], inner=line[first][0])
        for at in reversed(range(first)):
            table.lay(tiles[at], "A", inner=line[at][1])
        for at in range(first + 1, len(tiles)):
            table.lay(tiles[at], "B", inner=line[at][0])
    return table


def ordered_doubles(rules: Rules, layout: LaidTiles) -> list[Tile]:
    """The doubles whose order matters, oldest first: the feet, or those left open on trains."""
    if layout_of(rules).has_toes:
        return [laid.tile for laid in layout[1:] if laid.tile.is_double]
    bare = {end.tip for end in ends_of(rules, layout) if is_open(end)}
    return [laid.tile for laid in layout if laid.tile in bare]


def in_standard_order(rules: Rules, layout: LaidTiles) -> LaidTiles:
    """The same table, with its letters, however it came to be laid."""
    arms = arms_of(layout)
    if not rules.has_centre:
        table = lay_line(rules, line_of(layout), spinner_of(rules, layout))
        for laid in (*arms.get("C", []), *arms.get("D", [])):
            table.lay(laid.tile, laid.end)
        return table.layout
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
