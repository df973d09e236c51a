"""Keeping the chosen world. Safari drops a cookie after a week if a script has set it."""

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError, quoted
from capicua.server.http import worlds
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.forms import read_form
from capicua.server.http.rendering import YEAR

router = APIRouter()


@router.post("/world")
@open_to_strangers
async def choose_world(request: Request) -> Response:
    chosen = (await read_form(request)).get("world", "")
    if chosen not in (world.id for world in worlds.discover()):
        raise CapicuaError("there is no world called {name}", name=quoted(chosen))
    response = Response(status_code=204)
    response.set_cookie(worlds.COOKIE, chosen, max_age=YEAR)
    return response
