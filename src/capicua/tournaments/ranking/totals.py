"""What each entrant has earned: from matches, byes, forfeits and rounds missed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Result, Round, Table, Tournament


@dataclass(slots=True)
class Totals:
    played: int = 0
    wins: int = 0
    draws: int = 0
    byes: int = 0
    forfeits: int = 0
    margin: int = 0
    points: int = 0


def counted_rounds(tournament: Tournament) -> Sequence[Round]:
    """Totals and matchpoints compare all tables, so they wait for a round's last result."""
    if tournament.settings.ranked_by == "wins":
        return tournament.rounds
    return [
        round
        for round in tournament.rounds
        if round.complete or (tournament.finished and any(t.result for t in round.tables))
    ]


def lead(points: Sequence[int], side: int, sides: Sequence[int], lowest_wins: bool) -> int:
    """How far a side is ahead of the best of the other `sides`."""
    others = [points[other] for other in sides if other != side]
    return min(others) - points[side] if lowest_wins else points[side] - max(others)


def totals(tournament: Tournament) -> dict[int, Totals]:
    found = {id: Totals() for id in tournament.entrants}
    settings, rests = tournament.settings, _rests_that_count(tournament)
    for round in counted_rounds(tournament):
        worth = _Unplayed(settings, round)
        for table in round.tables:
            if table.result:
                _add_table(found, settings, table, table.result, worth)
        seated = {
            id for t in round.tables if t.result or not tournament.finished for id in t.entrants
        }
        for id in found.keys() - seated:
            if rests is None:
                bye = id in round.byes
            else:
                bye = found[id].byes < rests[id] and (
                    id in round.byes or not tournament.entrants[id].withdrawn
                )
            if bye:
                found[id].byes += 1
                worth.add_win(found[id])
            elif rests is None or settings.ranked_by == "total":
                found[id].points += worth.missed
    return found


class _Unplayed:
    """What a match that was not played is worth, in one round."""

    def __init__(self, settings: Settings, round: Round) -> None:
        self.target = settings.rules.target or 0
        self.won, self.missed = (0, self.target) if settings.rules.lowest_wins else (self.target, 0)
        if settings.ranked_by == "total":
            played = [scores for table in round.tables if (scores := _played_scores(table))]
            self.won = int(mean(map(min, played))) if played else 0
            self.missed = max(map(max, played), default=0)

    def add_win(self, total: Totals) -> None:
        total.wins += 1
        total.margin += self.target // 2
        total.points += self.won


def _played_scores(table: Table) -> list[int]:
    if not table.result or len(present := table.present(table.result)) < 2:
        return []
    return [table.result.scores[side] for side in present]


def _add_table(
    found: dict[int, Totals], settings: Settings, table: Table, result: Result, worth: _Unplayed
) -> None:
    rules, present = settings.rules, table.present(result)
    scores = result.scores
    if settings.margin == "capped" and rules.target:
        scores = tuple(min(score, rules.target) for score in scores)
    for side, ids in enumerate(table.sides):
        for id in ids:
            total = found[id]
            if id in result.absent:
                total.forfeits += 1
                total.margin -= worth.target
                at_table = _played_scores(table) if settings.ranked_by == "total" else []
                total.points += max(at_table, default=worth.missed)
            elif len(present) < 2:
                worth.add_win(total)
            else:
                total.played += 1
                total.wins += side in (result.winners or ())
                total.draws += not result.winners
                total.margin += lead(scores, side, present, rules.lowest_wins)
                total.points += result.scores[side]


def _rests_that_count(tournament: Tournament) -> Counter[int] | None:
    """In a round robin of two sides, how many rounds without a match are wins for each entrant.

    One stands for an opponent who is lacking: in an odd field, or withdrawn before they met.
    The rest only wait for a latecomer to catch up, and would be free wins.
    """
    settings, entrants = tournament.settings, tournament.entrants
    if settings.format != "round-robin" or settings.rules.sides > 2:
        return None
    gone = {id for id, entrant in entrants.items() if entrant.withdrawn}
    meetings = Counter(frozenset(table.entrants) for _, table in tournament.tables())
    cycles = max(meetings.values(), default=1)
    return Counter(
        {
            id: cycles * (len(entrants) % 2)
            + sum(cycles - meetings[frozenset((id, other))] for other in gone - {id})
            for id in entrants
        }
    )
