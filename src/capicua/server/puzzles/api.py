"""What the puzzle page asks of a server. `local/engine/puzzles.py` answers the same with none."""

import asyncio

from fastapi import Request, Response

from capicua import study
from capicua.server import limits
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import Body, Word
from capicua.server.http.dependencies import OptionalPlayer, RequiredPlayer, ServicesDep, address_of
from capicua.server.http.schemas import documented
from capicua.server.http.template_files import environment
from capicua.server.i18n import translator
from capicua.server.puzzles import choices
from capicua.server.puzzles.puzzle_json import (
    PuzzleOffer,
    VerdictJson,
    offer_json,
    seat_names,
    verdict_json,
)
from capicua.server.puzzles.tasks import Wanted

router = api_router("puzzles")


class PuzzleAnswer(Body):
    id: Word = ""
    day: Word = ""
    action: Word


@router.get("/puzzles/offer", response_model=documented(PuzzleOffer))
async def offer(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """The puzzle with that `id` or of that `day`, or else the next of that `theme` and `game`."""
    services.context.limiter.spend("puzzles", limits.REPLAYS, address_of(request))
    _, wanted = translator(request), Wanted.read(request.query_params, services.context.now())
    progress = await services.progress.of(player)
    task = await services.puzzles.offer(_, player, progress, wanted)
    reader = str(player.id) if player else ""
    return plain_json(await asyncio.to_thread(offer_json, _, task, wanted, progress, reader))


@router.post("/puzzles/answer", response_model=documented(VerdictJson))
async def answer(
    request: Request, player: RequiredPlayer, body: PuzzleAnswer, services: ServicesDep
) -> Response:
    """An empty `action` asks to be shown, which is a miss. Only a first try counts."""
    _, wanted = translator(request), Wanted.read(body.model_dump(), services.context.now())
    task, entry, progress = await services.puzzles.answer(_, player, wanted, body.action)
    names = seat_names(_, task)
    board = await asyncio.to_thread(study.board_link, task.puzzle.record, None, names)
    return plain_json(verdict_json(_, task, entry, progress, board))


@router.get("/puzzles/choices", response_model=dict[str, str])
async def list_choices(request: Request, services: ServicesDep, player: OptionalPlayer) -> Response:
    """The games and themes, as `html`."""
    _, wanted = translator(request), Wanted.read(request.query_params, services.context.now())
    progress = await services.progress.of(player)
    values = choices.choices_values(_, wanted, progress, with_mistakes=True)
    template = environment(_.language).get_template(choices.TEMPLATE)
    return plain_json({"html": template.render(values)})
