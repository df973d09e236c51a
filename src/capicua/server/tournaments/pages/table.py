"""What a table's QR code opens: the score pad for its match, from which the result is sent."""

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.pad.sheet import Header, Sheet
from capicua.server.errors import Conflict
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.api import plain_json
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import read_form
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.name_list.words import people_in
from capicua.server.tournaments.pages.fields import read_result
from capicua.server.tournaments.pages.view import TournamentView, moment, refusal_json
from capicua.server.tournaments.stored import check_key
from capicua.table.names import NAME_LENGTH
from capicua.tournaments.state import Round, Table

PATH = "/tournaments/{code}/rounds/{n}/tables/{m}"

router = APIRouter()


@router.get(PATH)
@open_to_strangers
async def table_page(
    request: Request, stored: TournamentDep, player: OptionalPlayer, n: int, m: int, key: str = ""
) -> Response:
    if stored.state.settings.venue != "room":
        raise Conflict("an online match reports its own result")
    check_key(key, stored.table_key(n, m))
    view, round = TournamentView(request, stored, player), stored.state.round(n)
    table = round.table(m)
    sheet = _blank_sheet(view, round, table)
    return view.render("table.html", round=round, table=table, key=key, sheet=sheet.text)


@router.post(PATH)
@open_to_strangers
async def send_result(
    request: Request, stored: TournamentDep, services: ServicesDep, n: int, m: int, key: str = ""
) -> Response:
    try:
        result = read_result(await read_form(request), stored.state.round(n).table(m))
        changed = await services.tournaments.report(stored.code, n, m, key, result)
    except CapicuaError as error:
        return refusal_json(request, error)
    return plain_json({"seq": changed.state.seq})


def _blank_sheet(view: TournamentView, round: Round, table: Table) -> Sheet:
    """Seats go round the table, so partners are not next to each other in the names."""
    settings = view.stored.state.settings
    rules, sides = settings.rules_for(len(table.sides)), [[*map(view.name, s)] for s in table.sides]
    if settings.entrant_size == 2:
        sides = [[*people_in(name), ""] for (name,) in sides]
    seats = (sides[seat % rules.sides][seat // rules.sides] for seat in range(rules.players))
    names = [name[:NAME_LENGTH].strip() for name in seats]
    date = moment(round.drawn_at).date().isoformat()
    return Sheet.start(Header("", rules.as_dict(), names, date, f"game={rules.variant}"))
