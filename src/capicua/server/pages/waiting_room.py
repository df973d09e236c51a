"""A table before its first deal: the invitation, and the seats as they fill."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from capicua.server.invitations import shareable_url
from capicua.server.pages.choices import DEFAULT_LEVEL, OPPONENTS
from capicua.server.pages.render import render
from capicua.server.services.assembly import Services
from capicua.server.services.players import Player
from capicua.server.services.table import Table
from capicua.server.web import snapshot


async def waiting_room(
    request: Request, services: Services, table: Table, player: Player | None
) -> HTMLResponse:
    host_id = table.setup.host_id
    latest = table.departures[-1] if table.departures else None
    people = await services.rooms.journal.people(
        id for id in (host_id, latest and latest.player_id) if id is not None
    )
    return render(
        request,
        "online/closed.html" if table.ending else "online/waiting.html",
        table=snapshot(services, table, player, previous=False),
        rules=table.rules,
        seats=table.seats,
        player=player,
        host=None if host_id is None else people[host_id],
        host_is_away=table.host_is_away,
        expected=player is not None and table.seat_held_by(player.id) is not None,
        departure=latest if latest and not table.seats[latest.seat].person else None,
        departed=latest and people[latest.player_id],
        is_rematch=table.is_rematch,
        rematch_of=table.rematch_of,
        link=shareable_url(request, f"/t/{table.code}"),
        levels=OPPONENTS,
        default_level=DEFAULT_LEVEL,
    )
