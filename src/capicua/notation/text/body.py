"""Reads the lines of each round, before anything is played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from capicua.core.actions import DRAW, Action, read_action
from capicua.core.errors import NotationError, quoted
from capicua.core.rules import Rules
from capicua.core.spelling import plain_move, without_list_marks
from capicua.core.tiles import Tile, read_tiles
from capicua.notation.text.hand_labels import read_hand_label
from capicua.notation.text.headers import POINTS_FORMAT, ROUND, Headers, split_line
from capicua.notation.text.lines import Line
from capicua.notation.text.names import SeatNames, folded, read_list, read_text
from capicua.notation.text.scores import POINTS, read_points, read_score

T = TypeVar("T")
# Tiles in order, with `None` for each that is not known.
NotedTiles = tuple[Tile | None, ...]

_DRAW = re.compile(r"(?:draws?|drew|rob[oa])(?![a-z]) ?:?(.*)")
_HOW_MANY = re.compile(r" ?x? ?[0-9] ?(?:x|tiles?|times|fichas?|veces)?")
_PASS = {"passes": "pass", "passed": "pass", "pasa": "pass"}
_MORE_THAN_A_TILE = re.compile(r"[0-9]+-[0-9]+[ ,;]+[^@ ]")
_SYNONYMS = {"asleep": "boneyard", "pozo": "boneyard", "marcador": "score"}
_SYNONYMS |= dict.fromkeys(("mano", "my hand", "my tiles", "mi mano", "mis fichas"), "hand")


class WithLine(NamedTuple, Generic[T]):
    value: T
    line: Line


class NotedAction(NamedTuple):
    """An action as it was noted."""

    seat: int
    action: Action
    line: Line
    drawn: Tile | None = None


@dataclass
class RoundNotes:
    """All that is written of one round."""

    number: int
    line: Line
    hands: dict[int, WithLine[NotedTiles]] = field(default_factory=dict)
    left: dict[int, WithLine[NotedTiles]] = field(default_factory=dict)
    boneyard: WithLine[NotedTiles] | None = None
    lot: WithLine[int] | None = None
    actions: list[NotedAction] = field(default_factory=list)
    score: WithLine[tuple[int, ...]] | None = None
    points: WithLine[tuple[int, ...]] | None = None
    hash: WithLine[str] | None = None
    secret: WithLine[str] | None = None
    entropy: WithLine[tuple[str, ...]] | None = None
    unfinished: bool = False
    """It has an Unfinished line, so no closing passes are added."""
    next_round_line: Line | None = None

    @property
    def has_play(self) -> bool:
        """Whether anything is written of its tiles or moves."""
        proof = self.hash or self.secret or self.entropy
        return bool(self.actions or self.hands or self.left or self.boneyard or self.lot or proof)


class RoundReader:
    """Yields the rounds one at a time, so that the first error ends the reading."""

    def __init__(self, headers: Headers, lines: Iterator[Line]) -> None:
        self._rules, self._seat_names, self._lines = headers.rules, headers.seat_names, lines
        self._format = headers.format
        self.forfeits: dict[int, Line] = {}

    def __iter__(self) -> Iterator[RoundNotes]:
        notes = None
        for line in self._lines:
            label, value = split_line(line)
            label = folded(label)
            is_move = self._seat_names.find(self._mover(label)) is not None
            if not is_move and label in ("forfeit", "abandono"):
                with line.located():
                    self.forfeits.setdefault(self._seat_names.seat(value), line)
                continue
            if self.forfeits:
                raise line.error(
                    "the match was given up on line {at}", at=min(self.forfeits.values()).number
                )
            if not is_move and (opened := ROUND.fullmatch(folded(line.text))):
                if notes:
                    notes.next_round_line = line
                    yield notes
                notes = RoundNotes(int(opened[1]), line)
                continue
            # In format 1 a player may be called Points.
            is_points = label in POINTS and (self._format >= POINTS_FORMAT or not is_move)
            if is_points and notes and notes.points:
                yield notes
                notes = RoundNotes(notes.number + 1, line)
            with line.located():
                notes = notes or RoundNotes(1, line)
                if is_points:
                    points = read_points(value, self._rules, self._seat_names)
                    notes.points = WithLine(points, line)
                elif is_move or not self._add_other(notes, line, label, value):
                    self._add_action(notes, line)
                if notes.points and notes.has_play:
                    raise NotationError(
                        "a round has either Points or its tiles and moves; give a played round "
                        "a Score line, and start a new round with a Round line"
                    )
        if notes:
            yield notes

    def _mover(self, label: str) -> str:
        """The label without the move's number."""
        if self._seat_names.find(label) is None:
            return re.sub(r"^[0-9]{1,4}[.)]", "", label)
        return label

    def _add_action(self, notes: RoundNotes, line: Line) -> None:
        label, value = split_line(line)
        if label == line.text:
            raise NotationError(
                "expected a move, such as {name}: 6-4; start a remark with #",
                name=self._seat_names.shown[0],
            )
        notes.actions.append(
            _read_action(self._rules, self._seat_names, self._mover(label), value, line)
        )
        notes.unfinished = False

    def _add_other(self, notes: RoundNotes, line: Line, label: str, value: str) -> bool:
        """Note the line if it gives a hand, a score or the like; say whether it did."""
        rules, key = self._rules, _SYNONYMS.get(label, label)
        entry: WithLine[object]
        if key != "hand" and (held := read_hand_label(label, self._seat_names)):
            kind, whose = held
            seat = self._seat_names.seat(whose)
            lines = notes.left if kind == "left" else notes.hands
            tiles = _read_noted(rules, value)
            _refuse_repeat(lines.get(seat))
            lines[seat] = WithLine(tiles, line)
            return True
        match key:
            case "hand":
                raise NotationError(
                    "say whose hand it is, as in Hand {name}:", name=self._seat_names.shown[0]
                )
            case "unfinished":
                notes.unfinished = True
                return True
            case "boneyard":
                entry = WithLine(_read_noted(rules, value), line)
            case "lot":
                entry = WithLine(self._seat_names.seat(value), line)
            case "score":
                entry = WithLine(read_score(value, rules), line)
            case "hash" | "secret":
                entry = WithLine(read_text(value).lower(), line)
            case "entropy":
                entry = WithLine(tuple(map(read_text, read_list(value))), line)
            case _:
                return False
        _refuse_repeat(getattr(notes, key))
        setattr(notes, key, entry)
        return True


