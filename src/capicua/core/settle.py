"""The end of a round: who won it, and what it pays."""

from dataclasses import dataclass
from typing import Literal

from capicua.core.ends import Ends
from capicua.core.rules import Rules
from capicua.core.scoring import Award, Awards, Reason, add_up, is_reset, round_to, within_target
from capicua.core.tiles import Hand, Tile

Ending = Literal["out", "blocked", "target"]
# By seat, the weight of each tile left. A score pad knows these, and not the tiles.
Held = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended. The hands are turned over, so everyone may see this."""

    ending: Ending
    winner: int | None
    """The winning side, or `None` when nobody won."""
    seat: int | None
    """Who went out, reached the target, or held the winning side's lighter hand."""
    points: tuple[int, ...]
    """By side, with those scored in play."""
    awards: Awards
    hands: tuple[Hand, ...]
    weights: tuple[int, ...]
    """By seat."""
    tied: bool
    """Whether rival sides were level for lightest in a block."""
    reset: bool
    """Whether this round sent every score back to zero."""

    @property
    def blocked(self) -> bool:
        return self.ending == "blocked"


def weigh(rules: Rules, hands: tuple[Hand, ...]) -> Held:
    return tuple(tuple(map(rules.weight, hand)) for hand in hands)


def round_result(
    rules: Rules,
    ending: Ending,
    seat: int | None,
    held: Held,
    *,
    leader: int,
    scores: tuple[int, ...],
    in_play: Awards = (),
    earned: Awards = (),
    hands: tuple[Hand, ...] = (),
) -> Result:
    """The count. `scores` include `in_play`, and `earned` is what the last tile won."""
    weights, tied = tuple(map(sum, held)), False
    if ending == "blocked":
        seat, tied = block_winner(rules, weights, leader)
    if ending != "target":
        earned += payout(rules, held, seat)
    earned = within_target(rules, scores, earned)
    return Result(
        ending=ending,
        winner=None if seat is None else rules.side(seat),
        seat=seat,
        points=add_up((0,) * rules.sides, in_play + earned),
        awards=in_play + earned,
        hands=hands,
        weights=weights,
        tied=tied,
        reset=is_reset(rules, add_up(scores, earned)),
    )


def lightest_sides(rules: Rules, weights: tuple[int, ...]) -> list[int]:
    """The sides level for lightest, by their total or by their best single hand."""
    measure = min if rules.block_winner == "player" else sum
    by_side = [measure(weights[side :: rules.sides]) for side in range(rules.sides)]
    return [side for side, weight in enumerate(by_side) if weight == min(by_side)]


def lightest_seat(rules: Rules, weights: tuple[int, ...], side: int, leader: int) -> int:
    """That side's lighter hand; of two level ones, the earlier counting from the leader."""
    seats = range(side, rules.players, rules.sides)
    return min(seats, key=lambda seat: (weights[seat], (seat - leader) % rules.players))


def block_winner(rules: Rules, weights: tuple[int, ...], leader: int) -> tuple[int | None, bool]:
    """The seat that wins a block, if any does, and whether the lightest sides were level."""
    if rules.block_winner == "nobody":
        return None, False
    sides = lightest_sides(rules, weights)
    if len(sides) == 1:
        return lightest_seat(rules, weights, sides[0], leader), False
    if rules.tied_block == "leader" and rules.side(leader) in sides:
        return lightest_seat(rules, weights, rules.side(leader), leader), True
    return None, True


def payout(rules: Rules, held: Held, winner: int | None) -> Awards:
    """What the tiles left in the hands are worth, once the seat `winner` has won."""
    if rules.payout == "penalty":
        return tuple(
            _summed(rules, seat, "penalty", hand) for seat, hand in enumerate(held) if hand
        )
    if winner is None:
        return ()
    side = rules.side(winner)
    if rules.payout == "point":
        return (Award(side, winner, "point", 1),)
    weights = tuple(map(sum, held))
    own_sign = {"opponents": 0, "difference": -1, "all": 1}[rules.collect]
    theirs = [weight for seat, weight in enumerate(weights) if rules.side(seat) != side]
    own = [own_sign * weight for seat, weight in enumerate(weights) if rules.side(seat) == side]
    return (_summed(rules, winner, "pips", (*theirs, *filter(None, own))),)


def prize(rules: Rules, number: int) -> int:
    """For going out in round `number`."""
    return rules.prizes[number - 1] if number <= len(rules.prizes) else 0


def going_out_bonuses(rules: Rules, number: int, ends: Ends, tile: Tile, seat: int) -> Awards:
    """The extras for going out with `tile` on these ends in round `number`."""
    fits_all = all(rules.fit.allows(tile, end) for end in ends)
    fits_both = len(ends) == 2 and not tile.is_double and fits_all
    return bonuses(rules, number, seat, capicua=fits_both, chuchazo=tile.weight == 0)


def bonuses(rules: Rules, number: int, seat: int, *, capicua: bool, chuchazo: bool) -> Awards:
    extras: tuple[tuple[Reason, int], ...] = (
        ("prize", prize(rules, number)),
        ("capicua", rules.capicua if capicua else 0),
        ("chuchazo", rules.chuchazo if chuchazo else 0),
    )
    return tuple(
        Award(rules.side(seat), seat, reason, points) for reason, points in extras if points
    )


def _summed(rules: Rules, seat: int, reason: Reason, terms: tuple[int, ...]) -> Award:
    points = round_to(max(sum(terms), 0), rules.round_to)
    return Award(rules.side(seat), seat, reason, points, terms)
