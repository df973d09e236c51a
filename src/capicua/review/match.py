"""Reviews a record, round by round. The search is given views, never the record."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from capicua.core.actions import PASS, Action, Draw, Play
from capicua.core.match import Match
from capicua.core.moves import Phase
from capicua.core.round import Round
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.notation import Record, RecordedRound
from capicua.notation.record.convert import as_record
from capicua.notation.record.match import winners_after
from capicua.review.evaluate import (
    canonical,
    checked_effort,
    evaluate_view,
    outlook_of,
    review_effort,
    rounded_chance,
    rounded_points,
)
from capicua.review.grading import judge
from capicua.review.luck import deal_luck, draw_luck
from capicua.review.report import ChartPoint, Decision, Luck, Review, RoundReview

# Steps of search for the chart alone, where there was nothing to decide and every tile is known.
SOLVED_BUDGET = 60_000

Finding = Decision | ChartPoint | Luck


class Task(NamedTuple):
    """A short part of a round's review. It needs no other part, and can be sent to a process."""

    work: Callable[..., list[Finding]]
    args: tuple[Any, ...]


def review(
    record: Record | Match | Round,
    *,
    effort: float = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge every action whose mover's hand the record tells. The same record gives the same
    review. `effort` scales the search; `progress` is given the rounds done and their total."""
    record = as_record(record)
    checked_effort(effort)
    rounds, played = [], record.played
    for done, round_ in enumerate(played, 1):
        rounds.append(review_round(round_, score_known(record, round_), effort))
        if progress:
            progress(done, len(played))
    return Review(tuple(rounds))


def score_known(record: Record, round_: RecordedRound) -> bool:
    """Whether the record tells the score at which that round began."""
    index = round_.number - record.rounds[0].number
    return index == 0 or round_.gives_score or record.rounds[index - 1].scores is not None


def review_round(round_: RecordedRound, score_known: bool, effort: float = 1) -> RoundReview:
    findings = [each for work, args in round_tasks(round_, effort) for each in work(*args)]
    return collect_review(round_, findings, score_known)


def round_tasks(round_: RecordedRound, effort: float = 1) -> list[Task]:
    """The searches that a round needs. Listing them does not load the engine."""
    start = round_.view(None, 0)
    # A position was not dealt: its hands owe as much to earlier play as to luck.
    dealt = start.turn is not None and round_.start is None
    tasks = [
        Task(_value_deal, (seat, round_.view(seat, 0), effort))
        for seat in range(start.rules.players)
        if dealt and round_.knows(seat, 0)
    ]
    for at, (seat, action) in enumerate(round_.actions):
        if not round_.knows(seat, at):
            continue
        view = round_.view(seat, at)
        tasks.append(Task(_judge_action, (seat, at, view, action, effort)))
        if isinstance(action, Draw) and round_.knows(seat, at + 1):
            (tile,) = set(round_.view(seat, at + 1).hand) - set(view.hand)
            tasks.append(Task(_value_draw, (seat, at, view, tile, effort)))
    return tasks


def _value_deal(seat: int, view: View, effort: float) -> list[Finding]:
    return [Luck(seat, None, rounded_points(deal_luck(view, effort)))]


def _judge_action(seat: int, at: int, view: View, action: Action, effort: float) -> list[Finding]:
    if decision := judge(view, action, review_effort(view.rules, effort)):
        return [decision, ChartPoint(at, seat, decision.chance)]
    if isinstance(action, Play) or (action == PASS and view.phase is not Phase.DRAWN):
        return [ChartPoint(at, seat, rounded_chance(_forced_chance(canonical(view), effort)))]
    return []


def _forced_chance(view: View, effort: float) -> float:
    from capicua.search.move_search import knows_every_tile

    if knows_every_tile(view):
        # The decisions on either side are solved, and the chart should not jump between them.
        return evaluate_view(view, "forced", SOLVED_BUDGET * effort).best.chance
    return outlook_of(view, effort, None).chance


def _value_draw(seat: int, at: int, view: View, tile: Tile, effort: float) -> list[Finding]:
    return [Luck(seat, at, rounded_points(draw_luck(view, tile, effort)))]


def collect_review(
    round_: RecordedRound, findings: Sequence[Finding], score_known: bool
) -> RoundReview:
    """From the findings of all of `round_tasks`, in their order."""
    from capicua.search.chances import match_chances

    start = round_.view(None, 0)
    rules = start.rules
    before = match_chances(rules, start.opening.scores, round_.number - 1)
    after: tuple[float, ...] | None = None
    if (winners := winners_after(round_)) is not None:
        sides = winners or range(rules.sides)
        after = tuple((side in sides) / len(sides) for side in range(rules.sides))
    elif round_.ending and round_.scores is not None:
        after = match_chances(rules, round_.scores, round_.number)
    return RoundReview(
        number=round_.number,
        decisions=tuple(each for each in findings if isinstance(each, Decision)),
        luck=tuple(each for each in findings if isinstance(each, Luck)),
        moments=tuple(each for each in findings if isinstance(each, ChartPoint)),
        before=tuple(map(rounded_chance, before)) if score_known else None,
        after=after and tuple(map(rounded_chance, after)),
        unknown=sum(not round_.knows(seat, at) for at, (seat, _) in enumerate(round_.actions)),
    )
