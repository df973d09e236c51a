"""The services put together, started and stopped."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from capicua.server.services import players, presence, queue, reviews, timekeeper
from capicua.server.services.accounts import Accounts
from capicua.server.services.chat import Chat
from capicua.server.services.context import Context
from capicua.server.services.exports import Exports
from capicua.server.services.hints import Hints
from capicua.server.services.live import Live
from capicua.server.services.lobby import Lobby
from capicua.server.services.profiles import Profiles
from capicua.server.services.rematches import Rematches
from capicua.server.services.replays import Replays
from capicua.server.services.rooms import Rooms
from capicua.server.services.tables import Tables
from capicua.server.services.thinkers import Thinkers
from capicua.server.settings import Settings
from capicua.server.store.migrate import open_database

RECONCILE_SECONDS = 3
SESSION_CHECK_SECONDS = 10


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.players = players.Players(context)
        self.rooms = Rooms(context)
        self.thinkers = Thinkers(context)
        self.lobby = Lobby(context, self.rooms, self.thinkers)
        self.tables = Tables(context, self.rooms, self.lobby)
        self.rematches = Rematches(context, self.rooms, self.lobby)
        self.live = Live(context, self.rooms)
        self.presence = presence.Presence(context, self.rooms)
        self.chat = Chat(context, self.rooms)
        self.queue = queue.Queue(context, self.rooms)
        self.accounts = Accounts(context, self.tables)
        self.profiles = Profiles(context)
        self.exports = Exports(context, self.rooms, self.profiles)
        self.timekeeper = timekeeper.Timekeeper(context, self.rooms, self.thinkers)
        self.replays = Replays(context, self.tables)
        self.reviews = reviews.Reviews(context, self.replays, self.thinkers)
        self.hints = Hints(context, self.thinkers)

    def start_chores(self) -> None:
        context = self.context
        context.every(timekeeper.SWEEP_SECONDS, self.timekeeper.sweep)
        context.every(RECONCILE_SECONDS, self.rooms.reconcile)
        context.every(SESSION_CHECK_SECONDS, self.live.drop_signed_out)
        context.every(presence.ROLL_SECONDS, self.presence.call_roll)
        context.every(players.EXPIRE_SECONDS, self.players.expire)
        context.every(queue.MATCH_SECONDS, self.queue.match)
        context.every(queue.PRESENT_SECONDS, self.queue.expire)
        context.every(reviews.SWEEP_SECONDS, self.reviews.work)
        if context.db.shared:
            context.spawn(context.notices.run())
            context.every(timekeeper.PULSE_SECONDS, self.timekeeper.pulse)
        if context.settings.warm_up:
            context.spawn(self.thinkers.warm_up())


@asynccontextmanager
async def open_services(
    settings: Settings, now: Callable[[], float] = time.time, *, chores: bool = True
) -> AsyncIterator[Services]:
    """Without `chores`, nothing happens by the clock unless the caller makes it."""
    async with open_database(settings.db, claim=True) as db:
        services = Services(Context(settings, db, now))
        try:
            if chores:
                services.start_chores()
            yield services
        finally:
            await services.context.stop()
            services.thinkers.close()
            services.accounts.close()
