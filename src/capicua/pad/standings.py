"""What the rules make of a sheet's rounds: the points, the scores, the leads and the winner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from capicua.core.doubts import Doubt, doubt_weights
from capicua.core.match import PointsMatch, match_winners
from capicua.core.rules import Rules
from capicua.core.scoring import Awards, add_up, credited, wins_at_once
from capicua.core.settle import Result
from capicua.pad import count
from capicua.pad.sheet import RoundNotes

# Seats, and the rules that find one at the table, such as "lot". Several, if the sheet cannot tell.
Leads = frozenset[int | str]


@dataclass(frozen=True)
class Row:
    number: int
    notes: RoundNotes
    leads: Leads
    made: Awards
    """The scores made in play: one for each in the notes."""
    points: tuple[int, ...]
    scores: tuple[int, ...]
    """After it, or so far."""
    over: bool = False
    reset: bool = False
    result: Result | None = None
    needs_leader: bool = False
    """Its points depend on who led, and the sheet does not say."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def closing(self) -> Awards:
        """What its end paid."""
        return self.result.awards[len(self.made) :] if self.result else ()


@dataclass(frozen=True)
class Standings:
    rows: tuple[Row, ...]
    """The last is the round in play, unless the match is over."""
    winners: tuple[int, ...] | None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rows[-1].scores

    @property
    def in_play(self) -> Row | None:
        return None if self.rows[-1].over else self.rows[-1]


def standings(rules: Rules, rounds: Iterable[RoundNotes]) -> Standings:
    match, leads = PointsMatch.start(rules), Leads([rules.lead])
    rows: list[Row] = []
    winners = None
    for notes in rounds:
        if winners is not None and not (notes.end or notes.scores):
            break
        row = _in_play(match, notes, leads if notes.leader is None else Leads([notes.leader]))
        if notes.end:
            row, leads = _ended(rules, row)
        elif winners is not None or any(wins_at_once(rules, score) for score in row.scores):
            row = replace(row, over=True)
        if row.over:
            doubts = row.doubts or match.doubts(row.points)
            match = match.add_round(row.points)
            row = replace(row, scores=match.scores, reset=match.reset, doubts=doubts)
            if winners is None:
                winner = row.result.winner if row.result else None
                winners = match_winners(rules, match.played, match.scores, winner)
        rows.append(row)
    return Standings(tuple(rows), winners)


def _in_play(match: PointsMatch, notes: RoundNotes, leads: Leads) -> Row:
    rules, scores = match.rules, match.scores
    awards: Awards = ()
    for score in notes.scores:
        award = credited(rules, scores, (count.in_play_award(rules, score.side, score.points),))
        awards, scores = awards + award, add_up(scores, award)
    points = add_up((0,) * rules.sides, awards)
    return Row(match.played + 1, notes, leads, awards, points, scores)


# Each entry counts the whole sheet again, and changes few of its rounds.
@lru_cache(maxsize=512)
def _ended(rules: Rules, row: Row) -> tuple[Row, Leads]:
    """The row with its end counted, and who leads after it."""
    end = row.notes.end
    assert end
    seats = sorted(lead for lead in row.leads if isinstance(lead, int))
    leaders = seats if len(seats) == len(row.leads) else range(rules.players)
    possible = [
        (leader, result)
        for leader in leaders
        for result in count.results(rules, end, leader, row.scores, row.made)
    ]
    leads = Leads(count.next_leader(rules, leader, result) for leader, result in possible)
    _, result = possible[0]
    if any(other.points != result.points for _, other in possible):
        doubt = Doubt("the block is tied")
        return replace(row, over=True, needs_leader=True, doubts=(doubt,)), leads
    if any(other.winner != result.winner for _, other in possible):
        result = replace(result, winner=None, seat=None)
    doubts = tuple(doubt_weights(rules, result.weights)) if end.pips else ()
    return replace(row, over=True, result=result, points=result.points, doubts=doubts), leads