def _refuse_repeat(earlier: WithLine[T] | None) -> None:
    if earlier:
        raise NotationError(
            "this was given on line {first}; a new round starts with a Round line",
            first=earlier.line.number,
        )


def _read_action(
    rules: Rules, seat_names: SeatNames, label: str, value: str, line: Line
) -> NotedAction:
    seat, text = seat_names.seat(label), folded(value).rstrip(".,;! ")
    if not (draw := _DRAW.fullmatch(text)):
        text = plain_move(text)
        if _MORE_THAN_A_TILE.match(text):
            raise NotationError(
                "a move is one tile, as in 6-4, or 6-4@6 to lay it on the 6; start a remark with #"
            )
        return NotedAction(seat, read_action(_PASS.get(text, text), rules.max_pip), line)
    if _HOW_MANY.fullmatch(draw[1]) or len(drawn := _read_noted(rules, draw[1])) > 1:
        raise NotationError("write each draw on a line of its own, not {text}", text=quoted(text))
    return NotedAction(seat, DRAW, line, drawn[0] if drawn else None)


def _read_noted(rules: Rules, text: str) -> NotedTiles:
    """Tiles, with `?` for each that is not known."""
    text = without_list_marks(folded(text).rstrip("."))
    noted: list[Tile | None] = []
    for run in text.split("?"):
        noted += (*read_tiles(run, rules.max_pip), None)
    return tuple(noted[:-1])
