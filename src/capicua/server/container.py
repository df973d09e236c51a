"""The services put together, started and stopped."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from capicua.server.accounts.exports import Exports
from capicua.server.accounts.service import Accounts
from capicua.server.analysis import reviews
from capicua.server.analysis.hints import Hints
from capicua.server.analysis.replays import Replays
from capicua.server.analysis_board.service import AnalysisBoard
from capicua.server.challenges import service as challenges
from capicua.server.context import Context
from capicua.server.daily.service import FirstTries
from capicua.server.db.migrate import open_database
from capicua.server.lobby import service as lobby
from capicua.server.local.service import LocalPlay
from capicua.server.matchmaking import service as matchmaking
from capicua.server.operator import log as operator_log
from capicua.server.operator import reports
from capicua.server.operator import service as operations
from capicua.server.operator.club import Club
from capicua.server.operator.complaints import Complaints
from capicua.server.players import service as players
from capicua.server.progress.service import ProgressLog
from capicua.server.puzzles.service import Puzzles
from capicua.server.ratings.profiles import Profiles
from capicua.server.ratings.service import rate_match
from capicua.server.settings import Settings
from capicua.server.tables import offers, presence, scheduler
from capicua.server.tables.cache import TableCache
from capicua.server.tables.chat import Chat
from capicua.server.tables.event_log import EventLog
from capicua.server.tables.followers import Followers
from capicua.server.tables.opener import Opener
from capicua.server.tables.rematches import Rematches
from capicua.server.tables.seating import Seating
from capicua.server.tables.service import Tables
from capicua.server.tournaments.duplicate.dealing import shared_deals
from capicua.server.tournaments.duplicate.service import Duplicate
from capicua.server.tournaments.entries import Entries
from capicua.server.tournaments.online import director
from capicua.server.tournaments.online.calls import Calls
from capicua.server.tournaments.online.results import count_match
from capicua.server.tournaments.service import Tournaments
from capicua.server.workers.service import Workers
from capicua.table.deals import random_deals

RECONCILE_SECONDS = 3
SESSION_CHECK_SECONDS = 10


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.players = players.Players(context)
        self.event_log = EventLog(context, random_deals)
        self.event_log.on_match_ended.append(partial(rate_match, context.db))
        self.progress = ProgressLog(context)
        self.event_log.on_match_ended.append(self.progress.add_match)
        self.first_tries = FirstTries(context)
        self.progress.on_received.append(self.first_tries.count)
        self.cache = TableCache(context, self.event_log)
        self.workers = Workers(context)
        self.offers = offers.Offers(context, self.cache)
        self.seating = Seating(context, self.cache, self.workers, self.offers)
        self.opener = Opener(context, self.cache, self.workers)
        self.tables = Tables(context, self.cache, self.opener)
        self.rematches = Rematches(context, self.cache, self.opener, self.seating)
        self.followers = Followers(context, self.cache)
        self.presence = presence.Presence(context, self.cache)
        self.chat = Chat(context, self.cache)
        self.queue = matchmaking.Queue(context, self.cache, self.opener)
        self.challenges = challenges.Challenges(context, self.opener, self.tables)
        self.tournaments = Tournaments(context)
        self.entries = Entries(self.tournaments)
        self.director = director.Director(self.tournaments, self.opener, shared_deals)
        self.duplicate = Duplicate(self.tournaments.log, self.cache)
        self.calls = Calls(self.tournaments.log, self.cache)
        # Last, as players are locked before tournaments.
        self.event_log.on_match_ended.append(partial(count_match, self.tournaments.log))
        self.lobby = lobby.Lobby(context, self.cache, self.seating, self.tournaments)
        self.accounts = Accounts(context, self.tables, self.tournaments.log)
        self.profiles = Profiles(context)
        self.exports = Exports(
            context, self.tables, self.profiles, self.progress, self.tournaments.log
        )
        self.exports.sections["reports"] = partial(reports.made_by, context.db)
        self.exports.sections["moderation"] = partial(operator_log.about, context.db)
        self.club = Club(context)
        self.complaints = Complaints(context, self.chat)
        self.operations = operations.Operations(context, self.cache, self.followers, self.accounts)
        self.scheduler = scheduler.Scheduler(context, self.cache, self.workers)
        self.replays = Replays(context, self.tables)
        self.reviews = reviews.Reviews(context, self.replays, self.workers)
        self.local_play = LocalPlay(context)
        self.hints = Hints(context, self.workers)
        self.analysis_board = AnalysisBoard(context, self.workers)
        self.puzzles = Puzzles(context, self.progress, self.replays, self.workers)

    def start_tasks(self) -> None:
        context = self.context
        context.every(scheduler.SWEEP_SECONDS, self.scheduler.sweep)
        context.every(RECONCILE_SECONDS, self.cache.reconcile)
        context.every(SESSION_CHECK_SECONDS, self.followers.drop_signed_out)
        context.every(presence.CHECK_SECONDS, self.presence.check)
        context.every(offers.EXPIRE_EVERY_SECONDS, self.offers.expire)
        context.every(players.EXPIRE_SECONDS, self.players.expire)
        context.every(operations.EXPIRE_SECONDS, self.operations.expire)
        context.every(matchmaking.MATCH_SECONDS, self.queue.match)
        context.every(matchmaking.PRESENT_SECONDS, self.queue.expire)
        context.every(director.SWEEP_SECONDS, self.director.sweep)
        context.every(lobby.CHECK_SECONDS, self.lobby.check_hosts)
        context.every(challenges.FORGET_EVERY_SECONDS, self.challenges.forget_old)
        context.every(reviews.SWEEP_SECONDS, self.reviews.work)
        # A club's laptop may never stay on for an hour.
        context.spawn(self.players.expire())
        context.spawn(self.operations.expire())
        if context.db.shared:
            context.spawn(context.notifications.run())
            context.every(scheduler.HEARTBEAT_SECONDS, self.scheduler.heartbeat)
        if context.settings.warm_up:
            context.spawn(self.workers.warm_up())


@asynccontextmanager
async def open_services(
    settings: Settings, now: Callable[[], float] = time.time, *, tasks: bool = True
) -> AsyncIterator[Services]:
    """Without `tasks`, nothing happens by the clock unless the caller makes it."""
    async with open_database(settings.db, claim=True) as db:
        services = Services(Context(settings, db, now))
        try:
            if tasks:
                services.start_tasks()
            yield services
        finally:
            await services.context.stop()
            await services.event_log.store.drain()
            services.workers.close()
            services.accounts.close()
