"""A table before its first deal: the invitation, and the seats as they fill."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from capicua import search
from capicua.server.http.dependencies import ServicesDep
from capicua.server.http.links import shareable_url
from capicua.server.http.rendering import render
from capicua.server.i18n import translator
from capicua.server.players.service import Player
from capicua.server.tables.dependencies import table_json_for
from capicua.server.tables.new_game.choices import DEFAULT_LEVEL
from capicua.server.tables.rematch_state import rematch_json
from capicua.table.levels import offered_levels
from capicua.table.state import NAMELESS, Table


async def waiting_room(
    request: Request, services: ServicesDep, table: Table, player: Player | None
) -> HTMLResponse:
    if table.setup.fixture:
        stored = await services.tournaments.get(table.setup.fixture.tournament)
        return _tournament_room(request, table, player, stored.state.settings.name)
    await services.offers.renew(table, player)
    await services.lobby.note_host(player, [table])
    host_id, rematch = table.setup.host_id, None
    people = await services.event_log.people([] if host_id is None else [host_id])
    latest = table.departures[-1] if table.departures else None
    if table.is_rematch:
        rematch = await rematch_json(translator(request), services.event_log, table, player)
    return render(
        request,
        "tables/closed.html" if table.ending else "tables/waiting.html",
        table=table_json_for(request, table, player, previous=False),
        rules=table.rules,
        seats=table.seats,
        player=player,
        host=None if host_id is None else people[host_id],
        expected=player is not None and table.seat_held_by(player.id) is not None,
        someone_left=latest and latest.why == "left" and not table.seats[latest.seat].person,
        rematch=rematch,
        rematch_of=table.rematch_of,
        link=shareable_url(request, f"/t/{table.code}"),
        levels=offered_levels(search.available()),
        default_level=DEFAULT_LEVEL,
    )


def _tournament_room(
    request: Request, table: Table, player: Player | None, name: str
) -> HTMLResponse:
    seat = table.seat_of(player)
    absent = (each.person for each in table.seats if each.kind == "open")
    return render(
        request,
        "tables/tournament_room.html",
        table=table_json_for(request, table, player, previous=False),
        rules=table.rules,
        seats=table.seats,
        player=player,
        host=None,
        tournament_name=name,
        expected=player is not None and table.seat_held_by(player.id) is not None,
        absent=[person.shown if person else NAMELESS for person in absent],
        won=seat is not None and table.rules.side(seat) in table.sides_present,
    )
