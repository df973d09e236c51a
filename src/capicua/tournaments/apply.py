"""The one way in which a tournament changes, live or in a replay of its log."""

from dataclasses import replace

from capicua.tournaments import events
from capicua.tournaments.apply_round import apply_to_rounds
from capicua.tournaments.errors import StateError, TournamentError
from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Entrant, Tournament

_AFTER_THE_END = (
    events.Finished,
    events.Reopened,
    events.Renamed,
    events.Forgotten,
    events.HelpersDismissed,
)
_FIXED_BY_A_DRAW = ("table_rules", "format", "venue", "deals")


def created(event: events.Created) -> Tournament:
    return Tournament(event.settings, organiser=event.by)


def apply_event(before: Tournament, event: events.Event) -> Tournament:
    """The tournament after `event`: the same object, if the event would change nothing."""
    if not isinstance(event, _AFTER_THE_END):
        check_unfinished(before)
    if isinstance(event, events.RoundEvent):
        reopened = before.reopened and not isinstance(event, events.Paired)
        after = replace(before, rounds=apply_to_rounds(before, event), reopened=reopened)
    elif isinstance(event, events.EntrantEvent):
        after = _apply_to_entrants(before, event)
    else:
        after = _apply_to_whole(before, event)
    return before if after == before else replace(after, seq=before.seq + 1)


def check_unfinished(tournament: Tournament) -> None:
    if tournament.finished:
        raise StateError("the tournament is finished; reopen it first")


def _apply_to_whole(before: Tournament, event: events.Event) -> Tournament:
    match event:
        case events.SettingsChanged():
            _check_settings(before, event.settings)
            return replace(before, settings=event.settings)
        case events.Finished():
            if any(table.code and not table.result for _, table in before.tables()):
                raise StateError("some matches are still being played")
            return replace(before, finished=True)
        case events.Reopened():
            return replace(before, finished=False, reopened=before.reopened or before.finished)
        case events.HelperJoined():
            return replace(before, helpers=before.helpers | {event.player})
        case events.HelpersDismissed():
            return replace(before, helpers=frozenset(), helpers_seq=before.seq + 1)
        case events.Forgotten():
            return _forget(before, event.player)
    raise TypeError(f"cannot apply {event!r}")


def _check_settings(before: Tournament, new: Settings) -> None:
    drawn = len(before.rounds)
    if drawn and any(getattr(new, n) != getattr(before.settings, n) for n in _FIXED_BY_A_DRAW):
        raise StateError("the game and the format cannot change once a round is drawn")
    if new.rounds is not None and new.rounds < drawn:
        raise StateError("round {round} has already been drawn", round=drawn)


def _forget(before: Tournament, player: int) -> Tournament:
    entrants = dict(before.entrants)
    if entrant := before.entrant_of(player):
        entrants[entrant.id] = replace(
            entrant,
            name="",
            players=tuple(each for each in entrant.players if each != player),
            withdrawn=entrant.withdrawn or before.settings.venue == "online",
        )
    organiser = None if before.organiser == player else before.organiser
    helpers = before.helpers - {player}
    return replace(before, entrants=entrants, organiser=organiser, helpers=helpers)


def _apply_to_entrants(before: Tournament, event: events.EntrantEvent) -> Tournament:
    id, entrants = event.entrant, dict(before.entrants)
    if isinstance(event, events.Entered | events.Linked):
        _check_players(before, id, event.players)
    if isinstance(event, events.Entered):
        if id != before.next_id:
            raise ValueError(f"the next entrant is {before.next_id}, not {id}")
        entrants[id] = Entrant(id, event.name, event.players)
        return replace(before, entrants=entrants, next_id=id + 1)
    entrant = before.entrant(id)
    match event:
        case events.Linked():
            entrants[id] = replace(entrant, players=event.players)
        case events.Renamed():
            entrants[id] = replace(entrant, name=event.name)
        case events.Withdrew():
            entrants[id] = replace(entrant, withdrawn=True)
        case events.CameBack() if entrant.withdrawn:
            entrants[id] = replace(entrant, withdrawn=False, came_back=True)
        case events.AttendanceSet() if entrant.attends(len(before.rounds) + 1) != event.attendance:
            attendance = {**entrant.attendance, len(before.rounds) + 1: event.attendance}
            entrants[id] = replace(entrant, attendance=attendance)
        case events.Removed():
            if any(id in round.entrants for round in before.rounds):
                raise StateError("{name} is in a round; withdraw them instead", name=entrant.name)
            del entrants[id]
    return replace(before, entrants=entrants)


def _check_players(before: Tournament, id: int, players: tuple[int, ...]) -> None:
    if len(set(players)) != len(players) or len(players) > before.settings.entrant_size:
        raise TournamentError("that entry has no room for another player")
    for player in players:
        if (other := before.entrant_of(player)) and other.id != id:
            raise StateError("that player is already entered, as {name}", name=other.name)
