"""Guests, and the tokens by which everyone is known."""

import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from capicua.core.errors import quoted
from capicua.core.proof import commitment
from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import translator_for
from capicua.server.context import Context
from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.errors import NotFound, NotInvited, NotSignedIn
from capicua.server.players import store
from capicua.table.deals import new_secret
from capicua.table.names import typed_name
from capicua.table.state import Person

USERNAME = re.compile(r"[a-z0-9][a-z0-9_-]{2,19}")

EXPIRE_SECONDS = 3600
UNUSED_GUEST_SECONDS = 30 * 86_400
# The longest that browsers keep a cookie.
SESSION_SECONDS = 400 * 86_400
EXPIRED_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Player:
    """The one who is asking."""

    id: int
    name: str
    username: str | None
    commitment: str
    """The hash of the secret that will deal first at the next table they open from this device."""
    token_hash: str = field(repr=False)
    operator: bool = False
    invited: bool = False

    @property
    def member(self) -> bool:
        """Whether an invitation-only server lets them in."""
        return self.invited or self.username is not None


def checked_name(name: str, language: str = "en") -> str:
    """One who gives none is called a guest, in their language."""
    return typed_name(name) or _guest_name(language, str(secrets.randbelow(9000) + 1000))


def is_guest_name(name: str) -> bool:
    number = name[-4:]
    return number.isdecimal() and any(name == _guest_name(each, number) for each in LANGUAGES)


def _guest_name(language: str, number: str) -> str:
    _ = translator_for(language)
    return _("Guest {number}", number=number)


async def open_session(transaction: Transaction, person: Person, now: float) -> tuple[Player, str]:
    """The player on a new device, and its token. Only the token's hash is stored."""
    token, secret = secrets.token_hex(32), new_secret()
    hashed = hash_token(token)
    await store.add_session(
        transaction, token_hash=hashed, player_id=person.id, secret=secret, created_at=now
    )
    return Player(*person, commitment(secret), hashed), token


async def lock_player(transaction: Transaction, player_id: int) -> AnyRow:
    """Their row as it stands, unless they have been deleted or banned since the request began."""
    return still_playing(await store.lock(transaction, player_id))


def still_playing(row: AnyRow | None) -> AnyRow:
    if row is None or not row.name or row.banned:
        raise _signed_out()
    return row


@asynccontextmanager
async def acting(db: Database, player: Player) -> AsyncIterator[tuple[Transaction, AnyRow]]:
    """A transaction on the player's behalf, with their row. Those of one player take turns."""
    async with db.write() as transaction:
        row = await lock_player(transaction, player.id)
        if not await store.has_session(transaction, player.token_hash):
            raise _signed_out()
        yield transaction, row


async def spend_secret(transaction: Transaction, player: Player) -> str:
    """The one that was promised to this device, which must never deal twice. Call it `acting`."""
    secret = await store.swap_secret(transaction, player.token_hash, new_secret())
    if secret is None:
        raise _signed_out()
    return secret


def _signed_out() -> NotSignedIn:
    return NotSignedIn("that token is not valid")


def hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Players:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.db = context.db

    async def new_guest(self, name: str, language: str) -> tuple[Player, str]:
        if self.context.settings.invitation_only:
            raise NotInvited
        name, now = checked_name(name, language), self.context.now()
        async with self.db.write() as transaction:
            guest = Person(await store.add(transaction, name, now), name, None)
            return await open_session(transaction, guest, now)

    async def by_token(self, token: str) -> Player | None:
        hashed = hash_token(token)
        row = await store.by_token(self.db, hashed)
        if row is None:
            return None
        promise = commitment(row.secret)
        return Player(row.id, row.name, row.username, promise, hashed, row.operator, row.invited)

    async def expire(self) -> None:
        now = self.context.now()
        while await store.forget_unused_guests(
            self.db, now - UNUSED_GUEST_SECONDS, EXPIRED_AT_ONCE
        ):
            pass
        while await store.end_idle_sessions(self.db, now - SESSION_SECONDS, EXPIRED_AT_ONCE):
            pass


async def find_account(db: Database, username: str) -> AnyRow | None:
    key = username.strip().lower()
    return await store.by_username(db, key) if USERNAME.fullmatch(key) else None


async def existing_account(db: Database, username: str) -> AnyRow:
    if row := await find_account(db, username):
        return row
    raise NotFound("there is no player called {name}", name=quoted(username))
