"""The page of the ladders."""

from fastapi import APIRouter, Request, Response

from capicua.server.http.dependencies import OptionalPlayer
from capicua.server.http.rendering import render
from capicua.server.opponents.page_values import values
from capicua.server.progress.dependencies import visit_of

router = APIRouter()


@router.get("/opponents")
async def opponents(request: Request, player: OptionalPlayer) -> Response:
    shown = values(await visit_of(request, player))
    return render(request, "opponents/page.html", 200, player=player, **shown)
