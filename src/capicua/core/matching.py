"""Bipartite matching: a different thing for each place, from those allowed. Sets are bit masks."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from capicua.core.masks import bits

TRADES_PER_PLACE = 20


class Shortage(NamedTuple):
    """Places that between them can take fewer things than there are of them."""

    places: list[int]
    things: int


def assign(allowed: Sequence[int]) -> list[int] | Shortage:
    """A different thing for each place, by augmenting paths; or the proof that there is none."""
    holder: dict[int, int] = {}
    used = tried = 0

    def augment(place: int) -> bool:
        nonlocal used, tried
        if free := allowed[place] & ~used:
            thing = free.bit_length() - 1
            used |= 1 << thing
            holder[thing] = place
            return True
        untried = allowed[place] & ~tried
        tried |= untried
        for thing in bits(untried):
            if augment(holder[thing]):
                holder[thing] = place
                return True
        return False

    for place in sorted(range(len(allowed)), key=lambda place: allowed[place].bit_count()):
        tried = 0
        if not augment(place):
            return Shortage([place, *(holder[thing] for thing in bits(tried))], tried)
    return sorted(holder, key=holder.__getitem__)


def possible(allowed: Sequence[int], assigned: Sequence[int]) -> list[int]:
    """What each place holds in some assignment, when there are as many things as places.

    A place can trade its thing for another exactly when a cycle of such trades leads back to it.
    """
    # Places that allow the same things can always trade, so each distinct mask is searched once.
    own: dict[int, int] = {}
    for mask, thing in zip(allowed, assigned, strict=True):
        own[mask] = own.get(mask, 0) | 1 << thing
    reach = {mask: mask for mask in own}
    for via, things in own.items():
        for mask, reached in reach.items():
            if reached & things:
                reach[mask] = reached | reach[via]
    on_cycle = {
        mask: sum(theirs for other, theirs in own.items() if reach[other] & things)
        for mask, things in own.items()
    }
    return [mask & on_cycle[mask] for mask in allowed]


def shuffled(allowed: Sequence[int], assigned: Sequence[int], rng: Random) -> list[int]:
    """Another assignment, at random. Swaps alone cannot reach them all, so up to four rotate."""
    things = list(assigned)
    free = [place for place, mask in enumerate(allowed) if mask.bit_count() > 1]
    for _ in range(TRADES_PER_PLACE * len(free) if free[1:] else 0):
        places = rng.sample(free, min(rng.choice((2, 2, 3, 4)), len(free)))
        rotated = [things[place] for place in (*places[1:], places[0])]
        if all(allowed[place] >> thing & 1 for place, thing in zip(places, rotated, strict=True)):
            for place, thing in zip(places, rotated, strict=True):
                things[place] = thing
    return things
