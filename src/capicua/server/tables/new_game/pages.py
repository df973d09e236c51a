"""The new-game form, and the start of a game against the computer."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.server.errors import Refusal
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import player_or_guest, read_form, redirect
from capicua.server.http.rendering import YEAR, render
from capicua.server.i18n import translator
from capicua.server.tables.new_game import choices
from capicua.server.tables.new_game.form import Choice, complaint, is_switch, read_choice

LAST_CHOICE = "last-game"
GUIDED_GAME = Choice("draw", "easy", "2", {})

router = APIRouter()


@router.get("/new")
async def new_game(request: Request) -> Response:
    return form_page(request, "tables/new_game.html", current_choice(request))


@router.post("/new")
async def start(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    choice = read_choice(fields)
    try:
        response = await _sit_down(request, services, player, choice, fields)
    except CapicuaError as error:
        return form_page(request, "tables/new_game.html", choice, error)
    response.set_cookie(LAST_CHOICE, choice.query(), max_age=YEAR, httponly=True)
    return response


@router.post("/learn/first-game")
async def first_game(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    return await _sit_down(request, services, player, GUIDED_GAME, fields, "?guide=1")


def current_choice(request: Request) -> Choice:
    """What the address asks for, filled in from the last game started in this browser."""
    asked, last = dict(request.query_params), read_choice({})
    # A cookie may outlive the game or the level that it names.
    with suppress(CapicuaError):
        remembered = read_choice(dict(parse_qsl(request.cookies.get(LAST_CHOICE, ""))))
        remembered.rules()
        last = remembered
    if "players" in asked or asked.get("game", last.game) != last.game:
        return read_choice({"level": last.level} | asked)
    return read_choice(dict(parse_qsl(last.query())) | asked)


def form_page(
    request: Request,
    template: str,
    choice: Choice,
    refusal: CapicuaError | None = None,
    **values: object,
) -> Response:
    rules, error = _judged(choice)
    error = refusal or error
    problem, at_fault = complaint(translator(request), error) if error else ("", [])
    versions = {name: choice.version(options) for name, options in choice.menu.versions.items()}
    return render(
        request,
        template,
        200 if refusal is None else refusal.status if isinstance(refusal, Refusal) else 422,
        query=choice.query(),
        choice=choice,
        rules=rules,
        problem=problem,
        at_fault=at_fault,
        versions=[(name, v.query(), _judged(v)[0] == rules) for name, v in versions.items()],
        choices=choices,
        is_switch=is_switch,
        **values,
    )


def _judged(choice: Choice) -> tuple[Rules | None, CapicuaError | None]:
    try:
        return choice.rules(), None
    except CapicuaError as error:
        return None, error


async def _sit_down(
    request: Request,
    services: ServicesDep,
    player: OptionalPlayer,
    choice: Choice,
    fields: Mapping[str, str],
    query: str = "",
) -> Response:
    seats = ["me", *[f"bot:{choice.level}"] * (choice.rules().players - 1)]
    player, token = await player_or_guest(request, player)
    entropy = fields.get("entropy") or None
    table = await services.tables.create(
        player, choice.game, choice.options, seats, entropy=entropy
    )
    return redirect(request, f"/t/{table.code}{query}", token)
