"""What each form on a tournament's page does. The services check who may."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from capicua.core.errors import quoted
from capicua.server.errors import Conflict, Refusal
from capicua.server.http.dependencies import ServicesDep
from capicua.server.players.service import Player
from capicua.server.tournaments.pages.fields import (
    Fields,
    number,
    optional_number,
    read_result,
    read_settings,
)
from capicua.server.tournaments.pages.view import result_text
from capicua.server.tournaments.service import check_staff
from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments import events
from capicua.tournaments.results import checked_result
from capicua.tournaments.state import Attendance, Table

ATTENDANCE: dict[str, Attendance] = {"play": "play", "absent": "absent", "bye": "bye"}


@dataclass(frozen=True)
class SentForm:
    services: ServicesDep
    stored: StoredTournament
    player: Player
    fields: Fields

    def number(self, name: str) -> int:
        return number(self.fields.get(name, ""))

    async def send(self, event: events.Event) -> None:
        await self.services.tournaments.as_staff(self.stored.code, self.player, event)

    async def update(self, **chosen: Any) -> None:
        await self.services.tournaments.update(self.stored.code, self.player, **chosen)


async def run(form: SentForm) -> str | None:
    """Gives the page to go on to, if it is another."""
    tournaments, code, player = form.services.tournaments, form.stored.code, form.player
    match action := form.fields.get("do", ""):
        case "score" | "confirm" | "clear":
            await tournaments.change(code, player, lambda now: _table_events(form, now, action))
        case "pair":
            await tournaments.pair(code, player, form.number("round"))
            return f"/tournaments/{code}"
        case "finish":
            await form.update(finished=True)
            return f"/tournaments/{code}"
        case "delete":
            await tournaments.delete(code, player)
            return "/tournaments"
        case "reopen":
            await form.update(finished=False)
        case "add-round":
            await form.update(rounds=form.number("round"))
        case "open-entries" | "close-entries":
            await form.update(entries_open=action == "open-entries")
        case "settings":
            await form.update(**read_settings(form.fields))
        case "dismiss":
            await tournaments.dismiss_helpers(code, player)
        case "enter":
            await form.services.entries.add(code, player, [form.fields.get("name", "")])
        case _ if "entrant" in form.fields:
            await _change_entrant(form, action)
        case _:
            await form.send(_round_event(form, action))
    return None


async def _change_entrant(form: SentForm, action: str) -> None:
    entries = form.services.entries
    who = form.stored.code, form.player, form.number("entrant")
    match action:
        case "rename":
            await entries.update(*who, name=form.fields.get("name", ""))
        case "withdraw" | "come-back":
            await entries.update(*who, withdrawn=action == "withdraw")
        case "remove":
            await entries.remove(*who)
        case _ if action in ATTENDANCE:
            await entries.update(*who, next_round=ATTENDANCE[action])
        case _:
            raise _unknown(action)


def _round_event(form: SentForm, action: str) -> events.Event:
    round, minutes = form.number("round"), optional_number(form.fields, "minutes")
    match action:
        case "unpair":
            return events.Unpaired(round)
        case "swap":
            return events.Swapped(round, form.number("first"), form.number("second"))
        case "add-table":
            seats = (text for name, text in form.fields.items() if name.startswith("seat-"))
            ids, size = map(number, filter(None, seats)), form.stored.state.settings.side_size
            return events.TableAdded(round, tuple(iter(lambda: tuple(islice(ids, size)), ())))
        case "start-clock":
            return events.ClockStarted(round, None if minutes is None else minutes * 60)
        case "pause-clock":
            return events.ClockPaused(round)
        case "extend-clock":
            return events.ClockExtended(round, form.number("minutes") * 60)
    raise _unknown(action)


def _table_events(form: SentForm, now: StoredTournament, action: str) -> Iterable[events.Event]:
    """Under the lock, so that nobody replaces or confirms what they have not seen."""
    check_staff(now.state, form.player)
    round, fields = form.number("round"), form.fields
    table = now.state.round(round).table(form.number("table"))
    if now.state.results_sealed(now.state.round(round)):
        raise Conflict("some matches are still being played")
    if fields.get("seated") != str(table.seated_seq):
        raise Conflict("the players at table {table} have changed; look again", table=table.number)
    if action == "clear":
        _check_seen(table, fields)
        return [events.Cleared(round, table.number)]
    if action == "confirm":
        if table.result and result_text(table.result) == fields.get("sent"):
            return []
        _check_seen(table, fields)
        if table.report is None or result_text(table.report) != fields.get("sent"):
            raise Conflict("table {table} has sent another result; look again", table=table.number)
        return [events.Scored(round, table.number, table.report)]
    result = checked_result(now.state.settings, table, read_result(fields, table))
    if result_text(result) == result_text(table.result):
        return []
    _check_seen(table, fields)
    return [events.Scored(round, table.number, result)]


def _check_seen(table: Table, fields: Fields) -> None:
    if table.result and result_text(table.result) != fields.get("seen"):
        raise Conflict(
            "someone has just entered {scores} for table {table}; save again to replace it",
            scores="–".join(map(str, table.result.scores)),
            table=table.number,
        )


def _unknown(action: str) -> Refusal:
    return Refusal("this page cannot do {value}", value=quoted(action))
