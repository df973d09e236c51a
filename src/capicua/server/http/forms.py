"""Reading a posted form, and answering it."""

from collections.abc import Mapping

from fastapi import Request, Response
from starlette.responses import RedirectResponse

from capicua.core.errors import CapicuaError
from capicua.i18n.translator import sentence
from capicua.server.errors import Conflict
from capicua.server.http.dependencies import new_guest, services_of, set_session
from capicua.server.i18n import translator
from capicua.server.players.service import Player


async def read_form(request: Request) -> dict[str, str]:
    async with request.form(max_files=0, max_fields=100) as form:
        return {name: value for name, value in form.items() if isinstance(value, str)}


def _is_stale(fields: Mapping[str, str], player: Player | None) -> bool:
    """Whether the form was drawn for someone else. A newcomer may have become a guest since."""
    drawn_for = fields.get("player_id")
    if drawn_for == "":
        return bool(player and player.username)
    return drawn_for not in (None, player and str(player.id))


def form_player(player: Player | None, fields: Mapping[str, str]) -> Player | None:
    """The player for whom a form may act: the one that it was drawn for."""
    if _is_stale(fields, player):
        raise Conflict(
            "you were signed out, or signed in as someone else, after this page was opened; "
            "nothing was changed"
        )
    return player


async def player_or_guest(
    request: Request, player: Player | None, fields: Mapping[str, str]
) -> tuple[Player, str | None]:
    """The form's player, under its `name` if one was typed. A newcomer also gets a token."""
    player, name = form_player(player, fields), fields.get("name", "")
    if player is None:
        return await new_guest(request, name)
    if name.strip() and name != player.name:
        player = await services_of(request).accounts.rename(player, name)
    return player, None


def name_shown(fields: Mapping[str, str], player: Player | None) -> str:
    """For the name field: what was typed, unless it was typed for someone else."""
    own = player.name if player else ""
    return own if _is_stale(fields, player) else fields.get("name", own)


def redirect(request: Request, path: str, token: str | None = None) -> Response:
    response = RedirectResponse(path, 303)
    if token:
        set_session(request, response, token)
    return response


def error_text(request: Request, error: CapicuaError) -> str:
    return sentence(translator(request).error(error))
