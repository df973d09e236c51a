"""What a player can do about another: block them, and report them."""

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import TooMany
from capicua.server.operator import reports
from capicua.server.operator.club import checked_line
from capicua.server.players import blocks
from capicua.server.players.service import Player, acting
from capicua.server.tables.chat import Chat
from capicua.table.state import Person, Table

REPORTED_MESSAGES = 200


class Complaints:
    def __init__(self, context: Context, chat: Chat) -> None:
        self.context = context
        self.db = context.db
        self.chat = chat

    async def people_at(self, table: Table, reader: Player) -> list[Person]:
        """Its players and its host, and anyone who wrote there and left."""
        ids = [seat.person.id for seat in table.seats if seat.person]
        ids += [] if table.setup.host_id is None else [table.setup.host_id]
        ids += [each["player"] for each in await self.chat.history(table, reader, blocked=True)]
        people = await self.chat.cache.event_log.people(ids)
        return [each for each in people.values() if each.name and each.id != reader.id]

    async def block(self, player: Player, other: Person) -> None:
        self.context.limiter.spend("blocks", limits.CHAT, player.id)
        async with acting(self.db, player) as (transaction, _):
            count = await blocks.add(self.db, transaction, player.id, other.id, self.context.now())
            if count > limits.BLOCKS:
                raise TooMany("you can block at most {limit} players", limit=limits.BLOCKS)

    async def unblock(self, player: Player, other_id: int) -> None:
        self.context.limiter.spend("blocks", limits.CHAT, player.id)
        async with acting(self.db, player) as (transaction, _):
            await blocks.remove(transaction, player.id, other_id)

    async def report(
        self, player: Player, other: Person, table: Table | None, reason: reports.Reason, note: str
    ) -> None:
        """With no table, it is about the last one that the two shared."""
        note = checked_line(note, limits.REPORT_LENGTH)
        self.context.limiter.spend("reports", limits.REPORTS, player.id)
        if table is None and (
            code := await reports.last_shared_table(self.db, player.id, other.id)
        ):
            table = await self.chat.cache.get(code)
        report = dict(
            player_id=other.id,
            reason=reason,
            note=note,
            table_code=table.code if table else None,
            chat=await self.chat.transcript(table, REPORTED_MESSAGES) if table else [],
        )
        async with acting(self.db, player) as (transaction, _):
            waiting = await reports.open_by(transaction, player.id)
            if any(report == {key: getattr(row, key) for key in report} for row in waiting):
                return
            if len(waiting) >= limits.OPEN_REPORTS:
                raise TooMany("the operator has yet to read your other reports")
            now = self.context.now()
            await reports.add(transaction, reporter_id=player.id, name=other.name, at=now, **report)
