"""The form that sends a challenge. The answer comes in the notice on every page."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from capicua.core.errors import CapicuaError
from capicua.core.variants import VARIANTS
from capicua.server.challenges.challenge_json import OPEN_SECONDS
from capicua.server.challenges.recipients import count_by_address, find_recipient
from capicua.server.challenges.service import bot_seats
from capicua.server.errors import status_of
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import error_text, name_shown, player_or_guest, read_form, redirect
from capicua.server.http.rendering import render
from capicua.server.players.service import Player
from capicua.server.tables.new_game.friends import CLOCKS, read_clock, shown_clock
from capicua.server.tables.new_game.pages import current_choice
from capicua.table.state import Person

router = APIRouter()


async def _recipient(
    request: Request,
    player: OptionalPlayer,
    username: str | None = None,
    table: str | None = None,
    seat: int | None = None,
) -> Person:
    return await find_recipient(request, player, username, table, seat)


Recipient = Annotated[Person, Depends(_recipient)]


@router.get("/challenge")
async def challenge_form(request: Request, player: OptionalPlayer, to: Recipient) -> Response:
    return _form(request, player, to, request.query_params)


@router.post("/challenge")
async def challenge(
    request: Request, services: ServicesDep, player: OptionalPlayer, to: Recipient
) -> Response:
    fields = await read_form(request)
    try:
        count_by_address(request)
        sender, token = await player_or_guest(request, player, fields)
        await services.challenges.send(
            sender,
            to.id,
            fields.get("game", ""),
            clock=read_clock(fields),
            rated="rated" in fields,
            entropy=fields.get("entropy") or None,
        )
    except CapicuaError as error:
        return _form(request, player, to, fields, status_of(error), error_text(request, error))
    return redirect(request, "/online", token)


def _form(
    request: Request,
    player: Player | None,
    to: Person,
    fields: Mapping[str, str],
    status: int = 200,
    problem: str = "",
) -> Response:
    game = fields["game"] if fields.get("game") in VARIANTS else current_choice(request).game
    with_bots = bool(bot_seats(game))
    rated = "rated" in fields and not with_bots
    named = request.query_params
    return render(
        request,
        "challenges/form.html",
        status,
        player=player,
        to=to,
        recipient={key: named[key] for key in ("username", "table", "seat") if key in named},
        game=game,
        with_bots=with_bots,
        rated=rated,
        clock=shown_clock(fields, rated),
        clocks=CLOCKS,
        minutes=OPEN_SECONDS // 60,
        name=name_shown(fields, player),
        problem=problem,
    )
