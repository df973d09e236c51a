"""`Rules`: every choice that tells one game of dominoes from another."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, get_args, get_origin

from capicua.core.clashes import refuse_clashes
from capicua.core.errors import RulesError, quoted
from capicua.core.numbers import whole
from capicua.core.tiles import Tile, tile_set

MAX_PLAYERS = 12
MAX_POINTS = 1_000_000
MAX_ROUNDS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A game's rules, fully resolved. Get them from `rules(name, **options)`."""

    # The preset that these rules came from. It is a label: nothing may branch on it.
    variant: str

    # The table
    players: int = 2
    teams: bool = False
    max_pip: Literal[6, 9, 12, 15] = 6
    hand_size: int = 7
    drop_blank: bool = False
    redeal: Literal["never", "no-double", "five-doubles"] = "never"

    # The lead
    lead: Literal["highest-double", "lot"] = "highest-double"
    later_leads: Literal["highest-double", "lot", "rotate", "winner", "out"] = "highest-double"
    lead_after_tie: Literal["afresh", "other-side"] = "afresh"
    may_yield: bool = False

    # A turn
    layout: Literal["line", "spinner", "trains", "feet"] = "line"
    draw: Literal["none", "one", "until-playable"] = "none"
    reserve: int = 0
    chain: bool = False
    must_cover: bool = False

    # Points in play
    scoring: Literal["none", "fives", "fives-and-threes", "headers"] = "none"
    claims: bool = False
    pase_corrido: int = 0

    # The end of a round
    both_out: bool = False
    block_winner: Literal["side", "player", "nobody"] = "side"
    tied_block: Literal["nobody", "leader"] = "nobody"
    payout: Literal["pips", "point", "penalty"] = "pips"
    collect: Literal["opponents", "difference", "all"] = "opponents"
    round_to: Literal[1, 5, 10] = 1
    double_blank: int = 0
    capicua: int = 0
    chuchazo: int = 0
    prizes: tuple[int, ...] = ()

    # The end of a match
    target: int | None = None
    rounds: int | None = None
    finish: Literal["round", "at-once", "exact"] = "round"
    resets: bool = False

    def __post_init__(self) -> None:
        for name in OPTIONS:
            object.__setattr__(self, name, checked_option(name, getattr(self, name)))
        refuse_clashes(self)

    @property
    def lowest_wins(self) -> bool:
        """Whether points are penalties."""
        return self.payout == "penalty"

    @property
    def sides(self) -> int:
        """How many scores are kept: one a team, or one a seat."""
        return 2 if self.teams else self.players

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The set in use."""
        return tile_set(self.max_pip)[self.drop_blank :]

    @property
    def has_centre(self) -> bool:
        """Whether a double is set aside and laid before the deal."""
        return self.layout in ("trains", "feet")

    def centre(self, number: int) -> Tile | None:
        """The double that round `number` starts from."""
        pip = self.max_pip - number + 1
        return Tile(pip, pip) if self.has_centre else None

    def weight(self, tile: Tile) -> int:
        """What a tile counts when it is left in a hand."""
        return tile.high + tile.low or self.double_blank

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
