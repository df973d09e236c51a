"""The forms that start a match on this device: against the computer, to pass round, or on a
score pad."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from capicua.core.errors import CapicuaError, quoted
from capicua.core.rules import MAX_PLAYERS
from capicua.i18n import Translator
from capicua.server.local.engine.call import Call, Reply
from capicua.server.tables.new_game.choices import DEFAULT_LEVEL, FIRST_LOCAL_LEVELS
from capicua.server.tables.new_game.form import Choice
from capicua.server.tables.new_game.form_values import form_values
from capicua.server.tables.new_game.links import choice_after
from capicua.table.levels import playable
from capicua.table.local_match import LOCAL_BOTS
from capicua.table.names import typed_name

PASS_AND_PLAY = "/pass-and-play"
SCORE_PAD = "/score-pad"
TEMPLATES = {
    "/": "site/home.html",
    "/new": "tables/new_game.html",
    PASS_AND_PLAY: "local/pass_and_play.html",
    SCORE_PAD: "local/pad/form.html",
}


class TypedSeat(NamedTuple):
    name: str
    computer: bool


def show(call: Call) -> Reply:
    """The form at `path`, for the choice in `query`, filled in from the `last` one."""
    path = call.values.get("path", "")
    # A server draws its own home page, which has more on it.
    if path not in TEMPLATES or (path == "/" and not call.addresses.version):
        raise CapicuaError("there is no form at {path}", path=quoted(path))
    asked, last = fields_of(call), call.values.get("last", "")
    return Reply(call.render(TEMPLATES[path], path, **values(call.words, path, asked, last)))


def values(_: Translator, path: str, asked: Mapping[str, str], last: str = "") -> dict[str, object]:
    choice, refusal = choice_after(asked, last, path), None
    if playable(choice.level, searches=False) not in LOCAL_BOTS:
        choice = replace(choice, level=DEFAULT_LEVEL)
    seats = typed_seats(asked if "players" in asked else dict(parse_qsl(last)))
    terms = {PASS_AND_PLAY: seats_query(seats), SCORE_PAD: names_query(seats)}
    if path in terms:
        try:
            seat_names(_, choice, seats)
        except CapicuaError as error:
            refusal = error
    levels = FIRST_LOCAL_LEVELS if path == "/" else ()
    return form_values(_, choice, refusal, searches=False, levels=levels) | {
        "player": None,
        "unfinished": [],
        "seats": seats,
        "terms": f"&{terms[path]}" if terms.get(path) else "",
    }


def fields_of(call: Call) -> dict[str, str]:
    return dict(parse_qsl(call.values.get("query", ""), keep_blank_values=True))


def typed_seats(fields: Mapping[str, str]) -> list[TypedSeat]:
    """As many as any table has, so that a name outlasts a change of game."""
    numbers = range(1, MAX_PLAYERS + 1)
    return [TypedSeat(fields.get(f"name{n}", ""), f"bot{n}" in fields) for n in numbers]


def seats_query(seats: list[TypedSeat]) -> str:
    bots = {f"bot{n}": "on" for n, seat in enumerate(seats, 1) if seat.computer}
    return urlencode({"shared": "on"} | _name_fields(seats) | bots)


def names_query(seats: list[TypedSeat]) -> str:
    return urlencode(_name_fields(seats))


def seat_names(_: Translator, choice: Choice, seats: list[TypedSeat]) -> list[str | None]:
    """By seat, with `None` for the computer."""
    names = [
        None if seat.computer else player_name(_, n, typed_name(seat.name))
        for n, seat in enumerate(seats[: choice.rules().players])
    ]
    people = [name for name in names if name]
    if not people:
        raise CapicuaError("a table needs at least one person")
    refuse_repeats(people)
    return names


def player_name(_: Translator, seat: int, name: str) -> str:
    return name or _("Player {n}", n=seat + 1)


def refuse_repeats(names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise CapicuaError("two players are called {name}", name=quoted(name))


def _name_fields(seats: list[TypedSeat]) -> dict[str, str]:
    return {f"name{n}": seat.name for n, seat in enumerate(seats, 1) if seat.name}
