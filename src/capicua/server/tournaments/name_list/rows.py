"""A list's text as rows of cells: its header, its body, and the lines around them."""

import csv
import re
from dataclasses import dataclass
from io import StringIO

from capicua.core.errors import CapicuaError
from capicua.server.tournaments.name_list import words
from capicua.table.names import plain_line

MOST_ROWS = 2000
MOST_COLUMNS = 60
LONGEST_CELL = 200
_DELIMITERS = "\t;,|"
_TITLE_ROWS = 5


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    numbered: bool

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Rows:
    header: Row | None
    body: list[Row]
    others: list[Row]
    """Titles, notes and totals."""


def read_rows(text: str, pairs: bool) -> Rows:
    rows = _split(text.replace("\ufeff", ""))
    header = _header(rows)
    start = rows.index(header) + 1 if header else _count_titles(rows, pairs)
    # A header of one cell may be a name after all, so it is not dropped unseen.
    others = [row for row in rows[:start] if row is not header or len(row.filled) == 1]
    body = []
    for row in rows[start:]:
        repeated = header and words.folded(str(row.filled)) == words.folded(str(header.filled))
        if words.is_note(row.filled[0]):
            others.append(row)
        elif not repeated:
            body.append(row)
    return Rows(header, body, others)


def _split(text: str) -> list[Row]:
    # Excel's own first line.
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text, flags=re.IGNORECASE)
    readings = [_records(text, delimiter) for delimiter in _DELIMITERS]
    divided = [sum(len(cells) > 1 for _, cells in each) for each in readings]
    records = readings[divided.index(max(divided))]
    # A comma in a few lines, as in "Peña, Luis", is part of a name.
    if 3 * max(divided) < sum(bool(cells) for _, cells in records) - 1:
        records = readings[_DELIMITERS.index("\t")]
    *records, (line, last) = records
    if last != ["."]:
        raise CapicuaError("line {line} opens a quotation mark that is never closed", line=line)
    rows = []
    for line, raw in records:
        # Two lines in one cell are two people.
        typed = (
            " / ".join(cell[:LONGEST_CELL].strip().splitlines()) for cell in raw[:MOST_COLUMNS]
        )
        cells = [plain_line(cell.replace("\u200b", "")) for cell in typed]
        plain = tuple(map(words.without_numbering, cells))
        if any(letter.isalnum() or letter > "\u25ff" for cell in plain for letter in cell):
            rows.append(Row(line, plain, list(plain) != cells))
        if len(rows) > MOST_ROWS:
            raise CapicuaError("a list can have at most {limit} lines", limit=MOST_ROWS)
    return _without_bare_numbers(rows)


def _records(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each with its first line. The last is a full stop, unless a quotation is left open."""
    reader = csv.reader(StringIO(f"{text}\n.", None), delimiter=delimiter, skipinitialspace=True)
    records, line = [], 1
    for cells in reader:
        records.append((line, cells))
        line = reader.line_num + 1
    return records


def _without_bare_numbers(rows: list[Row]) -> list[Row]:
    """ "3 Amigos" is a name, unless the lines around it start with 2 and 4."""
    found = [(at, re.match(r"(\d{1,3}) (.+)", row.cells[0])) for at, row in enumerate(rows)]
    counted = [(at, match) for at, match in found if match]
    if len(counted) < 2 or any(int(m[1]) != n for n, (_, m) in enumerate(counted, 1)):
        return rows
    for at, match in counted:
        rows[at] = Row(rows[at].line, (match[2], *rows[at].cells[1:]), True)
    return rows


def _header(rows: list[Row]) -> Row | None:
    """The row near the top with most headings. "Pair 1" above "Pair 2" is a name."""

    def headings(row: Row) -> int:
        if row.numbered and len(row.filled) == 1:
            return 0
        return sum(bool(words.heading(c)) and not words.is_nickname(c) for c in row.filled)

    def labels(row: Row) -> list[str]:
        return [
            cell for cell in row.filled if words.heading(cell) and re.search(r"\d| [AB]$", cell)
        ]

    if len({label for row in rows for label in labels(row)[:1]}) > 1:
        top = [row for row in rows[: _TITLE_ROWS + 1] if headings(row) > len(labels(row))]
    else:
        top = [row for row in rows[: _TITLE_ROWS + 1] if headings(row)]
    return max(reversed(top), key=headings, default=None)


def _count_titles(rows: list[Row], pairs: bool) -> int:
    """How many rows at the top are unlike the list below them."""
    count = 0
    for at, row in enumerate(rows[: min(_TITLE_ROWS, len(rows) - 2)]):
        rest, text = rows[at + 1 :], row.filled[0]
        if row.numbered or (pairs and len(words.people_in(text)) == 2 and not words.is_title(text)):
            break
        alone = len(row.filled) == 1
        set_apart = rest[0].line > row.line + 1 and rest[-1].line - rest[0].line == len(rest) - 1
        if words.is_title(text) or words.is_note(text):
            count = at + 1
        elif alone and (set_apart or all(_is_entry(each, pairs) for each in rest)):
            return at + 1
        elif not alone or (
            count == at and rest[0].line == row.line + 1 and not words.is_title(rest[0].filled[0])
        ):
            break
    return count


def _is_entry(row: Row, pairs: bool) -> bool:
    is_pair = pairs and len(words.people_in(row.filled[0])) == 2
    return row.numbered or len(row.filled) > 1 or is_pair
