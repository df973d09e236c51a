"""The page for finding people: the lobby, quick match, and a table by its code."""

import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.errors import NotFound, status_of
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import (
    error_text,
    name_shown,
    player_or_guest,
    read_form,
    redirect,
)
from capicua.server.http.rendering import YEAR, render
from capicua.server.i18n import translator
from capicua.server.lobby.page_values import lobby_values
from capicua.server.matchmaking.games import quick_games, quick_rules
from capicua.server.matchmaking.pages import find_invitation, page_of
from capicua.server.players.service import Player
from capicua.server.tables.dependencies import find_table
from capicua.server.tables.new_game.choices import MENUS, PAIRS
from capicua.server.tables.new_game.pages import current_choice

ALONE, WITH_FRIEND = "alone", "friend"
LAST_SEARCH = "last-quick-match"
_LONGEST_TYPED = 300

router = APIRouter()


@router.get("/online")
async def online(request: Request, player: OptionalPlayer) -> Response:
    return await _hub(request, player, request.query_params)


@router.post("/online")
async def queue_up(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    game, company = fields.get("game", ""), fields.get("company", ALONE)
    try:
        seeker, token = await player_or_guest(request, player, fields)
        place = await services.queue.join(
            seeker,
            game,
            company == PAIRS,
            friend=company == WITH_FRIEND,
            entropy=fields.get("entropy") or None,
            from_page=True,
        )
    except CapicuaError as error:
        return await _hub(
            request, player, fields, status_of(error), problem=error_text(request, error)
        )
    response = redirect(request, page_of(place), token)
    search = urlencode({"game": game, "company": company})
    response.set_cookie(LAST_SEARCH, search, max_age=YEAR, httponly=True)
    return response


@router.get("/join")
async def join(request: Request, player: OptionalPlayer, code: str = "") -> Response:
    """A code as people pass it on: in any case, spaced or hyphenated, or as the whole link."""
    typed = code[:_LONGEST_TYPED]
    bare = re.sub(r"[\s-]", "", re.split(r"[?#]", typed)[0].rstrip("/ ").rpartition("/")[2])
    with suppress(NotFound):
        return redirect(request, f"/t/{(await find_table(request, bare, player)).code}")
    with suppress(NotFound):
        return redirect(request, f"/q/{(await find_invitation(request, bare)).invite}")
    problem = translator(request)("No table has that code. Check it with your friend.")
    return await _hub(request, player, {"code": typed}, 404, code_problem=problem)


async def _hub(
    request: Request,
    player: Player | None,
    fields: Mapping[str, str],
    status: int = 200,
    *,
    problem: str = "",
    code_problem: str = "",
) -> Response:
    alone = quick_games(pairs=False)
    pairs = [game for game in quick_games(pairs=True) if PAIRS in MENUS[game].seatings]
    chosen = dict(parse_qsl(request.cookies.get(LAST_SEARCH, ""))) | dict(fields)
    game, company = chosen.get("game"), chosen.get("company")
    if game not in alone + pairs:
        game = current_choice(request).game
    offered = [ALONE] * (game in alone) + [PAIRS, WITH_FRIEND] * (game in pairs)
    usual = PAIRS if MENUS[game].usual_seating == PAIRS else offered[0]
    return render(
        request,
        "lobby/hub.html",
        status,
        player=player,
        left_queue="left" in fields,
        game=game,
        offered=offered,
        company=company if company in offered else usual,
        players_alone=quick_rules(game, False).players if game in alone else 0,
        name=name_shown(fields, player),
        code=fields.get("code", ""),
        problem=problem,
        code_problem=code_problem,
        **await lobby_values(request, player),
    )
