"""Finding people: quick match, a partner's invitation, and a table by its code."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.errors import NotFound, status_of
from capicua.server.i18n import translator
from capicua.server.invitations import qr_svg, shareable_url
from capicua.server.pages.new_game import current_choice
from capicua.server.pages.posts import introduced, objection, onward, posted
from capicua.server.pages.render import render
from capicua.server.services.players import Player
from capicua.server.services.queue import quick_games
from capicua.server.services.tables import RATED_CLOCK
from capicua.server.store.database import AnyRow
from capicua.server.web import Served, Visitor, find_invitation, find_table

ALONE, PAIRS, WITH_FRIEND = "alone", "pairs", "friend"
_LONGEST_TYPED = 300

router = APIRouter()


@router.get("/online")
async def online(request: Request, services: Served, player: Visitor) -> Response:
    place = await services.queue.place(player) if player else None
    if place is None or place["status"] in ("none", "matched"):
        return _hub(request, player, request.query_params, match=place and place["table"])
    return render(
        request,
        "online/queue.html",
        place=place,
        link=shareable_url(request, f"/q/{place['invite']}"),
        level=current_choice(request).level,
        seconds=RATED_CLOCK,
    )


@router.post("/online")
async def queue_up(request: Request, services: Served, player: Visitor) -> Response:
    fields = await posted(request)
    company = fields.get("company", ALONE)
    try:
        seeker, token = await introduced(request, player, fields.get("name", ""))
        place = await services.queue.join(
            seeker,
            fields.get("game", ""),
            company == PAIRS,
            friend=company == WITH_FRIEND,
            entropy=fields.get("entropy") or None,
        )
    except CapicuaError as error:
        return _hub(request, player, fields, status_of(error), problem=objection(request, error))
    return onward(request, f"/t/{place['table']}" if place["table"] else "/online", token)


@router.get("/q/{invite}")
async def partner_invitation(request: Request, invite: str, player: Visitor) -> Response:
    ticket = await find_invitation(request, invite)
    if player and player.id == ticket.player_id:
        return onward(request, "/online")
    return _partner(request, ticket, player.name if player else "")


@router.post("/q/{invite}")
async def partner_up(request: Request, invite: str, services: Served, player: Visitor) -> Response:
    fields, ticket = await posted(request), await find_invitation(request, invite)
    name, entropy = fields.get("name", ""), fields.get("entropy") or None
    try:
        partner, token = await introduced(request, player, name)
        place = await services.queue.join(partner, ticket.variant, invite=invite, entropy=entropy)
    except CapicuaError as error:
        return _partner(request, ticket, name, status_of(error), objection(request, error))
    return onward(request, f"/t/{place['table']}" if place["table"] else "/online", token)


@router.get("/q/{invite}/qr.svg")
async def partner_qr(request: Request, invite: str) -> Response:
    ticket = await find_invitation(request, invite)
    url = shareable_url(request, f"/q/{ticket.invite}")
    return Response(await asyncio.to_thread(qr_svg, url), media_type="image/svg+xml")


@router.get("/join")
async def join(request: Request, player: Visitor, code: str = "") -> Response:
    """A code as people pass it on: in any case, spaced or hyphenated, or as the whole link."""
    typed = code[:_LONGEST_TYPED]
    bare = re.sub(r"[\s-]", "", re.split(r"[?#]", typed)[0].rstrip("/ ").rpartition("/")[2])
    with suppress(NotFound):
        return onward(request, f"/t/{(await find_table(request, bare, player)).code}")
    with suppress(NotFound):
        return onward(request, f"/q/{(await find_invitation(request, bare)).invite}")
    problem = translator(request)("No table has that code. Check it with your friend.")
    return _hub(request, player, {"code": typed}, 404, code_problem=problem)


def _partner(
    request: Request, ticket: AnyRow, name: str, status: int = 200, problem: str = ""
) -> Response:
    shown = {"friend": ticket.name, "game": ticket.variant, "seconds": RATED_CLOCK}
    return render(request, "online/partner.html", status, name=name, problem=problem, **shown)


def _hub(
    request: Request,
    player: Player | None,
    fields: Mapping[str, str],
    status: int = 200,
    *,
    match: str | None = None,
    problem: str = "",
    code_problem: str = "",
) -> Response:
    alone, pairs = quick_games(pairs=False), quick_games(pairs=True)
    game, company = fields.get("game"), fields.get("company")
    if game not in alone + pairs:
        game = current_choice(request).game
    offered = [ALONE] * (game in alone) + [PAIRS, WITH_FRIEND] * (game in pairs)
    return render(
        request,
        "online/hub.html",
        status,
        game=game,
        offered=offered,
        company=company if company in offered else offered[0],
        name=fields.get("name", player.name if player else ""),
        code=fields.get("code", ""),
        seconds=RATED_CLOCK,
        match=match,
        problem=problem,
        code_problem=code_problem,
    )
