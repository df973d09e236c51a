"""`Rules`: the options of `options.py`, checked singly and together."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, get_args, get_origin

from capicua.core.clashes import refuse_clashes
from capicua.core.errors import RulesError, quoted
from capicua.core.layouts import layout_of
from capicua.core.numbers import whole
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile

MAX_PLAYERS = 12
MAX_POINTS = 1_000_000
MAX_ROUNDS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(BaseRules):
    """A game's rules, fully resolved. Get them from `rules(name, **options)`."""

    def __post_init__(self) -> None:
        for name in OPTIONS:
            object.__setattr__(self, name, checked_option(name, getattr(self, name)))
        refuse_clashes(self)

    @property
    def has_centre(self) -> bool:
        """Whether every round starts from a double in the middle of the table."""
        return layout_of(self).has_centre

    def centre(self, number: int) -> Tile | None:
        """The double that round `number` starts from, if that is known before the deal."""
        pip = self.max_pip - number + 1
        return Tile(pip, pip) if self.has_centre and self.centre_from != "highest" else None

    def set_aside(self, number: int) -> Tile | None:
        """The tile that is kept out of the shuffle."""
        return self.centre(number) if self.centre_from == "set-aside" else None

    @property
    def undealt(self) -> int:
        """How many of the shuffled tiles go to no hand. A tile turned up is one of them."""
        return len(self.tiles) - bool(self.set_aside(1)) - self.players * self.hand_size

    @property
    def has_boneyard(self) -> bool:
        """Whether the deal leaves any tile that may be drawn."""
        return self.draw != "none" and self.undealt > self.reserve + self.turned_up

    def as_dict(self) -> dict[str, Any]:
        """Plain values, fit for JSON, from which `Rules(**values)` makes an equal object."""
        return asdict(self) | {"prizes": list(self.prizes)}


OPTIONS: dict[str, Any] = {field.name: field.type for field in fields(Rules)[1:]}

_RANGES = {
    "players": (2, MAX_PLAYERS),
    "hand_size": (1, 68),
    "reserve": (0, 134),
    "target": (1, MAX_POINTS),
    "rounds": (1, MAX_ROUNDS),
}


def checked_option(name: str, value: Any) -> Any:
    """`value` as `Rules` holds it, or an error that says what the option takes."""
    kind = OPTIONS[name]
    if get_origin(kind) is Literal:
        allowed = get_args(kind)
        choice = value if isinstance(value, str) else whole(value, 0, MAX_POINTS)
        if choice in allowed:
            return choice
        raise RulesError(
            "{option} must be one of {allowed}, not {value}",
            option=name,
            allowed=", ".join(map(str, allowed)),
            value=quoted(value),
        )
    if kind is bool:
        if type(value) is bool:
            return value
        raise RulesError(
            "{option} must be true or false, not {value}", option=name, value=quoted(value)
        )
    if get_origin(kind) is tuple:
        if isinstance(value, tuple | list) and len(value) <= MAX_ROUNDS:
            return tuple(_whole_number(name, item) for item in value)
        raise RulesError(
            "{option} must be a list of at most {limit} numbers, not {value}",
            option=name,
            limit=MAX_ROUNDS,
            value=quoted(value),
        )
    return None if value is None and kind is not int else _whole_number(name, value)


def _whole_number(name: str, value: object) -> int:
    least, most = _RANGES.get(name, (0, MAX_POINTS))
    if (number := whole(value, least, most)) is not None:
        return number
    raise RulesError(
        "{option} must be a whole number from {least} to {most}, not {value}",
        option=name,
        least=least,
        most=most,
        value=quoted(value),
    )


def partner(seat: int) -> int:
    """The seat across the table, in a game of pairs."""
    return (seat + 2) % 4


def checked_rules(rules: object) -> Rules:
    if isinstance(rules, Rules):
        return rules
    raise RulesError("expected rules, as from rules('block'), not {value}", value=quoted(rules))
