"""How a stranger comes in: the page that turns them away, and an invitation's page."""

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.errors import NotInvited, status_of
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.dependencies import (
    OptionalPlayer,
    ServicesDep,
    optional_player,
    services_of,
)
from capicua.server.http.errors import MACHINE_PATHS, refusal
from capicua.server.http.forms import error_text, read_form, redirect
from capicua.server.http.rendering import render
from capicua.server.operator import invitations
from capicua.server.operator.invitations_api import find_invitation, invited_guest
from capicua.server.players.service import Player

router = APIRouter()


@router.get("/invitation")
@router.get("/invitation/{code}")
@open_to_strangers
async def invitation(
    request: Request, services: ServicesDep, player: OptionalPlayer, code: str = ""
) -> Response:
    """Looking takes no use, as a chat application fetches every link for its preview."""
    if player and player.member:
        return redirect(request, "/")
    if not code:
        return await _page(request, player)
    try:
        row = await find_invitation(request, code)
        if fault := invitations.fault(row, services.context.now()):
            raise fault
    except CapicuaError as error:
        return await _page(request, player, error, typed=code)
    return await _page(request, player, code=row.code, name=player.name if player else "")


@router.post("/invitation/{code}")
@open_to_strangers
async def accept(
    request: Request, code: str, services: ServicesDep, player: OptionalPlayer
) -> Response:
    if player and player.member:
        return redirect(request, "/")
    name, token, context = (await read_form(request)).get("name", ""), None, services.context
    row = await find_invitation(request, code)
    try:
        if player is None:
            _, token = await invited_guest(request, row, name)
        else:
            await invitations.accept_as(context.db, row, player, context.now())
    except CapicuaError as error:
        usable = not invitations.fault(await find_invitation(request, code), context.now())
        return await _page(request, player, error, code=row.code if usable else "", name=name)
    return redirect(request, "/account?done=invited", token)


async def turn_away(request: Request, _error: Exception) -> Response:
    """The answer to `NotInvited`."""
    if request.url.path.startswith(MACHINE_PATHS):
        return refusal(request, NotInvited())
    response = await _page(request, await optional_player(request))
    response.status_code = NotInvited.status
    return response


async def _page(
    request: Request, player: Player | None, error: CapicuaError | None = None, **values: str
) -> Response:
    """With a `code` it offers to join, and without one it asks for an invitation."""
    return render(
        request,
        "operator/invitation.html" if values.get("code") else "operator/stranger.html",
        status_of(error) if error else 200,
        player=player,
        club_name=(await services_of(request).club.details()).name,
        problem=error_text(request, error) if error else "",
        **values,
    )
