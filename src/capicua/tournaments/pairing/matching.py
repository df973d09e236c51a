"""Puts a ranked list into twos, by maximum-weight matching.

networkx is pure Python, so it installs everywhere, but takes many seconds on a complete graph of
256. It is first given only each entrant's nearest new opponents, and more if those do not suffice.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

Pair = tuple[int, int]

FIRST_WIDTH = 6
# Up to this many, the complete graph is quick.
SMALL_FIELD = 32
# Up to this many, byes included, a draw is checked for leaving the later rounds possible.
LOOK_AHEAD_FIELD = 12


def cheapest_matching(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can be had at once, at the least cost."""
    # Imported here, as it is slow to load and only a draw needs it.
    import networkx

    graph, top = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((a, b, top - cost) for (a, b), cost in costs.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matched)


@dataclass(frozen=True)
class Field:
    """Its members are places in the ranking, from 0. Those from `size` up stand for the byes."""

    size: int
    repeats: Callable[[int, int], int]
    """How often two have been put together before."""
    distance: Callable[[int, int], int]
    """How badly two suit each other by rank. Below 2**40."""
    byes_had: Sequence[int] = ()
    byes: int = 0
    rounds_after: int = 0

    def pairs(self) -> list[Pair]:
        """Fewest second byes, then fewest repeats, then byes to the lowest, then least distance."""
        nodes, width = self.size + self.byes, FIRST_WIDTH
        while self.size > SMALL_FIELD and width < self.size:
            found = self._match(self._nearest(width))
            had = sorted(self.byes_had[a] for a, b in found if b >= self.size)
            if 2 * len(found) == nodes and had == sorted(self.byes_had)[: self.byes]:
                return found
            width *= 3
        found = self._match(pair for pair in combinations(range(nodes), 2) if pair[0] < self.size)
        if self.leaves_later_rounds(found):
            return found
        others = sorted(_perfect_matchings(self._new_pairs(), nodes), key=self._total)
        return next(filter(self.leaves_later_rounds, others), found)

    def leaves_later_rounds(self, pairs: Sequence[Pair]) -> bool:
        """Whether they can all be drawn with no repeat. True where that is not looked into."""
        nodes = self.size + self.byes
        if nodes > LOOK_AHEAD_FIELD or self.byes > 1:
            return True
        new = self._new_pairs()
        possible = min(sum(node in pair for pair in new) for node in range(nodes)) - 1
        return _can_draw(new - set(pairs), nodes, min(self.rounds_after, possible))

    def _new_pairs(self) -> frozenset[Pair]:
        return frozenset(
            (a, b)
            for a, b in combinations(range(self.size + self.byes), 2)
            if not (self.repeats(a, b) if b < self.size else self.byes_had[a])
        )

    def _nearest(self, width: int) -> Iterator[Pair]:
        for a in range(self.size):
            for others in (range(a + 1, self.size), range(a - 1, -1, -1)):
                new = (b for b in others if not self.repeats(a, b))
                yield from ((min(a, b), max(a, b)) for b in islice(new, width))
        due = sorted(range(self.size), key=lambda a: (self.byes_had[a], -a)) if self.byes else []
        yield from ((a, self.size + bye) for a in due[:width] for bye in range(self.byes))

    def _match(self, pairs: Iterator[Pair]) -> list[Pair]:
        return cheapest_matching({pair: self._cost(*pair) for pair in pairs})

    def _cost(self, a: int, b: int) -> int:
        # Each aim has its own bits, so that no sum of a lesser one outweighs it.
        if b >= self.size:
            return (self.byes_had[a] << 100) + ((self.size - a) << 56)
        return (self.repeats(a, b) << 76) + self.distance(a, b)

    def _total(self, pairs: Sequence[Pair]) -> int:
        return sum(self._cost(*pair) for pair in pairs)


def _perfect_matchings(allowed: frozenset[Pair], nodes: int) -> Iterator[list[Pair]]:
    def extend(left: list[int]) -> Iterator[list[Pair]]:
        if not left:
            yield []
        for other in left[1:]:
            if (left[0], other) in allowed:
                for rest in extend([node for node in left[1:] if node != other]):
                    yield [(left[0], other), *rest]

    return extend(list(range(nodes)))


def _can_draw(allowed: frozenset[Pair], nodes: int, rounds: int) -> bool:
    steps = iter(range(2000))

    def search(left: frozenset[Pair], rounds: int) -> bool:
        # A search that runs out of steps has proved nothing against the draw.
        if rounds <= 0 or next(steps, None) is None:
            return True
        return any(search(left - set(m), rounds - 1) for m in _perfect_matchings(left, nodes))

    return search(allowed, rounds)
