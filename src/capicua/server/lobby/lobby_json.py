"""The lobby as JSON. Its page is drawn from the same."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from capicua.bots.opponents import level_of
from capicua.server.db.database import AnyRow
from capicua.server.matchmaking.games import quick_rules
from capicua.server.ratings.service import NEWCOMER, PROVISIONAL_GAMES, shown
from capicua.server.tournaments.tournament_json import TournamentSummaryJson
from capicua.table.state import NAMELESS


class ListedPlayer(TypedDict):
    name: str
    username: str | None
    rating: int
    provisional: bool


class ListedSeat(TypedDict):
    kind: Literal["human", "bot", "open"]
    side: int
    player: ListedPlayer | None
    bot: str | None


class ListedTable(TypedDict):
    code: str
    variant: str
    rules: dict[str, Any]
    clock: int | None
    rated: bool
    seats: list[ListedSeat]
    yours: bool


class ListedQueue(TypedDict):
    variant: str
    pairs: bool
    seats: int
    waiting: int
    players: list[ListedPlayer]
    """Those who have waited longest."""


class LobbyJson(TypedDict):
    tables: list[ListedTable]
    queues: list[ListedQueue]
    playing: list[ListedTable]
    tournaments: list[TournamentSummaryJson]


NAMES_SHOWN = 3


def listed_table(seats: Sequence[AnyRow], reader_id: int | None) -> ListedTable:
    table = seats[0]
    return ListedTable(
        code=table.code,
        variant=table.rules["variant"],
        rules=table.rules,
        clock=table.clock,
        rated=table.rated,
        seats=[
            ListedSeat(
                kind="human" if seat.player_id else "bot" if seat.bot else "open",
                side=seat.side,
                player=_player(seat) if seat.player_id else None,
                bot=seat.bot and level_of(seat.bot),
            )
            for seat in seats
        ],
        yours=reader_id in people_at(seats),
    )


def people_at(seats: Sequence[AnyRow]) -> set[int]:
    """With the host, who need not have a seat."""
    return {id for id in (seats[0].host_id, *(seat.player_id for seat in seats)) if id}


def listed_queue(tickets: Sequence[AnyRow]) -> ListedQueue:
    variant, pairs = tickets[0].variant, tickets[0].pairs
    return ListedQueue(
        variant=variant,
        pairs=pairs,
        seats=quick_rules(variant, pairs).players,
        waiting=len(tickets),
        players=list(map(_player, tickets[:NAMES_SHOWN])),
    )


def _player(row: AnyRow) -> ListedPlayer:
    return ListedPlayer(
        name=row.name or NAMELESS,
        username=row.username,
        rating=shown(NEWCOMER[0] if row.mu is None else row.mu),
        provisional=(row.games or 0) < PROVISIONAL_GAMES,
    )
