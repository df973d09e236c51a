"""Who has gone from a match in play. It is only for show: the clock alone has consequences."""

import asyncio
from dataclasses import dataclass, field

from capicua.server.context import Context
from capicua.server.tables.cache import CachedTable, TableCache

CHECK_SECONDS = 5
# Long enough for a reload, and for one notification from another server to be lost.
ABSENT_SECONDS = 12
# In tables checked, after which the event loop gets a turn.
YIELD_EVERY = 50


@dataclass(slots=True)
class _Seen:
    at: dict[int, float] = field(default_factory=dict)
    """By seat."""
    absent: list[int] = field(default_factory=list)


class Presence:
    def __init__(self, context: Context, cache: TableCache) -> None:
        self.context = context
        self.cache = cache
        self._seen: dict[str, _Seen] = {}
        context.notifications.on("here", self._on_notification)

    async def check(self) -> None:
        followed = {code: cached for code, cached in self.cache.tables.items() if cached.followers}
        self._seen = {code: self._seen.get(code) or _Seen() for code in followed}
        for count, (code, cached) in enumerate(followed.items(), 1):
            if cached.table.match and not cached.table.practice:
                self._report_absent(cached, self._seen[code])
            if count % YIELD_EVERY == 0:
                await asyncio.sleep(0)

    def _report_absent(self, cached: CachedTable, seen: _Seen) -> None:
        table, now = cached.table, self.context.now()
        here = {table.seat_of(follower.player) for follower in cached.followers}
        if seats := [seat for seat in here if seat is not None]:
            self._on_notification(table.code, *seats)
            self.context.notifications.publish("here", table.code, *seats)
        if table.last.kind == "action" and (mover := table.last.seat) is not None:
            # A program may play with no socket.
            seen.at[mover] = max(seen.at.get(mover, now), table.changed_at)
        absent = [
            number
            for number, seat in enumerate(table.seats)
            if seat.person and not seat.forfeited and not table.ending
            if now - seen.at.setdefault(number, now) > ABSENT_SECONDS
        ]
        # Said again while it holds, for those who have connected since.
        if absent or seen.absent:
            for follower in cached.followers:
                follower.send({"type": "absent", "seats": absent})
        seen.absent = absent

    def _on_notification(self, code: str, *seats: int) -> None:
        if seen := self._seen.get(code):
            seen.at |= dict.fromkeys(seats, self.context.now())
