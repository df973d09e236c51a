"""A record, round by round. Only views leave it for the search."""

from collections.abc import Callable

from capicua.core.actions import PASS, Draw, Play
from capicua.core.errors import CapicuaError
from capicua.core.moves import Phase
from capicua.notation import Record, RecordedRound
from capicua.notation.record import winners_after
from capicua.review.engine import checked_effort, plain, points, share, study
from capicua.review.grading import judge
from capicua.review.luck import deal_luck, draw_luck
from capicua.review.report import Decision, Luck, Moment, Review, RoundReview

# Steps of search for the chart alone, where there was nothing to decide.
FORCED = 60_000
# A train or foot game of more rounds than this is searched less at each move, to take no longer.
FULL_ROUNDS = 3


def review(
    record: Record, *, effort: float = 1, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge every action whose mover's hand the record tells. The same record gives the same
    review. `effort` scales the search; `progress` is given the rounds done and their total."""
    if not isinstance(record, Record):
        raise CapicuaError("expected a record, not a {kind}", kind=type(record).__name__)
    checked_effort(effort)
    rounds = []
    for index, round_ in enumerate(record.rounds):
        rounds.append(review_round(round_, score_known(record, index), effort))
        if progress:
            progress(index + 1, len(record.rounds))
    return Review(tuple(rounds))


def score_known(record: Record, index: int) -> bool:
    """Whether the record tells the score at which that round began."""
    return index == 0 or record.rounds[index - 1].scores is not None


def review_round(round_: RecordedRound, score_known: bool, effort: float = 1) -> RoundReview:
    from capicua.search.chances import match_chances

    start = round_.view(None, 0)
    rules = start.rules
    if rules.has_centre:
        effort *= min(FULL_ROUNDS / (rules.rounds or 1), 1)
    decisions: list[Decision] = []
    moments: list[Moment] = []
    luck = [
        Luck(seat, None, points(deal_luck(round_.view(seat, 0), effort)))
        for seat in range(rules.players)
        if start.turn is not None and round_.knows(seat, 0)
    ]
    known = [(at, *step) for at, step in enumerate(round_.actions) if round_.knows(step[0], at)]
    for at, seat, action in known:
        view = round_.view(seat, at)
        if decision := judge(view, action, effort):
            decisions.append(decision)
            moments.append(Moment(at, seat, decision.chance))
        elif isinstance(action, Play) or (action == PASS and view.phase is not Phase.DRAWN):
            chance = study(plain(view), "forced", FORCED * effort).best.chance
            moments.append(Moment(at, seat, share(chance)))
        if isinstance(action, Draw) and round_.knows(seat, at + 1):
            (tile,) = set(round_.view(seat, at + 1).hand) - set(view.hand)
            luck.append(Luck(seat, at, points(draw_luck(view, tile, effort))))

    before = match_chances(rules, start.opening.scores, round_.number - 1)
    after: tuple[float, ...] | None = None
    if (winners := winners_after(round_)) is not None:
        sides = winners or range(rules.sides)
        after = tuple((side in sides) / len(sides) for side in range(rules.sides))
    elif round_.ending and round_.scores is not None:
        after = match_chances(rules, round_.scores, round_.number)
    return RoundReview(
        number=round_.number,
        decisions=tuple(decisions),
        luck=tuple(luck),
        moments=tuple(moments),
        before=tuple(map(share, before)) if score_known else None,
        after=after and tuple(map(share, after)),
        unknown=len(round_.actions) - len(known),
    )
