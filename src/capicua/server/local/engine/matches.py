"""Playing a local match. A page is given views, and never the match's text."""

from collections.abc import Iterable
from typing import Any

from capicua.core.errors import CapicuaError
from capicua.core.shuffle import seed_text
from capicua.daily import deal
from capicua.server.local.engine import forms
from capicua.server.local.engine.call import Call, Reply, Saved
from capicua.server.local.engine.results import entries_of
from capicua.server.tables.ladder import rung_at
from capicua.server.tables.new_game.form import read_choice
from capicua.server.tables.new_game.form_values import GUIDED_GAME
from capicua.table.codes import new_code
from capicua.table.levels import level_names
from capicua.table.local_match import Header, LocalMatch
from capicua.table.table_json import TableJson, table_json

TABLE = "/local/table"
MATCHES_CACHED = 32

# By their text, so that a move need not replay the log. Only one who has a text can find it.
_latest: dict[str, LocalMatch] = {}


def start(call: Call) -> Reply:
    """Deal the match that a form's `query` asks for, or name the form that says what is wrong."""
    _, fields = call.words, forms.fields_of(call)
    if "daily" in fields:
        day = deal.read_released_day(fields["daily"], call.now)
        match = deal.start(day, _("Player"), call.now)
        return Reply({"code": match.header.code}, saved(match))
    choice = GUIDED_GAME if "guide" in fields else read_choice(fields)
    shared, seats = "shared" in fields, forms.typed_seats(fields)
    choice = choice.without_opponent() if shared else choice
    form = choice.query() + ("&" + forms.seats_query(seats) if shared else "")
    try:
        rules = choice.rules()
        alone = [_("Player"), *[None] * (rules.players - 1)]
        names = forms.seat_names(_, choice, seats) if shared else alone
        header = Header(
            new_code(), rules.as_dict(), names, seed_text(call.values.get("seed")), form
        )
        match = LocalMatch.start(header, choice.level, call.now)
    except CapicuaError:
        return Reply({"form": call.link(f"{forms.PASS_AND_PLAY if shared else '/new'}?{form}")})
    return Reply({"code": header.code}, saved(match))


def open_(call: Call) -> Reply:
    """The table's page, and its tables from where the match was left."""
    match = read(call)
    played = _play_on(call, match, None, opening=True)
    html = call.render(
        "local/table_body.html",
        TABLE,
        rules=match.table.rules,
        code=match.header.code,
        again=f"{TABLE}?{match.header.form}",
        shared=match.shared,
        daily=match.header.daily,
        levels=level_names(call.words, searches=False),
        has_hints=match.has_hints,
        rung=rung_at(call.words, match.table, min(match.header.people)),
    )
    return played._replace(answer={"html": html, "tables": played.answer})


def look(call: Call) -> Reply:
    """The table as it stands. On a shared device, `seat` has just been handed it."""
    seat = call.number("seat") if "seat" in call.values else None
    return _play_on(call, read(call), seat, opening=True)


def act(call: Call) -> Reply:
    before, seat = _at_seq(call), call.number("seat")
    return _play_on(call, before.act(seat, call.values.get("action", ""), call.now), seat)


def take_back(call: Call) -> Reply:
    match = read(call).take_back(call.number("seat"), call.number("seq"), call.now)
    return _play_on(call, match, None)


def resign(call: Call) -> Reply:
    return _play_on(call, read(call).resign(call.number("seat"), call.now), None)


def read(call: Call) -> LocalMatch:
    return _latest.get(call.saved) or _cached(LocalMatch.read(call.saved))


def _cached(match: LocalMatch) -> LocalMatch:
    _latest[match.text] = match
    if len(_latest) > MATCHES_CACHED:
        del _latest[next(iter(_latest))]
    return match


def _at_seq(call: Call) -> LocalMatch:
    match = read(call)
    if call.number("seq") != match.table.seq:
        raise CapicuaError("the table has moved on; look again")
    return match


def _play_on(call: Call, match: LocalMatch, holder: int | None, opening: bool = False) -> Reply:
    """The table after each action until a person is on turn, and what is then to be stored.

    `opening` says that nobody has just moved: a page is catching up, or has been handed over.
    """
    steps = list(match.play_on(call.now))
    tables = list(_tables(call, steps, holder, opening))
    if steps[-1].text == call.saved:
        return Reply(tables)
    return Reply(tables, saved(steps[-1]), entries_of(steps[-1]))


def _tables(
    call: Call, steps: list[LocalMatch], holder: int | None, opening: bool
) -> Iterable[TableJson]:
    for match in steps:
        table, people = match.table, match.header.people
        if not match.shared:
            [holder] = people
        elif table.turn != holder or (table.last.ended_round and not opening):
            # Everyone may be looking once a turn is over, or a round's summary is up.
            holder = None
        reader = None if holder is None else people.get(holder)
        ended = opening or table.last.ended_round
        yield table_json(table, reader, call.words, previous=ended, now=call.now, resumed_at=0)


def saved(match: LocalMatch) -> Saved:
    """The match as the browser stores it."""
    table, header = _cached(match).table, match.header
    card: dict[str, Any] = {
        "kind": "match",
        "game": table.rules.variant,
        "names": [name for name in header.names if name is not None],
        "level": next((seat.bot for seat in table.seats if seat.bot and not seat.person), None),
        "scores": table.scores,
        "rounds": len(table.sheet),
        "finished": table.status == "finished",
        "daily": header.daily,
    }
    return Saved(header.code, match.text, card)
