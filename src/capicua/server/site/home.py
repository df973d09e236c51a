"""The home page: carry on, or play at once."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from capicua.core.rules import Rules
from capicua.i18n import Translator
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.i18n import translator
from capicua.server.tables.new_game.pages import current_choice, form_page
from capicua.table.bot_seats import bot_title
from capicua.table.state import Table

# For how long the page tells of a match that its reader missed.
CALLED_OFF_SECONDS = 3600

router = APIRouter()


@dataclass(frozen=True)
class Unfinished:
    code: str
    rules: Rules
    others: str
    score: str
    state: str
    your_turn: bool


@router.get("/")
async def home(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    _ = translator(request)
    tables = await services.tables.unfinished(player) if player else []
    unfinished = [_unfinished(_, table, table.seat_of(player)) for table in tables]
    called_off = await services.tables.called_off(player, CALLED_OFF_SECONDS) if player else []
    choice, club = current_choice(request), await services.club.details()
    return form_page(
        request,
        player,
        "site/home.html",
        choice,
        unfinished=unfinished,
        called_off=called_off,
        club=club,
    )


def _unfinished(_: Translator, table: Table, seat: int | None) -> Unfinished:
    seats = [other for number, other in enumerate(table.seats) if number != seat]
    people = [other.person.shown for other in seats if other.person]
    levels = dict.fromkeys(other.bot for other in seats if other.bot and not other.person)
    bots = [bot_title(_, bot) for bot in levels]
    others = ", ".join(people + bots)
    if table.status == "waiting" or seat is None:
        return Unfinished(table.code, table.rules, others, "", _("Waiting for players"), False)
    your_turn = table.turn == seat
    state = _("Your turn") if your_turn else _("In play")
    return Unfinished(table.code, table.rules, others, _score(_, table, seat), state, your_turn)


def _score(_: Translator, table: Table, seat: int) -> str:
    """Yours first. More than two scores would not fit."""
    scores, side = table.scores, table.rules.side(seat)
    if len(scores) == 2:
        return f"{scores[side]}–{scores[1 - side]}"
    return _("You: {points}", points=scores[side])
