"""The tournament that a request names."""

from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from capicua.server.errors import NotFound
from capicua.server.http.dependencies import OptionalPlayer, services_of
from capicua.server.players.service import Player
from capicua.server.tables.dependencies import wrong_codes
from capicua.server.tournaments.stored import StoredTournament


async def find_tournament(
    connection: HTTPConnection, code: str, player: Player | None
) -> StoredTournament:
    """An address that has guessed too often gets the same answer, right or wrong."""
    services = services_of(connection)
    try:
        stored = await services.tournaments.get(code)
    except NotFound:
        services.context.limiter.spend(*wrong_codes(connection))
        raise
    if not player or not (stored.state.is_staff(player.id) or stored.state.entrant_of(player.id)):
        services.context.limiter.check(*wrong_codes(connection))
    return stored


async def _tournament(request: Request, code: str, player: OptionalPlayer) -> StoredTournament:
    return await find_tournament(request, code, player)


TournamentDep = Annotated[StoredTournament, Depends(_tournament)]
