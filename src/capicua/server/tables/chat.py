"""Table talk. Everyone at the table hears it, so partners have no private channel.

A match and its rematch share one conversation, as their players move over one at a time.
"""

from typing import Literal

from typing_extensions import TypedDict

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.errors import Forbidden, Refusal
from capicua.server.players import blocks
from capicua.server.players.service import Player, acting
from capicua.server.tables.cache import TableCache
from capicua.server.tables.store import chat as store
from capicua.table.names import plain_line
from capicua.table.state import Table

# Sent as keys, so that each reader gets them in their own language.
Phrase = Literal["hello", "good-luck", "nice", "oops", "thanks", "one-moment", "good-game", "again"]

HISTORY = 50


class Message(TypedDict):
    id: int
    player: int
    seat: int | None
    name: str
    text: str | None
    phrase: str | None
    at: float


def belongs(table: Table, player: Player | None) -> bool:
    return player is not None and (
        table.seat_held_by(player.id) is not None or table.setup.host_id == player.id
    )


def _may_read_back(table: Table, player: Player | None) -> bool:
    """Once the match is over, only its players can."""
    return not table.ending or belongs(table, player)


def _linked(table: Table) -> list[str]:
    return [code for code in (table.rematch_of, table.rematch) if code]


class Chat:
    def __init__(self, context: Context, cache: TableCache) -> None:
        self.context = context
        self.cache = cache
        context.notifications.on("chat", self._on_notification)

    async def say(
        self, code: str, player: Player | None, text: str | None, phrase: Phrase | None = None
    ) -> Message:
        table = await self.cache.get(code)
        if player is None or not belongs(table, player):
            raise Forbidden("only the players can chat")
        text = plain_line(text or "") or None
        if (text is None) == (phrase is None):
            raise Refusal("a message is either some text or a quick phrase")
        if text and len(text) > limits.CHAT_LENGTH:
            raise Refusal("a message can have at most {limit} characters", limit=limits.CHAT_LENGTH)
        self.context.limiter.spend("chat", limits.CHAT, player.id)
        blockers = await blocks.blockers_of(self.context.db, player.id)
        seat, at = table.seat_of(player), self.context.now()
        said = dict(player_id=player.id, seat=seat, text=text, phrase=phrase, at=at)
        async with acting(self.context.db, player) as (transaction, _):
            number = await store.add(transaction, table_id=table.setup.id, **said)
        message = Message(
            id=number,
            player=player.id,
            seat=seat,
            name=player.name,
            text=text,
            phrase=phrase,
            at=at,
        )
        self._broadcast(table, message, blockers)
        self.context.notifications.publish("chat", table.code, number, *_linked(table))
        return message

    async def history(
        self, table: Table, player: Player | None, *, blocked: bool = False
    ) -> list[Message]:
        """What those whom the player has blocked said is left out, unless `blocked`."""
        db, tables = self.context.db, await self._conversation(table)
        ids = [each.setup.id for each in tables if _may_read_back(each, player)]
        said = await store.latest(db, ids, HISTORY)
        hidden = await blocks.blocked_by(db, player.id) if said and player and not blocked else ()
        return [_message(row) for row in said if row.player_id not in hidden]

    async def transcript(self, table: Table, limit: int) -> list[Message]:
        """For the operator."""
        ids = [each.setup.id for each in await self._conversation(table)]
        return list(map(_message, await store.latest(self.context.db, ids, limit)))

    async def _conversation(self, table: Table) -> list[Table]:
        return [table, *[await self.cache.get(code) for code in _linked(table)]]

    def _broadcast(self, table: Table, message: Message, blockers: set[int]) -> None:
        for code in (table.code, *_linked(table)):
            cached = self.cache.tables.get(code)
            for follower in cached.followers if cached else ():
                if follower.player and follower.player.id in blockers:
                    continue
                if code == table.code or _may_read_back(table, follower.player):
                    follower.send({"type": "chat", "messages": [message]})

    def _on_notification(self, code: str, number: int, *linked: str) -> None:
        async def fetch() -> None:
            if row := await store.by_id(self.context.db, number):
                blockers = await blocks.blockers_of(self.context.db, row.player_id)
                self._broadcast(await self.cache.get(code), _message(row), blockers)

        if any(each in self.cache.tables for each in (code, *linked)):
            self.context.spawn(fetch())


def _message(row: AnyRow) -> Message:
    return Message(
        id=row.id,
        player=row.player_id,
        seat=row.seat,
        name=row.name,
        text=row.text,
        phrase=row.phrase,
        at=row.at,
    )
