"""A study as JSON: all that the board's page draws. It holds only what its link does."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, TypedDict

from capicua.core.actions import DRAW, Play, read_action
from capicua.core.doubles import Lead
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.evidence import fitting
from capicua.core.laying import Laying
from capicua.core.masks import suits_in
from capicua.core.moves import Phase
from capicua.core.opening import Opening
from capicua.core.position import Position
from capicua.core.view import View
from capicua.i18n import Translator
from capicua.i18n.translator import sentence
from capicua.study.edits import line_plays
from capicua.study.lines import Lines
from capicua.study.link import write_link
from capicua.study.moment import Moment
from capicua.study.state import Study
from capicua.table.texts_json import award_texts
from capicua.table.view_json import ViewJson, plays_json, view_json


class StartJson(TypedDict):
    turn: int
    passed: list[list[int]]
    marked: list[int]
    ties: int
    plays: list[str]
    """Where a tile could join the line. Empty outside the editor."""


class JoinedEndJson(TypedDict):
    pip: int
    parent: str
    owner: int | None


class StudyMoveJson(TypedDict):
    seat: int
    text: str
    end: JoinedEndJson | None
    """The end that a tile joins, as it was before the move."""


class BoardJson(TypedDict):
    link: str
    position: str
    """The link of the position on show, without later moves and other lines."""
    editing: bool
    problem: str | None
    """Why the position is impossible, or why the line cannot go further."""
    rules: dict[str, Any]
    names: list[str]
    sides: list[int]
    start: StartJson
    lines: list[list[StudyMoveJson]]
    line: int
    at: int
    near: int
    """The seat from which `view` is seen."""
    view: ViewJson
    hands: list[list[str | None]]
    choices: list[str]
    """What the player on turn might do, given the tiles that may be in that hand."""
    draws: list[str]
    """The tiles that a draw might bring."""
    outcome: list[str]
    """At the end of the round, the points that are certain."""


def board_json(_: Translator, study: Study) -> BoardJson:
    """An impossible position opens in the editor, and an impossible move stops its line."""
    names = study.names_in(_)
    try:
        study.start.check(names)
    except CapicuaError as error:
        return _editor_json(_, study, sentence(_.error(error)))
    if study.editing:
        return _editor_json(_, study, None)
    moment, refusal = Moment.furthest(study.start, names, study.lines.path)
    study = replace(study, lines=study.lines.go(study.lines.current, len(moment.path)))
    problem = None
    if refusal:
        problem = _(
            "Move {number} cannot be made from this position: {why}.",
            number=len(moment.path) + 1,
            why=_.error(refusal),
        )
    turn, viewer = moment.view.turn, moment.viewer
    near = (turn or 0) if viewer is None else viewer
    board = _common(_, study, _moment_view(_, moment, near), problem)
    board["near"] = near
    board["hands"] = [[tile and str(tile) for tile in hand] for hand in moment.hands]
    board["choices"] = list(map(str, moment.choices))
    board["draws"] = list(map(str, moment.unplaced)) if DRAW in moment.choices else []
    board["outcome"] = _outcome(_, moment) if turn is None else []
    return board


def _common(_: Translator, study: Study, view: ViewJson, problem: str | None) -> BoardJson:
    start, lines, rules = study.start, study.lines, study.rules
    return {
        "link": write_link(study),
        "position": write_link(replace(study, lines=Lines((lines.path,), 0, lines.at))),
        "editing": study.editing,
        "problem": problem,
        "rules": rules.as_dict(),
        "names": list(study.names_in(_)),
        "sides": list(map(rules.side, range(rules.players))),
        "start": {
            "turn": start.turn,
            "passed": [sorted(numbers) for numbers in start.passed],
            "marked": sorted(start.markers),
            "ties": start.ties,
            "plays": [],
        },
        "lines": _lines_json(study),
        "line": lines.current,
        "at": lines.at,
        "near": start.turn,
        "view": view,
        "hands": [[tile and str(tile) for tile in hand] for hand in start.hands],
        "choices": [],
        "draws": [],
        "outcome": [],
    }


def _lines_json(study: Study) -> list[list[StudyMoveJson]]:
    """A move that lines share is laid once. One that no longer fits has no end."""
    tables, moves, lines = [Laying(study.rules, study.start.laid)], list[StudyMoveJson](), []
    for shared, line in study.lines.branches:
        tables, moves = tables[: shared + 1], moves[:shared]
        for seat, text in line[shared:]:
            table, move = copy(tables[-1]), StudyMoveJson(seat=seat, text=text, end=None)
            if isinstance(play := read_action(text.partition(" ")[0]), Play):
                with suppress(PositionError):
                    inner = None if play.outer is None else play.tile.other(play.outer)
                    table.lay(play.tile, play.end, inner)
                    for end in tables[-1].ends:
                        if end.letter == play.end:
                            move["end"] = {
                                "pip": end.pip,
                                "parent": str(end.parent),
                                "owner": end.owner,
                            }
            tables.append(table)
            moves.append(move)
        lines.append(moves)
    return lines


def _moment_view(_: Translator, moment: Moment, near: int) -> ViewJson:
    seen, turn = moment.view, moment.view.turn
    actions = moment.choices if near == turn else ()
    drawn = moment.round.view(near).drawn if moment.knows(near) else ()
    # The actions are those of every tile that the hand may hold, and so are the refusals.
    may_hold = moment.may_hold(near)
    view = view_json(replace(seen, seat=near, hand=may_hold, drawn=drawn, actions=actions), _)
    view["hand"] = list(map(str, moment.known(near)))
    if turn is not None:
        view["plays"] = plays_json(seen, moment.may_hold(turn))
    return view


def _outcome(_: Translator, moment: Moment) -> list[str]:
    awards = moment.round.awards
    lines = [
        f"{moment.names[award.seat]} {award.points:+}. {text['label']}"
        + (f": {text['arithmetic']}" if text["arithmetic"] else "")
        for award, text in zip(awards, award_texts(_, moment.view.rules, awards), strict=True)
    ]
    if moment.round.points is None:
        lines.append(_("The points depend on tiles that are not known."))
    return lines


def _editor_json(_: Translator, study: Study, problem: str | None) -> BoardJson:
    study = replace(study, editing=True, lines=study.lines.go(study.lines.current, 0))
    start = study.start
    table = _table_of(start)
    view, plays = view_json(table, _), line_plays(start)
    view["voids"] = [sorted(suits_in(fitting(start.rules, numbers))) for numbers in start.passed]
    # The editor lays tiles on any train, and on any end while a double is due.
    ends = tuple(end._replace(owner=None, due=False, first=False) for end in table.ends)
    view["plays"] = plays_json(replace(table, ends=ends), table.unseen)
    for end in view["ends"]:
        end["open"] = not (end["asleep"] or end["dead"])
    board = _common(_, study, view, problem)
    board["start"]["plays"] = list(map(str, plays))
    return board


def _table_of(start: Position) -> View:
    """What a spectator would see, even of a position that cannot be."""
    undealt, draws = max(start.undealt - start.asleep, 0), start.rules.draw != "none"
    return View(
        rules=start.rules,
        opening=Opening(start.number, start.scores, Lead(start.turn), start.laid, ties=start.ties),
        seat=None,
        turn=start.turn,
        phase=Phase.PLAY,
        hand=(),
        drawn=(),
        hand_sizes=tuple(map(len, start.hands)),
        boneyard=undealt if draws else 0,
        laid=tuple(each.tile for each in start.laid),
        ends=start.ends,
        moves=(),
        passes=0,
        points=(0,) * start.rules.sides,
        scores=start.scores,
        result=None,
        actions=(),
    )
