"""The lines of a round that starts from a position."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from capicua.core.errors import NotationError, quoted
from capicua.core.moves import Phase
from capicua.core.spelling import check_text, number_in, read_pairs
from capicua.core.words import (
    LANGUAGES,
    RESERVED_LANGUAGES,
    Languages,
    is_word,
    meaning,
    phrases,
    word,
)
from capicua.notation.text.lines import Line, T, WithLine, split_line
from capicua.notation.text.names import AND, SeatNames, folded, read_list

_DOUBLE = f"(?: (?:{word('of')} )?(?P<double>[^a-z]+))?"
# What a problem asks for, after its "Ana to play".
_GOAL = f"(?:,? {word('and')} {word('goal')})?[.!]?"
_ENDINGS = {
    "position labels": {"spinner": _DOUBLE, "foot": _DOUBLE},
    "position sentences": {"turn": _GOAL},
}
_NOTHING = re.compile(rf"[\s.\u2010-\u2015-]*|{word('nothing')}")
_MARKED = re.compile(rf"[ ,;]*\(?{word('marked')}\)?$")

# Where the player on turn stands, if not at the start of the turn.
STAGES: dict[Phase | None, str] = {
    Phase.DRAWN: "drawn",
    Phase.CHAIN_START: "first turn",
    Phase.CHAIN: "chain",
    Phase.CLAIM: "claim",
    Phase.CALL: "call",
    None: "again",
}


class Label(NamedTuple):
    kind: str
    name: str | None
    value: str


class Turn(NamedTuple):
    seat: int
    phase: Phase | None = None
    again: bool = False


@dataclass
class PositionNotes:
    """All that is written of a position but its hands. Its tiles are still text."""

    first: Line
    line: WithLine[str] | None = None
    line_rows: int = 1
    spinners: list[WithLine[str]] = field(default_factory=list)
    doubles: WithLine[str] | None = None
    feet: list[WithLine[str]] = field(default_factory=list)
    trains: dict[int | None, WithLine[str]] = field(default_factory=dict)
    markers: dict[int, Line] = field(default_factory=dict)
    passed: list[WithLine[tuple[int, frozenset[int]]]] = field(default_factory=list)
    turn: WithLine[Turn] | None = None
    leader: WithLine[int] | None = None
    score: WithLine[tuple[int, ...]] | None = None

    def add(self, label: Label, line: Line, seat_names: SeatNames) -> None:
        kind, name, value = label
        if kind == "passed" and name is None:
            raise NotationError(
                "say who passed, as in Passed {name}: 3, 5", name=seat_names.shown[-1]
            )
        mexican = name is None or (is_word("mexican", name) and seat_names.find(name) is None)
        seat = None if mexican else seat_names.seat(name or "")
        if kind == "passed":
            passer = seat_names.seat(name or "")
            self.passed.append(WithLine((passer, _read_numbers(value)), line))
        elif kind == "train":
            refuse_repeat(self.trains.get(seat))
            self.trains[seat] = WithLine(_MARKED.sub("", value), line)
            if seat is not None and _MARKED.search(value):
                self.markers[seat] = line
        elif kind == "markers":
            self.markers |= dict.fromkeys(_read_seats(value, seat_names), line)
        elif kind == "foot":
            self.feet.append(WithLine(value, line))
        elif kind == "spinner":
            self.spinners.append(WithLine(value, line))
        elif kind == "turn":
            turn = _read_turn(value, seat_names)
            # A caption such as "Ana to play and win" may repeat the Turn line.
            if not self.turn or self.turn.value != turn:
                refuse_repeat(self.turn)
                self.turn = WithLine(turn, line)
        else:
            refuse_repeat(getattr(self, kind))
            if kind == "leader":
                self.leader = WithLine(seat_names.seat(value), line)
            else:
                setattr(self, kind, WithLine(value, line))

    def continue_line(self, line: Line, max_pip: int) -> bool:
        """Add a row of tiles to a Line that was too long for one; say whether it is such a row."""
        if not self.line or line.number != self.line.line.number + self.line_rows:
            return False
        try:
            read_pairs(text := folded(line.text).rstrip("."), max_pip)
        except NotationError:
            return False
        self.line = self.line._replace(value=f"{self.line.value} {text}")
        check_text(self.line.value)
        self.line_rows += 1
        return True


def read_label(line: Line, seat_names: SeatNames) -> Label | None:
    """What the line gives of a position. A reading that names a player comes first."""
    readings = list(_readings(line))
    seated = (each for each in readings if is_seated(each, seat_names))
    return next(seated, min(readings, key=lambda each: len(each.name or ""), default=None))


def is_seated(label: Label, seat_names: SeatNames) -> bool:
    """Whether the label names nobody, or somebody who is there."""
    name = label.name
    return name is None or is_word("mexican", name) or seat_names.find(name) is not None


def is_keyword(name: str) -> bool:
    """Whether a move by a player of that name would be taken for a line of a position."""
    return any(_readings(Line(0, f"{name}:"), RESERVED_LANGUAGES))


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def refuse_repeat(earlier: WithLine[T] | None) -> None:
    if earlier:
        raise NotationError(
            "this was given on line {first}; a new round starts with a Round line",
            first=earlier.line.number,
        )


@cache
def _patterns(section: str, languages: Languages) -> list[tuple[str, re.Pattern[str]]]:
    return [
        (kind, re.compile(f"(?:{phrase}){_ENDINGS[section].get(kind, '')}"))
        for kind, phrase in phrases(section, languages)
    ]


def _readings(line: Line, languages: Languages = (*LANGUAGES,)) -> Iterator[Label]:
    label, value = split_line(line)
    section = "position sentences" if label == line.text else "position labels"
    label = folded(label)
    for kind, pattern in _patterns(section, languages) if len(label) < 200 else ():
        if found := pattern.fullmatch(label):
            parts = found.groupdict()
            text = parts.get("value") or folded(value)
            if double := parts.get("double"):
                # A double is named in the label, by its number too, or else is the first tile.
                text = f"{double}-{double}; {text}" if _is_number(double) else f"{double}; {text}"
            yield Label(kind, parts.get("name"), text)


def _is_number(text: str) -> bool:
    return bool(re.fullmatch("[0-9]|1[0-5]", text))


def _read_turn(text: str, seat_names: SeatNames) -> Turn:
    if seat_names.find(text) is not None:
        return Turn(seat_names.seat(text))
    name, *words = re.split(r" ?[,;(] ?", re.sub(f" {word('to play')}", "", text).rstrip(".)"))
    stages = []
    for said in words:
        if not (found := [stage for stage in STAGES if STAGES[stage] == meaning("stages", said)]):
            raise NotationError(
                "after the name may stand {words}, not {text}",
                words=", ".join(STAGES.values()),
                text=quoted(said),
            )
        stages += found
    return Turn(seat_names.seat(name), next(filter(None, stages), None), None in stages)


def _read_seats(text: str, seat_names: SeatNames) -> list[int]:
    if seat_names.find(text) is None and is_nothing(text):
        return []
    items = read_list(text.rstrip("."))
    split = ([i] if seat_names.find(i) is not None else re.split(AND, i) for i in items)
    return [seat_names.seat(name) for names in split for name in names]


def _read_numbers(text: str) -> frozenset[int]:
    words = [] if is_nothing(text) else re.split(r"[\s,;./&\u2010-\u2015-]+", text)
    numbers = [number_in(each) for each in words if each and not is_word("filler", each)]
    if None in numbers:
        raise NotationError("give the numbers passed on, as in 3, 5; not {text}", text=quoted(text))
    return frozenset(number for number in numbers if number is not None)
