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


def waiting_room(
    request: Request, services: Services, table: Table, player: Player | None
) -> HTMLResponse:
    people = {seat.person.id: seat.person for seat in table.seats if seat.person}
    host_id = table.setup.host_id
    return render(
        request,
        "online/closed.html" if table.ending else "online/waiting.html",
        table=snapshot(services, table, player, previous=False),
        rules=table.rules,
        seats=table.seats,
        player=player,
        host=None if host_id is None else people.get(host_id),
        expected=player is not None and player.id in people,
        link=shareable_url(request, f"/t/{table.code}"),
        levels=OPPONENTS,
        default_level=DEFAULT_LEVEL,
    )
