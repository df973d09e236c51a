"""One thing for each place, where a place takes only some things. Sets are bit masks."""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.masks import bits


class Shortage(NamedTuple):
    """Places that between them can take fewer things than there are of them."""

    places: list[int]
    things: int


def assign(takes: Sequence[int]) -> list[int] | Shortage:
    """A different thing for each place, by augmenting paths; or the proof that there is none."""
    holder: dict[int, int] = {}
    used = tried = 0

    def seat(place: int) -> bool:
        nonlocal used, tried
        if free := takes[place] & ~used:
            thing = free.bit_length() - 1
            used |= 1 << thing
            holder[thing] = place
            return True
        fresh = takes[place] & ~tried
        tried |= fresh
        for thing in bits(fresh):
            if seat(holder[thing]):
                holder[thing] = place
                return True
        return False

    for place in sorted(range(len(takes)), key=lambda place: takes[place].bit_count()):
        tried = 0
        if not seat(place):
            return Shortage([place, *(holder[thing] for thing in bits(tried))], tried)
    return sorted(holder, key=holder.__getitem__)


def possible(takes: Sequence[int], assigned: Sequence[int]) -> list[int]:
    """What each place holds in some assignment, when there are as many things as places.

    A place can trade its thing for another exactly when a ring of such trades leads back to it.
    """
    # Places that take the same things can always trade, so each kind is followed once.
    own: dict[int, int] = {}
    for mask, thing in zip(takes, assigned, strict=True):
        own[mask] = own.get(mask, 0) | 1 << thing
    reach = {mask: mask for mask in own}
    for via, things in own.items():
        for mask, reached in reach.items():
            if reached & things:
                reach[mask] = reached | reach[via]
    ring = {
        mask: sum(theirs for other, theirs in own.items() if reach[other] & things)
        for mask, things in own.items()
    }
    return [mask & ring[mask] for mask in takes]
