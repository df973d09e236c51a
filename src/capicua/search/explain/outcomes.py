"""The largest difference between what follows two plays, as the search counted it."""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from capicua.core.view import View
from capicua.search.explain import phrases as say
from capicua.search.explain.facts import typical_score
from capicua.search.explain.reasons import Reason

# A gap must be this many standard errors wide: more than two, since a dozen are looked at.
CLEAR = 3
# A figure is quoted only if its standard error is at most this: in all for a share, and as a part
# of the larger figure for a mean.
SHARE_ERROR, MEAN_ERROR = 0.04, 0.1
# A smaller gap teaches nothing: two points of a share, or a tenth of a tile, pip or point.
LEAST_SHARE, LEAST_MEAN = 0.02, 0.101
# Nor do means such as 1.7 and 1.6: they must differ by this part of the larger.
LEAST_PART = 0.1


class Outcome(IntEnum):
    """Something that a seat does after a play. The kernel counts them in this order."""

    # On its next turn, if the round lasts until then.
    PLAYS = 0
    STUCK = auto()
    """It begins with a draw or a pass."""
    DRAWS = auto()
    """It begins with a draw."""
    SCORES = auto()
    NEXT_POINTS = auto()
    MARKED = auto()
    """It ends with the seat's train marked."""

    # In the rest of the round. Points are those scored from the ends.
    TILES_DRAWN = auto()
    TURNS_PASSED = auto()
    ALL_POINTS = auto()

    # At the end of the round. The last three are of the seat's side.
    PIPS_LEFT = auto()
    DOUBLE_LEFT = auto()
    GOES_OUT = auto()
    WINS_BLOCK = auto()
    WINS_ROUND = auto()


MEANS = {
    *(Outcome.NEXT_POINTS, Outcome.TILES_DRAWN, Outcome.TURNS_PASSED),
    *(Outcome.ALL_POINTS, Outcome.PIPS_LEFT),
}


# Where a player may draw although a tile fits, a draw does not mean being stuck.
_BY_CHOICE = {
    say.NEXT_DRAWS: say.NEXT_LAYS_NONE,
    say.NEXT_STUCK: say.NEXT_LAYS_NONE,
    say.OWN_STUCK: say.OWN_LAYS_NONE,
}


class Gap(NamedTuple):
    """An outcome's mean after one play and after another, on the same deals."""

    mean: float
    against: float
    error: float
    """The standard error of the difference."""
    own_error: float
    """The larger of the two means' own standard errors."""


Gaps = Callable[[Outcome, int], Gap]


class Topic(NamedTuple):
    """Something that a teacher might point to."""

    key: str
    outcome: Outcome
    seat: int
    weight: float
    """Of one more of it: 1 for the next rival's being stuck, and below 0 if it hurts the mover.
    What happens soon counts for more than its worth, since it is the cause of the rest."""


def largest_gap(view: View, gaps: Gaps, *, one_draws: bool = False) -> Reason | None:
    """What most favours the first action, if anything is clear. They are still to be named."""
    # It teaches nothing that a draw leads to more tiles drawn.
    telling = (topic for topic in topics(view) if not (one_draws and topic.key == say.OWN_DRAWN))
    clear = [(size, topic) for topic in telling if (size := _size(topic, gaps))]
    if not clear:
        return None
    _, (key, outcome, seat, _) = max(clear)
    gap = gaps(outcome, seat)
    if key == say.NEXT_STUCK:
        draws = gaps(Outcome.DRAWS, seat)
        key = {(0, 0): say.NEXT_PASSES, gap[:2]: say.NEXT_DRAWS}.get(draws[:2], key)
    if view.rules.draw_freely or view.rules.matadors:
        key = _BY_CHOICE.get(key, key)
    count, against = (round(x, 1) if outcome in MEANS else round(100 * x) for x in gap[:2])
    values: dict[str, object] = {"seat": seat, "count": count, "against": against}
    if seat != view.seat and view.rules.side(seat) == view.rules.side(view.seat or 0):
        values["player"] = Reason(say.PARTNER, {}).clause()
    return Reason(key, values)


def solved_gap(view: View, gaps: Gaps) -> Reason | None:
    """The same where one line of best play follows each."""
    for key, outcome, seat, weight in _solved_topics(view):
        gap = gaps(outcome, seat)
        if weight * (gap.mean - gap.against) > 0:
            count, against = map(round, gap[:2])
            return Reason(key, {"seat": seat, "count": count, "against": against})
    return None


def _size(topic: Topic, gaps: Gaps) -> float:
    """How much it favours the first play; 0 unless it is clear of the noise."""
    gap, is_mean = gaps(topic.outcome, topic.seat), topic.outcome in MEANS
    gain = (gap.mean - gap.against) * (1 if topic.weight > 0 else -1)
    least = max(LEAST_MEAN, LEAST_PART * max(gap[:2])) if is_mean else LEAST_SHARE
    if gain < max(CLEAR * gap.error, least):
        return 0
    if gap.own_error > (MEAN_ERROR * max(gap[:2]) if is_mean else SHARE_ERROR):
        return 0
    if topic.outcome is Outcome.STUCK and topic.weight < 0:
        # It is no gain to be stuck less often because the round is over.
        plays = gaps(Outcome.PLAYS, topic.seat)
        gain = max(min(gain, plays.mean - plays.against), 0)
    return gain * abs(topic.weight)


