"""What the analysis board's page asks. The link is the whole state, so nothing is stored."""

import asyncio
from random import Random
from typing import Any

from fastapi import Request, Response
from pydantic import StrictInt
from typing_extensions import TypedDict

from capicua.core.round_setup import checked_seat
from capicua.review.wording import with_reason_text
from capicua.server import limits
from capicua.server.analysis_board.board_json import BoardJson, board_json
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import Body, Word
from capicua.server.http.dependencies import (
    OptionalPlayer,
    RequiredPlayer,
    ServicesDep,
    address_of,
    services_of,
)
from capicua.server.http.schemas import documented
from capicua.server.i18n import translator
from capicua.server.tables.dependencies import table_json_for
from capicua.study.changes import Change, Kind, changed
from capicua.study.link import read_link
from capicua.study.moment import Moment
from capicua.table.table_json import TableJson

router = api_router("analysis board")


class Linked(Body):
    link: str


class ChangeBody(Body):
    kind: Kind
    seat: StrictInt = 0
    number: StrictInt = 0
    text: Word = ""


class Changed(Linked):
    change: ChangeBody | None = None


class PlayOn(Linked):
    seat: StrictInt
    level: Word


class BoardAdviceJson(TypedDict):
    seat: int | None
    """Whose view it rests on; with none, a spectator's."""
    options: list[dict[str, Any]]
    """Empty unless that seat is on turn."""
    tiles: dict[str, list[float]]


class ExactValueJson(TypedDict):
    action: str
    points: int


class ExactJson(TypedDict):
    values: list[ExactValueJson]
    """The best first."""


def admit(request: Request) -> None:
    limiter = services_of(request).context.limiter
    limiter.spend("board calls", limits.BOARD_CALLS, address_of(request))


async def _moment(request: Request, link: str) -> Moment:
    def read() -> Moment:
        study = read_link(link)
        return Moment(study.start, study.names_in(translator(request)), study.lines.path)

    admit(request)
    return await asyncio.to_thread(read)


@router.post("/board", response_model=documented(BoardJson))
async def board(request: Request, body: Changed) -> Response:
    """The board at that link, after the change if there is one."""
    words = translator(request)

    def answer() -> BoardJson:
        study = read_link(body.link)
        if body.change:
            study = changed(study, Change(**body.change.model_dump()), study.names_in(words))
        return board_json(words, study)

    admit(request)
    return plain_json(await asyncio.to_thread(answer))


@router.post("/board/advice", response_model=documented(BoardAdviceJson))
async def advice(
    request: Request, body: Linked, services: ServicesDep, player: OptionalPlayer
) -> Response:
    """The value of each action and the chances of each tile, on what one seat can know."""
    moment, owner = await _moment(request, body.link), player.id if player else address_of(request)
    options, tiles = await services.analysis_board.advise(moment, owner)
    answer: BoardAdviceJson = {
        "seat": moment.viewer,
        "options": [with_reason_text(each, moment.names, translator(request)) for each in options],
        "tiles": {str(tile): list(chances) for tile, chances in tiles.items()},
    }
    return plain_json(answer)


@router.post("/board/exact", response_model=documented(ExactJson))
async def exact(
    request: Request, body: Linked, services: ServicesDep, player: OptionalPlayer
) -> Response:
    """The value of each action with all hands open."""
    moment, owner = await _moment(request, body.link), player.id if player else address_of(request)
    values = await services.analysis_board.solve(moment, owner)
    answer: ExactJson = {"values": [{"action": each, "points": values[each]} for each in values]}
    return plain_json(answer)


@router.post("/board/tables", response_model=documented(TableJson))
async def play_on(
    request: Request, body: PlayOn, services: ServicesDep, player: RequiredPlayer
) -> Response:
    """Play on from the position against the computer. Unknown tiles are dealt at random."""
    moment = await _moment(request, body.link)
    rules = moment.view.rules
    moment.check_in_play()
    seats = [f"bot:{body.level}"] * rules.players
    seats[checked_seat(rules, body.seat)] = "me"
    position = await asyncio.to_thread(moment.filled, Random())
    table = await services.tables.open(player, rules, seats, position=position)
    return plain_json(table_json_for(request, table, player))
