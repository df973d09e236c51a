"""The ways to practise, and how it is going."""

from fastapi import APIRouter, Request, Response

from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.rendering import render
from capicua.server.progress import page_values
from capicua.server.progress.dependencies import visit_of
from capicua.server.progress.reviewed import reviewed_matches

router = APIRouter()


@router.get("/practice")
async def practice(request: Request, player: OptionalPlayer) -> Response:
    values = page_values.practice(await visit_of(request, player))
    return render(request, "progress/practice.html", 200, player=player, **values)


@router.get("/progress")
async def progress(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    reviewed = await reviewed_matches(services.context.db, player.id) if player else []
    values = page_values.progress(await visit_of(request, player), reviewed)
    return render(request, "progress/page.html", 200, player=player, **values)
