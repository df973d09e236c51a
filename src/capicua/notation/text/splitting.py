"""Finds where each record starts in a file of many: at its headers, or at a title above them."""

import re
from collections.abc import Iterable, Iterator

from capicua.core.words import meaning
from capicua.notation.text.headers import (
    HEADERS,
    header_key,
    opens_play,
    read_seat_names,
    value_of,
)
from capicua.notation.text.lines import Line, RecordError, split_line
from capicua.notation.text.names import SeatNames, folded

# Any other header among the moves is a slip, which the reader reports.
_OPENERS = ("format", "variant", "players")
_TIME = re.compile(r"\b[0-9]{1,2}:[0-5][0-9]\b")
_TILE = re.compile(r"(?<![0-9/-])[0-9]{1,2} ?[-–|/] ?[0-9]{1,2}(?![0-9/-])")


def split_records(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each record."""
    record: list[Line] = []
    given: set[str] = set()
    names, played_to = None, 0
    for line in lines:
        key = _header(line, names, in_play=played_to > 0)
        # The program writes Format first, even for a match that has no round yet.
        if names and (key in _OPENERS if played_to else key == "format" and key in given):
            start = _start(record, played_to, names) if played_to else len(record)
            yield record[:start]
            record, given, names, played_to = record[start:], set(), None, 0
        record.append(line)
        if key:
            given.add(key)
            if key == "players":
                names = _names(line)
        elif names:
            played_to = len(record)
    if record:
        yield record


def _names(line: Line) -> SeatNames:
    try:
        return read_seat_names(line)
    except RecordError:
        return SeatNames(())  # The reader reports it, with the record's number.


def _header(line: Line, names: SeatNames | None, *, in_play: bool) -> str | None:
    """Which header the line is, if it is one."""
    if names and in_play and names.find(label := split_line(line)[0]) is not None:
        # A player may be called Format, but no move is one digit.
        return "format" if folded(label) == "format" and len(value_of(line)) == 1 else None
    key = header_key(line, names)
    if key not in (*HEADERS, "game") or (in_play and (key == "score" or opens_play(line, names))):
        return None
    return key


def _start(lines: list[Line], played_to: int, names: SeatNames) -> int:
    """Where the next record starts, given that only headers follow `played_to`."""
    for at in reversed(range(1, played_to)):
        # A title is set apart, so that a mistyped last move is not taken for one.
        apart = lines[at].number > lines[at - 1].number + 1
        if not _may_be_title(lines[at], names):
            break
        played_to = at if apart else played_to
    return played_to


def _may_be_title(line: Line, names: SeatNames) -> bool:
    untimed = line._replace(text=_TIME.sub("", line.text).strip())
    return not (
        split_line(untimed)[0] != untimed.text
        or _TILE.search(line.text)
        or opens_play(line, names)
        or (meaning("lines", text := folded(line.text)) or text) in ("unfinished", "time up")
    )
