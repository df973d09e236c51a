"""The parts of pages that show the lobby, for js/lobby/ to ask for again."""

from fastapi import APIRouter, Request, Response

from capicua.server.http.dependencies import OptionalPlayer
from capicua.server.http.rendering import render
from capicua.server.lobby.page_values import lobby_values

router = APIRouter()


@router.get("/online/lobby")
async def lists(request: Request, player: OptionalPlayer) -> Response:
    values = await lobby_values(request, player, shared=True)
    return render(request, "lobby/refresh.html", player=player, **values)


@router.get("/online/glance")
async def glance(request: Request, player: OptionalPlayer) -> Response:
    return render(request, "lobby/glance.html", **await lobby_values(request, player, shared=True))
