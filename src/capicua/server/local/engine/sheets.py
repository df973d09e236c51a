"""The score pad's calls. A page sends entries, and is given the sheet as HTML."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from capicua.core.errors import CapicuaError, quoted
from capicua.pad.record import sheet_record
from capicua.pad.sheet import Header, Sheet
from capicua.server.local.engine import forms
from capicua.server.local.engine.call import Call, Reply, Saved
from capicua.server.local.engine.sheet_view import SheetView
from capicua.server.tables.new_game.form import read_choice
from capicua.table.codes import new_code
from capicua.table.names import typed_name

SHEET = "/score-pad/sheet"


def start(call: Call) -> Reply:
    """Start the sheet that a link's `query` asks for, or name the form that says what is wrong."""
    fields = forms.fields_of(call)
    choice, seats = read_choice(fields), forms.typed_seats(fields)
    try:
        rules = choice.rules()
        names = _checked_names(call, [seat.name for seat in seats[: rules.players]])
    except CapicuaError:
        form = f"{forms.SCORE_PAD}?{choice.query()}&{forms.names_query(seats)}"
        return Reply({"form": call.link(form)})
    header = Header(new_code(), rules.as_dict(), names, _today(call), choice.query())
    return Reply({"code": header.code}, _saved(SheetView(call.words, Sheet.start(header))))


def copy(call: Call) -> Reply:
    """Start a sheet with the game and the names of `sheet`, as a tournament's table gives it."""
    given = Sheet.read(call.values.get("sheet", "")).header
    header = replace(given, code=new_code(), date=_today(call))
    return Reply({"code": header.code}, _saved(SheetView(call.words, Sheet.start(header))))


def open_(call: Call) -> Reply:
    return Reply(_render(call, "page", SheetView(call.words, Sheet.read(call.saved))))


def enter(call: Call) -> Reply:
    """Add the `entries`, if any. The answer has the details of `round`, if that is given."""
    view = SheetView(call.words, Sheet.read(call.saved).add(_entries(call)))
    number = call.number("round") if "round" in call.values else 0
    html = _render(call, "board", view, opened=view.row(number))
    return Reply(html, None if view.sheet.text == call.saved else _saved(view))


def preview(call: Call) -> Reply:
    """What `round` would come to after the `entries`, which are not kept."""
    view = SheetView(call.words, Sheet.read(call.saved).add(_entries(call)))
    return Reply(_render(call, "preview", view, row=view.row(call.number("round"))))


def record(call: Call) -> Reply:
    view = SheetView(call.words, Sheet.read(call.saved))
    header = view.sheet.header
    name = f"capicua-{header.date}-{header.code}.dom"
    return Reply({"name": name, "text": sheet_record(view.sheet, view.names)})


def _entries(call: Call) -> list[dict[str, Any]]:
    text = call.values.get("entries", "[]")
    try:
        entries = [{**entry} for entry in json.loads(text)]
    except (ValueError, TypeError, RecursionError):
        raise CapicuaError("the score pad cannot read {value}", value=quoted(text)) from None
    for entry in entries:
        if isinstance(names := entry.get("names"), list):
            entry["names"] = _checked_names(call, [*map(str, names)])
    return entries


def _checked_names(call: Call, typed: list[str]) -> list[str]:
    names = [typed_name(name) for name in typed]
    forms.refuse_repeats([forms.player_name(call.words, n, name) for n, name in enumerate(names)])
    return names


def _today(call: Call) -> str:
    """The page's date, since only it knows the time zone."""
    date = call.values.get("date", "")
    is_date = re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", date)
    return date if is_date else datetime.fromtimestamp(call.now, UTC).date().isoformat()


def _render(call: Call, part: str, view: SheetView, **values: object) -> str:
    named = forms.names_query([forms.TypedSeat(name, False) for name in view.sheet.notes.names])
    query = f"{view.sheet.header.form}&{named}"
    return call.render(f"local/pad/{part}.html", SHEET, pad=view, again=query, **values)


def _saved(view: SheetView) -> Saved:
    sheet, now = view.sheet, view.now
    card = {
        "kind": "sheet",
        "game": sheet.rules.variant,
        "names": [name for side in view.typed_sides if (name := " & ".join(side))],
        "level": None,
        "scores": now.scores,
        "rounds": sum(row.over for row in now.rows),
        "finished": now.winners is not None,
    }
    return Saved(sheet.header.code, sheet.text, card)
