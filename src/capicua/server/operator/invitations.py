"""Invitations to the club. Each lets in so many people, until it expires or is revoked."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import invitations
from capicua.server.errors import NotFound, Refusal
from capicua.server.operator import log
from capicua.server.operator.club import checked_line
from capicua.server.players import store as players
from capicua.server.players.service import Player, acting, open_session
from capicua.table.codes import is_code, new_code
from capicua.table.names import plain_line
from capicua.table.state import DAY, Person

MOST_USES = 1000
MOST_DAYS = 365
DEFAULT_DAYS = 7
NOTE_LENGTH = 60
# After it expires, so that a latecomer is told why it does not work.
KEPT_SECONDS = 30 * DAY


def path_of(code: str) -> str:
    return f"/invitation/{code}"


def read_code(text: str) -> str:
    """From a code as people type it, or from a whole link."""
    return "".join(filter(str.isalnum, plain_line(text).rstrip("/").rpartition("/")[2])).upper()


async def create(db: Database, by: log.Actor, uses: int, days: int, note: str = "") -> str:
    if not 1 <= uses <= MOST_USES:
        raise Refusal("an invitation is for 1 to {most} people", most=MOST_USES)
    if not 1 <= days <= MOST_DAYS:
        raise Refusal("an invitation lasts 1 to {most} days", most=MOST_DAYS)
    code, note = new_code(), checked_line(note, NOTE_LENGTH)
    new = insert(invitations).values(code=code, note=note, uses=uses, used=0, revoked=False)
    async with db.write() as transaction:
        await transaction.execute(new.values(created_at=by.at, expires_at=by.at + days * DAY))
        await log.add(transaction, by, "invite", f"{code} {note}".strip())
    return code


async def revoke(db: Database, by: log.Actor, code: str) -> None:
    """Those who have already come in stay."""
    row = await find(db, code)
    standing = update(invitations).where(invitations.c.code == row.code, ~invitations.c.revoked)
    async with db.write() as transaction:
        if (await transaction.execute(standing.values(revoked=True))).rowcount:
            await log.add(transaction, by, "revoke", f"{row.code} {row.note}".strip())


async def find(db: Database, code: str) -> AnyRow:
    query = select(invitations).where(invitations.c.code == (code := read_code(code)))
    if is_code(code) and (row := await db.row(query)):
        return row
    raise NotFound("there is no invitation with that code")


async def listed(db: Database, now: float, limit: int) -> Sequence[AnyRow]:
    """Those that still work come first."""
    order = _usable(now).desc(), invitations.c.created_at.desc()
    return await db.rows(select(invitations).order_by(*order).limit(limit))


def fault(row: AnyRow, now: float) -> Refusal | None:
    """Why the invitation lets nobody in."""
    if row.revoked:
        return Refusal("this invitation was revoked")
    if row.used >= row.uses:
        return _used_up()
    return Refusal("this invitation has expired") if row.expires_at <= now else None


async def accept_as_new(db: Database, row: AnyRow, name: str, now: float) -> tuple[Player, str]:
    """A new guest, and their token."""
    async with db.write() as transaction:
        await _use(transaction, row.code, now)
        guest = Person(await players.add(transaction, name, now, invited=True), name, None)
        player, token = await open_session(transaction, guest, now)
    return replace(player, invited=True), token


async def accept_as(db: Database, row: AnyRow, guest: Player, now: float) -> None:
    """A guest from before the server asked for invitations keeps their history."""
    async with acting(db, guest) as (transaction, current):
        if not current.invited:
            await _use(transaction, row.code, now)
            await players.change(transaction, guest.id, invited=True)


async def expire(transaction: Transaction, now: float) -> None:
    old = invitations.c.expires_at < now - KEPT_SECONDS
    await transaction.execute(delete(invitations).where(old))


async def _use(transaction: Transaction, code: str, now: float) -> None:
    """One statement, so that the last place goes to one person."""
    mine = invitations.c.code == code
    take = update(invitations).where(mine, _usable(now)).values(used=invitations.c.used + 1)
    if not (await transaction.execute(take)).rowcount:
        row = (await transaction.execute(select(invitations).where(mine))).first()
        raise (row and fault(row, now)) or _used_up()


def _usable(now: float) -> ColumnElement[bool]:
    left = invitations.c.used < invitations.c.uses
    return ~invitations.c.revoked & left & (invitations.c.expires_at > now)


def _used_up() -> Refusal:
    return Refusal("this invitation has been used up")
