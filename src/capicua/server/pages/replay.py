"""The replay with its review, and the page that takes a record."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from capicua.server import limits
from capicua.server.i18n import translator
from capicua.server.pages.names import level_name
from capicua.server.pages.render import render
from capicua.server.replayed import PerhapsEmpty
from capicua.server.services.replays import Replay
from capicua.server.services.table import Table
from capicua.server.web import Served, Visitor
from capicua.server.wire.replay import replay_json
from capicua.server.wire.review import replay_names

router = APIRouter()


@router.get("/replay")
async def upload_page(request: Request, services: Served, player: Visitor) -> HTMLResponse:
    history = (await services.profiles.mine(player))["history"] if player else []
    return render(request, "review/upload.html", most_bytes=limits.BODY_BYTES, history=history[:6])


@router.get("/replay/{code}")
async def replay_page(request: Request, replay: PerhapsEmpty, player: Visitor) -> HTMLResponse:
    if replay.table and not replay.record.rounds:
        return _no_rounds(request, replay, replay.table)
    words = translator(request)
    shown = await asyncio.to_thread(replay_json, words, replay)
    return render(
        request,
        "review/replay.html",
        rules=replay.record.rules,
        replay=shown,
        own_seat=replay.first_seat(player),
        in_play=bool(replay.table and not replay.table.ending),
        levels={s["bot"]: level_name(words, s["bot"]) for s in shown["seats"] if s["bot"]},
    )


def _no_rounds(request: Request, replay: Replay, table: Table) -> HTMLResponse:
    names = replay_names(translator(request), replay)
    return render(
        request,
        "review/no_rounds.html",
        rules=table.rules,
        code=table.code,
        over=bool(table.ending),
        quitters=[names[seat] for seat in replay.forfeits],
    )
