"""Everyone's first tries at a day's deal."""

import asyncio
from datetime import date

from sqlalchemy import func, select

from capicua.daily import deal
from capicua.daily.streak import ONE_DAY, is_today_somewhere
from capicua.progress.entries import DailyTry, Entry
from capicua.server.context import Context
from capicua.server.db.schema import daily_margins
from capicua.server.players.service import Player, acting


class FirstTries:
    def __init__(self, context: Context) -> None:
        self.context = context

    async def count(self, player: Player, entry: Entry) -> None:
        """A subscriber to a device's entries. The round is played again, so no margin is trusted.

        One that was played offline has a day more in which to arrive.
        """
        if not isinstance(entry, DailyTry) or entry.margin is None:
            return
        db, day, now = self.context.db, date.fromisoformat(entry.key), self.context.now()
        if not (is_today_somewhere(day, now) or is_today_somewhere(day + ONE_DAY, now)):
            return
        if await asyncio.to_thread(deal.margin_after, day, entry.actions) == entry.margin:
            row = dict(day=entry.key, player_id=player.id, margin=entry.margin)
            async with acting(db, player) as (transaction, _row):
                await transaction.execute(db.insert(daily_margins).on_conflict_do_nothing(), row)

    async def of_others(self, day: date, player: Player) -> dict[int, int]:
        """How many of them made each margin."""
        margin = daily_margins.c.margin
        others = daily_margins.c.day == str(day), daily_margins.c.player_id != player.id
        rows = await self.context.db.rows(
            select(margin, func.count().label("tries")).where(*others).group_by(margin)
        )
        return {row.margin: row.tries for row in rows}
