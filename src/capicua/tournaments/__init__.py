"""Pairing and standings. A `Tournament` never changes: each function gives a new one."""

from collections.abc import Iterable, Mapping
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
    if isinstance(names, str):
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
    return apply_event(
        tournament, events.Scored(round, table, Result(tuple(scores), tuple(absent)))
    )
