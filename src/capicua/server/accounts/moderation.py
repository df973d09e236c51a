"""What the operator can do to a player. It needs only the database, and no running server."""

import secrets

from capicua.core.errors import quoted
from capicua.server.accounts.service import hash_password
from capicua.server.db.database import AnyRow, Database
from capicua.server.errors import NotFound
from capicua.server.matchmaking import tickets
from capicua.server.players import store
from capicua.server.players.service import existing_account
from capicua.table.codes import is_code
from capicua.table.names import plain_line


async def reset_password(db: Database, username: str) -> str:
    """A new random password, with every device signed out."""
    row, password = await existing_account(db, username), secrets.token_hex(8)
    hashed = hash_password(password)
    async with db.write() as transaction:
        await store.change(transaction, row.id, password_hash=hashed)
        await store.end_sessions(transaction, row.id)
    return password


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
    async with db.write() as transaction:
        await store.change(transaction, row.id, banned=banned)
        if banned:
            await store.end_sessions(transaction, row.id)
            await tickets.withdraw(transaction, row.id)
