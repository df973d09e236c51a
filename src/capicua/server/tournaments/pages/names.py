"""Entering a whole list of names, once the staff have seen how it is read."""

import asyncio
from typing import Literal, NamedTuple

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile

from capicua.core.errors import CapicuaError
from capicua.notation.text.decoding import decode
from capicua.server import limits
from capicua.server.errors import Refusal, status_of
from capicua.server.http.dependencies import RequiredPlayer, ServicesDep
from capicua.server.http.forms import error_text, redirect
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.entries import most_entrants
from capicua.server.tournaments.name_list.reader import Name, NameList, read_names
from capicua.server.tournaments.name_list.rows import MOST_ROWS
from capicua.server.tournaments.name_list.words import folded, people_in
from capicua.server.tournaments.pages.view import TournamentView
from capicua.server.tournaments.service import check_staff
from capicua.tournaments.state import Tournament

# How the files of Excel, Numbers and LibreOffice begin.
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

router = APIRouter()


class Line(NamedTuple):
    number: int
    name: str
    doubt: Literal["entered", "twice", "long", "title", "alone"] | None

    @property
    def ticked(self) -> bool:
        return self.doubt in (None, "alone")


@router.get("/tournaments/{code}/names")
async def names_form(request: Request, stored: TournamentDep, player: RequiredPlayer) -> Response:
    check_staff(stored.state, player)
    return _page(TournamentView(request, stored, player))


@router.post("/tournaments/{code}/names")
async def names(
    request: Request, stored: TournamentDep, services: ServicesDep, player: RequiredPlayer
) -> Response:
    check_staff(stored.state, player)
    view, text = TournamentView(request, stored, player), ""
    async with request.form(max_files=1, max_fields=MOST_ROWS) as form:
        reading, found = str(form.get("reading", "")), None
        try:
            text = await _text(form)
            pairs = stored.state.settings.entrant_size == 2
            if "enter" not in form or text:
                found = await asyncio.to_thread(read_names, text, pairs)
            if "enter" not in form:
                return _page(view, text, found, reading)
            # A second tap, or another helper, may have entered some of them since.
            taken = {each.name for each in stored.state.entrants.values()}
            new = [str(name) for name in form.getlist("name") if name not in taken]
            await services.entries.add(stored.code, player, new)
        except CapicuaError as error:
            return _page(view, text, found, reading, error)
    return redirect(request, f"{view.path}?show=entrants")


async def _text(form: FormData) -> str:
    file = form.get("file")
    if not (isinstance(file, UploadFile) and file.filename):
        return str(form.get("text", ""))
    data = await file.read()
    if data.startswith(WORKBOOKS):
        raise Refusal("that is a workbook; save it as CSV, or copy its cells and paste them here")
    try:
        return await asyncio.to_thread(decode, data)
    except CapicuaError:
        raise Refusal("that is not a text file; save the list as CSV") from None


def _lines(state: Tournament, names: list[Name], left_out: list[Name]) -> list[Line]:
    pairs = state.settings.entrant_size == 2

    def same(name: str) -> frozenset[str]:
        return frozenset(map(folded, people_in(name) if pairs else [name]))

    entered, seen, lines = {same(each.name) for each in state.entrants.values()}, set(), []
    for number, name in sorted([*names, *left_out], key=lambda each: each.line):
        line = Line(number, name, None)
        if len(name) > limits.TOURNAMENT_NAME_LENGTH:
            line = line._replace(doubt="long")
        elif (number, name) in left_out:
            line = line._replace(doubt="title")
        elif same(name) in entered:
            line = line._replace(doubt="entered")
        elif same(name) in seen:
            line = line._replace(doubt="twice")
        elif pairs and len(people_in(name)) == 1:
            line = line._replace(doubt="alone")
        seen.add(same(name))
        lines.append(line)
    return lines


def _page(
    view: TournamentView,
    text: str = "",
    found: NameList | None = None,
    reading: str | None = None,
    error: CapicuaError | None = None,
) -> Response:
    state, lines = view.stored.state, []
    if found:
        reading = reading if reading in found.readings else found.plain
        if reading in found.readings:
            lines = _lines(state, found.readings[reading], found.left_out)
    return view.render(
        "names.html",
        status_of(error) if error else 200,
        text=text,
        found=found,
        reading=reading,
        lines=lines,
        places=most_entrants(state) - len(state.entrants),
        longest=limits.TOURNAMENT_NAME_LENGTH,
        most_bytes=limits.BODY_BYTES,
        problem=error and error_text(view.request, error),
    )
