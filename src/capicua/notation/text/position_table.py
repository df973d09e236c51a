"""Lays out the tiles of a position's Line, Spinner, Train and Foot lines."""

from collections.abc import Sequence
from copy import copy

from capicua.core.ends import letter
from capicua.core.errors import NotationError
from capicua.core.laying import (
    LaidTiles,
    Laying,
    centre_layout,
    in_standard_order,
    lay_line,
    line_of,
    ordered_doubles,
)
from capicua.core.layouts import layout_of
from capicua.core.layouts.feet import TOES
from capicua.core.rules import Rules
from capicua.core.spelling import read_pairs
from capicua.core.tiles import Hand, Tile, read_tiles
from capicua.notation.text.lines import Line, WithLine
from capicua.notation.text.position_lines import PositionNotes, is_nothing

_SETS = {6, 9, 12, 15}


def read_table(rules: Rules, number: int, notes: PositionNotes) -> LaidTiles:
    shape = layout_of(rules)
    if notes.spinner and not shape.has_spinner:
        raise notes.spinner.line.error("this game has no spinner")
    if notes.feet and not shape.has_toes:
        raise notes.feet[0].line.error("this game has no feet")
    for given in (*notes.trains.values(), notes.doubles):
        if given and not shape.has_trains:
            raise given.line.error("this game has no trains")
    if not rules.has_centre:
        return _line(rules, notes)
    table = Laying(rules, centre_layout(rules, number))
    if notes.line:
        with notes.line.line.located():
            _check_centre(table, _tiles(rules, notes.line.value))
    layout = _trains(table, notes) if shape.has_trains else _feet(table, notes.feet)
    return in_standard_order(rules, layout)


def _tiles(rules: Rules, text: str) -> Hand:
    return () if is_nothing(text.strip()) else read_tiles(text.rstrip(". "), rules.max_pip)


def _line(rules: Rules, notes: PositionNotes) -> LaidTiles:
    table = Laying(rules)
    if notes.line and not is_nothing(notes.line.value):
        with notes.line.line.located():
            pairs = read_pairs(notes.line.value.rstrip(". "), rules.max_pip)
            tiles = [Tile(*pair) for pair in pairs[1:]]
            if pairs:
                first = pairs[0]
                # Only the first tile's direction is in doubt: the others follow from the joins.
                joins = [not tiles or tiles[0] in rules.fit.by_number[n] for n in Tile(*first)]
                turned = not joins[first[1] < first[0]] and any(joins)
                table.lay(Tile(*first), inner=first[turned])
            for tile in tiles:
                table.lay(tile, "B")
    line = line_of(table.layout)
    doubles = [laid.tile for laid in table.layout if laid.tile.is_double]
    if not notes.spinner or is_nothing(notes.spinner.value):
        spinner = doubles[0] if doubles and layout_of(rules).has_spinner else None
        if spinner and notes.line and (doubles[1:] or notes.spinner):
            raise (notes.spinner or notes.line).line.error(
                "say which double was laid first, as in Spinner: {tile}", tile=spinner
            )
        return lay_line(rules, line, spinner).layout
    with notes.spinner.line.located():
        double, arms = _double_and_arms(rules, notes.spinner.value)
        if double not in doubles:
            raise NotationError("the spinner, {tile}, is not in the line", tile=double)
        table = lay_line(rules, line, double)
        _lay_arms(table, double, "CD", arms)
    return table.layout


def _check_centre(table: Laying, tiles: Hand) -> None:
    centre, rules = table.layout[0].tile, table.rules
    if tiles in ((), (centre,)):
        return
    if not tiles[1:] and tiles[0].is_double and tiles[0] in rules.tiles:
        raise NotationError(
            "in this game's double-{top} set, {tile} is the centre of round {number}; "
            "write Round {number} above, or choose another set, as in Options: max_pip={other}",
            top=rules.max_pip,
            tile=tiles[0],
            number=rules.max_pip - tiles[0].high + 1,
            other=next(top for top in (tiles[0].high, 6, 9) if top in _SETS - {rules.max_pip}),
        )
    if layout_of(rules).has_trains:
        raise NotationError("this game has no line; give each train a Train line")
    raise NotationError("this game has no line; give each double a Foot line")


