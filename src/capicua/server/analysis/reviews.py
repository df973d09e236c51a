"""Reviews, made and kept a round at a time.

The queue is in the database, so any server may take the next round and a restart loses at most
the one being reviewed. Reviews take turns, so that a long one holds up no other. A round goes
to the workers one task at a time, so that a game in play waits for one task at most.
"""

import asyncio
import logging
import math
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from capicua import search
from capicua.review.match import Finding, collect_review, round_tasks, score_known
from capicua.review.report import Review, RoundReview
from capicua.server import limits
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replays import Replays
from capicua.server.analysis.store import reviews as store
from capicua.server.context import Context
from capicua.server.errors import Conflict, NotFound, TooMany, Unavailable
from capicua.server.workers.pool import SearchFailed
from capicua.server.workers.service import Workers

Status = Literal["none", "working", "done", "failed"]

SWEEP_SECONDS = 2
# A server renews its lease while it works, so this is how long a dead server's round waits.
LEASE_SECONDS = 20
RENEW_SECONDS = 5
MAX_TRIES = 3

_STORED = TypeAdapter(RoundReview)

logger = logging.getLogger(__name__)


class ReviewSoFar(NamedTuple):
    status: Status
    review: Review


class Reviews:
    def __init__(self, context: Context, replays: Replays, workers: Workers) -> None:
        self.context = context
        self.replays = replays
        self.workers = workers
        self._working = self._wanted_again = False

    async def progress(self, replay: Replay) -> ReviewSoFar:
        db = self.context.db
        state = await store.state(db, replay.code)
        stored = (await store.rounds(db, replay.code))[: replay.finished]
        review = Review(tuple(map(_STORED.validate_python, stored)))
        if stored and len(stored) == replay.finished:
            return ReviewSoFar("done", review)
        if state is None or state.done == state.wanted:
            return ReviewSoFar("none", review)
        if not search.available():
            # Asking again then tells the reader what is missing.
            return ReviewSoFar("failed", review)
        return ReviewSoFar("failed" if state.due_at is None else "working", review)

    async def ask(self, replay: Replay, address: str) -> ReviewSoFar:
        """Have the finished rounds reviewed, if they are not yet."""
        context = self.context
        if not replay.record.played:
            raise Conflict("this record has no moves to review, only points")
        if not replay.finished:
            raise Conflict("only finished rounds are reviewed")
        state = await store.state(context.db, replay.code)
        if state is None or state.done < replay.finished:
            search.require()
        idle = state is None or (state.due_at is None and state.done < replay.finished)
        if idle or (state and state.wanted < replay.finished):
            context.limiter.spend("reviews", limits.REVIEWS, address)
            if await store.waiting(context.db) >= limits.REVIEWS_WAITING:
                raise TooMany("many reviews are waiting; try again in a few minutes")
            await store.want(context.db, replay.code, replay.finished, context.now())
            context.spawn(self.work())
        return await self.progress(replay)

    async def work(self) -> None:
        """Review rounds until none is due."""
        self._wanted_again = True
        if self._working or not search.available():
            return
        self._working = True
        try:
            while self._wanted_again:
                self._wanted_again = False
                while await self._next_round():
                    pass
        finally:
            self._working = False

    async def _next_round(self) -> bool:
        db, now = self.context.db, self.context.now
        # With only one server, any lease is its own from before a restart, so it does not wait.
        job = await store.lease(db, now() if db.shared else math.inf, now() + LEASE_SECONDS)
        if job is None:
            return False
        if job.tries > MAX_TRIES:
            await store.give_up(db, job.code)
            return True
        try:
            review = await self._review_holding_lease(job.code, job.done)
        except (NotFound, SearchFailed):
            await store.give_up(db, job.code)
        except Unavailable:
            raise
        except Exception:
            logger.exception("a round could not be reviewed")
        else:
            stored = _STORED.dump_python(review, mode="json")
            await store.keep(db, job.code, job.done, stored, now())
        return True

    async def _review_holding_lease(self, code: str, place: int) -> RoundReview:
        context, reviewing = self.context, asyncio.create_task(self._review(code, place))
        try:
            while not reviewing.done():
                _, unfinished = await asyncio.wait([reviewing], timeout=RENEW_SECONDS)
                if unfinished:
                    await store.renew(context.db, code, place, context.now() + LEASE_SECONDS)
            return reviewing.result()
        finally:
            reviewing.cancel()

    async def _review(self, code: str, place: int) -> RoundReview:
        record, run = (await self.replays.get(code)).record, self.workers.run
        round_ = record.played[place]
        findings: list[Finding] = []
        for task in await asyncio.to_thread(round_tasks, round_):
            findings += await run("review", code, task.work, *task.args)
        return await run(
            "review", code, collect_review, round_, findings, score_known(record, round_)
        )
