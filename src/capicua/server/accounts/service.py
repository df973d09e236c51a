"""A username and a password, added to a guest. Usernames are kept in lower case."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy.exc import IntegrityError

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.errors import Conflict, Forbidden, NotInvited, NotSignedIn, Refusal, TooMany
from capicua.server.matchmaking import tickets
from capicua.server.players import store
from capicua.server.players.service import (
    USERNAME,
    Player,
    acting,
    checked_name,
    find_account,
    is_guest_name,
    open_session,
)
from capicua.server.tables.cache import CachedTable
from capicua.server.tables.seating import leaving
from capicua.server.tables.service import Tables, resigning
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.personal_data import erase_from_tournaments
from capicua.table.events import Event
from capicua.table.state import Person

T = TypeVar("T")

# Each hash takes 64 MiB and a good part of a second.
HASHES_AT_ONCE = 2
HASHES_WAITING = 100

HASHER = PasswordHasher()


class Accounts:
    def __init__(self, context: Context, tables: Tables, tournaments: TournamentLog) -> None:
        self.context = context
        self.db = context.db
        self.tables = tables
        self.tournaments = tournaments
        self._hashers = ThreadPoolExecutor(HASHES_AT_ONCE, thread_name_prefix="passwords")
        self._waiting = 0

    async def rename(self, player: Player, name: str) -> Player:
        self.context.limiter.spend("names", limits.CHAT, player.id)
        name = checked_name(name)
        async with acting(self.db, player) as (transaction, _):
            await store.change(transaction, player.id, name=name)
        await self.tables.cache.renamed(player.id)
        return replace(player, name=name)

    async def register(self, player: Player, username: str, password: str, address: str) -> Player:
        """The guest keeps their tables, history and ratings."""
        typed, key = username.strip(), username.strip().lower()
        if not typed.isascii() or not USERNAME.fullmatch(key):
            raise Refusal("a username is 3 to 20 plain letters or digits, and may have _ or -")
        _check_guest(player.username)
        if self.context.settings.invitation_only and not player.member:
            raise NotInvited
        hashed = await self._run_hash(address, hash_password, checked_password(password))
        try:
            async with acting(self.db, player) as (transaction, row):
                _check_guest(row.username)
                name = typed if is_guest_name(row.name) else row.name
                columns = dict(name=name, username=key, password_hash=hashed)
                await store.change(transaction, player.id, **columns)
        except IntegrityError:
            raise Conflict("that username is taken") from None
        await self.tables.cache.renamed(player.id)
        return replace(player, name=name, username=key)

    async def sign_in(self, username: str, password: str, address: str) -> tuple[Player, str]:
        row = await find_account(self.db, username)
        if not await self._knows_password(row, username, password, address) or row is None:
            raise _wrong_credentials()
        async with self.db.write() as transaction:
            # Checking a password is slow, and the account may have changed meanwhile.
            current = await store.lock(transaction, row.id)
            if current is None or current.password_hash != row.password_hash:
                raise _wrong_credentials()
            if current.banned:
                raise Forbidden("this account is banned")
            person = Person(row.id, current.name, current.username)
            return await open_session(transaction, person, self.context.now())

    async def sign_out(self, player: Player) -> None:
        async with self.db.write() as transaction:
            await store.end_session(transaction, player.token_hash)

    async def change_password(self, player: Player, old: str, new: str, address: str) -> None:
        """It signs out the player's other devices."""
        if not player.username:
            raise Conflict("a guest has no password; choose a username first")
        checked_password(new)
        confirmed = await self._confirm(player, old, address)
        hashed = await self._run_hash(address, hash_password, new)
        async with acting(self.db, player) as (transaction, row):
            _check_password(row.password_hash == confirmed)
            await store.change(transaction, player.id, password_hash=hashed)
            await store.end_sessions(transaction, player.id, keep=player.token_hash)

    async def delete(self, player: Player, password: str, address: str) -> None:
        """Their matches stay in the others' history, with a nameless seat."""
        confirmed = await self._confirm(player, password, address) if player.username else None
        await self.give_up_seats(player)
        async with acting(self.db, player) as (transaction, row):
            _check_password(row.password_hash == confirmed)
            await erase_from_tournaments(self.tournaments, transaction, player.id)
            await store.erase(transaction, player.id)
        # Another device may have taken a seat meanwhile. From here on none can.
        await self.give_up_seats(player)
        await self.tables.cache.renamed(player.id)

    async def give_up_seats(self, player: Player) -> None:
        """Leave the queue and every table, so that nobody waits for one who cannot come back."""
        async with self.db.write() as transaction:
            await tickets.withdraw(transaction, player.id)
        for table in await self.tables.unfinished(player, limit=None):
            await self.tables.cache.change(table.code, partial(self._give_up, player))

    def _give_up(self, player: Player, cached: CachedTable) -> Event | None:
        """Decided on the table as it stands, as it may have begun or ended since it was listed."""
        table, now = cached.table, self.context.now()
        if table.status == "waiting":
            return leaving(table, player, now)
        seat = table.seat_of(player)
        return None if table.ending or seat is None else resigning(table, seat, now)

    def close(self) -> None:
        self._hashers.shutdown(wait=False, cancel_futures=True)

    async def _confirm(self, player: Player, password: str, address: str) -> str:
        """The stored hash that `password` matches."""
        row = await store.by_id(self.db, player.id)
        _check_password(await self._knows_password(row, row.username or "", password, address))
        return str(row.password_hash)

    async def _knows_password(
        self, row: AnyRow | None, username: str, password: str, address: str
    ) -> bool:
        who = username.strip().lower()[:20]
        self.context.limiter.spend("sign-in", limits.SIGN_INS, (who, address))
        self.context.limiter.spend("sign-in", limits.SIGN_INS_FROM_ANYWHERE, who)
        hashed = row.password_hash if row else None
        return await self._run_hash(address, lambda text: _verify(hashed, text), password)

    async def _run_hash(self, address: str, work: Callable[[str], T], password: str) -> T:
        self.context.limiter.spend("passwords", limits.PASSWORDS, address)
        if self._waiting >= HASHES_WAITING:
            raise TooMany("many people are signing in; try again in a moment")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._hashers, work, password)
        finally:
            self._waiting -= 1


def _check_guest(username: str | None) -> None:
    if username:
        raise Conflict("you already have an account")


def _check_password(right: bool) -> None:
    if not right:
        raise Forbidden("wrong password")


def _wrong_credentials() -> NotSignedIn:
    return NotSignedIn("wrong username or password")


def checked_password(password: str) -> str:
    least, most = limits.PASSWORD_LENGTHS
    if not least <= len(password) <= most:
        raise Refusal("a password has {least} to {most} characters", least=least, most=most)
    return password


def hash_password(password: str) -> str:
    return HASHER.hash(_bytes(password))


def _bytes(password: str) -> bytes:
    # Keyboards differ in how they compose an accent.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy() -> str:
    return hash_password(secrets.token_hex())


def _verify(hashed: str | None, password: str) -> bool:
    """It takes as long for a username that does not exist."""
    try:
        return HASHER.verify(hashed or _decoy(), _bytes(password))
    except VerificationError:
        return False
