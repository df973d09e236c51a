"""Checks a table's result, and fills in what follows from it."""

from collections.abc import Sequence

from capicua.core.errors import quoted
from capicua.core.numbers import whole
from capicua.core.rules import MAX_POINTS
from capicua.tournaments.errors import TournamentError
from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Result, Table


def checked_result(settings: Settings, table: Table, given: Result) -> Result:
    sides, rules = len(table.sides), settings.rules
    for id in given.absent:
        if id not in table.entrants:
            raise TournamentError("entrant {id} is not at this table", id=quoted(id))
    absent, present = tuple(sorted(set(given.absent))), table.present(given)
    if len(given.deals) > (settings.deals or 0):
        raise TournamentError("a table plays at most {limit} deals", limit=settings.deals or 0)
    deals = tuple(_points(deal, sides) for deal in given.deals)
    if len(present) < 2:
        won, lost = (0, rules.target or 0) if rules.lowest_wins else (rules.target or 0, 0)
        scores = tuple(won if side in present else lost for side in range(sides))
        return Result(scores, absent, tuple(present), deals)
    scores = _points(given.scores, sides)
    winners = given.winners
    if winners is None:
        best = (min if rules.lowest_wins else max)(scores[side] for side in present)
        leaders = tuple(side for side in present if scores[side] == best)
        winners = () if len(leaders) == len(present) else leaders
    elif not set(winners) <= set(present):
        raise TournamentError("only a side that played can win")
    return Result(scores, absent, tuple(sorted(set(winners))), deals)


def _points(given: Sequence[int], sides: int) -> tuple[int, ...]:
    points = tuple(whole(each, 0, MAX_POINTS) for each in given)
    if len(points) != sides or None in points:
        raise TournamentError(
            "this table needs {sides} scores, each a whole number from {least} to {most}",
            sides=sides,
            least=0,
            most=MAX_POINTS,
        )
    return tuple(map(int, given))
