"""What the rules make of a sheet's rounds: the points, the scores, the leads and the winner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from capicua.core.doubts import Doubt, doubt_weights
from capicua.core.match import PointsMatch, match_winners
from capicua.core.rules import Rules
from capicua.core.scoring import Awards, add_up, credited, wins_at_once
from capicua.core.settle import Result, ties_after
from capicua.pad import count
from capicua.pad.sheet import RoundNotes

# Several, if the sheet cannot tell.
Leads = frozenset[count.Leader]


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
    ties: int = 0
    """The points that tied rounds have carried to it."""
    over: bool = False
    reset: bool = False
    result: Result | None = None
    needs_leader: bool = False
    """Its points depend on who led, and the sheet does not say."""
    tied: tuple[int, ...] = ()
    """The sides between which the lightest tile decides."""
    needs_lightest: bool = False
    """Its points depend on whose that was, and the sheet does not say."""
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
    match, leads, ties = PointsMatch.start(rules), Leads([count.first_leader(rules)]), 0
    rows: list[Row] = []
    winners = None
    for notes in rounds:
        if winners is not None and not (notes.end or notes.scores):
            break
        led = leads if notes.leader is None else Leads([notes.leader])
        row = _in_play(match, notes, led, ties)
        if notes.end:
            row, leads, ties = _ended(rules, row)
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


def _in_play(match: PointsMatch, notes: RoundNotes, leads: Leads, ties: int) -> Row:
    rules, scores = match.rules, match.scores
    awards: Awards = ()
    for score in notes.scores:
        award = credited(rules, scores, (count.in_play_award(rules, score.side, score.points),))
        awards, scores = awards + award, add_up(scores, award)
    points = add_up((0,) * rules.sides, awards)
    return Row(match.played + 1, notes, leads, awards, points, scores, ties)


# Each entry counts the whole sheet again, and changes few of its rounds.
@lru_cache(maxsize=512)
def _ended(rules: Rules, row: Row) -> tuple[Row, Leads, int]:
    """The row with its end counted, who leads after it, and the ties carried from it."""
    end = row.notes.end
    assert end
    seats = sorted(lead for lead in row.leads if isinstance(lead, int))
    leaders = seats if len(seats) == len(row.leads) else range(rules.players)
    known = count.Known(0, row.scores, row.made, row.ties, row.notes.lightest)
    possible = [
        (leader, result)
        for leader in leaders
        for result in count.results(rules, end, known._replace(leader=leader))
    ]
    leads = Leads(count.next_leader(rules, leader, result) for leader, result in possible)
    ties = min(ties_after(rules, row.ties, result.winner) for _, result in possible)
    _, result = possible[0]
    tied = tuple(count.tied_for_lightest_tile(rules, result)) if end.pips else ()
    row = replace(row, over=True, tied=tied)
    if any(other.points != result.points for _, other in possible):
        doubts = (Doubt("the block is tied"),)
        row = replace(row, needs_leader=not tied, needs_lightest=bool(tied), doubts=doubts)
        return row, leads, ties
    if any(other.winner != result.winner for _, other in possible):
        result = replace(result, winner=None, seat=None)
    weighed = tuple(doubt_weights(rules, result.weights)) if any(end.pips) else ()
    return replace(row, result=result, points=result.points, doubts=weighed), leads, ties
