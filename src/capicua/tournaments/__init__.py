"""Pairing and standings. A `Tournament` never changes: each function gives a new one."""

from collections.abc import Iterable, Mapping, Set
from functools import reduce
from typing import Any

from capicua.core.errors import quoted
from capicua.core.shuffle import seed_text
from capicua.tournaments import events
from capicua.tournaments.apply import apply_event
from capicua.tournaments.errors import TournamentError
from capicua.tournaments.pairing.draw import draw
from capicua.tournaments.ranking.standings import Standing, standings
from capicua.tournaments.settings import Format, Margin, Settings, table_rules
from capicua.tournaments.state import Result, Tournament

__all__ = [
    "Standing",
    "Tournament",
    "TournamentError",
    "add_entrant",
    "new_tournament",
    "pair_round",
    "record_result",
    "standings",
    "withdraw",
]


def new_tournament(
    variant: str,
    names: Iterable[str] = (),
    *,
    options: Mapping[str, Any] | None = None,
    format: Format = "swiss",
    rounds: int | None = None,
    margin: Margin = "plain",
    seed: int | str | None = None,
) -> Tournament:
    """Its entrants get ids from 1, in the order of `names`."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TournamentError("expected a list of names, not {value}", value=quoted(names))
    settings = Settings(
        table_rules=table_rules(variant, options or {}),
        seed=seed_text(seed),
        format=format,
        rounds=rounds,
        margin=margin,
    )
    return reduce(add_entrant, names, Tournament(settings))


def add_entrant(tournament: Tournament, name: str) -> Tournament:
    """A player or a fixed pair, who plays from the next round on."""
    if not (isinstance(name, str) and name.strip()):
        raise TournamentError("expected a name, not {value}", value=quoted(name))
    return apply_event(tournament, events.Entered(tournament.next_id, name))


def withdraw(tournament: Tournament, entrant: int) -> Tournament:
    """They are drawn no more. Their results stand."""
    return apply_event(tournament, events.Withdrew(entrant))


def pair_round(tournament: Tournament) -> Tournament:
    """Draws the next round, once every table has a result."""
    return reduce(apply_event, draw(tournament), tournament)


def record_result(
    tournament: Tournament,
    round: int,
    table: int,
    scores: Iterable[int] = (),
    *,
    absent: Iterable[int] = (),
) -> Tournament:
    """Enters or corrects a table's scores, by side. The `absent` entrants forfeit."""
    # A dictionary would give its keys as the scores, and a set has no order.
    if isinstance(scores, Mapping | Set) or not isinstance(scores, Iterable):
        raise TournamentError("expected a list of scores, not {value}", value=quoted(scores))
    if not isinstance(absent, Iterable):
        raise TournamentError("expected a list of entrants, not {value}", value=quoted(absent))
    result = Result(tuple(scores), tuple(absent))
    return apply_event(tournament, events.Scored(round, table, result))
