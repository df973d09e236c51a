"""Points won while a round is being played."""

from typing import Literal, NamedTuple

from capicua.core.ends import Ends
from capicua.core.rules import Rules

Reason = Literal[
    # In play
    "fives",
    "threes",
    "double-header",
    "triple-header",
    "muggins",
    "false-claim",
    "false-call",
    "pase-corrido",
    "overshoot",
    # When the round ends
    "pips",
    "point",
    "penalty",
    "capicua",
    "chuchazo",
    "prize",
]

# What a wrong claim, or a wrong call of "muggins", gives away. Were it free, everyone would
# claim every play.
FALSE_CALL = 5


class Award(NamedTuple):
    """One line of the score sheet: who, why, and the sum behind it."""

    side: int
    seat: int
    reason: Reason
    points: int
    terms: tuple[int, ...] = ()
    """What was added up: the ends counted, the hands collected, or a hand's tiles."""


Awards = tuple[Award, ...]


def count_terms(ends: Ends) -> tuple[int, ...]:
    """What each grown arm adds to the count. A lone double lies at both ends but counts once."""
    if ends and ends[0].on_double and ends[0].tip == ends[1].tip:
        return (ends[0].worth,)
    return tuple(end.worth for end in ends if end.tip is not None)


def score_ends(rules: Rules, ends: Ends, seat: int) -> Awards:
    """What `seat` earns for leaving these ends."""
    if rules.scoring == "none":
        return ()
    side = rules.side(seat)
    if rules.scoring == "headers":
        left, right = ends
        if left.pip != right.pip:
            return ()
        if left.on_double != right.on_double:
            return (Award(side, seat, "triple-header", 3),)
        return (Award(side, seat, "double-header", 2),)
    return score_count(rules, count_terms(ends), seat)


def score_count(rules: Rules, terms: tuple[int, ...], seat: int) -> Awards:
    """What `seat` earns for ends that add up so, in a game that counts them."""
    side, count = rules.side(seat), sum(terms)
    if rules.scoring == "fives":
        return (Award(side, seat, "fives", count, terms),) if count and count % 5 == 0 else ()
    steps: tuple[tuple[Reason, int], ...] = (("fives", 5), ("threes", 3))
    return tuple(
        Award(side, seat, reason, count // step, terms)
        for reason, step in steps
        if count and count % step == 0
    )


def judge_claim(rules: Rules, ends: Ends, seat: int, opponent: int) -> Awards:
    return score_ends(rules, ends, seat) or (
        Award(rules.side(opponent), opponent, "false-claim", FALSE_CALL, count_terms(ends)),
    )


def judge_muggins(rules: Rules, ends: Ends, seat: int, accused: int) -> Awards:
    missed = tuple(award._replace(reason="muggins") for award in score_ends(rules, ends, seat))
    return missed or (
        Award(rules.side(accused), accused, "false-call", FALSE_CALL, count_terms(ends)),
    )


def within_target(rules: Rules, scores: tuple[int, ...], awards: Awards) -> Awards:
    """Void one side's awards, taken as one sum, if they would overshoot an exact finish."""
    if rules.finish != "exact" or not rules.target or not awards:
        return awards
    side, seat = awards[0].side, awards[0].seat
    terms = (scores[side], *(award.points for award in awards))
    return (Award(side, seat, "overshoot", 0, terms),) if sum(terms) > rules.target else awards


def wins_at_once(rules: Rules, score: int) -> bool:
    """Whether that score ends the match without waiting for the round to end."""
    return rules.finish != "round" and rules.target is not None and score >= rules.target


def is_reset(rules: Rules, scores: tuple[int, ...]) -> bool:
    """Whether a round that ends on these scores sends them all back to zero."""
    return rules.resets and all(scores)


def add_up(points: tuple[int, ...], awards: Awards) -> tuple[int, ...]:
    totals = list(points)
    for award in awards:
        totals[award.side] += award.points
    return tuple(totals)


def round_to(pips: int, step: int) -> int:
    """To the nearest multiple, halves up: `round` would send them to the even one."""
    return (pips + step // 2) // step * step