def _trains(table: Laying, notes: PositionNotes) -> LaidTiles:
    rules, centre = table.rules, table.layout[0].tile
    for seat, (text, line) in notes.trains.items():
        with line.located():
            tiles = _tiles(rules, text)
            for tile in tiles[tiles[:1] == (centre,) :]:
                table.lay(tile, letter(rules.players if seat is None else seat))
    doubles = ordered_doubles(rules, table.layout)
    if notes.doubles:
        with notes.doubles.line.located():
            listed = _tiles(rules, notes.doubles.value)
            for tile in listed:
                if tile not in doubles:
                    raise NotationError("{tile} is not an open double on a train", tile=tile)
        doubles = list(dict.fromkeys([*listed, *doubles]))
    order = {tile: at for at, tile in enumerate(doubles)}
    return tuple(sorted(table.layout, key=lambda laid: order.get(laid.tile, -1)))


def _feet(table: Laying, lines: Sequence[WithLine[str]]) -> LaidTiles:
    """A double is laid when its own line is reached, since that order gives toes their letters."""
    rules, centre = table.rules, table.layout[0].tile
    feet: dict[Tile, tuple[list[Hand], Line]] = {}
    for text, line in lines:
        with line.located():
            double, arms = _double_and_arms(rules, text)
        if double in feet:
            raise line.error("this was given on line {first}", first=feet[double][1].number)
        feet[double] = arms, line
    waiting: dict[Tile, str | None] = {centre: None}
    while feet:
        double = next((each for each in feet if each in waiting), next(iter(feet)))
        arms, line = feet.pop(double)
        with line.located():
            if double not in waiting:
                raise NotationError("{tile} is not the centre, nor on any toe", tile=double)
            if end := waiting.pop(double):
                table.lay(double, end)
            toes = [each.letter for each in table.ends[-(TOES if end else rules.centre_arms) :]]
            waiting |= _lay_arms(table, double, toes, arms)
    if lines:
        with lines[-1].line.located():
            for double, end in waiting.items():
                table.lay(double, end)
            table.check_feet()
    return table.layout


def _double_and_arms(rules: Rules, text: str) -> tuple[Tile, list[Hand]]:
    """A double, then its arms between semicolons, with `-` for an empty one."""
    first, *arms = (_tiles(rules, part) for part in text.split(";"))
    if not first or not first[0].is_double:
        raise NotationError("name the double first, as in 5-5; 5-2 2-1; 5-4")
    return first[0], [first[1:], *arms] if first[1:] else arms


def _lay_arms(
    table: Laying, double: Tile, letters: Sequence[str], arms: Sequence[Hand]
) -> dict[Tile, str]:
    """Lay the arms of `double`, and give back the doubles that start new feet, still unlaid."""
    rules, free, waiting = table.rules, iter(letters), dict[Tile, str]()
    fits, end = rules.fit.by_number, None
    for arm in arms:
        if not arm:
            next(free, None)
        for at, tile in enumerate(arm):
            if at == 0 and tile == double:
                continue
            outer = [each.pip for each in table.ends if each.letter == end]
            goes_on = end not in waiting.values() and any(tile in fits[pip] for pip in outer)
            starts = at == 0 or arm[at - 1] == double
            # The semicolons may be left out where a tile can only start another arm.
            if end is None or (tile in fits[double.high] and (starts or not goes_on)):
                if (end := next(free, None)) is None:
                    raise NotationError(
                        "{tile} takes only {count} arms", tile=double, count=len(letters)
                    )
            elif end in waiting.values():
                raise NotationError(
                    "the tiles after {tile} go on a line of their own, Foot {tile}:",
                    tile=list(waiting)[-1],
                )
            if tile.is_double and layout_of(rules).has_toes:
                copy(table).lay(tile, end)
                waiting[tile] = end
            else:
                table.lay(tile, end)
    return waiting
