"""Tables: opening, seating, playing, talking, and the record."""

import asyncio

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from capicua.server import limits
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import WithEntropy
from capicua.server.http.dependencies import (
    OptionalPlayer,
    RequiredPlayer,
    ServicesDep,
    is_from_page,
)
from capicua.server.http.links import qr_svg, shareable_url
from capicua.server.http.schemas import documented
from capicua.server.i18n import translator
from capicua.server.tables.awaited import AwaitedJson, awaited_json
from capicua.server.tables.bodies import Act, Assign, Join, NewTable, Say, TakeBack
from capicua.server.tables.chat import Message
from capicua.server.tables.dependencies import HistoryDep, TableDep, table_json_for
from capicua.server.tables.rematch_state import RematchJson, rematch_json
from capicua.table.private import PRIVATE
from capicua.table.table_json import ProvedDeal, TableJson, deals_json

SVG = "image/svg+xml"
AWAITED_SHOWN = 5

router = api_router("tables")


@router.post("/tables", response_model=documented(TableJson))
async def create_table(
    request: Request, body: NewTable, services: ServicesDep, player: RequiredPlayer
) -> Response:
    """Open a table. Play starts when every seat is filled."""
    table = await services.tables.create(
        player,
        body.variant,
        body.options,
        body.seats,
        clock=body.clock,
        rated=body.rated,
        public=body.public,
        entropy=body.entropy,
    )
    return plain_json(table_json_for(request, table, player))


@router.get("/tables", response_model=documented(list[TableJson]))
async def unfinished_tables(
    request: Request, services: ServicesDep, player: RequiredPlayer
) -> Response:
    """Your unfinished tables, latest move first."""
    tables = await services.tables.unfinished(player)
    return plain_json([table_json_for(request, table, player, previous=False) for table in tables])


@router.get("/me/awaited", tags=[PRIVATE])
async def awaited(services: ServicesDep, player: OptionalPlayer) -> AwaitedJson:
    """The matches that wait for you, and whether another may soon."""
    if player is None:
        return {"tables": [], "soon": False}
    tables = await services.tables.unfinished(player, AWAITED_SHOWN, practice=False)
    await services.lobby.note_host(player, tables)
    answer = awaited_json(tables, player, queued=await services.queue.is_waiting(player))
    if await services.challenges.current(player):
        answer["challenges"] = True
    await services.calls.add_to(answer, player)
    return answer


@router.get("/tables/{code}", response_model=documented(TableJson))
async def get_table(
    request: Request, table: TableDep, services: ServicesDep, player: OptionalPlayer
) -> Response:
    """The table as you may see it. Anyone who has its code may watch."""
    await services.lobby.note_host(player, [table])
    return plain_json(table_json_for(request, table, player))


@router.post("/tables/{code}/join", response_model=documented(TableJson))
async def join(
    request: Request,
    player: RequiredPlayer,
    table: TableDep,
    services: ServicesDep,
    body: Join | None = None,
) -> Response:
    """Take a seat, or move to another while the table waits."""
    body = body or Join()
    table = await services.seating.join(table.code, player, body.seat, body.entropy)
    if is_from_page(request):
        await services.offers.add(table, player)
    return plain_json(table_json_for(request, table, player))


@router.post("/tables/{code}/leave", response_model=documented(TableJson))
async def leave(
    request: Request, player: RequiredPlayer, table: TableDep, services: ServicesDep
) -> Response:
    """Give up your seat before the deal. When the host leaves, the table closes."""
    return plain_json(
        table_json_for(request, await services.seating.leave(table.code, player), player)
    )


@router.post("/tables/{code}/offer", tags=[PRIVATE], status_code=204)
async def renew_offer(player: RequiredPlayer, table: TableDep, services: ServicesDep) -> None:
    """The page of a rematch is still open, so your seat at it stands."""
    await services.offers.renew(table, player)


