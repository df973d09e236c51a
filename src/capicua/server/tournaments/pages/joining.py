"""Entering by a link or a QR code, and becoming a helper."""

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.errors import Forbidden, Refusal, status_of
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, address_of, services_of
from capicua.server.http.forms import error_text, player_or_guest, read_form, redirect
from capicua.server.http.rendering import YEAR
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.pages.fields import Fields
from capicua.server.tournaments.pages.view import (
    ENTRANT_COOKIE,
    TournamentView,
    check_admitted,
    is_stranger,
)
from capicua.server.tournaments.stored import check_key

router = APIRouter()


@router.get("/tournaments/{code}/join")
@open_to_strangers
async def join_form(
    request: Request, stored: TournamentDep, player: OptionalPlayer, key: str = ""
) -> Response:
    check_admitted(request, stored, player)
    if stored.state.settings.venue == "room":
        check_key(key, stored.entry_key)
    return _form(TournamentView(request, stored, player), "join.html", {"key": key})


@router.post("/tournaments/{code}/join")
@open_to_strangers
async def join(
    request: Request, stored: TournamentDep, services: ServicesDep, player: OptionalPlayer
) -> Response:
    check_admitted(request, stored, player)
    fields, view = await read_form(request), TournamentView(request, stored, player)
    try:
        if stored.state.settings.venue == "room":
            return await _join_room(view, fields)
        if not (stored.state.settings.entries_open or fields.get("key")):
            raise Forbidden("entries are closed; ask the organiser")
        entering, token = await player_or_guest(request, player, fields)
        await services.entries.join(stored.code, entering, key=fields.get("key") or None)
    except CapicuaError as error:
        return _form(view, "join.html", fields, error)
    return redirect(request, view.path, token)


@router.get("/tournaments/{code}/help")
async def helper_form(
    request: Request, stored: TournamentDep, player: OptionalPlayer, key: str = ""
) -> Response:
    view = TournamentView(request, stored, player)
    if view.staff:
        return redirect(request, view.path)
    check_key(key, stored.helper_key)
    return _form(view, "help.html", {"key": key})


@router.post("/tournaments/{code}/help")
async def become_helper(
    request: Request, stored: TournamentDep, services: ServicesDep, player: OptionalPlayer
) -> Response:
    fields, view = await read_form(request), TournamentView(request, stored, player)
    try:
        check_key(fields.get("key", ""), stored.helper_key)
        helper, token = await player_or_guest(request, player, fields)
        await services.tournaments.add_helper(stored.code, helper, fields["key"])
    except CapicuaError as error:
        return _form(view, "help.html", fields, error)
    return redirect(request, view.path, token)


async def _join_room(view: TournamentView, fields: Fields) -> Response:
    """It needs no account, and one phone may enter several people."""
    request, code, key = view.request, view.stored.code, fields.get("key", "")
    people = [fields.get(each, "").strip() for each in ("name", "partner")]
    if not all(people[: view.stored.state.settings.entrant_size]):
        raise Refusal("a name is needed")
    name, entries = " / ".join(filter(None, people)), services_of(request).entries
    response = redirect(request, view.path)
    if view.me and view.me.name == name:
        return response
    if view.player and not (view.me or view.staff or is_stranger(request, view.player)):
        await entries.join(code, view.player, name, key)
        return response
    id = await entries.sign_up(code, key, name, address_of(request))
    if not (view.me or view.staff):
        response.set_cookie(ENTRANT_COOKIE, str(id), YEAR, path=view.path, httponly=True)
    return response


def _form(
    view: TournamentView, template: str, fields: Fields, error: CapicuaError | None = None
) -> Response:
    typed = {"name": view.player.name if view.player and not view.me else "", **fields}
    problem = error and error_text(view.request, error)
    return view.render(template, status_of(error) if error else 200, typed=typed, problem=problem)
