"""The puzzle page. It is the same for every puzzle and every player: its script asks for one."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from capicua.server.http.rendering import render

router = APIRouter()


@router.get("/puzzles")
async def puzzles_page(request: Request) -> HTMLResponse:
    return render(request, "puzzles/page.html")