@router.post("/tables/{code}/seats", response_model=documented(TableJson))
async def assign_seats(
    request: Request, player: RequiredPlayer, table: TableDep, body: Assign, services: ServicesDep
) -> Response:
    """As the host, put a bot in a seat or clear one."""
    table = await services.seating.assign(table.code, player, body.seat, body.occupant)
    return plain_json(table_json_for(request, table, player))


@router.post("/tables/{code}/actions", response_model=documented(TableJson))
async def act(
    request: Request, player: RequiredPlayer, table: TableDep, body: Act, services: ServicesDep
) -> Response:
    """Take one of your `legal_actions`. The answer comes once it is on disk."""
    services.context.limiter.spend("messages", limits.MESSAGES, player.id)
    table = await services.tables.act(
        table.code, player, body.seq, body.key, body.action, body.entropy
    )
    return plain_json(table_json_for(request, table, player))


@router.post("/tables/{code}/takeback", tags=[PRIVATE], response_model=documented(TableJson))
async def take_back(
    request: Request, player: RequiredPlayer, table: TableDep, body: TakeBack, services: ServicesDep
) -> Response:
    """Against the computer, return to before your last choice of this round."""
    services.context.limiter.spend("messages", limits.MESSAGES, player.id)
    table = await services.tables.take_back(table.code, player, body.seq)
    return plain_json(table_json_for(request, table, player))


@router.post("/tables/{code}/resign", response_model=documented(TableJson))
async def resign(
    request: Request, player: RequiredPlayer, table: TableDep, services: ServicesDep
) -> Response:
    """Forfeit. With more than two players, a bot finishes your seat."""
    return plain_json(
        table_json_for(request, await services.tables.resign(table.code, player), player)
    )


@router.post("/tables/{code}/rematch", response_model=documented(TableJson))
async def rematch(
    request: Request,
    player: RequiredPlayer,
    table: TableDep,
    services: ServicesDep,
    body: WithEntropy | None = None,
) -> Response:
    """The next table, with the same seats. It starts when each person has asked for it."""
    table = await services.rematches.ask(table.code, player, body.entropy if body else None)
    if is_from_page(request):
        await services.offers.add(table, player)
    return plain_json(table_json_for(request, table, player))


@router.get("/tables/{code}/rematch", tags=[PRIVATE])
async def rematch_state(
    request: Request, table: TableDep, services: ServicesDep, player: OptionalPlayer
) -> RematchJson | None:
    """How the rematch stands for you, once someone has asked for it."""
    if table.rematch is None:
        return None
    rematch = await services.cache.get(table.rematch)
    return await rematch_json(translator(request), services.event_log, rematch, player)


@router.get("/tables/{code}/chat")
async def chat_history(
    table: TableDep, services: ServicesDep, player: OptionalPlayer
) -> list[Message]:
    return await services.chat.history(table, player)


@router.post("/tables/{code}/chat")
async def say(player: RequiredPlayer, table: TableDep, body: Say, services: ServicesDep) -> Message:
    """Send some text, or a quick phrase, to everyone at the table."""
    return await services.chat.say(table.code, player, body.text, body.phrase)


@router.get(
    "/tables/{code}/qr.svg",
    tags=[PRIVATE],
    response_class=Response,
    responses={200: {"content": {SVG: {}}}},
)
async def invitation_qr(table: TableDep, request: Request) -> Response:
    """The invitation as a QR code."""
    url = shareable_url(request, f"/t/{table.code}")
    return Response(await asyncio.to_thread(qr_svg, url), media_type=SVG)


@router.get("/tables/{code}/deals", response_model=documented(list[ProvedDeal]))
async def deals(table: HistoryDep) -> list[ProvedDeal]:
    """The proof of each finished round's deal."""
    return deals_json(table)


@router.get("/tables/{code}/record", response_class=PlainTextResponse)
async def record(table: HistoryDep, services: ServicesDep) -> Response:
    """The finished rounds, in the `.dom` format."""
    headers = {"Content-Disposition": f'inline; filename="capicua-{table.code}.dom"'}
    return PlainTextResponse(await services.tables.record(table), headers=headers)
