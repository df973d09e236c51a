"""Whom a request names as the player to challenge."""

from fastapi import Request

from capicua.server import limits
from capicua.server.errors import NotFound, Refusal
from capicua.server.http.dependencies import address_of, services_of
from capicua.server.players.service import Player, existing_account
from capicua.server.tables.dependencies import find_table
from capicua.server.tables.service import seated
from capicua.table.state import Person


async def find_recipient(
    request: Request,
    sender: Player | None,
    username: str | None,
    table: str | None,
    seat: int | None,
) -> Person:
    """An account by its username. A guest has none, and is reached only from a shared table."""
    if username and not table and seat is None:
        row = await existing_account(services_of(request).context.db, username)
        return Person(row.id, row.name, row.username)
    if username or not table or seat is None:
        raise Refusal("a challenge names a username, or else a table and a seat")
    played = await find_table(request, table, sender)
    seated(played, sender)
    person = played.seats[seat].person if 0 <= seat < len(played.seats) else None
    if person is None or not person.name:
        raise NotFound("that player is no longer here")
    return person


def count_by_address(request: Request) -> None:
    """A new guest is free, so a player's own allowance would not be enough."""
    limiter = services_of(request).context.limiter
    limiter.spend("challengers", limits.CHALLENGES_BY_ADDRESS, address_of(request))
