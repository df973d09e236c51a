"""When an online tournament does what."""

import math

from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments.state import Round, Table, Tournament

# For a turn, where the organiser chose no clock: no table may hold up the rest.
DEFAULT_CLOCK = 30
ARRIVAL_SECONDS = 180
# Between rounds: to read the last hand's score, and then the standings.
PAUSE_SECONDS = 30
# A player meets each of three others as a partner.
FEWEST_ROTATING_ROUNDS = 3


def unopened(state: Tournament) -> list[tuple[Round, Table]]:
    return [(round, t) for round, t in state.tables() if not t.code and not t.result]


def default_rounds(state: Tournament) -> int | None:
    """Enough to leave one unbeaten. A round robin ends when all have met."""
    if state.settings.format == "round-robin":
        return None
    fewest = FEWEST_ROTATING_ROUNDS if state.settings.side_size == 2 else 1
    return max(math.ceil(math.log2(len(state.rounds[0].entrants))), fewest)


def can_pair(state: Tournament) -> bool:
    """Whether there are entrants enough for the next round."""
    number, settings = len(state.rounds) + 1, state.settings
    ready = sum(e.attends(number) == "play" and not state.lacks_partner(e) for e in state.active)
    return ready >= settings.table_sides[0] * settings.side_size


def is_played_out(stored: StoredTournament) -> bool:
    """Whether no round can follow those that are drawn."""
    return len(stored.state.rounds) == stored.planned_rounds or not can_pair(stored.state)


def next_round_at(stored: StoredTournament) -> float | None:
    """When the server will draw a round, if that is known."""
    state = stored.state
    if state.settings.venue != "online" or state.finished:
        return None
    if not state.rounds:
        return state.settings.starts_at
    if not all(round.complete for round in state.rounds) or is_played_out(stored):
        return None
    return (state.rounds[-1].completed_at or 0) + (state.settings.pause or PAUSE_SECONDS)


def due_at(stored: StoredTournament, now: float) -> float | None:
    """When the server must next act. One that was reopened is finished by its organiser."""
    state = stored.state
    if state.settings.venue != "online" or state.finished:
        return None
    if not state.rounds:
        return state.settings.starts_at if can_pair(state) else None
    if unopened(state):
        return now
    if all(round.complete for round in state.rounds) and is_played_out(stored):
        return None if state.reopened else now
    return next_round_at(stored)
