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


def check_same_player(fields: Mapping[str, str], player: Player | None) -> None:
    """A form that was drawn for one player never acts for another, or for a new guest."""
    if fields.get("player_id", "") not in ("", str(player and player.id)):
        raise Conflict(
            "you were signed out, or signed in as someone else, after this page was opened; "
            "nothing was changed"
        )


async def player_or_guest(
    request: Request, player: Player | None, name: str = ""
) -> tuple[Player, str | None]:
    """The player, under `name` if one was typed. A newcomer also gets a token."""
    if player is None:
        return await new_guest(request, name)
    if name.strip() and name != player.name:
        player = await services_of(request).accounts.rename(player, name)
    return player, None


def redirect(request: Request, path: str, token: str | None = None) -> Response:
    response = RedirectResponse(path, 303)
    if token:
        set_session(request, response, token)
    return response


def error_text(request: Request, error: CapicuaError) -> str:
    return sentence(translator(request).error(error))
