"""What any route needs from a request: the services, and who is asking."""

from ipaddress import IPv6Address
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from capicua.server import limits
from capicua.server.container import Services
from capicua.server.errors import NotSignedIn
from capicua.server.i18n import translator
from capicua.server.players.service import SESSION_SECONDS, Player

COOKIE = "capicua"
# Sent by js/lib/net/api.js, and private.
PAGE_HEADER = "x-capicua-page"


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


def is_from_page(connection: HTTPConnection) -> bool:
    """Whether one of our own pages is asking, and not a program."""
    return PAGE_HEADER in connection.headers


async def optional_player(connection: HTTPConnection) -> Player | None:
    """A stale cookie makes a spectator. A wrong Bearer token is a mistake worth reporting."""
    bearer = bearer_token(connection)
    token = connection.cookies.get(COOKIE) if bearer is None else bearer
    player = await services_of(connection).players.by_token(token) if token else None
    if player is None and bearer is not None:
        raise NotSignedIn("that token is not valid")
    return player


async def required_player(player: Annotated[Player | None, Depends(optional_player)]) -> Player:
    if player is None:
        raise NotSignedIn("sign in or start as a guest first")
    return player


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


ServicesDep = Annotated[Services, Depends(_services)]
OptionalPlayer = Annotated[Player | None, Depends(optional_player)]
RequiredPlayer = Annotated[Player, Depends(required_player)]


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
