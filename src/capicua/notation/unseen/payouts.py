"""The least and the most that a round's unknown tiles could pay."""

from capicua.core.masks import BIT, tiles_in
from capicua.core.rules import Rules
from capicua.core.scoring import pips_worth
from capicua.core.settle import collected, weigh
from capicua.core.tiles import DOUBLE_BLANK
from capicua.notation.record.rounds import Reconstruction


def paying(reconstruction: Reconstruction, winner: int) -> list[tuple[list[int], int]]:
    """The groups of hands that the winning side collects as one sum, each with its sign."""
    last = reconstruction.last
    rules, seats = last.rules, list(range(last.rules.players))
    theirs = [seat for seat in seats if rules.side(seat) != winner]
    own = [seat for seat in seats if rules.side(seat) == winner]
    groups = {
        "all": [(seats, 1)],
        "difference": [(theirs, 1), (own, -1)],
        "opponents": [(theirs, 1)],
    }[rules.collect]
    return [
        (part, sign)
        for group, sign in groups
        for part in ([[seat] for seat in group] if _one_by_one(reconstruction, group) else [group])
    ]


def pips_paid(reconstruction: Reconstruction, winner: int) -> range:
    bounds = [
        sorted(sign * pips for pips in _weights(reconstruction, seats))
        for seats, sign in paying(reconstruction, winner)
    ]
    rules = reconstruction.last.rules
    least, most = (collected(rules, terms) for terms in zip(*bounds, strict=True))
    return range(least, most + 1, _step(rules))


def penalties_paid(reconstruction: Reconstruction, seats: list[int]) -> range:
    rules = reconstruction.last.rules
    bounds = [_weights(reconstruction, [seat]) for seat in seats]
    least, most = (sum(pips_worth(rules, each[at]) for each in bounds) for at in (0, 1))
    return range(least, most + 1, _step(rules))


def _one_by_one(reconstruction: Reconstruction, seats: list[int]) -> bool:
    """Whether it matters which of those hands holds which tile."""
    last = reconstruction.last
    blank = last.rules.lone_blank and reconstruction.may_hold(last, seats) & BIT[DOUBLE_BLANK]
    return last.rules.round_each or bool(blank)


def _weights(reconstruction: Reconstruction, seats: list[int]) -> tuple[int, int]:
    """The least and the most that those hands may weigh between them."""
    last = reconstruction.last
    rules, hands = last.rules, tuple(last.hands[seat] for seat in seats)
    if reconstruction.knows(last, *seats):
        weight = sum(map(sum, weigh(rules, hands)))
        return weight, weight
    count, tiles = sum(map(len, hands)), tiles_in(reconstruction.may_hold(last, seats))
    # 0-0 may weigh more, or less, if it is alone.
    ways = [(rules.weight(tile), *weigh(rules, ((tile,),))[0]) for tile in tiles]
    return sum(sorted(map(min, ways))[:count]), sum(sorted(map(max, ways), reverse=True)[:count])


def _step(rules: Rules) -> int:
    return 1 if rules.divided else rules.round_to
