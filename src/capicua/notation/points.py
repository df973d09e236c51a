"""Adds a round's Points line to the match, and notes whatever the rules say is impossible."""

from dataclasses import replace

from capicua.core.doubts import Doubt, doubt_scores
from capicua.core.match import PointsMatch
from capicua.notation.record.points import PointsRound
from capicua.notation.text.body import RoundNotes
from capicua.notation.text.lines import WithLine
from capicua.notation.unseen.reconstruct import RoundStart


def points_round(
    start: RoundStart, notes: RoundNotes, points: WithLine[tuple[int, ...]]
) -> PointsRound:
    before = PointsMatch(
        start.rules,
        start.scores,
        played=notes.number - 1,
        most_ties=start.ties[-1],
        score_known=start.score_known,
    )
    match = before.add_round(points.value)
    warnings = tuple(map(points.line.error, before.doubts(points.value)))
    if not notes.score or (start.score_known and notes.score.value == match.scores):
        return PointsRound(
            points=points.value, match=match, score_known=start.score_known, warnings=warnings
        )
    written, line = notes.score
    if start.score_known:
        sums = ", ".join(map(str, match.scores))
        warnings += (line.error(Doubt("the points make the score {score}", score=sums)),)
    else:
        warnings += tuple(map(line.error, doubt_scores(start.rules, written)))
    match = replace(match, scores=written, reset=False, score_known=True)
    return PointsRound(points=points.value, match=match, score_written=True, warnings=warnings)
