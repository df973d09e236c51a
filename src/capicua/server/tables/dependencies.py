"""The table that a request names, and its JSON for the one who is asking."""

from typing import Annotated

from fastapi import Depends, Request
from limits import RateLimitItem
from starlette.requests import HTTPConnection

from capicua.server import limits
from capicua.server.errors import NotFound
from capicua.server.http.dependencies import OptionalPlayer, address_of, services_of
from capicua.server.i18n import translator
from capicua.server.players.service import Player
from capicua.table.state import Table
from capicua.table.table_json import TableJson, table_json


async def find_table(
    connection: HTTPConnection, code: str, player: Player | None, *, fresh: bool = True
) -> Table:
    """An address that has guessed too often gets the same answer, right or wrong."""
    services = services_of(connection)
    try:
        table = await services.cache.get(code, fresh=fresh)
    except NotFound:
        services.context.limiter.spend(*wrong_codes(connection))
        raise
    if table.seat_of(player) is None:
        services.context.limiter.check(*wrong_codes(connection))
    return table


def wrong_codes(connection: HTTPConnection) -> tuple[str, RateLimitItem, str]:
    """One allowance of wrong codes, for tables and invitations together."""
    return "codes", limits.WRONG_CODES, address_of(connection)


async def _table(request: Request, code: str, player: OptionalPlayer) -> Table:
    # A change finds out for itself whether the cached table is behind.
    return await find_table(request, code, player, fresh=request.method == "GET")


TableDep = Annotated[Table, Depends(_table)]


def table_json_for(
    request: Request, table: Table, player: Player | None, *, previous: bool = True
) -> TableJson:
    """`table_json`, in the language of the request and with this server's clock."""
    _, context = translator(request), services_of(request).context
    now, resumed_at = context.now(), context.resumed_at
    return table_json(table, player, _, previous=previous, now=now, resumed_at=resumed_at)
