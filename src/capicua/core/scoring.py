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
    "opening-pass",
    "overshoot",
    "bounce",
    "too-few",
    # When the round ends
    "pips",
    "point",
    "penalty",
    "capicua",
    "chuchazo",
    "prize",
    "carroca",
    "la-e-lo",
    "cruzada",
    "ties",
]
# The awards for the ends that a play leaves.
FOR_ENDS: tuple[Reason, ...] = ("fives", "threes", "double-header", "triple-header")

# By the option `scoring`: the counts that score are the multiples of these.
STEPS: dict[str, tuple[tuple[Reason, int], ...]] = {
    "fives": (("fives", 5),),
    "threes": (("threes", 3),),
    "fives-and-threes": (("fives", 5), ("threes", 3)),
}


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
    """What each arm adds to the count. A lone double lies at both ends but counts once."""
    if ends and ends[0].on_double and ends[0].tip == ends[1].tip:
        ends = ends[1:]
    return tuple(end.worth for end in ends if end.halves or (end.tip and end.halves is None))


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
    divided = divides_counts(rules)
    return tuple(
        Award(side, seat, reason, count // step if divided else count, terms)
        for reason, step in STEPS[rules.scoring]
        if count and count % step == 0
    )


def divides_counts(rules: Rules) -> bool:
    """Whether a count scores a point for each five or three in it, and not itself."""
    return rules.divided or rules.scoring == "fives-and-threes"


def false_call(rules: Rules) -> int:
    """What a wrong claim, or a wrong call of "muggins", gives away: the least score. Were it
    free, everyone would claim every play."""
    return 1 if rules.divided else 5


def judge_claim(rules: Rules, ends: Ends, seat: int, opponent: int) -> Awards:
    return score_ends(rules, ends, seat) or (
        Award(rules.side(opponent), opponent, "false-claim", false_call(rules), count_terms(ends)),
    )


def judge_muggins(rules: Rules, ends: Ends, seat: int, accused: int) -> Awards:
    missed = tuple(award._replace(reason="muggins") for award in score_ends(rules, ends, seat))
    return missed or (
        Award(rules.side(accused), accused, "false-call", false_call(rules), count_terms(ends)),
    )


def credited(rules: Rules, scores: tuple[int, ...], awards: Awards) -> Awards:
    """The awards of one action, as they go on a sheet that stands at `scores`."""
    if rules.first_score:
        awards = _on_the_board(rules.first_score, scores, awards)
    if not rules.lands_exactly or not rules.target or not awards:
        return awards
    # In these games one side scores at a time, and its awards are tested as one sum.
    side, seat = awards[0].side, awards[0].seat
    terms = (scores[side], *(award.points for award in awards))
    excess = sum(terms) - rules.target
    if excess <= 0:
        return awards
    if rules.finish == "exact":
        return (Award(side, seat, "overshoot", 0, terms),)
    return (Award(side, seat, "bounce", max(rules.target - excess, 0) - scores[side], terms),)


def _on_the_board(least: int, scores: tuple[int, ...], awards: Awards) -> Awards:
    """A side on zero loses a score below `least`. The ends are one score, and the rest another."""
    single_scores: dict[tuple[int, bool], Awards] = {}
    for award in awards:
        key = award.side, award.reason in FOR_ENDS
        single_scores[key] = (*single_scores.get(key, ()), award)
    kept: Awards = ()
    for (side, _), score in single_scores.items():
        terms = tuple(award.points for award in score)
        lost = 0 < sum(terms) < least and not add_up(scores, kept)[side]
        kept += (Award(side, score[0].seat, "too-few", 0, terms),) if lost else score
    return kept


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


def pips_worth(rules: Rules, pips: int) -> int:
    """What so many pips, left in the hands, come to in points."""
    if rules.tens:
        return -(-pips // 10)
    rounded = round_to(pips, rules.round_to)
    return rounded // rules.round_to if rules.divided else rounded


def round_to(pips: int, step: int) -> int:
    """To the nearest multiple, halves up: `round` would send them to the even one."""
    return (pips + step // 2) // step * step
