"""The end of a round: who won it, and what it pays."""

from dataclasses import dataclass
from typing import Literal

from capicua.core.ends import Ends
from capicua.core.rules import Rules
from capicua.core.scoring import Award, Awards, Reason, add_up, credited, is_reset, pips_worth
from capicua.core.tiles import DOUBLE_BLANK, Hand, Tile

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
    last: int | None = None
    """Who laid the last tile."""

    @property
    def blocked(self) -> bool:
        return self.ending == "blocked"


def weigh(rules: Rules, hands: tuple[Hand, ...]) -> Held:
    return tuple(weigh_hand(rules, hand) for hand in hands)


def weigh_hand(rules: Rules, hand: Hand) -> tuple[int, ...]:
    if rules.lone_blank and DOUBLE_BLANK in hand:
        company = hand if rules.lone_in == "hand" else [tile for tile in hand if 0 in tile]
        if len(company) == 1:
            return tuple(tile.weight or rules.lone_blank for tile in hand)
    return tuple(map(rules.weight, hand))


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
    finish: Reason = "point",
    ties: int = 0,
    last: int | None = None,
) -> Result:
    """The count. `scores` include `in_play`, and `earned` is what the last tile won.

    `finish` is as from `finish_of`, and `ties` as from `ties_after`.
    """
    weights, tied = tuple(map(sum, held)), False
    if ending == "blocked":
        seat, tied = block_winner(rules, weights, leader, hands)
    if ending != "target":
        earned += payout(rules, held, seat, finish if ending == "out" else None)
        if ties and seat is not None:
            earned += (Award(rules.side(seat), seat, "ties", ties),)
    earned = credited(rules, scores, earned)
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
        last=last,
    )


def ties_after(rules: Rules, ties: int, winner: int | None) -> int:
    """The points carried to the next round, from one that had `ties` carried to it."""
    return ties + 1 if rules.carry_ties and winner is None else 0


def lightest_sides(rules: Rules, weights: tuple[int, ...]) -> list[int]:
    """The sides level for lightest, by their total or by their best single hand."""
    measure = min if rules.block_winner == "player" else sum
    by_side = [measure(weights[side :: rules.sides]) for side in range(rules.sides)]
    return [side for side, weight in enumerate(by_side) if weight == min(by_side)]


def lightest_seat(rules: Rules, weights: tuple[int, ...], side: int, leader: int) -> int:
    """That side's lighter hand; of two level ones, the earlier counting from the leader."""
    seats = range(side, rules.players, rules.sides)
    return min(seats, key=lambda seat: (weights[seat], (seat - leader) % rules.players))


def block_winner(
    rules: Rules, weights: tuple[int, ...], leader: int, hands: tuple[Hand, ...] = ()
) -> tuple[int | None, bool]:
    """The seat that wins a block, if any does, and whether the lightest sides were level."""
    if rules.block_winner == "nobody":
        return None, False
    sides = lightest_sides(rules, weights)
    if len(sides) == 1:
        return lightest_seat(rules, weights, sides[0], leader), False
    if rules.tied_block == "leader" and rules.side(leader) in sides:
        return lightest_seat(rules, weights, rules.side(leader), leader), True
    if rules.tied_block == "lightest-tile" and hands:
        _, _, side = min(
            (tile.weight, tile.low, rules.side(seat))
            for seat, hand in enumerate(hands)
            for tile in hand
            if rules.side(seat) in sides
        )
        return lightest_seat(rules, weights, side, leader), True
    return None, True


def payout(rules: Rules, held: Held, winner: int | None, finish: Reason | None) -> Awards:
    """What the tiles left are worth, once the seat `winner` has won. A block has no `finish`."""
    if rules.payout == "penalty":
        return _penalties(rules, held, spared=None)
    if winner is None:
        return ()
    side = rules.side(winner)
    if rules.payout == "losers":
        return _penalties(rules, held, spared=side)
    if rules.payout == "point":
        points = finish_points(rules)[finish] if finish else 1
        return (Award(side, winner, finish or "point", points),) if points else ()
    weights = tuple(map(sum, held))
    own_sign = {"opponents": 0, "difference": -1, "all": 1}[rules.collect]
    theirs = [weight for seat, weight in enumerate(weights) if rules.side(seat) != side]
    own = [own_sign * weight for seat, weight in enumerate(weights) if rules.side(seat) == side]
    terms = (*theirs, *filter(None, own))
    return (Award(side, winner, "pips", collected(rules, terms), terms),)


def collected(rules: Rules, weights: tuple[int, ...]) -> int:
    """The points for hands of these weights. A hand that is taken off has a negative one."""
    if not rules.round_each:
        return pips_worth(rules, max(sum(weights), 0))
    each = (pips_worth(rules, w) if w > 0 else -pips_worth(rules, -w) for w in weights)
    return max(sum(each), 0)


def _penalties(rules: Rules, held: Held, spared: int | None) -> Awards:
    return tuple(
        Award(rules.side(seat), seat, "penalty", pips_worth(rules, sum(hand)), hand)
        for seat, hand in enumerate(held)
        if hand and rules.side(seat) != spared
    )


def finish_points(rules: Rules) -> dict[Reason, int]:
    """What each way of going out scores, where a round is won for points and not for pips."""
    return {
        "point": rules.out_point,
        "carroca": rules.carroca,
        "la-e-lo": rules.la_e_lo,
        "cruzada": rules.cruzada,
    }


def finish_of(rules: Rules, ends: Ends, tile: Tile) -> Reason:
    """The way of going out with `tile` on these ends, of those that the rules tell apart."""
    if not tile.is_double:
        two_numbers = rules.la_e_lo and _fits_both(rules, ends, tile) and ends[0].pip != ends[1].pip
        return "la-e-lo" if two_numbers else "point"
    if rules.cruzada and _fits_both(rules, ends, tile):
        return "cruzada"
    return "carroca" if rules.carroca else "point"


def _fits_both(rules: Rules, ends: Ends, tile: Tile) -> bool:
    return len(ends) == 2 and all(rules.fit.allows(tile, end) for end in ends)


def prize(rules: Rules, number: int) -> int:
    """For going out in round `number`."""
    return rules.prizes[number - 1] if number <= len(rules.prizes) else 0


def going_out_bonuses(rules: Rules, number: int, ends: Ends, tile: Tile, seat: int) -> Awards:
    """The extras for going out with `tile` on these ends in round `number`."""
    capicua = not tile.is_double and _fits_both(rules, ends, tile)
    return bonuses(rules, number, seat, capicua=capicua, chuchazo=tile.weight == 0)


def bonuses(rules: Rules, number: int, seat: int, *, capicua: bool, chuchazo: bool) -> Awards:
    extras: tuple[tuple[Reason, int], ...] = (
        ("prize", prize(rules, number)),
        ("capicua", rules.capicua if capicua else 0),
        ("chuchazo", rules.chuchazo if chuchazo else 0),
    )
    return tuple(
        Award(rules.side(seat), seat, reason, points) for reason, points in extras if points
    )
