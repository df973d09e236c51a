"""Reads the lines of each round, before anything is played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from capicua.core.actions import DRAW, Action, read_action
from capicua.core.errors import NotationError, quoted
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.rules import Rules
from capicua.core.spelling import number_in, plain_move, read_pair, without_list_marks
from capicua.core.tiles import Tile, read_tiles
from capicua.core.words import meaning, pattern, word
from capicua.notation.text.hand_labels import read_hand_label
from capicua.notation.text.headers import (
    POINTS_FORMAT,
    POSITION_FORMAT,
    ROUND,
    START_FORMAT,
    Headers,
    is_start_or_ties,
)
from capicua.notation.text.lines import MAX_ROUNDS, Line, WithLine, split_line
from capicua.notation.text.names import SeatNames, folded, read_list, read_text
from capicua.notation.text.position_lines import (
    PositionNotes,
    is_keyword,
    is_nothing,
    is_seated,
    read_label,
    refuse_repeat,
)
from capicua.notation.text.scores import is_points, read_points, read_score

_DRAW = re.compile(rf"{pattern('actions', 'draw')}(?![a-z]) ?:?(.*)")
_HOW_MANY = re.compile(rf" ?x? ?[0-9] ?(?:x|{word('times')})?")
_MORE_THAN_A_TILE = re.compile(r"[0-9]+-[0-9]+[ ,;]+[^@> ]")
_AMOUNT = "([0-9]{1,3}|[a-z]+)"
# `3 more tiles`, `+ 3`, and the order of `mais 3 pedras`.
_COUNT = re.compile(
    rf"(?:^|[ ,;+])(?:{word('more')} {_AMOUNT}(?: {word('tiles')})?"
    rf"|{_AMOUNT}(?: {word('tiles')}){{1,3}})$|(?:^|\+ ?)([0-9])$"
)
_HOLDS = re.compile(rf"(?= {word('holds')}(?: ?: ?| )(.+?)(?: left)?\.?$)")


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
    start: WithLine[Tile] | None = None
    ties: WithLine[int] | None = None
    actions: list[NotedAction] = field(default_factory=list)
    score: WithLine[tuple[int, ...]] | None = None
    points: WithLine[tuple[int, ...]] | None = None
    hash: WithLine[str] | None = None
    secret: WithLine[str] | None = None
    entropy: WithLine[tuple[str, ...]] | None = None
    unfinished: bool = False
    """It has an Unfinished line, so no closing passes are added."""
    next_round_line: Line | None = None
    position: PositionNotes | None = None
    counted: list[Line] = field(default_factory=list)
    """The lines that give a number of tiles, as in `4 tiles`."""

    @property
    def has_play(self) -> bool:
        """Whether anything is written of its tiles or moves."""
        proof = self.hash or self.secret or self.entropy
        tiles = self.hands or self.left or self.boneyard or self.position
        return bool(self.actions or tiles or self.lot or self.start or self.ties or proof)

    def close_position(self) -> "RoundNotes":
        """Before the first move of a position, a Score line gives the score there."""
        if self.position and self.score and not self.actions:
            self.position.score, self.score = self.score, None
        return self


class RoundReader:
    """Yields the rounds one at a time, so that the first error ends the reading."""

    def __init__(self, headers: Headers, lines: Iterator[Line]) -> None:
        self._rules, self._seat_names, self._lines = headers.rules, headers.seat_names, lines
        self._format = headers.format
        self.forfeits: dict[int, Line] = {}
        self.time_up: Line | None = None

    def __iter__(self) -> Iterator[RoundNotes]:
        notes = None
        for line in self._lines:
            label, value = split_line(line)
            label = folded(label)
            is_move = self._seat_names.find(self._mover(label)) is not None
            if is_move and self._format >= START_FORMAT:
                is_move = not is_start_or_ties(label, reserved=True)
            if not is_move and meaning("lines", label) == "forfeit":
                with line.located():
                    self.forfeits.setdefault(self._seat_names.seat(value), line)
                continue
            if self.time_up:
                raise line.error("time was up on line {at}", at=self.time_up.number)
            if meaning("lines", folded(line.text)) == "time up":
                self.time_up = line
                continue
            if self.forfeits:
                raise line.error(
                    "the match was given up on line {at}", at=min(self.forfeits.values()).number
                )
            if not is_move and (opened := ROUND.fullmatch(folded(line.text))):
                if notes:
                    notes.next_round_line = line
                    yield notes.close_position()
                notes = RoundNotes(int(opened[1]), line)
                continue
            # In format 1 a player may be called Points.
            gives_points = is_points(label, reserved=is_move) and (
                self._format >= POINTS_FORMAT or not is_move
            )
            if gives_points and notes and notes.points:
                yield notes
                notes = RoundNotes(notes.number + 1, line)
            with line.located():
                notes = notes or RoundNotes(1, line)
                if gives_points:
                    points = read_points(value, self._rules, self._seat_names)
                    notes.points = WithLine(points, line)
                elif self._add_position(notes, line, label):
                    pass
                elif is_move or not self._add_other(notes, line, label, value):
                    self._add_action(notes, line)
                if notes.points and notes.has_play:
                    raise NotationError(
                        "a round has either Points or its tiles and moves; give a played round "
                        "a Score line, and start a new round with a Round line"
                    )
        if notes:
            yield notes.close_position()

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
        notes.close_position().actions.append(
            _read_action(self._rules, self._seat_names, self._mover(label), value, line)
        )
        notes.unfinished = False

    def _add_position(self, notes: RoundNotes, line: Line, label: str) -> bool:
        """Note the line if it is one of a position's own; say whether it was."""
        names = self._seat_names
        mover = names.find(self._mover(label))
        if (
            mover is None
            and notes.position
            and notes.position.continue_line(line, self._rules.max_pip)
        ):
            return True
        # A player may be called Line. The writer then puts that name in quotes.
        hidden = self._format >= POSITION_FORMAT and mover in names.quoted and is_keyword(label)
        if (mover is not None and not hidden) or not (given := read_label(line, names)):
            return False
        if label == folded(line.text) and self._holding(line):
            return False
        if not is_seated(given, names) and read_hand_label(label, names):
            return False
        if notes.actions:
            raise NotationError("a position is given before its moves; start a remark with #")
        notes.position = notes.position or PositionNotes(line)
        notes.position.add(given, line, names)
        return True

    def _holding(self, line: Line) -> tuple[str, str] | None:
        """The player and the tiles of a line such as `Ana holds 6-6 6-3`."""
        text = folded(line.text)
        readings = ((text[: each.start()], each[1]) for each in islice(_HOLDS.finditer(text), 3))
        return next((each for each in readings if self._seat_names.find(each[0]) is not None), None)

    def _add_other(self, notes: RoundNotes, line: Line, label: str, value: str) -> bool:
        """Note the line if it gives a hand, a score or the like; say whether it did."""
        rules, key = self._rules, meaning("lines", label) or label
        entry: WithLine[object]
        held = None if key == "hand" else read_hand_label(label, self._seat_names)
        # After a move, "Ana holds" would not mean the hand that the round starts with.
        holds = None if notes.actions else self._holding(line)
        if holds and not (held and self._seat_names.find(held[1]) is not None):
            held, value = ("hand", holds[0]), holds[1]
        if held:
            kind, whose = held
            seat = self._seat_names.seat(whose)
            lines = notes.left if kind == "left" else notes.hands
            read = _read_noted if kind == "left" else partial(_read_counted, notes, line)
            tiles = read(rules, value)
            refuse_repeat(lines.get(seat))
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
                entry = WithLine(_read_counted(notes, line, rules, value), line)
            case "lot":
                entry = WithLine(self._seat_names.seat(value), line)
            case "start":
                entry = WithLine(_read_start(rules, value), line)
            case "ties":
                entry = WithLine(_read_ties(rules, value), line)
            case "score":
                entry = WithLine(read_score(value, rules, self._seat_names), line)
            case "hash" | "secret":
                entry = WithLine(read_text(value).lower(), line)
            case "entropy":
                entry = WithLine(tuple(map(read_text, read_list(value))), line)
            case _:
                return False
        refuse_repeat(getattr(notes, key))
        setattr(notes, key, entry)
        return True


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
        return NotedAction(seat, read_action(text, rules.max_pip), line)
    if _HOW_MANY.fullmatch(draw[1]) or len(drawn := _read_noted(rules, draw[1])) > 1:
        raise NotationError("write each draw on a line of its own, not {text}", text=quoted(text))
    return NotedAction(seat, DRAW, line, drawn[0] if drawn else None)


