"""A match in play, written down now and then, so that reading it does not replay its whole log.

Snapshots are a cache: a table with none, or with one of another format, is read from its log.
"""

from typing import Any

from capicua.core.match import Match
from capicua.core.proof import Proof
from capicua.table.apply import no_dealer
from capicua.table.deals import StartPosition
from capicua.table.state import (
    Chosen,
    Departure,
    Last,
    People,
    Schedule,
    Seat,
    Setup,
    SheetLine,
    Table,
)
from capicua.table.stored import position_json, read_position

# Raise it whenever what `dump` writes changes.
FORMAT = 4
# In events: about eight rounds of Block, so that most matches never need one.
SNAPSHOT_EVERY = 200

_PLAIN = ("seq", "changed_at", "secret", "is_rematch", "rematch_of", "from_position", "taken_back")


def dump(table: Table) -> dict[str, Any]:
    """It has the round in play and the one before, which is all that a table's JSON shows."""
    assert table.match
    rounds = (*table.match.rounds[-1:], table.match.round)
    return {name: getattr(table, name) for name in _PLAIN} | {
        "last": table.last,
        "seats": [
            seat._asdict() | {"person": seat.person and seat.person.id} for seat in table.seats
        ],
        "departures": table.departures,
        "chosen": table.chosen,
        "schedule": table.schedule,
        "entropy": table.entropy,
        "sheet": table.sheet,
        "rounds": [position_json(StartPosition.of(round_)) for round_ in rounds],
        "proofs": table.proofs[-len(rounds) :],
    }


def player_ids(stored: dict[str, Any]) -> list[int]:
    return [seat["person"] for seat in stored["seats"] if seat["person"] is not None]


def load(setup: Setup, stored: dict[str, Any], people: People) -> Table:
    *finished, current = (read_position(each).replay(setup.rules) for each in stored["rounds"])
    proofs = tuple(each and Proof(each[0], tuple(each[1])) for each in stored["proofs"])
    return Table(
        setup=setup,
        last=Last(*stored["last"]),
        seats=tuple(Seat(**s | {"person": people.get(s["person"])}) for s in stored["seats"]),
        departures=tuple(Departure(*each) for each in stored["departures"]),
        chosen=tuple(Chosen(*each) for each in stored["chosen"]),
        schedule=stored["schedule"] and Schedule(*stored["schedule"]),
        entropy=tuple(stored["entropy"]),
        sheet=tuple(
            SheetLine(number, winner, ending, tuple(points), tuple(scores))
            for number, winner, ending, points, scores in stored["sheet"]
        ),
        match=Match(current, no_dealer, tuple(finished)),
        proofs=(None,) * (current.number - len(proofs)) + proofs,
        **{name: stored[name] for name in _PLAIN},
    )
