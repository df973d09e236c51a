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
from capicua.table.seal import check_may_watch, check_open
from capicua.table.state import Table
from capicua.table.table_json import TableJson, table_json


async def find_table(
    connection: HTTPConnection, code: str, player: Player | None, *, fresh: bool = True
) -> Table:
    """The table as it stands, for one who may watch it."""
    table = await _by_code(connection, code, player, fresh=fresh)
    # A player's move need not wait for the other tables to be counted.
    if table.setup.shared and (fresh or table.seat_of(player) is None):
        cache = services_of(connection).cache
        table = await cache.with_open_deals(table if fresh else await cache.get(code))
    check_may_watch(table, player)
    return table


async def find_history(connection: HTTPConnection, code: str, player: Player | None) -> Table:
    """The table with all its finished rounds, less any sealed. Anyone with the code may ask."""
    table = await _by_code(connection, code, player, fresh=True)
    table = await services_of(connection).cache.whole(table)
    check_open(table, 1)
    return table


async def _by_code(
    connection: HTTPConnection, code: str, player: Player | None, *, fresh: bool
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


async def _history(request: Request, code: str, player: OptionalPlayer) -> Table:
    return await find_history(request, code, player)


TableDep = Annotated[Table, Depends(_table)]
HistoryDep = Annotated[Table, Depends(_history)]


def table_json_for(
    request: Request, table: Table, player: Player | None, *, previous: bool = True
) -> TableJson:
    """`table_json`, in the language of the request and with this server's clock."""
    _, context = translator(request), services_of(request).context
    now, resumed_at = context.now(), context.resumed_at
    return table_json(table, player, _, previous=previous, now=now, resumed_at=resumed_at)
