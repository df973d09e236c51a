"""Points that a round cannot have paid under the rules. They are doubted, never refused: a real
table may play by other rules. Each check is a bound, so some impossible points pass."""

from collections.abc import Iterator
from math import gcd

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.core.scoring import wins_at_once
from capicua.core.settle import prize


class Doubt(CapicuaError):
    """Why some points are impossible. It is shown as a warning, and not raised."""


def doubt_points(rules: Rules, number: int, points: tuple[int, ...]) -> Iterator[Doubt]:
    """About what the sides scored in round `number`."""
    in_play = _step_in_play(rules)
    bonuses = (prize(rules, number), rules.capicua, rules.chuchazo)
    step = gcd(in_play, 1 if rules.payout == "point" else rules.round_to, *bonuses)
    if any(each % step for each in points):
        yield Doubt("every score in this game is a multiple of {step}", step=step)
    elif in_play and sum(each % in_play > 0 for each in points) > 1:
        yield Doubt("only the round's winner can score other than a multiple of {n}", n=in_play)
    if not in_play and not rules.lowest_wins and sum(map(bool, points)) > 1:
        yield Doubt("only one side scores in a round of this game")
    elif not in_play and sum(points) > (most := _most_payout(rules) + sum(bonuses)):
        yield Doubt("a round of this game is worth at most {most} in all", most=most)


def doubt_weights(rules: Rules, weights: tuple[int, ...]) -> Iterator[Doubt]:
    """About the pips left in each hand. One beside an empty partner's may be the pair's total."""
    tiles = sorted(map(rules.weight, rules.tiles), reverse=True)
    in_hand, in_pair = sum(tiles[: rules.hand_size]), sum(tiles[: 2 * rules.hand_size])
    sides = [weights[side :: rules.sides] for side in range(rules.sides)]
    if rules.draw == "none" and any(all(side) and max(side) > in_hand for side in sides):
        yield Doubt("no hand in this game can hold more than {most} pips", most=in_hand)
    elif rules.draw == "none" and max(map(sum, sides)) > in_pair:
        yield Doubt("no pair in this game can hold more than {most} pips", most=in_pair)
    elif sum(weights) > sum(tiles):
        yield Doubt("the whole set has only {most} pips", most=sum(tiles))


def doubt_scores(rules: Rules, scores: tuple[int, ...]) -> Iterator[Doubt]:
    """About the match score at the end of a round."""
    if rules.finish == "exact" and rules.target and max(scores) > rules.target:
        yield Doubt("points that would pass {target} do not count", target=rules.target)
    elif sum(wins_at_once(rules, score) for score in scores) > 1:
        yield Doubt("the match ends as soon as one side reaches {target}", target=rules.target)


def _step_in_play(rules: Rules) -> int:
    """What all points won during play are a multiple of; 0 if there are none."""
    return gcd({"none": 0, "fives": 5}.get(rules.scoring, 1), rules.pase_corrido)


def _most_payout(rules: Rules) -> int:
    if rules.payout == "point":
        return 1
    weights = sorted(map(rules.weight, rules.tiles), reverse=True)
    held = weights[: rules.players * rules.hand_size] if rules.draw == "none" else weights
    return sum(held) + rules.players * (rules.round_to // 2)
