"""The privacy page. Its periods are the constants that the deleting code uses."""

from fastapi import APIRouter, Request, Response

from capicua.server import limits
from capicua.server.challenges import service as challenges
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.rendering import YEAR, render
from capicua.server.matchmaking import service as matchmaking
from capicua.server.operator import invitations, log, reports
from capicua.server.players import service as players
from capicua.table.state import DAY

router = APIRouter()


@router.get("/privacy")
@open_to_strangers
async def privacy(request: Request) -> Response:
    periods = {
        "unused_guest": players.UNUSED_GUEST_SECONDS,
        "session": players.SESSION_SECONDS,
        "report": reports.KEPT_SECONDS,
        "log": log.KEPT_SECONDS,
        "invitation": invitations.KEPT_SECONDS,
        "preferences": YEAR,
    }
    return render(
        request,
        "operator/privacy.html",
        days={name: seconds // DAY for name, seconds in periods.items()},
        queue_minutes=matchmaking.EXPIRE_SECONDS // 60,
        challenge_minutes=challenges.KEPT_SECONDS // 60,
        uploads=limits.KEPT_UPLOADS,
    )
