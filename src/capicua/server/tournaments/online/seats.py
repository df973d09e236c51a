"""Who sits where at a tournament's table."""

from typing import NamedTuple

from capicua.tournaments.state import Table, Tournament


class Place(NamedTuple):
    entrant: int
    player: int | None
    """None where they have deleted their data."""


def places(state: Tournament, table: Table) -> list[Place]:
    """By seat."""
    size, rules = state.settings.entrant_size, state.settings.rules_for(len(table.sides))
    sides = [
        iter([Place(id, p) for id in side for p in (*state.entrant(id).players, None, None)[:size]])
        for side in table.sides
    ]
    return [next(sides[rules.side(seat)]) for seat in range(rules.players)]
