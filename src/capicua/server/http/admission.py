"""Invitation-only mode. Every route is closed to strangers, unless it says that it is open."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import WebSocket, WebSocketException
from starlette.requests import HTTPConnection

from capicua.server.errors import NotInvited, NotSignedIn
from capicua.server.http.api import PREFIX
from capicua.server.http.dependencies import optional_player, services_of

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])

# As for a session that has ended, so that a page does not keep trying.
SOCKET_REFUSED = 4000 + NotSignedIn.status

_OPEN: set[Callable[..., object]] = set()


def open_to_strangers(endpoint: Endpoint) -> Endpoint:
    """Put it under a route's decorator. The route still cannot make a guest."""
    _OPEN.add(endpoint)
    return endpoint


async def admit(connection: HTTPConnection) -> None:
    """A dependency of the whole application, and so of every route and socket."""
    settings = services_of(connection).context.settings
    if not settings.invitation_only or connection.scope["endpoint"] in _OPEN:
        return
    try:
        await _check_member(connection)
    except (NotSignedIn, NotInvited):
        if not isinstance(connection, WebSocket):
            raise
        # A browser can read the code only of a socket that was accepted.
        await connection.accept()
        raise WebSocketException(SOCKET_REFUSED) from None


async def _check_member(connection: HTTPConnection) -> None:
    player = await optional_player(connection)
    if player is None and connection.url.path.startswith(PREFIX):
        raise NotSignedIn("this club is by invitation; sign in, or open your invitation")
    if player is None or not player.member:
        raise NotInvited
