"""The new-game form, and the start of a game against the computer."""

from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from capicua import search
from capicua.core.errors import CapicuaError
from capicua.i18n.regions import first_suggested
from capicua.server.errors import status_of
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import player_or_guest, read_form, redirect
from capicua.server.http.rendering import YEAR, render
from capicua.server.i18n import accepted, translator
from capicua.server.players.service import Player
from capicua.server.tables.new_game.form import Choice, read_choice
from capicua.server.tables.new_game.form_values import GUIDED_GAME, form_values
from capicua.server.tables.new_game.links import choice_after
from capicua.table.bot_seats import seat_bots

LAST_CHOICE = "last-game"

router = APIRouter()


@router.get("/new")
async def new_game(request: Request, player: OptionalPlayer) -> Response:
    return form_page(request, player, "tables/new_game.html", current_choice(request))


@router.post("/new")
async def start(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    choice = read_choice(fields)
    try:
        response = await _sit_down(request, services, player, choice, fields)
    except CapicuaError as error:
        return form_page(request, player, "tables/new_game.html", choice, error)
    if not choice.opponent:
        response.set_cookie(LAST_CHOICE, choice.query(), max_age=YEAR, httponly=True)
    return response


@router.post("/learn/first-game")
async def first_game(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    return await _sit_down(request, services, player, GUIDED_GAME, fields, "?guide=1")


def current_choice(request: Request) -> Choice:
    """A first visit opens on the game that the browser's language suggests."""
    suggested = first_suggested(accepted(request.headers.get("accept-language", "")))
    last = request.cookies.get(LAST_CHOICE, f"game={suggested}" if suggested else "")
    return choice_after(request.query_params, last, request.url.path)


def form_page(
    request: Request,
    player: Player | None,
    template: str,
    choice: Choice,
    refusal: CapicuaError | None = None,
    **values: object,
) -> Response:
    fault = refusal or choice.link_fault
    status = 200 if fault is None else status_of(fault)
    shown = form_values(translator(request), choice, refusal, searches=search.available())
    return render(request, template, status, player=player, **shown, **values)


async def _sit_down(
    request: Request,
    services: ServicesDep,
    player: OptionalPlayer,
    choice: Choice,
    fields: Mapping[str, str],
    query: str = "",
) -> Response:
    seats = ["me", *(f"bot:{bot}" for bot in seat_bots(choice.level, choice.rules().players - 1))]
    player, token = await player_or_guest(request, player, fields)
    entropy = fields.get("entropy") or None
    table = await services.tables.create(
        player, choice.game, choice.options, seats, entropy=entropy
    )
    return redirect(request, f"/t/{table.code}{query}", token)
