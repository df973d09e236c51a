"""Reads the lines of each round as they stand, before anything is played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from capicua.core.actions import DRAW, Action, read_action
from capicua.core.errors import NotationError, quoted
from capicua.core.rules import Rules
from capicua.core.spelling import plain_move, without_list_marks
from capicua.core.tiles import Tile, read_tiles
from capicua.notation.text.hand_labels import holding_of
from capicua.notation.text.headers import ROUND, Headers, read_score, split_line
from capicua.notation.text.lines import Line
from capicua.notation.text.names import Seating, folded, read_list, read_text

T = TypeVar("T")
# Tiles in order, with `None` for each that is not known.
Noted = tuple[Tile | None, ...]

_DRAW = re.compile(r"(?:draws?|drew|rob[oa])(?![a-z]) ?:?(.*)")
_HOW_MANY = re.compile(r" ?x? ?[0-9] ?(?:x|tiles?|times|fichas?|veces)?")
_PASS = {"passes": "pass", "passed": "pass", "pasa": "pass"}
_MORE_THAN_A_TILE = re.compile(r"[0-9]+-[0-9]+[ ,;]+[^@ ]")
_SYNONYMS = {"asleep": "boneyard", "pozo": "boneyard", "marcador": "score"}
_SYNONYMS |= dict.fromkeys(("mano", "my hand", "my tiles", "mi mano", "mis fichas"), "hand")


class Said(NamedTuple, Generic[T]):
    value: T
    line: Line


class Step(NamedTuple):
    """An action as it was noted."""

    seat: int
    action: Action
    line: Line
    drawn: Tile | None = None


@dataclass
class Notes:
    """All that is written of one round."""

    number: int
    line: Line
    hands: dict[int, Said[Noted]] = field(default_factory=dict)
    left: dict[int, Said[Noted]] = field(default_factory=dict)
    boneyard: Said[Noted] | None = None
    lot: Said[int] | None = None
    steps: list[Step] = field(default_factory=list)
    score: Said[tuple[int, ...]] | None = None
    hash: Said[str] | None = None
    secret: Said[str] | None = None
    entropy: Said[tuple[str, ...]] | None = None
    unfinished: bool = False
    """It is said to break off here, so no closing passes are to be supplied."""
    followed: Line | None = None
    """The line that opens the next round."""


class Body:
    """The rounds of a record, read one at a time so that the first fault ends the reading."""

    def __init__(self, headers: Headers, lines: Iterator[Line]) -> None:
        self._rules, self._seating, self._lines = headers.rules, headers.seating, lines
        self.forfeits: dict[int, Line] = {}

    def __iter__(self) -> Iterator[Notes]:
        notes = None
        for line in self._lines:
            label, value = split_line(line)
            label = folded(label)
            is_move = self._seating.find(self._mover(label)) is not None
            if not is_move and label in ("forfeit", "abandono"):
                with line.blamed():
                    self.forfeits.setdefault(self._seating.seat(value), line)
                continue
            if self.forfeits:
                raise line.error(
                    "the match was given up on line {at}", at=min(self.forfeits.values()).number
                )
            if not is_move and (opened := ROUND.fullmatch(folded(line.text))):
                if notes:
                    notes.followed = line
                    yield notes
                notes = Notes(int(opened[1]), line)
                continue
            with line.blamed():
                notes = notes or Notes(1, line)
                if is_move or not self._add_fact(notes, line, label, value):
                    self._add_step(notes, line)
        if notes:
            yield notes

    def _mover(self, label: str) -> str:
        """The label without the move's number."""
        if self._seating.find(label) is None:
            return re.sub(r"^[0-9]{1,4}[.)]", "", label)
        return label

    def _add_step(self, notes: Notes, line: Line) -> None:
        label, value = split_line(line)
        if label == line.text:
            raise NotationError(
                "expected a move, such as {name}: 6-4; start a remark with #",
                name=self._seating.shown[0],
            )
        notes.steps.append(_read_step(self._rules, self._seating, self._mover(label), value, line))
        notes.unfinished = False

    def _add_fact(self, notes: Notes, line: Line, label: str, value: str) -> bool:
        """Note a line that is not a move, if this is one."""
        rules, key = self._rules, _SYNONYMS.get(label, label)
        said: Said[object]
        if key != "hand" and (held := holding_of(label, self._seating)):
            holding, whose = held
            seat = self._seating.seat(whose)
            lines = notes.left if holding == "left" else notes.hands
            tiles = _read_noted(rules, value)
            _refuse_repeat(lines.get(seat))
            lines[seat] = Said(tiles, line)
            return True
        match key:
            case "hand":
                raise NotationError(
                    "say whose hand it is, as in Hand {name}:", name=self._seating.shown[0]
                )
            case "unfinished":
                notes.unfinished = True
                return True
            case "boneyard":
                said = Said(_read_noted(rules, value), line)
            case "lot":
                said = Said(self._seating.seat(value), line)
            case "score":
                said = Said(read_score(line, rules), line)
            case "hash" | "secret":
                said = Said(read_text(value).lower(), line)
            case "entropy":
                said = Said(tuple(map(read_text, read_list(value))), line)
            case _:
                return False
        _refuse_repeat(getattr(notes, key))
        setattr(notes, key, said)
        return True


def _refuse_repeat(earlier: Said[T] | None) -> None:
    if earlier:
        raise NotationError(
            "this was given on line {first}; a new round starts with a Round line",
            first=earlier.line.number,
        )


def _read_step(rules: Rules, seating: Seating, label: str, value: str, line: Line) -> Step:
    seat, text = seating.seat(label), folded(value).rstrip(".,;! ")
    if not (draw := _DRAW.fullmatch(text)):
        text = plain_move(text)
        if _MORE_THAN_A_TILE.match(text):
            raise NotationError(
                "a move is one tile, as in 6-4, or 6-4@6 to lay it on the 6; start a remark with #"
            )
        return Step(seat, read_action(_PASS.get(text, text), rules.max_pip), line)
    if _HOW_MANY.fullmatch(draw[1]) or len(drawn := _read_noted(rules, draw[1])) > 1:
        raise NotationError("write each draw on a line of its own, not {text}", text=quoted(text))
    return Step(seat, DRAW, line, drawn[0] if drawn else None)


def _read_noted(rules: Rules, text: str) -> Noted:
    """Tiles, with `?` for each that is not known."""
    text = without_list_marks(folded(text).rstrip("."))
    noted: list[Tile | None] = []
    for run in text.split("?"):
        noted += (*read_tiles(run, rules.max_pip), None)
    return tuple(noted[:-1])
