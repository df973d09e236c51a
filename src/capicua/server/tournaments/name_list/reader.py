"""Which cells of a list make each entrant's name."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from capicua.core.errors import CapicuaError
from capicua.server.tournaments.name_list import words
from capicua.server.tournaments.name_list.rows import Row, Rows, read_rows

# The columns of each person in a name.
Layout = tuple[tuple[int, ...], ...]
EACH_CELL, TWO_LINES = "each-cell", "two-lines"
_COLUMNS_OFFERED = 4


class Name(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True)
class NameList:
    readings: dict[str, list[Name]]
    """Each way to read it, by a key that a form can send back."""
    plain: str | None
    """The reading that is meant. None where the list does not tell."""
    left_out: list[Name]
    """Titles, notes and totals."""


def read_names(text: str, pairs: bool) -> NameList:
    """`pairs` is whether an entrant is two people."""
    rows = read_rows(text, pairs)
    if not rows.body:
        raise CapicuaError("there are no names in that list")
    columns = _text_columns(rows.body)
    if rows.header:
        meant = _by_header(rows.header, rows, columns, pairs)
    else:
        meant = _by_cells(rows, columns, pairs)
    layouts = ([meant] if meant else []) + _other_layouts(columns, pairs)
    readings = {_key(layout): _names(rows.body, layout) for layout in layouts}
    plain = _key(meant) if meant else None
    if len(columns) > 1:
        cells = (Name(row.line, row.cell(column)) for row in rows.body for column in columns)
        readings[EACH_CELL] = each = [name for name in cells if name.text]
        one_line = len(rows.body) == 1 and len(each) > 2 and not rows.header
        if (one_line and not pairs) or (pairs and all(_is_pair(name.text) for name in each)):
            plain = EACH_CELL
    one_person = meant if meant and len(meant) == 1 else ((columns[-1],),)
    singles = _names(rows.body, one_person)
    if pairs and not (meant and meant[1:]) and not any(_is_pair(name.text) for name in singles):
        twos = (singles[at : at + 2] for at in range(0, len(singles), 2))
        readings[TWO_LINES] = [Name(two[0].line, " / ".join(n.text for n in two)) for two in twos]
    left_out = [Name(row.line, ", ".join(row.filled)) for row in rows.others]
    return NameList({key: names for key, names in readings.items() if names}, plain, left_out)


def _is_pair(text: str) -> bool:
    return len(words.people_in(text)) == 2


def _text_columns(body: list[Row]) -> list[int]:
    """Those that hold names. A list of nothing but numbers is taken as it is."""
    width = max(len(row.cells) for row in body)
    filled = {c: cells for c in range(width) if (cells := [r.cell(c) for r in body if r.cell(c)])}
    named = [
        c for c, cells in filled.items() if 2 * sum(map(words.could_be_name, cells)) >= len(cells)
    ]
    return named or list(filled)[:1]


def _by_header(header: Row, rows: Rows, columns: list[int], pairs: bool) -> Layout | None:
    kinds = list(map(words.heading, header.cells))
    given, teams = (
        [c for c, kind in enumerate(kinds) if kind == wanted and c in columns]
        for wanted in ("person", "team")
    )
    # Empty ones too, or a surname would go to the wrong player.
    surnames = [c for c, kind in enumerate(kinds) if kind == "surname"]
    if not (given or surnames or teams):
        return _by_cells(rows, columns, pairs)
    # Cells beyond the header, as when a name has a comma in it, must not be dropped unseen.
    if any(not header.cell(c) for c in columns if c > min(given or columns)):
        return None
    if not given:
        return ((teams[0],),) if len(teams) == 1 and not surnames else None
    # Beside one name, "Pareja" may be the partner or the team.
    if len(given) > 1 + pairs or (pairs and teams and len(given) == 1):
        return None
    each, spare = divmod(len(surnames), len(given))
    if spare:
        first, second = given
        return (first, *(c for c in surnames if c < second)), (
            second,
            *(c for c in surnames if c > second),
        )
    return tuple((c, *surnames[n * each : (n + 1) * each]) for n, c in enumerate(given))


def _by_cells(rows: Rows, columns: list[int], pairs: bool) -> Layout | None:
    if len(columns) == 1:
        return ((columns[0],),)
    if not pairs or len(columns) > 2:
        return None
    both = [row for row in rows.body if all(row.cell(c) for c in columns)]
    crowded = any(_is_pair(row.cell(c)) for row in both for c in columns)
    return None if crowded else ((columns[0],), (columns[1],))


def _other_layouts(columns: list[int], pairs: bool) -> list[Layout]:
    columns = columns[:_COLUMNS_OFFERED]
    neighbours = list(pairwise(columns))
    layouts: list[Layout] = []
    if pairs:
        if len(columns) == _COLUMNS_OFFERED:
            layouts += [(neighbours[0], neighbours[2]), ((columns[0],), (columns[2],))]
        layouts += [((a,), (b,)) for a, b in neighbours]
    elif neighbours:
        layouts += [(neighbours[0],), (neighbours[0][::-1],)]
    return layouts + [((c,),) for c in columns]


def _key(layout: Layout) -> str:
    return "/".join("+".join(map(str, person)) for person in layout)


def _names(body: list[Row], layout: Layout) -> list[Name]:
    names = []
    for row in body:
        people = (" ".join(filter(None, map(row.cell, person))) for person in layout)
        if text := " / ".join(filter(None, people)):
            names.append(Name(row.line, text))
    return names
