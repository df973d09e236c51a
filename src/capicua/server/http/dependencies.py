"""What any route needs from a request: the services, who is asking, and their table."""

from ipaddress import IPv6Address
from typing import Annotated

from fastapi import Depends, Response
from limits import RateLimitItem
from starlette.requests import HTTPConnection

from capicua.server import limits
from capicua.server.container import Services
from capicua.server.db.database import AnyRow
from capicua.server.errors import NotFound, NotSignedIn
from capicua.server.i18n import translator
from capicua.server.players.service import SESSION_SECONDS, Player
from capicua.table.state import Table
from capicua.table.table_json import TableJson, table_json

COOKIE = "capicua"


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    """Whom to count requests against. One IPv6 customer has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.exploded[:19])


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def visitor(connection: HTTPConnection) -> Player | None:
    """A stale cookie makes a spectator. A wrong Bearer token is a mistake worth reporting."""
    bearer = bearer_token(connection)
    token = connection.cookies.get(COOKIE) if bearer is None else bearer
    player = await services_of(connection).players.by_token(token) if token else None
    if player is None and bearer is not None:
        raise NotSignedIn("that token is not valid")
    return player


async def caller(player: Annotated[Player | None, Depends(visitor)]) -> Player:
    if player is None:
        raise NotSignedIn("sign in or start as a guest first")
    return player


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


ServicesDep = Annotated[Services, Depends(_services)]
OptionalPlayer = Annotated[Player | None, Depends(visitor)]
RequiredPlayer = Annotated[Player, Depends(caller)]


async def new_guest(connection: HTTPConnection, name: str = "") -> tuple[Player, str]:
    services = services_of(connection)
    services.context.limiter.spend("guests", limits.GUESTS, address_of(connection))
    return await services.players.new_guest(name, translator(connection).language)


def set_session(connection: HTTPConnection, response: Response, token: str) -> None:
    # A browser would drop a Secure cookie on a home network's plain HTTP.
    secure = connection.url.scheme == "https"
    response.set_cookie(
        COOKIE, token, SESSION_SECONDS, httponly=True, samesite="lax", secure=secure
    )


def renew_session(connection: HTTPConnection, response: Response) -> None:
    """A guest has nothing but the cookie, so it must not run out while they keep playing."""
    if bearer_token(connection) is None:
        set_session(connection, response, connection.cookies[COOKIE])


def clear_session(response: Response) -> None:
    response.delete_cookie(COOKIE, httponly=True)


async def find_table(
    connection: HTTPConnection, code: str, player: Player | None, *, fresh: bool = True
) -> Table:
    """An address that has guessed too often gets the same answer, right or wrong."""
    services = services_of(connection)
    try:
        table = await services.cache.get(code, fresh=fresh)
    except NotFound:
        services.context.limiter.spend(*_guesses(connection))
        raise
    if table.seat_of(player) is None:
        services.context.limiter.check(*_guesses(connection))
    return table


async def find_invitation(connection: HTTPConnection, invite: str) -> AnyRow:
    """The ticket of a friend who waits for a partner."""
    services = services_of(connection)
    services.context.limiter.check(*_guesses(connection))
    try:
        return await services.queue.invitation(invite)
    except NotFound:
        services.context.limiter.spend(*_guesses(connection))
        raise


def _guesses(connection: HTTPConnection) -> tuple[str, RateLimitItem, str]:
    """One allowance of wrong codes, for tables and invitations together."""
    return "codes", limits.WRONG_CODES, address_of(connection)


def table_json_for(
    services: Services, table: Table, player: Player | None, *, previous: bool = True
) -> TableJson:
    """`table_json`, with the clock as this server has it."""
    now, resumed_at = services.context.now(), services.context.resumed_at
    return table_json(table, player, previous=previous, now=now, resumed_at=resumed_at)
