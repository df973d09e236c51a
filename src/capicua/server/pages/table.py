"""The table's page, which is also its invitation link."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from capicua.server.i18n import translator
from capicua.server.pages.names import level_name
from capicua.server.pages.render import render
from capicua.server.pages.waiting_room import waiting_room
from capicua.server.services.timekeeper import TIMEOUTS_TO_FORFEIT
from capicua.server.web import Served, Visitor, find_table, snapshot

router = APIRouter()


@router.get("/t/{code}")
async def table_page(
    request: Request, code: str, services: Served, player: Visitor
) -> HTMLResponse:
    table = await find_table(request, code, player)
    if table.match is None:
        return await waiting_room(request, services, table, player)
    first = await services.live.from_the_deal(table, table.seat_of(player))
    words = translator(request)
    return render(
        request,
        "table/page.html",
        rules=table.rules,
        player=player,
        table=snapshot(services, first, player),
        levels={seat.bot: level_name(words, seat.bot) for seat in table.seats if seat.bot},
        timeouts_to_forfeit=TIMEOUTS_TO_FORFEIT,
    )
