"""What the organiser chooses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from capicua.core.errors import RulesError, quoted
from capicua.core.numbers import whole
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.tournaments.duplicate_rules import duplicate_rules
from capicua.tournaments.errors import TournamentError

Format = Literal["swiss", "round-robin", "rotating"]
Venue = Literal["room", "online"]
Margin = Literal["plain", "capped"]
RankedBy = Literal["wins", "total", "matchpoints"]

MAX_ROUNDS = 100
MAX_MINUTES = 24 * 60
MAX_PAUSE = 3600
MAX_DEALS = 32
TRAIN_TABLE = 4

_CHOICES = {"format": Format, "venue": Venue, "margin": Margin}
_MOST = {"rounds": MAX_ROUNDS, "minutes": MAX_MINUTES, "pause": MAX_PAUSE, "deals": MAX_DEALS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    table_rules: tuple[Rules, ...]
    """For each size of table that may be used, largest first."""
    seed: str
    name: str = ""
    format: Format = "swiss"
    venue: Venue = "room"
    margin: Margin = "plain"
    rounds: int | None = None
    """With none, a round robin ends when all have met, and the others when they are finished."""
    listed: bool = False
    entries_open: bool = True
    """Whether people may enter themselves."""
    starts_at: float | None = None
    clock: int | None = None
    """Seconds for a move."""
    minutes: int | None = None
    """For a round."""
    pause: int | None = None
    """Seconds between rounds, online."""
    deals: int | None = None
    """Set for duplicate: every table of a round plays this many deals, the same ones."""

    def __post_init__(self) -> None:
        for name, kind in _CHOICES.items():
            if (value := getattr(self, name)) not in get_args(kind):
                raise TournamentError(
                    "{option} must be one of {allowed}, not {value}",
                    option=name,
                    allowed=", ".join(get_args(kind)),
                    value=quoted(value),
                )
        for name, most in _MOST.items():
            if (value := getattr(self, name)) is not None and whole(value, 1, most) is None:
                raise TournamentError(
                    "{option} must be a whole number from {least} to {most}, not {value}",
                    option=name,
                    least=1,
                    most=most,
                    value=quoted(value),
                )
        if self.deals and self.venue != "online":
            raise TournamentError("duplicate deals are played online only")
        for sides in self.table_sides:
            self.rules_for(sides)

    @property
    def rules(self) -> Rules:
        """Those of a full table."""
        return self.rules_for(self.table_rules[0].sides)

    def rules_for(self, sides: int) -> Rules:
        chosen = self.table_rules[self.table_rules[0].sides - sides]
        return duplicate_rules(chosen, self.deals) if self.deals else chosen

    @property
    def table_sides(self) -> range:
        """How many sides a table may have."""
        return range(self.table_rules[-1].sides, self.rules.sides + 1)

    @property
    def side_size(self) -> int:
        """How many entrants make a side."""
        return 2 if self.rules.teams and self.format == "rotating" else 1

    @property
    def entrant_size(self) -> int:
        """How many people make an entrant."""
        return 2 if self.rules.teams and self.format != "rotating" else 1

    @property
    def ranked_by(self) -> RankedBy:
        if self.deals:
            return "matchpoints"
        return "total" if self.rules.has_centre and self.rules.lowest_wins else "wins"


def table_rules(variant: str, options: Mapping[str, Any]) -> tuple[Rules, ...]:
    """The rules for a full table, and for each smaller one that the game allows."""
    full = preset(variant, **options)
    if full.has_centre and "players" not in options:
        full = preset(variant, **options, players=TRAIN_TABLE)
    found = [full]
    for players in range(full.sides - 1, 1, -1):
        try:
            found.append(preset(variant, **{**options, "players": players, "teams": False}))
        except RulesError:
            break
    return tuple(found)
