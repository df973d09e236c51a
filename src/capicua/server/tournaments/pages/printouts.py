"""What leaves the desk: the printouts, the projector's view, and the standings as CSV."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from capicua.server.errors import Refusal
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.dependencies import OptionalPlayer
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.pages.standings_csv import standings_csv
from capicua.server.tournaments.pages.view import TournamentView, check_admitted, qr_image
from capicua.server.tournaments.service import check_staff

router = APIRouter()


@router.get("/tournaments/{code}/print/{what}")
@open_to_strangers
async def printout(
    request: Request,
    stored: TournamentDep,
    player: OptionalPlayer,
    what: Literal["pairings", "sheets", "standings", "poster"],
    round: int | None = None,
    table: int | None = None,
) -> Response:
    check_admitted(request, stored, player)
    view, state = TournamentView(request, stored, player), stored.state
    values: dict[str, object] = {}
    if what in ("sheets", "poster"):
        # They carry keys.
        check_staff(state, player)
        if state.settings.venue != "room":
            raise Refusal("an online tournament needs no paper")
    if what in ("pairings", "sheets"):
        values["round"] = asked = state.round(round or len(state.rounds) or 1)
    if what == "sheets":
        tables = asked.tables if table is None else (asked.table(table),)
        links = [view.url + view.table_path(asked, each) for each in tables]
        codes = await asyncio.to_thread(lambda: list(map(qr_image, links)))
        values["sheets"] = list(zip(tables, links, codes, strict=True))
    return view.render(f"print/{what}.html", 200, **values)


@router.get("/tournaments/{code}/projector")
@open_to_strangers
async def projector(request: Request, stored: TournamentDep, player: OptionalPlayer) -> Response:
    check_admitted(request, stored, player)
    return TournamentView(request, stored, player).render("projector.html")


@router.get("/tournaments/{code}/standings.csv")
@open_to_strangers
async def standings_file(
    request: Request,
    stored: TournamentDep,
    player: OptionalPlayer,
    separator: Literal["comma", "semicolon"] = "comma",
) -> Response:
    check_admitted(request, stored, player)
    text = standings_csv(TournamentView(request, stored, player), separator == "semicolon")
    headers = {"Content-Disposition": f'attachment; filename="capicua-{stored.code}.csv"'}
    # Without the byte-order mark, Excel garbles accents.
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")
