"""Points that a round cannot have paid under the rules. They are doubted, never refused: a real
table may play by other rules. Each check is a bound, so some impossible points pass."""

from collections.abc import Iterator
from math import gcd

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.core.scoring import STEPS, divides_counts, wins_at_once
from capicua.core.settle import finish_points, prize


class Doubt(CapicuaError):
    """Why some points are impossible. It is shown as a warning, and not raised."""


def doubt_points(rules: Rules, number: int, points: tuple[int, ...], ties: int) -> Iterator[Doubt]:
    """About what the sides scored in round `number`, to which at most `ties` were carried."""
    in_play = step_in_play(rules)
    bonuses = (prize(rules, number), rules.capicua, rules.chuchazo)
    closing = 1 if rules.payout == "point" or rules.divided or ties else rules.round_to
    step = gcd(in_play, closing, *bonuses)
    if any(each % step for each in points):
        yield Doubt("every score in this game is a multiple of {step}", step=step)
    elif in_play and rules.finish != "bounce" and sum(each % in_play > 0 for each in points) > 1:
        yield Doubt("only the round's winner can score other than a multiple of {n}", n=in_play)
    if in_play:
        return
    if not rules.lowest_wins and sum(map(bool, points)) > 1:
        yield Doubt("only one side scores in a round of this game")
    elif rules.payout == "losers" and all(points):
        yield Doubt("the side that wins a round of this game takes no points")
    elif sum(points) > (most := _most_payout(rules) + sum(bonuses) + ties):
        yield Doubt("a round of this game is worth at most {most} in all", most=most)


def doubt_change(rules: Rules, before: tuple[int, ...], after: tuple[int, ...]) -> Iterator[Doubt]:
    """About a round that took the match from one score to the other."""
    firsts = [score for old, score in zip(before, after, strict=True) if score and not old]
    if min(after) < 0:
        yield Doubt("a score cannot bounce below 0")
    elif rules.finish != "bounce" and any(score < rules.first_score for score in firsts):
        yield Doubt("a side on 0 records nothing below {least}", least=rules.first_score)


def doubt_weights(rules: Rules, weights: tuple[int, ...]) -> Iterator[Doubt]:
    """About the pips left in each hand. One beside an empty partner's may be the pair's total."""
    tiles, fixed = _heaviest_first(rules), not _hands_can_grow(rules)
    in_hand, in_pair = sum(tiles[: rules.hand_size]), sum(tiles[: 2 * rules.hand_size])
    sides = [weights[side :: rules.sides] for side in range(rules.sides)]
    if fixed and any(all(side) and max(side) > in_hand for side in sides):
        yield Doubt("no hand in this game can hold more than {most} pips", most=in_hand)
    elif fixed and max(map(sum, sides)) > in_pair:
        yield Doubt("no pair in this game can hold more than {most} pips", most=in_pair)
    elif sum(weights) > sum(tiles):
        yield Doubt("the whole set has only {most} pips", most=sum(tiles))


def doubt_scores(rules: Rules, scores: tuple[int, ...]) -> Iterator[Doubt]:
    """About the match score at the end of a round."""
    passed = rules.target and max(scores) > rules.target
    if passed and rules.finish == "exact":
        yield Doubt("points that would pass {target} do not count", target=rules.target)
    elif passed and rules.finish == "bounce":
        yield Doubt("a score that would pass {target} bounces back", target=rules.target)
    elif sum(wins_at_once(rules, score) for score in scores) > 1:
        yield Doubt("the match ends as soon as one side reaches {target}", target=rules.target)


def step_in_play(rules: Rules) -> int:
    """What all points won during play are a multiple of; 0 if there are none."""
    if rules.scoring == "headers" or (rules.counts_ends and divides_counts(rules)):
        return 1
    counts = (step for _, step in STEPS.get(rules.scoring, ()))
    return gcd(*counts, rules.pase_corrido, rules.opening_pass)


def _most_payout(rules: Rules) -> int:
    if rules.payout == "point":
        return max(1, *finish_points(rules).values())
    weights = _heaviest_first(rules)
    held = sum(weights if _hands_can_grow(rules) else weights[: rules.players * rules.hand_size])
    # Each hand may be rounded up by itself.
    if rules.tens:
        return (held + 9 * rules.players) // 10
    rounded = held + rules.players * (rules.round_to // 2)
    return rounded // rules.round_to if rules.divided else rounded


def _heaviest_first(rules: Rules) -> list[int]:
    """The most that each tile can weigh."""
    blank = max(rules.double_blank, rules.lone_blank)
    return sorted((tile.weight or blank for tile in rules.tiles), reverse=True)


def _hands_can_grow(rules: Rules) -> bool:
    return rules.draw != "none" or rules.centre_from == "hand"
