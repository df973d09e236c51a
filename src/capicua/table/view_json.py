"""A `View` as JSON: all that the page needs to draw a round without knowing its rules."""

from collections.abc import Hashable
from typing import Literal, TypedDict

from capicua.core.actions import Play
from capicua.core.ends import End
from capicua.core.evidence import lacked, voids
from capicua.core.layouts import Laid, layout_of
from capicua.core.legal import play_kind
from capicua.core.masks import suits_in
from capicua.core.moves import Move
from capicua.core.rules import Rules
from capicua.core.scoring import Award, count_terms
from capicua.core.settle import Result
from capicua.core.tiles import Hand
from capicua.core.view import View
from capicua.i18n import ENGLISH, Translator
from capicua.i18n.names import turns_right
from capicua.table.matadors_json import MatadorsJson, matadors_json
from capicua.table.private import Private
from capicua.table.texts_json import (
    AwardText,
    RefusalsJson,
    SayingsJson,
    award_texts,
    refusals_json,
    sayings,
    verdict,
)


class AwardJson(TypedDict):
    side: int
    seat: int
    reason: str
    points: int
    terms: list[int]


class ResultJson(TypedDict):
    ending: str
    winner: int | None
    seat: int | None
    points: list[int]
    awards: list[AwardJson]
    award_texts: Private[list[AwardText]]
    hands: list[list[str]]
    weights: list[int]
    tied: bool
    reset: bool
    verdict: Private[str]
    sayings: Private[SayingsJson]


class EndJson(TypedDict):
    letter: str
    pip: int
    parent: str
    owner: int | None
    marked: bool
    due: bool
    asleep: bool
    dead: bool
    open: bool
    first: Private[bool]
    """Its owner must start it before playing elsewhere."""
    counts: Private[int | None]
    """What it adds to the count, where that is a spinner's bare halves."""


class LaidJson(TypedDict):
    tile: str
    inner: int
    outer: int
    end: str | None
    parent: str | None
    seat: int | None


class PlayJson(LaidJson):
    """How the tile of a play would lie."""

    named_by: Literal["tile", "number", "end"]
    """What a sentence must name, to tell this play from the tile's others."""


class MoveJson(TypedDict):
    seat: int
    action: str
    lacked: list[int]
    awards: list[AwardJson]
    award_texts: Private[list[AwardText]]


class FirstTileJson(TypedDict):
    """How the first tile came to the table, where nobody led it and it was not set aside."""

    seat: int | None
    """Who laid it; `None` if it was turned up."""
    drawn: int
    """How many tiles were drawn in search of it."""


class ViewJson(TypedDict):
    seat: int | None
    turn: int | None
    hand: list[str]
    legal_actions: list[str]
    scores: list[int]
    lowest_wins: Private[bool]
    to_the_right: Private[bool]
    ties: Private[int]
    first_tile: Private[FirstTileJson | None]
    round: int
    phase: str
    equal_plays: Private[dict[str, list[str]]]
    plays: Private[dict[str, PlayJson]]
    drawn: list[str]
    hand_sizes: list[int]
    boneyard: int
    asleep: int
    points: list[int]
    ends: list[EndJson]
    layout: list[LaidJson]
    moves: list[MoveJson]
    count: Private[list[int] | None]
    voids: Private[list[list[int]]]
    matadors: Private[MatadorsJson | None]
    result: ResultJson | None
    refusals: Private[RefusalsJson]


def view_json(view: View, _: Translator = ENGLISH) -> ViewJson:
    usable = view.open_ends
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(map(str, view.hand)),
        "legal_actions": list(map(str, view.legal_actions())),
        "scores": list(view.scores),
        "lowest_wins": view.rules.lowest_wins,
        "to_the_right": turns_right(view.rules.variant),
        "ties": view.opening.ties,
        "first_tile": _first_tile(view),
        "round": view.number,
        "phase": view.phase.value,
        "equal_plays": _equal_plays(view, usable),
        "plays": plays_json(view, view.hand) if view.legal_actions() else {},
        "drawn": list(map(str, view.drawn)),
        "hand_sizes": list(view.hand_sizes),
        "boneyard": view.boneyard,
        "asleep": view.asleep,
        "points": list(view.points),
        "ends": [_end(view, end, end in usable) for end in view.ends],
        "layout": list(map(_laid, view.layout)),
        "moves": [_move(_, view.rules, move) for move in view.moves],
        "count": list(count_terms(view.ends)) if view.rules.counts_ends else None,
        "voids": [sorted(numbers) for numbers in voids(view)],
        "matadors": matadors_json(_, view),
        "result": _result(_, view.rules, view.result) if view.result else None,
        "refusals": refusals_json(_, view),
    }


