"""The table's page, which is also its invitation link."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from capicua import search
from capicua.server.http import worlds
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.rendering import render
from capicua.server.i18n import translator
from capicua.server.tables.dependencies import find_table, table_json_for
from capicua.server.tables.ladder import rung_at
from capicua.server.tables.scheduler import TIMEOUTS_TO_FORFEIT
from capicua.server.tables.waiting_room import waiting_room
from capicua.table.levels import level_names

router = APIRouter()


@router.get("/t/{code}")
async def table_page(
    request: Request, code: str, services: ServicesDep, player: OptionalPlayer
) -> HTMLResponse:
    table = await find_table(request, code, player)
    if table.match is None:
        return await waiting_room(request, services, table, player)
    first = await services.followers.from_the_deal(table, table.seat_of(player))
    words = translator(request)
    rung = rung_at(words, table, table.seat_of(player))
    return render(
        request,
        "tables/page.html",
        rules=table.rules,
        player=player,
        table=table_json_for(request, first, player),
        levels=level_names(words, search.available()),
        rung=rung,
        world=worlds.chosen({worlds.COOKIE: rung.opponent.world} if rung else request.cookies),
        timeouts_to_forfeit=TIMEOUTS_TO_FORFEIT,
    )
