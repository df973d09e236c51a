"""Shares entrants among tables of three or more, which no matching can do."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

Group = tuple[int, ...]
Cost = Callable[[Group], int]

# The largest fields in which every grouping is tried: at tables of up to four, and of more.
EXACT_FIELDS = (16, 12)
# Groups weighed in a larger field. A count and not a time, so that a draw is repeatable.
EFFORT = 100_000


def table_sizes(count: int, allowed: range) -> list[int]:
    """Seats as many as can be, at the fewest tables, as even as can be. Largest first."""
    for seated in range(count, 0, -1):
        tables = -(-seated // allowed[-1])
        if seated // tables >= allowed[0]:
            return [seated // tables + (at < seated % tables) for at in range(tables)]
    return []


def regroup(groups: Sequence[Group], repeats: Cost) -> list[Group]:
    """Groups of the same sizes with fewer `repeats`, and close in rank.

    Their members are places in the ranking, in ascending order.
    """
    repeats = cache(repeats)
    if not any(map(repeats, groups)):
        return list(groups)

    def cost(group: Group) -> int:
        return (repeats(group) << 32) + (group[-1] - group[0]) ** 2

    members, sizes = sorted(sum(groups, ())), sorted(map(len, groups))
    if len(members) <= EXACT_FIELDS[sizes[-1] > 4]:
        return _best(tuple(members), tuple(sizes), cache(cost))
    return _by_swaps(list(groups), repeats, cost)


def _best(members: Group, sizes: tuple[int, ...], cost: Cost) -> list[Group]:
    @cache
    def best(left: Group, sizes: tuple[int, ...]) -> tuple[int, tuple[Group, ...]]:
        if len(sizes) == 1:
            return cost(left), (left,)
        options = []
        for at in {sizes.index(size) for size in sizes}:
            for others in combinations(left[1:], sizes[at] - 1):
                group, rest = (left[0], *others), tuple(m for m in left[1:] if m not in others)
                total, groups = best(rest, sizes[:at] + sizes[at + 1 :])
                options.append((total + cost(group), (group, *groups)))
        return min(options)

    return list(best(members, sizes)[1])


def _by_swaps(groups: list[Group], repeats: Cost, cost: Cost) -> list[Group]:
    """Swaps two entrants at a time, between the nearest tables first."""
    effort, reach = EFFORT, 1
    while effort > 0 and reach < len(groups) and any(map(repeats, groups)):
        improved = False
        for a in range(len(groups) - reach):
            one, two = groups[a], groups[a + reach]
            if effort > 0 and (before := repeats(one) + repeats(two)):
                effort -= 2 * len(one) * len(two)
                swaps = ((_with(one, x, y), _with(two, y, x)) for x in one for y in two)
                best = min(swaps, key=lambda swap: cost(swap[0]) + cost(swap[1]))
                if repeats(best[0]) + repeats(best[1]) < before:
                    groups[a], groups[a + reach] = best
                    improved = True
        reach = 1 if improved else reach + 1
    return sorted(groups)


def _with(group: Group, leaves: int, comes: int) -> Group:
    return tuple(sorted(comes if member == leaves else member for member in group))
