"""Learning from a game: replays, their reviews, trying a move again, and hints."""

import asyncio

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import Field, StrictInt

from capicua.core.errors import CapicuaError
from capicua.notation import RecordError, write_record
from capicua.notation.record.turn import to_move
from capicua.notation.text.decoding import decode
from capicua.server.analysis.dependencies import ReplayDep
from capicua.server.analysis.hints import view_to_advise
from capicua.server.analysis.replay_json import ReplayJson, StepsJson, replay_json, steps_json
from capicua.server.analysis.review_json import (
    AdviceJson,
    HintJson,
    ReviewJson,
    advice_json,
    hint_json,
    network_hint_json,
    replay_names,
    review_json,
)
from capicua.server.errors import status_of
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import Body
from capicua.server.http.dependencies import OptionalPlayer, RequiredPlayer, ServicesDep, address_of
from capicua.server.http.schemas import documented
from capicua.server.i18n import translator
from capicua.server.tables.dependencies import TableDep, table_json_for
from capicua.table.network_hints import NetworkHintJson
from capicua.table.record import table_record
from capicua.table.table_json import TableJson

router = api_router("reviews")

_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class TryAgain(Body):
    round: StrictInt
    at: StrictInt = Field(description="How many actions of that round stand")


@router.post("/replays", openapi_extra=_A_FILE, response_model=dict[str, str])
async def upload(request: Request, services: ServicesDep) -> Response:
    """Bring a `.dom` record, in any usual encoding. The answer has its `code`."""
    data = await request.body()
    try:
        return plain_json({"code": await services.replays.upload(data, address_of(request))})
    except CapicuaError as error:
        if status_of(error) != 422:
            raise
        # The page puts the file in its box to be corrected, and selects the line.
        line = error.line if isinstance(error, RecordError) else None
        text = await asyncio.to_thread(_text_of, data)
        return JSONResponse(
            {"detail": translator(request).error(error), "line": line, "text": text}, 422
        )


def _text_of(data: bytes) -> str | None:
    try:
        text = decode(data)
    except CapicuaError:
        return None
    return None if "\0" in text else text


@router.get("/replays/{code}", response_model=documented(ReplayJson))
async def get_replay(replay: ReplayDep, request: Request) -> Response:
    """The players and rounds of an upload, or the finished rounds of the table with that code."""
    return plain_json(await asyncio.to_thread(replay_json, translator(request), replay))


@router.get("/replays/{code}/rounds/{number}", response_model=documented(StepsJson))
async def replay_round(request: Request, replay: ReplayDep, number: int) -> Response:
    """Every position of a round, with each hand as far as the record tells it."""
    return plain_json(
        await asyncio.to_thread(steps_json, translator(request), replay.round(number))
    )


@router.get("/replays/{code}/record", response_class=PlainTextResponse)
async def download(replay: ReplayDep) -> Response:
    """The `.dom` file."""
    if replay.table:
        text = await asyncio.to_thread(table_record, replay.table)
    else:
        text = await asyncio.to_thread(write_record, replay.record)
    name = f'attachment; filename="capicua-{replay.code}.dom"'
    return PlainTextResponse(text, headers={"Content-Disposition": name})


@router.post("/replays/{code}/review", response_model=documented(ReviewJson))
async def ask_for_review(replay: ReplayDep, request: Request, services: ServicesDep) -> Response:
    """Have the finished rounds reviewed. GET the review until its `status` is `done`."""
    progress = await services.reviews.ask(replay, address_of(request))
    return plain_json(review_json(translator(request), replay, progress))


@router.get("/replays/{code}/review", response_model=documented(ReviewJson))
async def get_review(replay: ReplayDep, request: Request, services: ServicesDep) -> Response:
    """The `rounds` reviewed so far, out of `total`."""
    progress = await services.reviews.progress(replay)
    return plain_json(review_json(translator(request), replay, progress))


@router.get("/replays/{code}/advice", response_model=documented(AdviceJson))
async def advice(
    replay: ReplayDep, request: Request, services: ServicesDep, player: OptionalPlayer
) -> Response:
    """Where an upload breaks off: the actions of the seat on turn, the best first."""
    _ = translator(request)
    seat, view = to_move(replay.record, replay_names(_, replay))
    given = await services.hints.advise(view, player.id if player else address_of(request))
    return plain_json(advice_json(_, replay, seat, given))


@router.post("/replays/{code}/tables", response_model=documented(TableJson))
async def try_again(
    request: Request,
    player: RequiredPlayer,
    replay: ReplayDep,
    body: TryAgain,
    services: ServicesDep,
) -> Response:
    """Play on from a move, in the mover's seat, against the computer."""
    table = await services.replays.try_again(replay, player, body.round, body.at)
    return plain_json(table_json_for(request, table, player))


@router.get("/tables/{code}/hint", response_model=documented(HintJson | NetworkHintJson))
async def hint(
    player: RequiredPlayer, table: TableDep, request: Request, services: ServicesDep
) -> Response:
    """Against the computer only: your actions, the best first, and who may hold each tile.

    If the search is missing or has failed, there is only the network's choice, with no figures.
    """
    _, view = translator(request), view_to_advise(table, player)
    if given := await services.hints.give(view, player):
        return plain_json(hint_json(_, table, given))
    return plain_json(await services.workers.run_here(network_hint_json, _, table, view))