def topics(view: View) -> Iterator[Topic]:
    rules, mover = view.rules, view.seat or 0
    seats = ((mover + step) % rules.players for step in range(1, rules.players))
    others = [seat for seat in seats if view.hand_sizes[seat]]
    rivals = [seat for seat in others if rules.side(seat) != rules.side(mover)]
    yield from _own_topics(view, mover)
    for seat in others:
        # What helps a partner helps the mover, and one rival of several matters less.
        near = 1 if seat == others[0] else 0.7
        yield from _others_topics(view, seat, -near if seat in rivals else 0.9)
    for seat in rivals[:1] if rules.teams else rivals:
        out, block = (
            (say.OTHER_PAIR_OUT, say.OTHER_PAIR_BLOCK)
            if rules.teams
            else (say.RIVAL_OUT, say.RIVAL_BLOCK)
        )
        yield Topic(out, Outcome.GOES_OUT, seat, -0.55)
        if rules.payout != "penalty":
            yield Topic(block, Outcome.WINS_BLOCK, seat, -0.7)


def _own_topics(view: View, seat: int) -> Iterator[Topic]:
    rules = view.rules
    yield Topic(say.OWN_STUCK, Outcome.STUCK, seat, -1)
    yield Topic(say.OWN_MARKED, Outcome.MARKED, seat, -1.1)
    yield Topic(say.OWN_DRAWN, Outcome.TILES_DRAWN, seat, -0.15)
    yield Topic(say.OWN_DOUBLE, Outcome.DOUBLE_LEFT, seat, -0.55)
    yield Topic(say.PAIR_OUT if rules.teams else say.OWN_OUT, Outcome.GOES_OUT, seat, 0.6)
    if rules.scoring != "none":
        score = typical_score(rules)
        yield Topic(say.OWN_SCORES, Outcome.SCORES, seat, 0.9)
        yield Topic(say.OWN_POINTS, Outcome.NEXT_POINTS, seat, 0.45 / score)
        yield Topic(say.OWN_TOTAL, Outcome.ALL_POINTS, seat, 0.15 / score)
    if rules.payout != "point":
        yield Topic(say.OWN_PIPS, Outcome.PIPS_LEFT, seat, -0.2 / rules.max_pip)
    if rules.payout != "penalty":
        block, wins = (
            (say.PAIR_BLOCK, say.PAIR_WINS) if rules.teams else (say.OWN_BLOCK, say.OWN_WINS)
        )
        yield Topic(block, Outcome.WINS_BLOCK, seat, 0.8)
        yield Topic(wins, Outcome.WINS_ROUND, seat, 0.2)


def _others_topics(view: View, seat: int, help_: float) -> Iterator[Topic]:
    """`help_` is what that seat's good fortune is worth to the mover."""
    rules = view.rules
    yield Topic(say.NEXT_STUCK, Outcome.STUCK, seat, -help_)
    yield Topic(say.OTHERS_DRAWN, Outcome.TILES_DRAWN, seat, -0.12 * help_)
    if not view.boneyard:
        yield Topic(say.OTHERS_PASSED, Outcome.TURNS_PASSED, seat, -0.2 * help_)
    if rules.scoring != "none":
        score = typical_score(rules)
        yield Topic(say.NEXT_SCORES, Outcome.SCORES, seat, help_)
        yield Topic(say.NEXT_POINTS, Outcome.NEXT_POINTS, seat, 0.5 * help_ / score)
        yield Topic(say.OTHERS_TOTAL, Outcome.ALL_POINTS, seat, 0.15 * help_ / score)
    if rules.payout != "point":
        yield Topic(say.OTHERS_PIPS, Outcome.PIPS_LEFT, seat, -0.12 * help_ / rules.max_pip)


def _solved_topics(view: View) -> Iterator[Topic]:
    """The most telling first. Only a round of two players is solved."""
    rules, seat = view.rules, view.seat or 0
    yield Topic(say.SOLVED_OUT, Outcome.GOES_OUT, seat, 1)
    if rules.payout != "penalty":
        yield Topic(say.SOLVED_BLOCK, Outcome.WINS_BLOCK, seat, 1)
    yield Topic(say.SOLVED_OWN_TOTAL, Outcome.ALL_POINTS, seat, 1)
    yield Topic(say.SOLVED_TOTAL, Outcome.ALL_POINTS, 1 - seat, -1)
    if rules.payout != "point":
        yield Topic(say.SOLVED_PIPS, Outcome.PIPS_LEFT, 1 - seat, 1)
        yield Topic(say.SOLVED_OWN_PIPS, Outcome.PIPS_LEFT, seat, -1)