def _first_tile(view: View) -> FirstTileJson | None:
    rules, opening = view.rules, view.opening
    if opening.midway or len(opening.layout) != 1:
        return None
    if rules.turned_up:
        return {"seat": None, "drawn": 0}
    if rules.centre_from == "set-aside":
        return None
    return {"seat": opening.lead.seat, "drawn": opening.taken}


def _result(_: Translator, rules: Rules, result: Result) -> ResultJson:
    return {
        "ending": result.ending,
        "winner": result.winner,
        "seat": result.seat,
        "points": list(result.points),
        "awards": list(map(_award, result.awards)),
        "award_texts": award_texts(_, rules, result.awards),
        "hands": [list(map(str, hand)) for hand in result.hands],
        "weights": list(result.weights),
        "tied": result.tied,
        "reset": result.reset,
        "verdict": verdict(_, rules, result),
        "sayings": sayings(_, rules),
    }


def plays_json(view: View, hand: Hand) -> dict[str, PlayJson]:
    """Each tile of `hand` on each open end that it fits, as the player on turn would lay it."""
    rules, ends = view.rules, view.ends
    return {
        str(play): {
            **_laid(Laid.of(rules, ends, play, view.turn)),
            "named_by": _named_by(view, play),
        }
        for play in (rules.fit.plays(view.open_ends, hand) if ends else map(Play, hand))
    }


def _named_by(view: View, play: Play) -> Literal["tile", "number", "end"]:
    if play.end is None:
        return "tile"
    rules = view.rules
    [pip] = [end.pip for end in view.ends if end.letter == play.end]
    others = [end for end in view.ends if end.letter != play.end]
    # Where ends are counted, two that show one number may not come to the same.
    counted_twice = rules.scoring != "none" and any(end.pip == pip for end in others)
    if layout_of(rules).has_trains or counted_twice:
        return "end"
    fits_another = any(end.pip != pip and rules.fit.allows(play.tile, end) for end in others)
    return "number" if fits_another else "tile"


def _equal_plays(view: View, usable: list[End]) -> dict[str, list[str]]:
    """For a listed play, the other placements that are legal and come to the same thing."""
    if not view.legal_actions():
        return {}
    kinds: dict[Hashable, list[Play]] = {}
    for play in view.rules.fit.plays(usable, view.hand):
        kinds.setdefault(play_kind(view.rules, view.ends, play), []).append(play)
    return {
        str(listed): list(map(str, others))
        for listed, *others in kinds.values()
        if others and listed in view.legal_actions()
    }


def _end(view: View, end: End, usable: bool) -> EndJson:
    # A double with both sides bare lies at both A and B, and counts once.
    repeated = end.letter == "A" and end.tip == view.ends[1].tip
    return {
        "letter": end.letter,
        "pip": end.pip,
        "parent": str(end.parent),
        "owner": end.owner,
        "marked": end.marked,
        "due": end.due,
        "asleep": end.asleep,
        "dead": end.dead,
        "open": usable,
        "first": end.first,
        "counts": end.worth if end.halves and view.rules.counts_ends and not repeated else None,
    }


def _laid(laid: Laid) -> LaidJson:
    return {
        "tile": str(laid.tile),
        "inner": laid.inner,
        "outer": laid.outer,
        "end": laid.end,
        "parent": str(laid.parent) if laid.parent else None,
        "seat": laid.seat,
    }


def _move(_: Translator, rules: Rules, move: Move) -> MoveJson:
    return {
        "seat": move.seat,
        "action": str(move.action),
        "lacked": sorted(suits_in(lacked(rules, move))),
        "awards": list(map(_award, move.awards)),
        "award_texts": award_texts(_, rules, move.awards),
    }


def _award(award: Award) -> AwardJson:
    return {
        "side": award.side,
        "seat": award.seat,
        "reason": award.reason,
        "points": award.points,
        "terms": list(award.terms),
    }
