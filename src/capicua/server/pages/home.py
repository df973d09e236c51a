"""The home page: carry on, or play at once."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from capicua.core.rules import Rules
from capicua.server.i18n import Translator, translator
from capicua.server.pages.names import level_name
from capicua.server.pages.new_game import current_choice, form_page
from capicua.server.services.table import Table
from capicua.server.web import Served, Visitor

router = APIRouter()


@dataclass(frozen=True)
class Unfinished:
    code: str
    rules: Rules
    company: str
    score: str
    state: str
    your_turn: bool


@router.get("/")
async def home(request: Request, services: Served, player: Visitor) -> Response:
    _ = translator(request)
    tables = await services.tables.unfinished(player) if player else []
    unfinished = [_unfinished(_, table, table.seat_of(player)) for table in tables]
    page = form_page(request, "home.html", current_choice(request), unfinished=unfinished)
    # Coming back from a table must show that table, not the page as it was before.
    page.headers["Cache-Control"] = "no-store"
    return page


def _unfinished(_: Translator, table: Table, seat: int | None) -> Unfinished:
    others = [other for number, other in enumerate(table.seats) if number != seat]
    people = [other.person.name for other in others if other.person]
    levels = dict.fromkeys(other.bot for other in others if other.bot and not other.person)
    bots = [_("Computer ({level})", level=level_name(_, level)) for level in levels]
    company = ", ".join(people + bots)
    if table.status == "waiting" or seat is None:
        return Unfinished(table.code, table.rules, company, "", _("Waiting for players"), False)
    # Your own score comes first.
    scores = list(table.scores)
    scores.insert(0, scores.pop(table.rules.side(seat)))
    your_turn = table.turn == seat
    state = _("Your turn") if your_turn else _("In play")
    score = "–".join(map(str, scores))
    return Unfinished(table.code, table.rules, company, score, state, your_turn)
