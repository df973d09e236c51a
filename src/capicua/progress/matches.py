"""What a finished table adds to a player's progress."""

from capicua.bots.levels import LEVELS
from capicua.bots.opponents import find, level_of
from capicua.progress.entries import MatchResult
from capicua.table.levels import playable
from capicua.table.state import Table


def match_result(table: Table, searches: bool) -> tuple[int, MatchResult] | None:
    """With the player's id. Only a whole match of one person against the computer counts."""
    people = [(n, seat.person) for n, seat in enumerate(table.seats) if seat.person]
    if len(people) != 1 or table.from_position:
        return None
    [(own, person)], side = people, table.rules.side
    outcome = table.result(own)
    rivals = [seat.bot for n, seat in enumerate(table.seats) if seat.bot and side(n) != side(own)]
    if outcome is None or not rivals:
        return None
    return person.id, MatchResult(
        key=table.code,
        at=int(table.changed_at),
        game=table.rules.variant,
        level=playable(max(map(level_of, rivals), key=LEVELS.index), searches),
        outcome=outcome,
        opponent=next((name for name in rivals if find(name)), None),
        taken_back=table.taken_back,
    )
