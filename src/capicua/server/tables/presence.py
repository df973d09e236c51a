"""Who has gone from a match in play. It is only for show: the clock alone has consequences."""

import asyncio
from dataclasses import dataclass, field

from capicua.server.context import Context
from capicua.server.tables.cache import CachedTable, TableCache

CHECK_SECONDS = 5
# Long enough for a reload, and for one notice from another server to be lost.
ABSENT_SECONDS = 12
ROOMS_PER_BREATH = 50


@dataclass(slots=True)
class _Roll:
    seen_at: dict[int, float] = field(default_factory=dict)
    absent: list[int] = field(default_factory=list)


class Presence:
    def __init__(self, context: Context, cache: TableCache) -> None:
        self.context = context
        self.cache = cache
        self._rolls: dict[str, _Roll] = {}
        context.notifications.on("here", self._on_notification)

    async def check(self) -> None:
        cache = {code: cached for code, cached in self.cache.tables.items() if cached.followers}
        self._rolls = {code: self._rolls.get(code) or _Roll() for code in cache}
        for count, (code, cached) in enumerate(cache.items(), 1):
            if cached.table.match and not cached.table.practice:
                self._call(cached, self._rolls[code])
            if count % ROOMS_PER_BREATH == 0:
                await asyncio.sleep(0)

    def _call(self, cached: CachedTable, roll: _Roll) -> None:
        table, now = cached.table, self.context.now()
        here = {table.seat_of(follower.player) for follower in cached.followers}
        if seats := [seat for seat in here if seat is not None]:
            self._on_notification(table.code, *seats)
            self.context.notifications.publish("here", table.code, *seats)
        if table.last.kind == "action" and (mover := table.last.seat) is not None:
            # A program may play with no socket.
            roll.seen_at[mover] = max(roll.seen_at.get(mover, now), table.changed_at)
        absent = [
            number
            for number, seat in enumerate(table.seats)
            if seat.person and not seat.forfeited and not table.ending
            if now - roll.seen_at.setdefault(number, now) > ABSENT_SECONDS
        ]
        # Said again while it holds, for those who have connected since.
        if absent or roll.absent:
            for follower in cached.followers:
                follower.send({"type": "absent", "seats": absent})
        roll.absent = absent

    def _on_notification(self, code: str, *seats: int) -> None:
        if roll := self._rolls.get(code):
            roll.seen_at |= dict.fromkeys(seats, self.context.now())
