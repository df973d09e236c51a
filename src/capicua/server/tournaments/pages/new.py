"""The list of tournaments, and the form that creates one."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import name_shown, player_or_guest, read_form, redirect
from capicua.server.http.rendering import render
from capicua.server.players.service import Player
from capicua.server.tables.new_game.choices import PAIRS
from capicua.server.tables.new_game.form import Choice, read_choice
from capicua.server.tables.new_game.friends import CLOCKS
from capicua.server.tables.new_game.pages import current_choice, form_page
from capicua.server.tournaments.pages.fields import Fields, optional_number, read_settings
from capicua.server.tournaments.pages.view import moment
from capicua.tournaments.settings import TRAIN_TABLE

DEFAULTS = {
    "title": "",
    "venue": "room",
    "format": "swiss",
    "round_count": "",
    "minutes": "",
    "margin": "plain",
    "starts": "",
    "clock": "30",
    "deals": "",
    "listed": "",
}

router = APIRouter()


@router.get("/tournaments")
async def tournaments(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    own = await services.tournaments.of_player(player) if player else []
    codes = {each.code for each in own}
    listed = [each for each in await services.tournaments.listed() if each.code not in codes]
    values = {"player": player, "own": own, "listed": listed, "moment": moment}
    return render(request, "tournaments/list.html", 200, **values)


@router.get("/tournaments/new")
async def new_tournament(request: Request, player: OptionalPlayer) -> Response:
    fields = request.query_params
    return _form(request, player, _with_usual_table(current_choice(request), fields), fields)


@router.post("/tournaments/new")
async def create(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    choice, token = _with_usual_table(read_choice(fields), fields), None
    try:
        choice.rules()
        chosen = read_settings(fields)
        chosen |= {name: fields.get(name, DEFAULTS[name]) for name in ("format", "venue")}
        online = chosen["venue"] == "online"
        chosen |= {"deals": optional_number(fields, "deals")} if online else {"clock": None}
        organiser, token = await player_or_guest(request, player, fields)
        stored = await services.tournaments.create(organiser, choice.game, choice.options, **chosen)
    except CapicuaError as error:
        return _form(request, player, choice, fields, error)
    return redirect(request, f"/tournaments/{stored.code}", token)


def _with_usual_table(choice: Choice, fields: Fields) -> Choice:
    """Unless a size was chosen for this game: train games are played by four, and not by two."""
    drawn, picked = (dict(parse_qsl(fields.get(name, ""))) for name in ("basis", "picked"))
    inherited = drawn.get("game") != choice.game and drawn.get("players") == fields.get("players")
    if not inherited or "players" in picked or choice.name or choice.seating == PAIRS:
        return choice
    usual = read_choice({"game": choice.game})
    return replace(choice, seating=str(TRAIN_TABLE) if usual.standard.has_centre else usual.seating)


def _form(
    request: Request,
    player: Player | None,
    choice: Choice,
    fields: Fields,
    refusal: CapicuaError | None = None,
) -> Response:
    typed = {name: fields.get(name, usual)[:100] for name, usual in DEFAULTS.items()}
    terms = urlencode({name: text for name, text in typed.items() if text != DEFAULTS[name]})
    return form_page(
        request,
        player,
        "tournaments/new.html",
        choice,
        refusal,
        name=name_shown(fields, player),
        typed=typed,
        clocks=CLOCKS,
        terms=terms and f"&{terms}",
    )
