"""The replay with its review, a record's score sheet, and the page that takes a record."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from capicua.i18n.names import level_name
from capicua.server import limits
from capicua.server.analysis.dependencies import MaybeEmptyReplayDep, ReplayDep
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replay_json import replay_json
from capicua.server.analysis.review_json import replay_names
from capicua.server.analysis.score_sheet import sheet_rows, side_names
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.forms import redirect
from capicua.server.http.rendering import render
from capicua.server.i18n import translator
from capicua.study import board_link
from capicua.table.state import Table

router = APIRouter()


@router.get("/replay")
async def upload_page(
    request: Request, services: ServicesDep, player: OptionalPlayer
) -> HTMLResponse:
    history = (await services.profiles.mine(player))["history"] if player else []
    return render(
        request, "analysis/upload.html", most_bytes=limits.BODY_BYTES, history=history[:6]
    )


@router.get("/replay/{code}")
async def replay_page(
    request: Request, replay: MaybeEmptyReplayDep, player: OptionalPlayer
) -> HTMLResponse:
    if replay.record.points_rounds:
        return await asyncio.to_thread(_score_sheet, request, replay)
    return await moves_page(request, replay, player)


@router.get("/replay/{code}/moves")
async def moves_page(
    request: Request, replay: MaybeEmptyReplayDep, player: OptionalPlayer
) -> HTMLResponse:
    if replay.table and not replay.record.rounds:
        return _no_rounds(request, replay, replay.table)
    if not replay.record.played:
        return await asyncio.to_thread(_score_sheet, request, replay)
    words = translator(request)
    shown = await asyncio.to_thread(replay_json, words, replay)
    return render(
        request,
        "analysis/replay.html",
        rules=replay.record.rules,
        replay=shown,
        own_seat=replay.first_seat(player),
        in_play=bool(replay.table and not replay.table.ending),
        levels={s["bot"]: level_name(words, s["bot"]) for s in shown["seats"] if s["bot"]},
    )


@router.get("/replay/{code}/board")
async def to_board(request: Request, replay: ReplayDep, round: int, move: int = 0) -> Response:
    """Only a round of the replay's record can go there, so a round in play stays secret."""
    names = replay_names(translator(request), replay)
    return redirect(request, await asyncio.to_thread(board_link, replay.round(round), move, names))


def _score_sheet(request: Request, replay: Replay) -> HTMLResponse:
    words, record = translator(request), replay.record
    names = replay_names(words, replay)
    return render(
        request,
        "analysis/score_sheet.html",
        code=replay.code,
        record=record,
        names=names,
        sides=side_names(record, names),
        rows=sheet_rows(words, record),
    )


def _no_rounds(request: Request, replay: Replay, table: Table) -> HTMLResponse:
    names = replay_names(translator(request), replay)
    return render(
        request,
        "analysis/no_rounds.html",
        rules=table.rules,
        code=table.code,
        over=bool(table.ending),
        quitters=[names[seat] for seat in replay.forfeits],
    )
