"""The analysis board's page, the form for its game, and its record."""

import asyncio
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse

from capicua import search
from capicua.core.errors import CapicuaError
from capicua.core.rules import OPTIONS, Rules
from capicua.core.variants import VARIANTS
from capicua.notation import write_record
from capicua.server.analysis_board.api import admit
from capicua.server.analysis_board.board_json import board_json
from capicua.server.http.dependencies import OptionalPlayer
from capicua.server.http.forms import read_form, redirect
from capicua.server.http.rendering import render
from capicua.server.i18n import translator
from capicua.server.tables.new_game.choices import DEFAULT_LEVEL
from capicua.server.tables.new_game.form import Choice, read_choice
from capicua.server.tables.new_game.pages import form_page
from capicua.study.edits import with_rules
from capicua.study.link import PATH, read_link, rules_fields, write_link
from capicua.study.moment import Moment
from capicua.table.levels import offered_levels

router = APIRouter(dependencies=[Depends(admit)])


@router.get(PATH)
async def board_page(request: Request) -> Response:
    study = await asyncio.to_thread(read_link, request.url.query)
    board = await asyncio.to_thread(board_json, translator(request), study)
    return render(
        request,
        "analysis_board/page.html",
        rules=study.rules,
        board=board,
        levels={},
        opponents=offered_levels(search.available()),
        default_level=DEFAULT_LEVEL,
    )


@router.get(f"{PATH}/record", response_class=PlainTextResponse)
async def download(request: Request) -> Response:
    """The position and the whole of the line on show. A record has no variations."""

    def text() -> str:
        study = read_link(request.url.query)
        names = study.names_in(translator(request))
        return write_record(Moment.furthest(study.start, names, study.lines.line)[0].record)

    name = 'attachment; filename="capicua-position.dom"'
    return PlainTextResponse(await asyncio.to_thread(text), headers={"Content-Disposition": name})


@router.get(f"{PATH}/game")
async def game_form(request: Request, player: OptionalPlayer) -> Response:
    """The board sends its link. The form then keeps that in `board`, beside its own fields."""
    if "board" in request.query_params:
        link, choice = request.query_params["board"], read_choice(request.query_params)
    else:
        link = request.url.query
        choice = _choice_of((await asyncio.to_thread(read_link, link)).rules)
    return _form(request, player, choice, link)


@router.post(f"{PATH}/game")
async def change_game(request: Request, player: OptionalPlayer) -> Response:
    fields = await read_form(request)
    link, choice = fields.get("board", ""), read_choice(fields)
    try:
        study = with_rules(await asyncio.to_thread(read_link, link), choice.rules())
    except CapicuaError as error:
        return _form(request, player, choice, link, error)
    return redirect(request, f"{PATH}?{write_link(study)}")


def _choice_of(rules: Rules) -> Choice:
    if rules.variant not in VARIANTS:
        return read_choice({})
    changed = {name: getattr(rules, name) for name in rules_fields(rules) if name in OPTIONS}
    if "target" in changed and "rounds" in changed:
        del changed["target" if rules.rounds else "rounds"]
    table = {"players": rules.players, "teams": rules.teams}
    return read_choice({"game": rules.variant}).version(changed | table)


def _form(
    request: Request,
    player: OptionalPlayer,
    choice: Choice,
    link: str,
    refusal: CapicuaError | None = None,
) -> Response:
    terms = "&" + urlencode({"board": link})
    return form_page(
        request, player, "analysis_board/game.html", choice, refusal, board=link, terms=terms
    )
