"""The forms that start a match on this device: against the computer, or to pass round."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from capicua.core.errors import CapicuaError, quoted
from capicua.core.rules import MAX_PLAYERS
from capicua.i18n import Translator
from capicua.server.local.engine.call import Call, Reply
from capicua.server.tables.new_game.form import Choice
from capicua.server.tables.new_game.form_values import choice_after, form_values
from capicua.table.local_match import LOCAL_LEVELS
from capicua.table.names import typed_name

PASS_AND_PLAY = "/pass-and-play"
TEMPLATES = {
    "/": "site/home.html",
    "/new": "tables/new_game.html",
    PASS_AND_PLAY: "local/pass_and_play.html",
}


class TypedSeat(NamedTuple):
    name: str
    computer: bool


def show(call: Call) -> Reply:
    """The form at `path`, for the choice in `query`, filled in from the `last` one."""
    path = call.values.get("path", "")
    if path not in TEMPLATES:
        raise CapicuaError("there is no call named {name}", name=quoted(path))
    asked, last = fields_of(call), call.values.get("last", "")
    return Reply(call.render(TEMPLATES[path], path, **values(call.words, path, asked, last)))


def values(_: Translator, path: str, asked: Mapping[str, str], last: str = "") -> dict[str, object]:
    choice, refusal = choice_after(asked, last), None
    if choice.level not in LOCAL_LEVELS:
        choice = replace(choice, level=LOCAL_LEVELS[-1])
    seats = typed_seats(asked if "players" in asked else dict(parse_qsl(last)))
    if path == PASS_AND_PLAY:
        try:
            seat_names(_, choice, seats)
        except CapicuaError as error:
            refusal = error
    return form_values(_, choice, refusal, LOCAL_LEVELS) | {
        "unfinished": [],
        "seats": seats,
        "terms": "&" + seats_query(seats) if path == PASS_AND_PLAY else "",
    }


def fields_of(call: Call) -> dict[str, str]:
    return dict(parse_qsl(call.values.get("query", ""), keep_blank_values=True))


def typed_seats(fields: Mapping[str, str]) -> list[TypedSeat]:
    """As many as any table has, so that a name outlasts a change of game."""
    numbers = range(1, MAX_PLAYERS + 1)
    return [TypedSeat(fields.get(f"name{n}", ""), f"bot{n}" in fields) for n in numbers]


def seats_query(seats: list[TypedSeat]) -> str:
    names = {f"name{n}": seat.name for n, seat in enumerate(seats, 1) if seat.name}
    bots = {f"bot{n}": "on" for n, seat in enumerate(seats, 1) if seat.computer}
    return urlencode({"shared": "on"} | names | bots)


def seat_names(_: Translator, choice: Choice, seats: list[TypedSeat]) -> list[str | None]:
    """By seat, with `None` for the computer."""
    names = [
        None if seat.computer else typed_name(seat.name) or _("Player {n}", n=n)
        for n, seat in enumerate(seats[: choice.rules().players], 1)
    ]
    people = [name.casefold() for name in names if name]
    if not people:
        raise CapicuaError("a table needs at least one person")
    for name in names:
        if name and people.count(name.casefold()) > 1:
            raise CapicuaError("two players are called {name}", name=quoted(name))
    return names
