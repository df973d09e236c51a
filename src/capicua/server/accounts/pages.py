"""A player's own settings: name, username and password, signing in and out, and their data."""

import re
from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server import limits
from capicua.server.errors import Conflict, NotInvited, Refusal, status_of
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.dependencies import (
    OptionalPlayer,
    ServicesDep,
    address_of,
    clear_session,
    services_of,
)
from capicua.server.http.forms import (
    error_text,
    form_player,
    name_shown,
    player_or_guest,
    read_form,
    redirect,
)
from capicua.server.http.rendering import render
from capicua.server.players import blocks
from capicua.server.players.service import Player
from capicua.table.state import Table

# Where signing in may lead: a plain path on this site.
_OWN_PATH = re.compile(r"(/[\w-]+)+/?", re.ASCII)

router = APIRouter()


@router.get("/account")
@open_to_strangers
async def account(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """A guest who has no invitation can still take or delete their data."""
    if player is None and services.context.settings.invitation_only:
        raise NotInvited
    return await _settings(request, player, {})


@router.post("/account")
@open_to_strangers
async def change(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """Every form of the page comes here, so that a refusal is shown at the page's own address."""
    fields = await read_form(request)
    accounts, address, token = services.accounts, address_of(request), None
    form, password = fields.get("form", ""), fields.get("password", "")
    try:
        player = form_player(player, fields)
        if form == "name":
            _check_named(fields)
            player, token = await player_or_guest(request, player, fields)
        elif form == "register":
            guest, token = await player_or_guest(request, player, {})
            await accounts.register(guest, fields.get("username", ""), password, address)
        elif player is None:
            return redirect(request, "/sign-in")
        elif form == "password":
            new = fields.get("new_password", "")
            await accounts.change_password(player, password, new, address)
        elif form == "unblock" and re.fullmatch("[0-9]{1,18}", fields.get("blocked", "")):
            await services.complaints.unblock(player, int(fields["blocked"]))
        elif form == "sign-out" and player.username:
            await accounts.sign_out(player)
        elif form == "delete" and "sure" in fields:
            await accounts.delete(player, password, address)
        else:
            raise Refusal("the form is incomplete, so nothing was changed")
    except NotInvited:
        raise
    except CapicuaError as error:
        return await _settings(request, player, fields, error)
    response = redirect(request, f"/account?done={form}", token)
    if form in ("sign-out", "delete"):
        clear_session(response)
    return response


@router.get("/sign-in")
@open_to_strangers
async def sign_in_form(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    return await _sign_in_page(request, services, player)


@router.post("/sign-in")
@open_to_strangers
async def sign_in(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    username, password = fields.get("username", ""), fields.get("password", "")
    try:
        player = form_player(player, fields)
        if await _guest_tables(services, player) and "give-up" not in fields:
            raise Conflict("signing in would end your matches as a guest; confirm it below")
        _, token = await services.accounts.sign_in(username, password, address_of(request))
    except CapicuaError as error:
        return await _sign_in_page(request, services, player, username, error)
    if player and not player.username:
        await services.accounts.give_up_seats(player)
    return redirect(request, _next_page(request) or "/profile", token)


def _next_page(request: Request) -> str:
    path = request.query_params.get("next", "")
    return path if _OWN_PATH.fullmatch(path) else ""


async def _guest_tables(services: ServicesDep, player: Player | None) -> list[Table]:
    """The tables of a guest, who has nothing but the cookie that signing in replaces."""
    return await services.tables.unfinished(player) if player and not player.username else []


async def _sign_in_page(
    request: Request,
    services: ServicesDep,
    player: Player | None,
    username: str = "",
    error: CapicuaError | None = None,
) -> Response:
    return render(
        request,
        "accounts/sign_in.html",
        status_of(error) if error else 200,
        player=player,
        username=username,
        next_page=_next_page(request),
        unfinished=await _guest_tables(services, player),
        problem=error_text(request, error) if error else "",
    )


def _check_named(fields: Mapping[str, str]) -> None:
    if not fields.get("name", "").strip():
        raise Refusal("the form is incomplete, so nothing was changed")


async def _settings(
    request: Request,
    player: Player | None,
    fields: Mapping[str, str],
    error: CapicuaError | None = None,
) -> Response:
    """No password is ever sent back."""
    db = services_of(request).context.db
    return render(
        request,
        "accounts/settings.html",
        status_of(error) if error else 200,
        player=player,
        name=name_shown(fields, player),
        username=fields.get("username", ""),
        refused=fields.get("form", ""),
        problem=error_text(request, error) if error else "",
        done=request.query_params.get("done"),
        blocked=await blocks.listed(db, player.id) if player else (),
        lengths=limits.PASSWORD_LENGTHS,
    )
