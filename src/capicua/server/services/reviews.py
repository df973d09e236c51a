"""Reviews, made a round at a time in a process of their own, and kept.

The queue is in the database, so any server may take the next round and a restart loses at most
the one in hand. Reviews take turns, so that a long one holds up no other.
"""

import logging
import math
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from capicua.review.match import review_round, score_known
from capicua.review.report import Review, RoundReview
from capicua.server import limits
from capicua.server.errors import Conflict, NotFound, TooMany, Unavailable
from capicua.server.services.context import Context
from capicua.server.services.replays import Replay, Replays
from capicua.server.services.thinkers import Thinkers
from capicua.server.store import reviews as store

Status = Literal["none", "working", "done", "failed"]

SWEEP_SECONDS = 2
# A round that takes longer may be done twice, which costs time and nothing else.
LEASE_SECONDS = 60
MOST_TRIES = 3

_STORED = TypeAdapter(RoundReview)

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    status: Status
    review: Review
    """Of the rounds done so far."""


class Reviews:
    def __init__(self, context: Context, replays: Replays) -> None:
        self.context = context
        self.replays = replays
        # Not the bots' processes: no live game waits behind a review.
        self.thinkers = Thinkers(context, 1)
        self._working = self._called = False

    async def progress(self, replay: Replay) -> Progress:
        db = self.context.db
        state = await store.state(db, replay.code)
        stored = (await store.rounds(db, replay.code))[: replay.finished]
        review = Review(tuple(map(_STORED.validate_python, stored)))
        if stored and len(stored) == replay.finished:
            return Progress("done", review)
        if state is None or state.done == state.wanted:
            return Progress("none", review)
        return Progress("failed" if state.due_at is None else "working", review)

    async def ask(self, replay: Replay, address: str) -> Progress:
        """Have the finished rounds reviewed, if they are not yet."""
        context = self.context
        if not replay.finished:
            raise Conflict("only finished rounds are reviewed")
        state = await store.state(context.db, replay.code)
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
        self._called = True
        if self._working:
            return
        self._working = True
        try:
            while self._called:
                self._called = False
                while await self._next_round():
                    pass
        finally:
            self._working = False

    async def _next_round(self) -> bool:
        db, now = self.context.db, self.context.now
        # The only server of a database need not wait for a lease: it was its own, before a restart.
        job = await store.lease(db, now() if db.shared else math.inf, now() + LEASE_SECONDS)
        if job is None:
            return False
        if job.tries > MOST_TRIES:
            await store.give_up(db, job.code)
            return True
        try:
            record = (await self.replays.get(job.code)).record
            known = score_known(record, job.done)
            review = await self.thinkers.run(review_round, record.rounds[job.done], known)
        except Unavailable:
            raise
        except NotFound:
            await store.give_up(db, job.code)
        except Exception:
            logger.exception("a round could not be reviewed")
        else:
            stored = _STORED.dump_python(review, mode="json")
            await store.keep(db, job.code, job.done, stored, now())
        return True
