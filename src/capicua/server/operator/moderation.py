"""What the operator can do to a player. It needs only the database, and no running server."""

import secrets
import time
from collections.abc import Sequence

from sqlalchemy import func, or_, select

from capicua.core.errors import quoted
from capicua.server.accounts.service import hash_password
from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import players
from capicua.server.errors import Conflict, NotFound, Refusal
from capicua.server.matchmaking import tickets
from capicua.server.operator import log
from capicua.server.operator.log import Actor, label
from capicua.server.players import store
from capicua.server.players.service import existing_account
from capicua.table.codes import is_code
from capicua.table.names import plain_line, typed_name


def command_line() -> Actor:
    return Actor(None, time.time())


async def reset_password(db: Database, username: str) -> str:
    """A new random password, with every device signed out."""
    row, password = await existing_account(db, username), secrets.token_hex(8)
    hashed = hash_password(password)
    async with db.write() as transaction:
        await store.change(transaction, row.id, password_hash=hashed)
        await store.end_sessions(transaction, row.id)
        who = label(row.name, row.username)
        await log.add(transaction, command_line(), "reset-password", who, row.id)
    return password


async def set_operator(db: Database, username: str, operator: bool) -> None:
    account = await existing_account(db, username)
    async with db.write() as transaction:
        row = await _locked(transaction, account.id)
        if operator and row.banned:
            raise Conflict("this account is banned")
        if row.operator != operator:
            await store.change(transaction, row.id, operator=operator)
            who = label(row.name, row.username)
            await log.add(
                transaction, command_line(), "promote" if operator else "demote", who, row.id
            )


async def _seated_as(db: Database, name: str, code: str) -> AnyRow:
    seated = await store.at_table(db, code.upper()) if is_code(code.upper()) else ()
    named = [row for row in seated if row.name == plain_line(name)]
    if len(named) != 1:
        raise NotFound(
            "that table has {count} players called {name}", count=len(named), name=quoted(name)
        )
    return named[0]


async def set_banned(db: Database, name: str, banned: bool, table: str | None = None) -> None:
    """By username; or, as a guest has none, by their name at the `table` with that code."""
    row = await (existing_account(db, name) if table is None else _seated_as(db, name, table))
    await ban(db, command_line(), row.id, banned)


async def ban(db: Database, by: Actor, player_id: int, banned: bool) -> None:
    async with db.write() as transaction:
        row = await _locked(transaction, player_id)
        if row.operator and by.username:
            raise Conflict("an operator can be banned only on the command line")
        if row.banned == banned:
            return
        await store.change(transaction, row.id, banned=banned, operator=False)
        if banned:
            await store.end_sessions(transaction, row.id)
            await tickets.withdraw(transaction, row.id)
        who = label(row.name, row.username)
        await log.add(transaction, by, "ban" if banned else "unban", who, row.id)


async def rename(db: Database, by: Actor, player_id: int, name: str) -> None:
    if not (name := typed_name(name)):
        raise Refusal("the form is incomplete, so nothing was changed")
    async with db.write() as transaction:
        row = await _locked(transaction, player_id)
        if row.name != name:
            await store.change(transaction, row.id, name=name)
            change = f"{label(row.name, row.username)} → {name}"
            await log.add(transaction, by, "rename", change, row.id)


async def search(db: Database, text: str, limit: int) -> Sequence[AnyRow]:
    """By any part of a name or a username, the newest first."""
    query = select(players).where(players.c.name != "")
    if text := plain_line(text).removeprefix("@"):
        # SQLite folds the case only of plain letters, so "ángel" is also tried as "Ángel".
        forms = {text, text.lower(), text.title(), text.upper()}
        named = (players.c.name.icontains(form, autoescape=True) for form in forms)
        query = query.where(or_(players.c.username.icontains(text, autoescape=True), *named))
    exact = func.coalesce(players.c.username, "?") == text.lower()
    return await db.rows(query.order_by(exact.desc(), players.c.id.desc()).limit(limit))


async def _locked(transaction: Transaction, player_id: int) -> AnyRow:
    row = await store.lock(transaction, player_id)
    if row is None or not row.name:
        raise NotFound("that player is no longer here")
    return row
