"""Finding people: quick match, a partner's invitation, and a table by its code."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.db.database import AnyRow
from capicua.server.errors import NotFound, status_of
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, services_of
from capicua.server.http.forms import (
    error_text,
    name_shown,
    player_or_guest,
    read_form,
    redirect,
)
from capicua.server.http.links import qr_svg, shareable_url
from capicua.server.http.rendering import YEAR, render
from capicua.server.i18n import translator
from capicua.server.matchmaking.games import quick_games, quick_rules
from capicua.server.matchmaking.service import Place
from capicua.server.players.service import Player
from capicua.server.tables.dependencies import find_table, wrong_codes
from capicua.server.tables.new_game.choices import MENUS, PAIRS
from capicua.server.tables.new_game.pages import current_choice
from capicua.server.tables.service import RATED_CLOCK

ALONE, WITH_FRIEND = "alone", "friend"
LAST_SEARCH = "last-quick-match"
_LONGEST_TYPED = 300

router = APIRouter()


@router.get("/online")
async def online(request: Request, player: OptionalPlayer) -> Response:
    return _hub(request, player, request.query_params)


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
        return _hub(request, player, fields, status_of(error), problem=error_text(request, error))
    response = redirect(request, _page_of(place), token)
    search = urlencode({"game": game, "company": company})
    response.set_cookie(LAST_SEARCH, search, max_age=YEAR, httponly=True)
    return response


@router.get("/queue")
async def queue(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """It has an address of its own, so that Back leaves the queue."""
    place = await services.queue.place(player) if player else None
    if place is None or place["status"] == "none":
        return redirect(request, "/online?left")
    if place["table"]:
        return redirect(request, _page_of(place))
    return render(
        request,
        "matchmaking/queue.html",
        player=player,
        place=place,
        rules=quick_rules(place["variant"] or "", place["pairs"]),
        partner_left="partner-left" in request.query_params,
        link=shareable_url(request, f"/q/{place['invite']}"),
        level=current_choice(request).level,
        seconds=RATED_CLOCK,
    )


@router.post("/queue")
async def cancel(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """One who was matched first goes to the table."""
    place = await services.queue.cancel(player) if player else None
    return redirect(request, _page_of(place) if place and place["table"] else "/online?left")


@router.get("/q/{invite}")
async def partner_invitation(request: Request, invite: str, player: OptionalPlayer) -> Response:
    try:
        ticket = await find_invitation(request, invite)
    except NotFound:
        return _expired(request)
    if player and player.id == ticket.player_id:
        return redirect(request, "/queue")
    return _partner(request, player, ticket, {})


@router.post("/q/{invite}")
async def partner_up(
    request: Request, invite: str, services: ServicesDep, player: OptionalPlayer
) -> Response:
    try:
        fields, ticket = await read_form(request), await find_invitation(request, invite)
    except NotFound:
        return _expired(request)
    try:
        partner, token = await player_or_guest(request, player, fields)
        place = await services.queue.join(
            partner, ticket.variant, invite=invite, entropy=fields.get("entropy"), from_page=True
        )
    except CapicuaError as error:
        problem = error_text(request, error)
        return _partner(request, player, ticket, fields, status_of(error), problem)
    return redirect(request, _page_of(place), token)


@router.get("/q/{invite}/qr.svg")
async def partner_qr(request: Request, invite: str) -> Response:
    ticket = await find_invitation(request, invite)
    url = shareable_url(request, f"/q/{ticket.invite}")
    return Response(await asyncio.to_thread(qr_svg, url), media_type="image/svg+xml")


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
    return _hub(request, player, {"code": typed}, 404, code_problem=problem)


async def find_invitation(request: Request, invite: str) -> AnyRow:
    """The ticket of a friend who waits for a partner."""
    services = services_of(request)
    services.context.limiter.check(*wrong_codes(request))
    try:
        return await services.queue.invitation(invite)
    except NotFound:
        services.context.limiter.spend(*wrong_codes(request))
        raise


def _page_of(place: Place) -> str:
    return f"/t/{place['table']}" if place["table"] else "/queue"


def _expired(request: Request) -> Response:
    return render(request, "matchmaking/expired.html", 404)


def _partner(
    request: Request,
    player: Player | None,
    ticket: AnyRow,
    fields: Mapping[str, str],
    status: int = 200,
    problem: str = "",
) -> Response:
    shown = {"friend": ticket.name, "game": ticket.variant, "seconds": RATED_CLOCK}
    return render(
        request,
        "matchmaking/partner.html",
        status,
        player=player,
        name=name_shown(fields, player),
        problem=problem,
        **shown,
    )


def _hub(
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
        "matchmaking/hub.html",
        status,
        player=player,
        left_queue="left" in fields,
        game=game,
        offered=offered,
        company=company if company in offered else usual,
        players_alone=quick_rules(game, False).players if game in alone else 0,
        name=name_shown(fields, player),
        code=fields.get("code", ""),
        seconds=RATED_CLOCK,
        problem=problem,
        code_problem=code_problem,
    )
