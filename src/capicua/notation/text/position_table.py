"""Lays out the tiles of a position's Line, Spinner, Train and Foot lines."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from capicua.core.ends import letter
from capicua.core.errors import NotationError
from capicua.core.laying import (
    Chain,
    LaidTiles,
    Laying,
    centre_layout,
    in_standard_order,
    lay_line,
    ordered_doubles,
    tips_of,
)
from capicua.core.layouts import layout_of
from capicua.core.layouts.feet import TOES
from capicua.core.rules import Rules
from capicua.core.spelling import read_pairs
from capicua.core.tiles import Hand, Tile, read_tiles
from capicua.notation.text.joined_line import joined_line
from capicua.notation.text.lines import Line, WithLine
from capicua.notation.text.position_lines import PositionNotes, is_nothing, refuse_repeat

_SETS = {6, 9, 12, 15}


def read_table(rules: Rules, number: int, notes: PositionNotes) -> LaidTiles:
    shape = layout_of(rules)
    if notes.spinners and not shape.has_spinner:
        raise notes.spinners[0].line.error("this game has no spinner")
    if notes.feet and not shape.has_toes:
        raise notes.feet[0].line.error("this game has no feet")
    for given in (*notes.trains.values(), notes.doubles):
        if given and not shape.has_trains:
            raise given.line.error("this game has no trains")
    if not rules.has_centre:
        return _line(rules, notes)
    table = Laying(rules, centre_layout(rules, number))
    if not table.layout:
        _lay_highest_centre(table, notes)
    if notes.line:
        with notes.line.line.located():
            _check_centre(table, _tiles(rules, notes.line.value))
    layout = _trains(table, notes) if shape.has_trains else _feet(table, notes.feet)
    return in_standard_order(rules, layout)


def _tiles(rules: Rules, text: str) -> Hand:
    return () if is_nothing(text.strip()) else read_tiles(text.rstrip(". "), rules.max_pip)


def _line(rules: Rules, notes: PositionNotes) -> LaidTiles:
    line: Chain = []
    if notes.line and not is_nothing(notes.line.value):
        with notes.line.line.located():
            line = joined_line(rules, read_pairs(notes.line.value.rstrip(". "), rules.max_pip))
    shape, doubles = layout_of(rules), [Tile(*pair) for pair in line if pair[0] == pair[1]]
    if notes.spinners[1:] and not shape.every_double_spins:
        with notes.spinners[1].line.located():
            refuse_repeat(notes.spinners[0])
    named = [given for given in notes.spinners if not is_nothing(given.value)]
    if named:
        return _with_tips(rules, line, named)
    if doubles and notes.line and shape.has_spinner:
        if notes.spinners or (doubles[1:] and not shape.every_double_spins):
            raise (notes.spinners or [notes.line])[0].line.error(
                "say which double was laid first, as in Spinner: {tile}", tile=doubles[0]
            )
        return lay_line(rules, line, {double: [] for double in doubles}).layout
    return lay_line(rules, line, {}).layout


def _with_tips(rules: Rules, line: Chain, spinners: Sequence[WithLine[str]]) -> LaidTiles:
    """The order of the Spinner lines gives the tips their letters."""
    tips: dict[Tile, list[Chain]] = {}
    lines: dict[Tile, WithLine[str]] = {}
    for given in spinners:
        with given.line.located():
            double, arms = _double_and_arms(rules, given.value)
            if not spinners[1:] and (double.high, double.low) not in line:
                raise NotationError("the spinner, {tile}, is not in the line", tile=double)
            refuse_repeat(lines.get(double))
            # By itself, so that its arms are told apart and their faults put on this line.
            alone = Laying(replace(rules, layout="spinner", open_tips=True))
            alone.lay(double)
            _lay_arms(alone, double, "CD", arms)
        tips[double], lines[double] = tips_of(alone.rules, alone.layout)[double], given
    if layout_of(rules).every_double_spins:
        halves = [*line, *(pair for arms in tips.values() for arm in arms for pair in arm)]
        tips |= {Tile(a, b): [] for a, b in halves if a == b and Tile(a, b) not in tips}
    shown: dict[Tile, list[Chain]] = {double: [] for double in tips}
    for double, given in lines.items():
        shown[double] = tips[double]
        with given.line.located():
            layout = lay_line(rules, line, shown).layout
    for double, given in lines.items():
        if all(laid.tile != double for laid in layout):
            raise given.line.error("the spinner, {tile}, is not in the line", tile=double)
    return layout


def _lay_highest_centre(table: Laying, notes: PositionNotes) -> None:
    """No round's number decides it, so it is the first tile of a Centre or Foot line."""
    for text, line in filter(None, (notes.line, *notes.feet[:1])):
        with line.located():
            for tile in _tiles(table.rules, text.partition(";")[0])[:1]:
                table.lay(tile)
                return
    raise notes.first.error("say which double is the centre, as in Centre: 5-5")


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
