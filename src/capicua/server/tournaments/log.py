"""Tournaments' logs: the one way to add an event, and a cache that catches up from them."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from capicua.server.context import Context
from capicua.server.db.database import AnyRow, Transaction
from capicua.server.errors import NotFound
from capicua.server.tournaments import store
from capicua.server.tournaments.stored import StoredTournament
from capicua.table.codes import is_code, new_code
from capicua.table.deals import new_secret
from capicua.tournaments.apply import apply_event, created
from capicua.tournaments.events import Created, Event

CACHED = 200
# In events replayed, after which the event loop gets a turn.
YIELD_EVERY = 50

# Given the tournament under its lock, it says what happens. It refuses by raising.
Decide = Callable[[StoredTournament], Iterable[Event]]
# Runs inside the transaction, with the new events and the tournament that they leave. It may
# append more.
AppendSubscriber = Callable[[Transaction, StoredTournament, Sequence[Event]], Awaitable[None]]


class TournamentLog:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.db = context.db
        self.on_appended: list[AppendSubscriber] = []
        self.on_changed: list[Callable[[str], None]] = [self._wake]
        """Told the code after a commit in any process. One from another process may be lost."""
        self._cache: OrderedDict[int, StoredTournament] = OrderedDict()
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        context.notifications.on("tournament", self._changed)

    async def get(self, code: str) -> StoredTournament:
        """As committed. Inside a transaction use `lock`."""
        row = await store.by_code(self.db, code) if is_code(code) else None
        return self._remember(await self._caught_up(self.db, row))

    async def get_all(self, codes: Iterable[str]) -> list[StoredTournament]:
        """Less any that has just been deleted."""
        found = []
        for code in codes:
            with suppress(NotFound):
                found.append(await self.get(code))
        return found

    async def wait(self, code: str, seq: int, seconds: float) -> StoredTournament:
        """The tournament once it is no longer at `seq`, or when the time is up."""
        change = self._changes.setdefault(code, asyncio.Event())
        if (stored := await self.get(code)).state.seq != seq:
            return stored
        with suppress(TimeoutError):
            await asyncio.wait_for(change.wait(), seconds)
        return await self.get(code)

    async def create(self, transaction: Transaction, event: Created) -> StoredTournament:
        event, code, secret = replace(event, at=self.context.now()), new_code(), new_secret()
        state = created(event)
        id = await store.add(transaction, code, secret, state, event.at)
        return await self._write(transaction, StoredTournament(id, code, secret, state), [event])

    async def lock(self, transaction: Transaction, code: str) -> StoredTournament:
        """The tournament, which nobody else changes until the commit. Lock players first."""
        row = await store.lock(transaction, code) if is_code(code) else None
        return await self._caught_up(transaction, row)

    async def append(self, transaction: Transaction, code: str, decide: Decide) -> StoredTournament:
        """Adds what `decide` gives, stamped with the time, but no event that changes nothing."""
        stored = await self.lock(transaction, code)
        state, now, new = stored.state, self.context.now(), []
        for event in decide(stored):
            stamped = replace(event, at=now)
            if (after := apply_event(state, stamped)) is not state:
                state = after
                new.append(stamped)
        if not new:
            return stored
        return await self._write(transaction, replace(stored, state=state), new)

    async def remove(self, transaction: Transaction, stored: StoredTournament) -> None:
        """Call it under the lock."""
        await store.remove(transaction, stored.id)
        self.db.after_commit(transaction, partial(self._cache.pop, stored.id, None))
        self.db.after_commit(transaction, partial(self._announce, stored.code))

    async def _write(
        self, transaction: Transaction, stored: StoredTournament, new: Sequence[Event]
    ) -> StoredTournament:
        await store.append(self.db, transaction, stored.id, new, stored.state)
        self.db.after_commit(transaction, partial(self._remember, stored))
        self.db.after_commit(transaction, partial(self._announce, stored.code))
        for subscriber in self.on_appended:
            await subscriber(transaction, stored, new)
        return stored

    async def _caught_up(self, reader: store.Reader, row: AnyRow | None) -> StoredTournament:
        """Caches nothing, as a transaction may have read events that it will not commit."""
        if row is None:
            raise _not_found()
        cached = self._cache.get(row.id)
        if cached and cached.state.seq >= row.seq:
            return cached
        state = cached.state if cached else None
        for stored in await store.event_rows(reader, row.id, state.seq if state else -1):
            event = store.read_event(stored)
            if isinstance(event, Created):
                state = created(event)
            elif state:
                # An event whose name has been erased may now change nothing.
                state = replace(apply_event(state, event), seq=stored.seq)
            if stored.seq % YIELD_EVERY == 0:
                await asyncio.sleep(0)
        if state is None:
            raise _not_found()
        return StoredTournament(row.id, row.code, row.secret, state)

    def _remember(self, stored: StoredTournament) -> StoredTournament:
        cached = self._cache.pop(stored.id, stored)
        latest = self._cache[stored.id] = max(cached, stored, key=lambda each: each.state.seq)
        if len(self._cache) > CACHED:
            self._cache.popitem(last=False)
        return latest

    def _announce(self, code: str) -> None:
        self.context.notifications.publish("tournament", code)
        self._changed(code)

    def _changed(self, code: str) -> None:
        for listener in self.on_changed:
            listener(code)

    def _wake(self, code: str) -> None:
        if change := self._changes.pop(code, None):
            change.set()


def _not_found() -> NotFound:
    return NotFound("there is no tournament with that code")
