"""A tournament's log, in sentences."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from capicua.i18n import N_, Translator
from capicua.server.http.dependencies import services_of
from capicua.server.players import store as players
from capicua.server.tournaments import store
from capicua.server.tournaments.pages.view import TournamentView
from capicua.tournaments import events
from capicua.tournaments.apply import apply_event, created
from capicua.tournaments.events import Event
from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Result, Table, Tournament

PAGE = 200

_SENTENCES = {
    "created": N_("The tournament was created."),
    "finished": N_("The tournament was finished."),
    "reopened": N_("The tournament was reopened."),
    "helper": N_("A helper joined."),
    "helpers-dismissed": N_("The helpers were dismissed."),
    "forgotten": N_("A player deleted their data."),
    "entered": N_("Entered: {name}."),
    "linked": N_("A partner joined {name}."),
    "renamed": N_("Renamed: {name} is now {new}."),
    "removed": N_("Entry removed: {name}."),
    "withdrew": N_("Withdrawn: {name}."),
    "came-back": N_("Back in the tournament: {name}."),
    "play": N_("Will play round {round}: {name}."),
    "absent": N_("Will miss round {round}: {name}."),
    "bye": N_("Given a bye in round {round}: {name}."),
    "paired": N_("Round {round} was paired."),
    "unpaired": N_("The draw of round {round} was undone."),
    "swapped": N_("Round {round}: {name} changed places with {new}."),
    "table-added": N_("Round {round}: a table was added for {name}."),
    "clock-started": N_("Round {round}: the clock was started."),
    "clock-paused": N_("Round {round}: the clock was paused."),
    "clock-extended": N_("Round {round}: {minutes} min were added to the clock."),
    "table-opened": N_("Round {round}, table {table}: the match was opened."),
    "reported": N_("Round {round}, table {table}: the players sent {result}."),
    "scored": N_("Round {round}, table {table}: {result}."),
    "confirmed": N_("Round {round}, table {table}: confirmed {result}."),
    "corrected": N_("Round {round}, table {table}: corrected from {old} to {result}."),
    "sealed": N_("Round {round}, table {table}: the match ended."),
    "cleared": N_("Round {round}, table {table}: the result was cleared."),
}
# By setting, or by a setting and its new value.
_SETTINGS: dict[str | tuple[str, object], str] = {
    "name": N_("The tournament is now called {value}."),
    "rounds": N_("Number of rounds: {value}."),
    "minutes": N_("Minutes a round: {value}."),
    "clock": N_("Seconds a turn: {value}."),
    "starts_at": N_("The start was moved."),
    ("margin", "plain"): N_("The margin is now plain."),
    ("margin", "capped"): N_("The margin is now capped."),
    ("listed", True): N_("It is now listed in the lobby."),
    ("listed", False): N_("It is no longer listed in the lobby."),
    ("entries_open", True): N_("Entries were opened."),
    ("entries_open", False): N_("Entries were closed."),
}


class LogLine(NamedTuple):
    seq: int
    at: float
    by: str | None
    text: str


async def log_lines(view: TournamentView, before: str) -> list[LogLine]:
    """One page, newest first, of the changes before that `seq`."""
    db, end = services_of(view.request).context.db, view.stored.state.seq + 1
    if before.isdecimal() and len(before) < 10:
        end = max(1, min(end, int(before)))
    rows = await store.event_rows(db, view.stored.id, limit=end)
    ids = {row.data["by"] for row in rows[-PAGE:]} - {None}
    names = {row.id: row.name for row in await players.names(db, ids)}
    return await asyncio.to_thread(lambda: _replay(view, [*map(store.read_event, rows)], names))


def _replay(view: TournamentView, log: Sequence[Event], names: dict[int, str]) -> list[LogLine]:
    """A line names the table's players and the old result as they were at the time."""
    first, lines = log[0], []
    assert isinstance(first, events.Created)
    state = created(first)
    for seq, event in enumerate(log):
        before, state = state, apply_event(state, event) if seq else state
        if seq >= len(log) - PAGE:
            text = _sentence(view, before, state, event)
            lines.append(LogLine(seq, event.at, names.get(event.by or 0), text))
    return lines[::-1]


def _sentence(view: TournamentView, before: Tournament, after: Tournament, event: Event) -> str:
    _, kind = view.words, event.kind
    values: dict[str, object] = {"round": getattr(event, "round", len(before.rounds) + 1)}
    match event:
        case events.SettingsChanged():
            return _changes(_, before.settings, after.settings)
        case events.EntrantEvent():
            known = before if event.entrant in before.entrants else after
            values["name"] = known.entrant(event.entrant).name or view.name(event.entrant)
            values["new"] = getattr(event, "name", "") or view.name(event.entrant)
            kind = getattr(event, "attendance", kind)
        case events.Swapped():
            values |= {"name": view.name(event.first), "new": view.name(event.second)}
        case events.TableAdded():
            values["name"] = _.join([view.side(side) for side in event.sides])
        case events.ClockExtended():
            values["minutes"] = event.seconds // 60
        case events.TableEvent():
            old, new = (each.round(event.round).table(event.table) for each in (before, after))
            values |= {"table": new.number, "old": _result(view, old, old.result)}
            values["result"] = _result(view, new, new.result or new.report)
            if kind == "scored":
                kind = _kind_of_score(view.stored.state, event.round, old, new)
    return _(_SENTENCES[kind], **values)


def _kind_of_score(now: Tournament, round: int, old: Table, new: Table) -> str:
    if round <= len(now.rounds) and now.results_sealed(now.round(round)):
        return "sealed"
    return "corrected" if old.result else "confirmed" if old.report == new.result else "scored"


def _result(view: TournamentView, table: Table, result: Result | None) -> str:
    if result is None:
        return ""
    present = table.present(result)
    absent = view.words.pgettext("tournament", "Absent").lower()
    return ", ".join(
        f"{view.side(side)} {result.scores[at] if at in present else f'({absent})'}"
        for at, side in enumerate(table.sides)
    )


def _changes(_: Translator, old: Settings, new: Settings) -> str:
    said = []
    for key, text in _SETTINGS.items():
        name = key if isinstance(key, str) else key[0]
        value = getattr(new, name)
        if value != getattr(old, name) and key in (name, (name, value)):
            said.append(_(text, value="–" if value is None else value))
    return " ".join(said)