def _read_start(rules: Rules, text: str) -> Tile:
    if not (rules.turned_up or rules.has_centre):
        raise NotationError(
            "in this game a player leads; if your table turns a tile up, add Turned up: yes"
        )
    return Tile(*read_pair(folded(text).rstrip("."), rules.max_pip))


def _read_ties(rules: Rules, text: str) -> int:
    if not rules.carry_ties:
        raise NotationError("this game carries no ties; if your table does, add Carry ties: yes")
    text = folded(text).rstrip(".")
    if (ties := 0 if text and is_nothing(text) else _amount(text)) is None or ties > MAX_ROUNDS:
        raise NotationError("give the number of tied rounds just before this one, as in Ties: 1")
    return ties


def _read_counted(notes: RoundNotes, line: Line, rules: Rules, text: str) -> NotedTiles:
    """As `_read_noted`, or with a number for the unknown ones: `4 tiles`, `6-6 and 3 more`."""
    text = folded(text).rstrip(".")
    if text and is_nothing(text):
        notes.counted.append(line)
        return ()
    found = _COUNT.search(text)
    if not found or (unknown := _amount(found[1] or found[2] or found[3])) is None:
        return _read_noted(rules, text)
    notes.counted.append(line)
    return _read_noted(rules, text[: found.start()].rstrip("+ ")) + (None,) * unknown


def _amount(text: str) -> int | None:
    text = meaning("amounts", text) or text
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else number_in(text)


def _read_noted(rules: Rules, text: str) -> NotedTiles:
    """Tiles, with `?` for each that is not known."""
    text = without_list_marks(folded(text).rstrip("."))
    noted: list[Tile | None] = []
    for run in text.split("?"):
        noted += (*read_tiles(run, rules.max_pip), None)
    return tuple(noted[:-1])
