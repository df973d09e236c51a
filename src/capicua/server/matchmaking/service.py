"""Quick match: a rated table with strangers, on a clock. It seats people only."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.errors import Conflict, NotFound
from capicua.server.matchmaking import tickets
from capicua.server.matchmaking.games import quick_rules
from capicua.server.matchmaking.pairing import pair_up
from capicua.server.players import blocks
from capicua.server.players.service import Player, acting, spend_secret
from capicua.server.ratings import service as ratings
from capicua.server.ratings import store as stored_ratings
from capicua.server.tables.cache import TableCache
from capicua.server.tables.opener import Opener, TablePlan
from capicua.server.tables.seating import checked_entropy
from capicua.server.tables.service import RATED_CLOCK
from capicua.table.codes import is_code, new_code
from capicua.table.events import Occupant
from capicua.table.private import Private

MATCH_SECONDS = 1
OFFER_BOT_SECONDS = 20
# A ticket is matched only while its owner keeps asking after it, and is dropped some time later.
PRESENT_SECONDS = 10
EXPIRE_SECONDS = 300
# The pages of a group must all poll within this time, or all poll again.
CONFIRM_SECONDS = 3
TICKETS_AT_ONCE = 500


class Place(TypedDict):
    """Where a player stands in the queue."""

    status: Literal["none", "waiting-for-friend", "waiting", "matched"]
    variant: str | None
    pairs: bool
    invite: str | None
    friend: str | None
    friend_away: Private[bool]
    waited: float
    offer_bot: bool
    table: str | None


class Queue:
    def __init__(self, context: Context, cache: TableCache, opener: Opener) -> None:
        self.context = context
        self.db = context.db
        self.cache = cache
        self.opener = opener
        self._found_at: dict[tuple[str, ...], float] = {}
        """When this process found each group that is still unseated, by its secrets."""

    async def join(
        self,
        player: Player,
        variant: str,
        pairs: bool = False,
        *,
        friend: bool = False,
        invite: str | None = None,
        entropy: str | None = None,
        from_page: bool = False,
    ) -> Place:
        """A new ticket replaces the old, but one who is in a quick match is sent back to it."""
        self.context.limiter.spend("queue", limits.TABLES, player.id)
        if invite:
            invite = invite.upper()
            variant = (await self.invitation(invite)).variant
        pairs = pairs or friend or bool(invite)
        quick_rules(variant, pairs)
        mine = await stored_ratings.of_player(self.db, player.id)
        mu = next((row.mu for row in mine if row.variant == variant), ratings.NEWCOMER[0])
        spent, now = await self._spent_table(player), self.context.now()
        async with acting(self.db, player) as (transaction, _):
            secret = await spend_secret(transaction, player)
            if invite:
                party = await tickets.lock_party(transaction, invite)
                if not party:
                    raise _no_invitation()
                if sum(ticket.player_id != player.id for ticket in party) > 1:
                    raise Conflict("your friend already has a partner")
            if await tickets.withdraw(transaction, player.id, spent):
                await tickets.add(
                    transaction,
                    player_id=player.id,
                    variant=variant,
                    pairs=pairs,
                    invite=invite or (new_code() if friend else None),
                    rating=ratings.shown(mu),
                    secret=secret,
                    entropy=checked_entropy(entropy) or "",
                    created_at=now,
                    seen_at=now,
                    from_page=from_page,
                )
        await self.match()
        return await self.place(player)

    async def invitation(self, invite: str) -> AnyRow:
        """The ticket of the friend who is waiting, with their `name` and `variant`."""
        party = await tickets.party(self.db, invite.upper()) if is_code(invite.upper()) else ()
        if not party or party[0].table_code:
            raise _no_invitation()
        return party[0]

    async def place(self, player: Player) -> Place:
        """Asking keeps the ticket alive."""
        ticket, now = await tickets.of_player(self.db, player.id), self.context.now()
        place = Place(
            status="none",
            variant=None,
            pairs=False,
            invite=None,
            friend=None,
            friend_away=False,
            waited=0,
            offer_bot=False,
            table=None,
        )
        if ticket is None or (ticket.table_code and await self._spent_table(player)):
            return place
        place.update({"variant": ticket.variant, "pairs": ticket.pairs, "invite": ticket.invite})
        if ticket.table_code:
            place.update({"status": "matched", "table": ticket.table_code})
            return place
        if ticket.from_page or now - ticket.seen_at > PRESENT_SECONDS / 4:
            await tickets.touch(self.db, player.id, now)
        party = await tickets.party(self.db, ticket.invite) if ticket.invite else ()
        if friend := next((t for t in party if t.player_id != player.id), None):
            place["friend"] = friend.name
            place["friend_away"] = now - friend.seen_at > PRESENT_SECONDS
        place["waited"] = round(now - max(t.created_at for t in (ticket, *party)), 1)
        place["status"] = "waiting-for-friend" if len(party) == 1 else "waiting"
        place["offer_bot"] = place["status"] == "waiting" and place["waited"] >= OFFER_BOT_SECONDS
        return place

    async def is_waiting(self, player: Player) -> bool:
        """Unlike `place`, it does not keep the ticket alive."""
        ticket = await tickets.of_player(self.db, player.id)
        return ticket is not None and ticket.table_code is None

    async def cancel(self, player: Player) -> Place:
        """If the match was made first, the answer says so."""
        async with self.db.write() as transaction:
            await tickets.withdraw(transaction, player.id)
        return await self.place(player)

    async def match(self) -> None:
        """A page must poll after its group is found, so nobody who has left it is seated."""
        now = self.context.now()
        seen_since = now - PRESENT_SECONDS
        waiting = await tickets.waiting(self.db, seen_since, TICKETS_AT_ONCE)
        ids = [ticket.player_id for ticket in waiting]
        apart = await blocks.pairs_among(self.db, ids) if ids[1:] else set()
        groups = {tuple(t.secret for t in group): group for group in pair_up(waiting, now, apart)}
        found_at = {key: self._found_at.get(key, now) for key in groups}
        self._found_at = {key: at for key, at in found_at.items() if now - at < CONFIRM_SECONDS}
        for key, group in groups.items():
            if all(ticket.seen_at >= found_at[key] for ticket in group if ticket.from_page):
                await self._seat(group, seen_since)

    async def expire(self) -> None:
        await tickets.expire(self.db, self.context.now() - EXPIRE_SECONDS)

    async def _seat(self, group: Sequence[AnyRow], seen_since: float) -> None:
        plan = TablePlan(
            rules=quick_rules(group[0].variant, group[0].pairs),
            seats=[Occupant(ticket.player_id, entropy=ticket.entropy) for ticket in group],
            secret="+".join(ticket.secret for ticket in group),
            clock=RATED_CLOCK,
            rated=True,
            # Our pages say that anyone can watch. A program's player has not been told.
            public=all(ticket.from_page for ticket in group),
        )
        async with self.db.write() as transaction:
            if await tickets.claim(transaction, group, plan.code, seen_since):
                await self.opener.open(transaction, plan)

    async def _spent_table(self, player: Player) -> str | None:
        """The table that the player's ticket led to, if their part in it is over."""
        ticket = await tickets.of_player(self.db, player.id)
        if ticket is None or ticket.table_code is None:
            return None
        table = await self.cache.get(ticket.table_code)
        seat = table.seat_of(player)
        return table.code if table.ending or seat is None or table.result(seat) else None


def _no_invitation() -> NotFound:
    return NotFound("that invitation has expired; ask your friend for a new one")
