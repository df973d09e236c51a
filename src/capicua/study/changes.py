"""What a tap on the analysis board does to its study."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from capicua.core.actions import Draw, Play, read_action
from capicua.core.errors import IllegalActionError, NotationError, quoted
from capicua.core.laying import check_in_set
from capicua.core.position import Position
from capicua.core.round_setup import checked_seat
from capicua.core.rules import MAX_POINTS
from capicua.core.tiles import Tile
from capicua.notation.positions import position_at
from capicua.notation.text.lines import MAX_ROUNDS
from capicua.study import edits
from capicua.study.lines import Lines, Step
from capicua.study.moment import Moment
from capicua.study.state import Study

Kind = Literal[
    "lay", "lift", "hold", "resize", "hide", "turn", "score", "round", "ties", "passed", "mark",
    "clear", "deal", "edit", "edit-here", "analyse", "play", "go", "switch", "cut", "promote",
]  # fmt: skip


class Change(NamedTuple):
    kind: Kind
    seat: int = 0
    """For `score` a side, and for `go` a line."""
    number: int = 0
    text: str = ""


def changed(study: Study, change: Change, names: Sequence[str]) -> Study:
    lines = study.lines
    match change.kind:
        case "play":
            return replace(study, lines=_played(study, change.text, names))
        case "go":
            return replace(study, lines=lines.go(change.seat, change.number))
        case "switch":
            return replace(study, lines=lines.switch(change.number))
        case "cut":
            return replace(study, lines=lines.cut())
        case "promote":
            return replace(study, lines=lines.promote())
        case "edit":
            return replace(study, lines=lines.go(lines.current, 0), editing=True)
        case "edit-here":
            start = _position_now(Moment(study.start, names, lines.path))
            return Study(start, names=study.names, editing=True).completed()
        case "analyse":
            study.start.check(names)
            return replace(study, editing=False)
    return replace(_edited(study, change), editing=True)


def _edited(study: Study, change: Change) -> Study:
    rules, text = study.rules, change.text
    seat = checked_seat(rules, change.seat)
    match change.kind:
        case "lay":
            return edits.lay(study, _play(study, text))
        case "lift":
            return edits.lift(study, _tile(study, text))
        case "hold":
            return edits.hold(study, seat, _tile(study, text))
        case "resize":
            return edits.resize(study, seat, change.number)
        case "hide":
            return edits.hide(study, seat)
        case "turn":
            return edits.set_turn(study, seat)
        case "score":
            return edits.set_score(study, rules.side(seat), _whole(text, 0, MAX_POINTS))
        case "round":
            return edits.set_round(study, _whole(text, 1, MAX_ROUNDS))
        case "ties":
            return edits.set_ties(study, _whole(text, 0, MAX_ROUNDS))
        case "passed":
            return edits.toggle_passed(study, seat, _whole(str(change.number), 0, rules.max_pip))
        case "mark":
            return edits.toggle_marker(study, seat)
        case "deal":
            return edits.dealt(rules)
    return Study.blank(rules)


def _played(study: Study, text: str, names: Sequence[str]) -> Lines:
    lines = study.lines
    turn = Moment(study.start, names, lines.path).view.turn
    if turn is None:
        raise IllegalActionError("the round is over")
    said, _, drawn = text.partition(" ")
    action = read_action(said, study.rules.max_pip)
    named = f" {_tile(study, drawn)}" if drawn and isinstance(action, Draw) else ""
    after = Moment(study.start, names, (*lines.path, Step(turn, f"{action}{named}")))
    # As the rules spell it, so that one move is never two branches.
    _, taken = after.round.actions[lines.at]
    return lines.play(Step(turn, f"{taken}{named}"))


def _position_now(moment: Moment) -> Position:
    moment.check_in_play()
    return replace(position_at(moment.round), boneyard=())


def _play(study: Study, text: str) -> Play:
    action = read_action(text)
    return action if isinstance(action, Play) else Play(_tile(study, text))


def _tile(study: Study, text: str) -> Tile:
    check_in_set(study.rules, tile := Tile.parse(text))
    return tile


def _whole(text: str, least: int, most: int) -> int:
    """A blank is the least."""
    digits = text.strip() or str(least)
    if digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most:
        return int(digits)
    raise NotationError(
        "give a whole number from {least} to {most}, not {value}",
        least=least,
        most=most,
        value=quoted(text),
    )
