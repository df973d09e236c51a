"""The daily page. The deal itself is a match on the device."""

from fastapi import APIRouter, Request, Response

from capicua.server.daily import page_values
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.rendering import render
from capicua.server.progress.dependencies import visit_of

router = APIRouter()


@router.get("/daily")
async def daily(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    visit = await visit_of(request, player)
    day = page_values.asked_day(visit)
    played = player and str(day) in visit.progress.days
    others = await services.first_tries.of_others(day, player) if player and played else None
    return render(request, "daily/page.html", 200, **page_values.values(visit, others))
