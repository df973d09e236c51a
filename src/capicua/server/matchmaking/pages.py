"""The wait for a quick match, and a partner's invitation."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from capicua import search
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
from capicua.server.http.rendering import render
from capicua.server.matchmaking.games import quick_rules
from capicua.server.matchmaking.service import Place
from capicua.server.players.service import Player
from capicua.server.tables.dependencies import wrong_codes
from capicua.server.tables.new_game.pages import current_choice
from capicua.server.tables.service import RATED_CLOCK
from capicua.table.levels import playable

router = APIRouter()


@router.get("/queue")
async def queue(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """It has an address of its own, so that Back leaves the queue."""
    place = await services.queue.place(player) if player else None
    if place is None or place["status"] == "none":
        return redirect(request, "/online?left")
    if place["table"]:
        return redirect(request, page_of(place))
    return render(
        request,
        "matchmaking/queue.html",
        player=player,
        place=place,
        rules=quick_rules(place["variant"] or "", place["pairs"]),
        partner_left="partner-left" in request.query_params,
        link=shareable_url(request, f"/q/{place['invite']}"),
        level=playable(current_choice(request).level, search.available()),
        seconds=RATED_CLOCK,
    )


@router.post("/queue")
async def cancel(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """One who was matched first goes to the table."""
    place = await services.queue.cancel(player) if player else None
    return redirect(request, page_of(place) if place and place["table"] else "/online?left")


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
    return redirect(request, page_of(place), token)


@router.get("/q/{invite}/qr.svg")
async def partner_qr(request: Request, invite: str) -> Response:
    ticket = await find_invitation(request, invite)
    url = shareable_url(request, f"/q/{ticket.invite}")
    return Response(await asyncio.to_thread(qr_svg, url), media_type="image/svg+xml")


async def find_invitation(request: Request, invite: str) -> AnyRow:
    """The ticket of a friend who waits for a partner."""
    services = services_of(request)
    services.context.limiter.check(*wrong_codes(request))
    try:
        return await services.queue.invitation(invite)
    except NotFound:
        services.context.limiter.spend(*wrong_codes(request))
        raise


def page_of(place: Place) -> str:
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
