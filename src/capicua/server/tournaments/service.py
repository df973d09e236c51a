"""Running a tournament: who may change it, its settings, its draws and its results."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from capicua.core.errors import quoted
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict, Forbidden, Refusal, TooMany
from capicua.server.players.service import Player, acting
from capicua.server.tables.service import check_clock
from capicua.server.tournaments import store
from capicua.server.tournaments.log import Decide, TournamentLog
from capicua.server.tournaments.stored import StoredTournament, check_key
from capicua.table.deals import new_secret
from capicua.table.names import typed_name
from capicua.tournaments import events
from capicua.tournaments.events import Event
from capicua.tournaments.pairing.draw import draw
from capicua.tournaments.settings import Settings, table_rules
from capicua.tournaments.state import Result, Tournament

LISTED = 20
OWN_LISTED = 50
# A listed tournament that is neither due nor touched for this long is no longer shown.
STALE_SECONDS = 86_400
FURTHEST_START_SECONDS = 366 * 86_400
DRAW_TRIES = 5


def check_staff(state: Tournament, player: Player | None) -> None:
    if player is None or not state.is_staff(player.id):
        raise Forbidden("only the organiser and their helpers can do that")


def check_organiser(state: Tournament, player: Player) -> None:
    if state.organiser != player.id:
        raise Forbidden("only the organiser can do that")


def checked_name(text: str) -> str:
    if name := typed_name(text, limits.TOURNAMENT_NAME_LENGTH):
        return name
    raise Refusal("a name is needed")


class Tournaments:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.db = context.db
        self.log = TournamentLog(context)
        self._drawing = asyncio.Lock()

    async def get(self, code: str) -> StoredTournament:
        return await self.log.get(code)

    async def listed(self) -> list[StoredTournament]:
        """The unfinished ones that their organisers have made public, soonest first."""
        since = self.context.now() - STALE_SECONDS
        return await self.log.get_all(await store.listed(self.db, since, LISTED))

    async def of_player(self, player: Player) -> list[StoredTournament]:
        """Those that they run, help at or are entered in, unfinished first."""
        named = await self.log.get_all(await store.of_player(self.db, player.id, OWN_LISTED))
        return [t for t in named if t.state.is_staff(player.id) or t.state.entrant_of(player.id)]

    async def create(
        self, player: Player, variant: str, options: Mapping[str, Any], **chosen: Any
    ) -> StoredTournament:
        """`chosen` are fields of `Settings`."""
        self.context.limiter.spend("tournaments", limits.TOURNAMENTS, player.id)
        blank = Settings(table_rules=table_rules(variant, options), seed=new_secret())
        settings = self._changed(blank, {"name": "", **chosen})
        async with acting(self.db, player) as (transaction, _):
            unfinished = await store.count_unfinished(transaction, player.id)
            if self.context.limiter.enabled and unfinished >= limits.OPEN_TOURNAMENTS:
                raise TooMany(
                    "you have {limit} unfinished tournaments; finish or delete one first",
                    limit=limits.OPEN_TOURNAMENTS,
                )
            return await self.log.create(transaction, events.Created(settings, by=player.id))

    async def change(self, code: str, player: Player, decide: Decide) -> StoredTournament:
        """A change in the player's name. `decide` must check that it is theirs to make."""
        self.context.limiter.spend("tournament changes", limits.TOURNAMENT_CHANGES, player.id)

        def signed(stored: StoredTournament) -> Iterable[Event]:
            new = [replace(event, by=player.id) for event in decide(stored)]
            check_log_length(stored.state, new)
            return new

        async with acting(self.db, player) as (transaction, _):
            await self.log.append(transaction, code, signed)
        # With whatever the log's subscribers added.
        return await self.get(code)

    async def as_staff(self, code: str, player: Player, *new: Event) -> StoredTournament:
        """For events about rounds, tables and the clock, which `apply_event` checks in full."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            check_staff(stored.state, player)
            return new

        return await self.change(code, player, decide)

    async def update(
        self, code: str, player: Player, *, finished: bool | None = None, **chosen: Any
    ) -> StoredTournament:
        """Changes fields of `Settings`, and finishes or reopens."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            check_organiser(stored.state, player)
            if finished is False:
                yield events.Reopened()
            if chosen:
                yield events.SettingsChanged(self._changed(stored.state.settings, chosen))
            if finished:
                yield events.Finished()

        return await self.change(code, player, decide)

    async def delete(self, code: str, player: Player) -> None:
        async with acting(self.db, player) as (transaction, _):
            stored = await self.log.lock(transaction, code)
            check_organiser(stored.state, player)
            if stored.state.rounds and stored.state.settings.venue == "online":
                raise Conflict("an online tournament that has begun can only be finished")
            await self.log.remove(transaction, stored)

    async def add_helper(self, code: str, player: Player, key: str) -> StoredTournament:
        def decide(stored: StoredTournament) -> Iterable[Event]:
            check_key(key, stored.helper_key)
            if stored.state.is_staff(player.id):
                return []
            if len(stored.state.helpers) >= limits.TOURNAMENT_HELPERS:
                raise TooMany(
                    "a tournament can have at most {limit} helpers", limit=limits.TOURNAMENT_HELPERS
                )
            return [events.HelperJoined(player.id)]

        return await self.change(code, player, decide)

    async def dismiss_helpers(self, code: str, player: Player) -> StoredTournament:
        def decide(stored: StoredTournament) -> Iterable[Event]:
            check_organiser(stored.state, player)
            return [events.HelpersDismissed()]

        return await self.change(code, player, decide)

    async def pair(
        self, code: str, player: Player | None, number: int | None = None
    ) -> StoredTournament:
        """Draws round `number`, by default the next, unless it has been drawn meanwhile.

        With no player it is the server that asks. The draw is made in a thread and outside the
        lock, and made again if the tournament changed in that time.
        """
        state = (await self.get(code)).state
        if player:
            check_staff(state, player)
            self.context.limiter.spend("draws", limits.DRAWS, player.id)
        number = len(state.rounds) + 1 if number is None else number
        if not 1 <= number <= len(state.rounds) + 1:
            raise Conflict("the next round is round {round}", round=len(state.rounds) + 1)
        for _ in range(DRAW_TRIES):
            async with self._drawing:
                stored = await self.get(code)
                if len(stored.state.rounds) >= number:
                    return stored
                new = await asyncio.to_thread(draw, stored.state, player.id if player else None)
                if await self._write_draw(stored, new):
                    return await self.get(code)
        raise Conflict("the entries kept changing during the draw; try again")

    async def _write_draw(self, drawn_from: StoredTournament, new: list[Event]) -> bool:
        async with self.db.write() as transaction:
            state = (await self.log.lock(transaction, drawn_from.code)).state
            if state.seq != drawn_from.state.seq:
                return False
            check_log_length(state, new)
            await self.log.append(transaction, drawn_from.code, lambda _: new)
        return True

    async def report(
        self, code: str, round: int, table: int, key: str, result: Result
    ) -> StoredTournament:
        """What a table's players send. It needs no account, and counts once it is confirmed."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            if stored.state.settings.venue != "room":
                raise Conflict("an online match reports its own result")
            check_key(key, stored.table_key(round, table))
            self.context.limiter.spend("table reports", limits.TABLE_REPORTS, key)
            new = [events.Reported(round, table, result)]
            check_log_length(stored.state, new)
            return new

        async with self.db.write() as transaction:
            return await self.log.append(transaction, code, decide)

    def _changed(self, before: Settings, chosen: Mapping[str, Any]) -> Settings:
        settings = replace(before, **chosen)
        check_clock(settings.clock)
        starts_at = settings.starts_at
        if (
            starts_at is not None
            and not 0 < starts_at < self.context.now() + FURTHEST_START_SECONDS
        ):
            raise Refusal(
                "the start must be a time at most a year from now, not {value}",
                value=quoted(starts_at),
            )
        return replace(settings, name=checked_name(settings.name))


def check_log_length(state: Tournament, new: Iterable[Event]) -> None:
    full = state.seq >= limits.TOURNAMENT_EVENTS
    if full and (state.finished or not all(isinstance(each, events.Finished) for each in new)):
        raise TooMany(
            "this tournament has had {limit} changes, and can only be finished",
            limit=limits.TOURNAMENT_EVENTS,
        )
