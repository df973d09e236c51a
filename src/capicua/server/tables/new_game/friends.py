"""Opening a table for friends: the new-game form, with a name, a clock and a rating."""

from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError, quoted
from capicua.server.errors import Refusal
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import name_shown, player_or_guest, read_form, redirect
from capicua.server.http.rendering import YEAR
from capicua.server.players.service import Player
from capicua.server.tables.new_game.form import Choice, read_choice
from capicua.server.tables.new_game.pages import LAST_CHOICE, current_choice, form_page
from capicua.server.tables.service import RATED_CLOCK, check_ratable

NO_CLOCK = "off"
CLOCKS = (15, 30, 60, 120)

router = APIRouter()


@router.get("/friends")
async def friends(request: Request, player: OptionalPlayer) -> Response:
    choice, fields = current_choice(request), request.query_params
    try:
        if "rated" in fields:
            check_ratable(choice.rules())
    except CapicuaError as error:
        response = _form(request, player, choice, fields, error)
        # It only warns: nothing has been asked for yet.
        response.status_code = 200
        return response
    return _form(request, player, choice, fields)


@router.post("/friends")
async def open_table(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    choice = read_choice(fields)
    try:
        seats, clock = ["me", *["open"] * (choice.rules().players - 1)], read_clock(fields)
        host, token = await player_or_guest(request, player, fields)
        table = await services.tables.create(
            host,
            choice.game,
            choice.options,
            seats,
            clock=clock,
            rated="rated" in fields,
            public=_is_public(fields),
            entropy=fields.get("entropy") or None,
        )
    except CapicuaError as error:
        return _form(request, player, choice, fields, error)
    response = redirect(request, f"/t/{table.code}", token)
    response.set_cookie(LAST_CHOICE, choice.query(), max_age=YEAR, httponly=True)
    return response


def _is_public(fields: Mapping[str, str]) -> bool:
    return fields.get("public") == "on"


def read_clock(fields: Mapping[str, str]) -> int | None:
    text = fields.get("clock", NO_CLOCK)
    if text == NO_CLOCK:
        return None
    if not (text.isdecimal() and len(text) < 10):
        raise Refusal("a clock is a number of seconds, not {value}", value=quoted(text))
    return int(text)


def shown_clock(fields: Mapping[str, str], rated: bool) -> str:
    if (clock := fields.get("clock", NO_CLOCK)) in map(str, CLOCKS):
        return clock
    return str(RATED_CLOCK) if rated else NO_CLOCK


def _form(
    request: Request,
    player: Player | None,
    choice: Choice,
    fields: Mapping[str, str],
    refusal: CapicuaError | None = None,
) -> Response:
    rated = "rated" in fields
    clock = shown_clock(fields, rated)
    name = name_shown(fields, player)
    terms = {"clock": clock} | ({"rated": "on"} if rated else {})
    public = _is_public(fields)
    terms |= {"public": "on"} if public else {}
    return form_page(
        request,
        player,
        "tables/friends.html",
        choice,
        refusal,
        name=name,
        clock=clock,
        rated=rated,
        public=public,
        clocks=CLOCKS,
        terms="&" + urlencode(terms),
    )
