"""The lobby. It is read from the database, so every process gives the same."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.errors import Conflict
from capicua.server.lobby import store
from capicua.server.lobby.lobby_json import LobbyJson, listed_queue, listed_table, people_at
from capicua.server.matchmaking import tickets
from capicua.server.matchmaking.service import PRESENT_SECONDS, TICKETS_AT_ONCE
from capicua.server.players import blocks
from capicua.server.players.service import Player
from capicua.server.tables.awaited import is_on_a_clock
from capicua.server.tables.cache import TableCache
from capicua.server.tables.seating import Seating
from capicua.server.tournaments.service import Tournaments
from capicua.server.tournaments.tournament_json import TournamentSummaryJson, summary_json
from capicua.table.state import Table

CHECK_SECONDS = 5
# Long enough for a reload, or for one check to be missed.
HOST_GONE_SECONDS = 15
# Longer than the longest clock on our forms.
IDLE_SECONDS = 180
TABLES_SHOWN = 50
PLAYING_SHOWN = 20
SHARED_SECONDS = 1


class _Rows(NamedTuple):
    """The lobby before anything is left out for a reader."""

    at: float
    waiting: list[list[AnyRow]]
    playing: list[list[AnyRow]]
    queued: Sequence[AnyRow]
    tournaments: list[TournamentSummaryJson]


class Lobby:
    def __init__(
        self, context: Context, cache: TableCache, seating: Seating, tournaments: Tournaments
    ) -> None:
        self.context = context
        self.db = context.db
        self.cache = cache
        self.seating = seating
        self.tournaments = tournaments
        self._latest: _Rows | None = None

    async def read(self, reader: Player | None, *, shared: bool = False) -> LobbyJson:
        """With `shared` it may be a second old, so many open pages cost little more than one."""
        rows = self._latest
        if rows is None or not shared or self.context.now() - rows.at > SHARED_SECONDS:
            rows = self._latest = await self._read_rows()
        me = reader.id if reader else None
        avoided = await blocks.either_way(self.db, me) if me else set()
        others = [t for t in rows.queued if t.player_id != me and t.player_id not in avoided]
        return LobbyJson(
            tables=[listed_table(t, me) for t in rows.waiting if not people_at(t) & avoided],
            queues=list(map(listed_queue, _by_game(others))),
            playing=[listed_table(t, me) for t in rows.playing if not people_at(t) & avoided],
            tournaments=rows.tournaments,
        )

    async def _read_rows(self) -> _Rows:
        now = self.context.now()
        return _Rows(
            now,
            _by_table(await store.waiting(self.db, now - HOST_GONE_SECONDS, TABLES_SHOWN)),
            _by_table(await store.playing(self.db, now - IDLE_SECONDS, PLAYING_SHOWN)),
            await tickets.waiting(self.db, now - PRESENT_SECONDS, TICKETS_AT_ONCE),
            list(map(summary_json, await self.tournaments.listed())),
        )

    async def join(self, table: Table, player: Player, entropy: str | None) -> Table:
        """Take a seat from a list that may be some seconds old, or be told what has changed."""
        seen_at = await store.host_seen_at(self.db, table.code)
        gone = seen_at is not None and self.context.now() - seen_at > HOST_GONE_SECONDS
        if gone and table.seat_of(player) is None and table.setup.host_id != player.id:
            raise Conflict("the host of that table has gone")
        try:
            return await self.seating.join(table.code, player, None, entropy)
        except Conflict:
            if (await self.cache.get(table.code)).status == "playing":
                raise Conflict("someone took the last seat just before you") from None
            raise

    async def note_host(self, player: Player | None, tables: Collection[Table]) -> None:
        """The player has just asked after these tables, and so is there, unless on a clock."""
        if is_on_a_clock(tables):
            return
        if player and any(_is_open(t) and t.setup.host_id == player.id for t in tables):
            await self._touch({player.id})

    async def check_hosts(self) -> None:
        """A host is also there while they have a socket at the table."""
        hosts = {
            follower.player.id
            for cached in self.cache.tables.values()
            if _is_open(cached.table)
            for follower in cached.followers
            if follower.player and follower.player.id == cached.table.setup.host_id
        }
        if hosts:
            await self._touch(hosts)

    async def _touch(self, hosts: Collection[int]) -> None:
        now = self.context.now()
        await store.touch_hosts(self.db, hosts, now, now - CHECK_SECONDS / 2)


def _is_open(table: Table) -> bool:
    return table.setup.public and table.status == "waiting"


def _by_table(seats: Sequence[AnyRow]) -> list[list[AnyRow]]:
    return [list(group) for _, group in groupby(seats, lambda seat: seat.code)]


def _by_game(queued: Sequence[AnyRow]) -> list[list[AnyRow]]:
    """One who still waits for their friend is not looking for strangers yet."""
    party_sizes = Counter(ticket.invite for ticket in queued)
    games = defaultdict(list)
    for ticket in queued:
        if ticket.invite is None or party_sizes[ticket.invite] == 2:
            games[ticket.variant, ticket.pairs].append(ticket)
    return list(games.values())
