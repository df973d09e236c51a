"""Sending and answering challenges. The table opens, private and full, when one is accepted."""

from collections.abc import Sequence

from capicua.core.variants import rules as preset
from capicua.server import limits
from capicua.server.challenges import store
from capicua.server.challenges.challenge_json import OPEN_SECONDS, status_at
from capicua.server.context import Context
from capicua.server.db.database import AnyRow, Transaction
from capicua.server.errors import Conflict, Forbidden, NotFound, Refusal, TooMany
from capicua.server.players import blocks
from capicua.server.players import store as players
from capicua.server.players.service import Player, acting, spend_secret
from capicua.server.tables.awaited import is_on_a_clock
from capicua.server.tables.opener import Opener, TablePlan
from capicua.server.tables.seating import checked_entropy, occupant_for, read_occupant
from capicua.server.tables.service import RATED_CLOCK, Tables, check_setup
from capicua.table.codes import is_code, new_code
from capicua.table.events import Occupant
from capicua.table.state import Person

FORGET_EVERY_SECONDS = 60
# For so long a challenge is kept, and counts towards `limits.UNANSWERED_CHALLENGES`.
KEPT_SECONDS = 600
PARTNER = "bot:medium"


def bot_seats(variant: str) -> list[str]:
    """In a game for more than two, bots take the other seats."""
    return [PARTNER] * (preset(variant).players - 2)


class Challenges:
    def __init__(self, context: Context, opener: Opener, tables: Tables) -> None:
        self.context = context
        self.db = context.db
        self.opener = opener
        self.tables = tables

    async def send(
        self,
        sender: Player,
        recipient_id: int,
        variant: str,
        *,
        clock: int | None,
        rated: bool,
        entropy: str | None,
    ) -> AnyRow:
        """It replaces the sender's open challenge, unless it is the same one again."""
        rules, now = preset(variant), self.context.now()
        check_setup(rules, ["me", "open", *bot_seats(variant)], clock, rated)
        if recipient_id == sender.id:
            raise Refusal("you cannot challenge yourself")
        if await blocks.either_blocks(self.db, sender.id, recipient_id):
            raise Forbidden("that player cannot be challenged")
        terms = dict(
            recipient_id=recipient_id,
            variant=rules.variant,
            clock=clock or (RATED_CLOCK if rated else None),
            rated=rated,
        )
        async with self.db.write() as transaction:
            await _lock_both(transaction, sender.id, recipient_id)
            recent = await store.sent_since(transaction, sender.id, now - KEPT_SECONDS)
            unanswered = (row for row in recent if status_at(row, now) == "open")
            id = next((r.id for r in unanswered if terms.items() <= r._asdict().items()), None)
            if id is None:
                self._check_allowance(sender, [r for r in recent if r.recipient_id == recipient_id])
                await store.withdraw_all(transaction, [sender.id])
                await store.add(
                    transaction,
                    id=(id := new_code()),
                    sender_id=sender.id,
                    secret=await spend_secret(transaction, sender),
                    entropy=checked_entropy(entropy) or "",
                    created_at=now,
                    status="open",
                    dismissed=False,
                    **terms,
                )
        return await self.get(sender, id)

    async def get(self, player: Player, id: str) -> AnyRow:
        row = await store.by_id(self.db, id) if is_code(id) else None
        if row is None or player.id not in (row.sender_id, row.recipient_id):
            raise NotFound("that challenge is no longer open")
        return row

    async def current(self, player: Player) -> list[AnyRow]:
        """The open ones that they have received, and the latest that they sent."""
        rows, now = await store.of_player(self.db, player.id), self.context.now()
        received = [r for r in rows if r.recipient_id == player.id and status_at(r, now) == "open"]
        avoided = await blocks.either_way(self.db, player.id) if received else set()
        received = [row for row in received if row.sender_id not in avoided]
        latest = [row for row in rows if row.sender_id == player.id][-1:]
        return received + [r for r in latest if not r.dismissed and r.status != "withdrawn"]

    async def accept(self, player: Player, id: str, entropy: str | None) -> AnyRow:
        row, code = await self._received(player, id), new_code()
        await self._check_sender_free(player, row)
        async with self.db.write() as transaction:
            await _lock_both(transaction, player.id, row.sender_id)
            if await self._answer(transaction, id, status="accepted", table_code=code):
                # Neither should be called to a second match.
                await store.withdraw_all(transaction, [player.id, row.sender_id])
                plan = TablePlan(
                    rules=preset(row.variant),
                    seats=[
                        Occupant(row.sender_id, entropy=row.entropy),
                        occupant_for(player, entropy),
                        *map(read_occupant, bot_seats(row.variant)),
                    ],
                    secret=f"{row.secret}+{await spend_secret(transaction, player)}",
                    clock=row.clock,
                    rated=row.rated,
                    code=code,
                )
                await self.opener.open(transaction, plan)
        row = await self.get(player, id)
        if row.status != "accepted":
            raise Conflict("that challenge is no longer open")
        return row

    async def decline(self, player: Player, id: str) -> AnyRow:
        await self._received(player, id)
        async with acting(self.db, player) as (transaction, _):
            await self._answer(transaction, id, status="declined")
        return await self.get(player, id)

    async def withdraw(self, player: Player, id: str) -> AnyRow:
        """One that has its answer already keeps it, and is only put away."""
        if (await self.get(player, id)).sender_id != player.id:
            raise Forbidden("only the player who sent a challenge can withdraw it")
        async with acting(self.db, player) as (transaction, _):
            await self._answer(transaction, id, status="withdrawn")
            await store.dismiss(transaction, id)
        return await self.get(player, id)

    async def forget_old(self) -> None:
        await store.forget(self.db, self.context.now() - KEPT_SECONDS)

    async def _received(self, player: Player, id: str) -> AnyRow:
        row = await self.get(player, id)
        if row.recipient_id != player.id:
            raise Forbidden("only the player who was challenged can answer")
        if await blocks.either_blocks(self.db, player.id, row.sender_id):
            raise Conflict("that challenge is no longer open")
        return row

    async def _check_sender_free(self, player: Player, row: AnyRow) -> None:
        """They would be taken from a running clock. The challenge stays open for afterwards."""
        theirs = await self.tables.unfinished(Person(row.sender_id, row.sender, None))
        # Read again, as the match may be the one that a first tap has just opened.
        if is_on_a_clock(theirs) and (await self.get(player, row.id)).status == "open":
            raise Conflict("that player is in another match now")

    async def _answer(self, transaction: Transaction, id: str, **columns: str) -> bool:
        return await store.answer(transaction, id, self.context.now() - OPEN_SECONDS, **columns)

    def _check_allowance(self, sender: Player, to_same_player: Sequence[AnyRow]) -> None:
        statuses = [row.status for row in to_same_player if row.status != "accepted"]
        pestering = "declined" in statuses or len(statuses) >= limits.UNANSWERED_CHALLENGES
        if pestering and self.context.limiter.enabled:
            raise TooMany("you have asked that player already; try again in ten minutes")
        self.context.limiter.spend("challenges", limits.CHALLENGES, sender.id)


async def _lock_both(transaction: Transaction, one: int, other: int) -> None:
    # In one order, as each may be answering the other.
    for player_id in sorted((one, other)):
        row = await players.lock(transaction, player_id)
        if row is None or not row.name or row.banned:
            raise NotFound("that player is no longer here")
