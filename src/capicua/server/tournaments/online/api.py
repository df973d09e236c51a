"""A player's own place in an online tournament."""

from fastapi import Response

from capicua.server.http.api import api_router, plain_json
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.schemas import documented
from capicua.server.tournaments.api import ONE, WAIT_SECONDS
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.online.calls import TournamentSeatJson, seat_json

router = api_router("tournaments")


@router.get(ONE + "/seat", response_model=documented(TournamentSeatJson))
async def tournament_seat(
    stored: TournamentDep, services: ServicesDep, player: OptionalPlayer, wait: bool = False
) -> Response:
    """Your table, if you have one. With `wait`, waits a little while your `status` is `wait`."""
    asker = player.id if player else None
    if wait:
        return plain_json(await services.calls.wait(stored, asker, WAIT_SECONDS))
    return plain_json(seat_json(stored, asker, services.context.now()))
