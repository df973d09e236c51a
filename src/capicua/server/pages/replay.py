"""The replay with its review, and the page that takes a record."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from capicua.server import limits
from capicua.server.i18n import translator
from capicua.server.pages.names import level_name
from capicua.server.pages.render import render
from capicua.server.replayed import Replayed
from capicua.server.web import Served, Visitor
from capicua.server.wire.replay import replay_json

router = APIRouter()


@router.get("/replay")
async def upload_page(request: Request, services: Served, player: Visitor) -> HTMLResponse:
    history = (await services.profiles.mine(player))["history"] if player else []
    return render(request, "review/upload.html", most_bytes=limits.BODY_BYTES, history=history[:6])


@router.get("/replay/{code}")
async def replay_page(request: Request, replay: Replayed, player: Visitor) -> HTMLResponse:
    words, shown = translator(request), await asyncio.to_thread(replay_json, replay)
    return render(
        request,
        "review/replay.html",
        rules=replay.record.rules,
        replay=shown,
        own_seat=replay.first_seat(player),
        in_play=bool(replay.table and not replay.table.ending),
        levels={s["bot"]: level_name(words, s["bot"]) for s in shown["seats"] if s["bot"]},
    )
