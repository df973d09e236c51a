"""Draws one of the assignments of `matching.py` at random, all being equally likely."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import perm
from random import Random
from typing import NamedTuple

from capicua.core.masks import bits

# Exact draws that may be rejected before the walk takes over.
TRIES = 30
# The walk starts this many cycles from each kind of place, and at least this many in all.
CYCLES_PER_KIND = 4
LEAST_CYCLES = 60
# Times the square of the number of places: a longer cycle is undone, which bounds the time.
LONGEST_CYCLE = 2


class _Group(NamedTuple):
    """Things that are allowed in the same places."""

    things: list[int]
    places: list[int]
    most_ways: int
    """A bound on the ways to place them, wherever the earlier groups went."""


class RandomMatching:
    """For as many things as places. It is quickest if `allowed` came from `possible`."""

    def __init__(self, allowed: Sequence[int], assigned: Sequence[int]) -> None:
        self._assigned = assigned
        kinds: dict[int, list[int]] = {}
        for place, things in enumerate(allowed):
            kinds.setdefault(things, []).append(place)
        self._kinds = [places for things, places in kinds.items() if things.bit_count() > 1]
        places_of = dict.fromkeys(assigned, 0)
        for things, places in kinds.items():
            mask = sum(1 << place for place in places)
            for thing in bits(things):
                places_of[thing] |= mask
        self._groups = _groups(places_of)

    def draw(self, rng: Random) -> list[int]:
        """The thing in each place."""
        for _ in range(TRIES):
            if (things := self.by_rejection(rng)) is not None:
                return things
        return self.by_walking(rng)

    def by_rejection(self, rng: Random) -> list[int] | None:
        """Exactly uniform: rejection makes up for the earlier groups that left fewer choices."""
        drawn = [-1] * len(self._assigned)
        for things, places, most_ways in self._groups:
            free = [place for place in places if drawn[place] < 0]
            ways = perm(len(free), len(things))
            if ways < most_ways and rng.randrange(most_ways) >= ways:
                return None
            for thing in things:
                drawn[free.pop(int(rng.random() * len(free)))] = thing
        return drawn

    def by_walking(self, rng: Random) -> list[int]:
        """Nearly uniform, for when the groups overlap too much for rejection.

        A place is emptied. Its thing takes any place that it may, the thing from there does the
        same, and so on until the empty place is taken. Each such cycle is as likely as its reverse.
        """
        drawn, places_of, random = list(self._assigned), self._places_of, rng.random
        sweeps = max(CYCLES_PER_KIND, LEAST_CYCLES // max(len(self._kinds), 1))
        for kind in self._kinds * sweeps:
            before, empty = drawn.copy(), rng.choice(kind)
            thing = drawn[empty]
            for _ in range(LONGEST_CYCLE * len(drawn) ** 2):
                places = places_of[thing]
                place = places[int(random() * len(places))]
                drawn[place], thing = thing, drawn[place]
                if place == empty:
                    break
            else:
                drawn = before
        return self._shuffled(drawn, rng)

    def _shuffled(self, drawn: list[int], rng: Random) -> list[int]:
        """Things that are alike, and places that are, can always be exchanged."""
        alike: dict[int, int] = {}
        for things, _, _ in self._groups:
            alike.update(zip(things, rng.sample(things, len(things)), strict=True))
        shuffled = [alike[thing] for thing in drawn]
        for places in self._kinds:
            for place, source in zip(places, rng.sample(places, len(places)), strict=True):
                shuffled[place] = alike[drawn[source]]
        return shuffled

    @cached_property
    def _places_of(self) -> dict[int, list[int]]:
        return {thing: group.places for group in self._groups for thing in group.things}


def _groups(places_of: dict[int, int]) -> list[_Group]:
    """Those with the fewest places first, so that nested groups are never rejected."""
    alike: dict[int, list[int]] = {}
    for thing, places in sorted(places_of.items(), key=lambda each: (each[1].bit_count(), each)):
        alike.setdefault(places, []).append(thing)
    groups, earlier = [], dict[int, int]()
    for places, things in alike.items():
        free = places.bit_count() - _surely_taken(places, earlier.items())
        groups.append(_Group(things, list(bits(places)), perm(free, len(things))))
        earlier[places] = len(things)
    return groups


def _surely_taken(places: int, earlier: Iterable[tuple[int, int]]) -> int:
    """How many of `places` go to groups with those places and sizes, at the least."""
    inside = overlapping = outside = 0
    for theirs, count in earlier:
        if not theirs & ~places:
            inside += count
        elif theirs & places:
            overlapping += count
            outside |= theirs & ~places
    return inside + max(overlapping - outside.bit_count(), 0)
