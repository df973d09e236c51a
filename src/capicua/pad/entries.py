"""What the scorer enters. Each entry's fields are stored by name, so they may only be added to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from capicua.core.errors import CapicuaError, quoted
from capicua.core.numbers import whole
from capicua.core.rules import MAX_POINTS, Rules
from capicua.core.scoring import Reason
from capicua.core.settle import finish_points

# Numbers added up for one hand: no set has more tiles.
MAX_TERMS = 136
BONUSES = ("capicua", "chuchazo")


@dataclass(frozen=True, kw_only=True)
class Score:
    """Points made in play. With `at` it corrects one of the round's, and 0 strikes that out."""

    side: int
    points: int
    round: int | None = None
    """By default, the round in play."""
    at: int | None = None


@dataclass(frozen=True, kw_only=True)
class End:
    """How a round ended, with either the pips left or the points. It replaces an earlier one."""

    round: int
    out: int | None = None
    """The seat that went out."""
    blocked: bool = False
    """With neither this nor `out`, the scorer did not say."""
    pips: tuple[tuple[int, ...], ...] = ()
    """By seat, the numbers that add up to the hand."""
    blank: int | None = None
    """The seat left with 0-0, which is not among its `pips`."""
    bonus: str | None = None
    """For the tile that went out."""
    last: int = 0
    """What that tile scored in play, where it is judged together with going out."""
    points: tuple[int, ...] = ()
    """By side, taken as written."""
    finish: Reason = "point"
    """The way of going out, where the ways are worth different points."""
    lone: bool = False
    """The 0-0 of `blank` was alone, as the rules mean that."""
    won: int | None = None
    """The side that won a block, where the scorer says that and gives no pips."""
    tied: bool = False
    """Or says that it was tied."""


@dataclass(frozen=True, kw_only=True)
class Led:
    round: int
    seat: int


@dataclass(frozen=True, kw_only=True)
class Lightest:
    """Who held the lightest tile, of the sides that tied a block."""

    round: int
    side: int


@dataclass(frozen=True, kw_only=True)
class Delete:
    round: int


@dataclass(frozen=True, kw_only=True)
class Rename:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


Change = Score | End | Led | Lightest | Delete | Rename
Entry = Change | Undo | Redo
KINDS: dict[str, type[Entry]] = {
    "score": Score,
    "end": End,
    "led": Led,
    "lightest": Lightest,
    "delete": Delete,
    "rename": Rename,
    "undo": Undo,
    "redo": Redo,
}
_KIND_NAMES = {kind: name for name, kind in KINDS.items()}


def read_entry(rules: Rules, values: Mapping[str, Any]) -> Entry:
    """From JSON's values, of which `do` names the kind."""
    given = {name: _frozen(value) for name, value in values.items() if value is not None}
    try:
        entry = KINDS[given.pop("do")](**given)
    except (KeyError, TypeError):
        raise _unreadable(dict(values)) from None
    for name, value in given.items():
        if not _is_valid(rules, entry, name, value):
            raise _unreadable({name: values[name]})
    if isinstance(entry, End) and not _is_whole(entry):
        raise _unreadable(dict(values))
    return entry


def entry_values(entry: Entry) -> dict[str, Any]:
    """The reverse of `read_entry`, without what is at its default."""
    values = ((each, getattr(entry, each.name)) for each in fields(entry))
    return {"do": _KIND_NAMES[type(entry)]} | {f.name: v for f, v in values if v != f.default}


def are_names(rules: Rules, names: object) -> bool:
    return _each(names, lambda name: isinstance(name, str), rules.players)


def _is_valid(rules: Rules, entry: Entry, name: str, value: Any) -> bool:
    match name:
        case "out" | "blank" | "seat":
            return _is_number(value, rules.players - 1)
        case "side" | "won":
            return _is_number(value, rules.sides - 1)
        case "blocked" | "lone" | "tied":
            return isinstance(value, bool)
        case "bonus":
            return value in BONUSES
        case "finish":
            return value in ("point", *(name for name, n in finish_points(rules).items() if n))
        case "names":
            return are_names(rules, value)
        case "pips":
            return _each(value, _is_hand, rules.players)
        case "points" if isinstance(entry, End):
            return _each(value, _is_number, rules.sides)
    return _is_number(value)


def _is_whole(end: End) -> bool:
    """Whether it has pips or points but not both, and tells of one ending."""
    if end.tied or end.won is not None:
        one_verdict = end.tied == (end.won is None)
        if not (one_verdict and end.blocked and end.pips):
            return False
    return bool(end.pips) != bool(end.points) and not (end.blocked and end.out is not None)


def _is_hand(value: object) -> bool:
    return isinstance(value, tuple) and len(value) <= MAX_TERMS and all(map(_is_number, value))


def _is_number(value: object, most: int = MAX_POINTS) -> bool:
    return whole(value, 0, most) is not None


def _each(values: object, test: Callable[[object], bool], count: int) -> bool:
    return isinstance(values, tuple) and len(values) == count and all(map(test, values))


def _frozen(value: object) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _unreadable(values: object) -> CapicuaError:
    return CapicuaError("the score pad cannot read {value}", value=quoted(values))
