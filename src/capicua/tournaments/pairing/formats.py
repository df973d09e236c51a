"""The ways of seating a ranked list of entrants. Whoever is left out has a bye."""

from collections.abc import Mapping, Sequence
from itertools import combinations, islice

from capicua.tournaments.pairing.grouping import Group, regroup, table_sizes
from capicua.tournaments.pairing.history import History
from capicua.tournaments.pairing.matching import Field, Pair, cheapest_matching
from capicua.tournaments.state import Sides


def swiss(
    ids: Sequence[int], wins: Mapping[int, int], history: History, rounds_after: int
) -> list[Sides]:
    """First meets second, and third fourth. Where they have met, equal wins are kept together."""
    field = Field(
        len(ids),
        lambda a, b: history.met[ids[a], ids[b]],
        lambda a, b: ((wins[ids[a]] - wins[ids[b]]) ** 2 << 24) + (a - b) ** 2,
        [history.byes[id] for id in ids],
        len(ids) % 2,
        rounds_after,
    )
    return [((ids[a],), (ids[b],)) for a, b in field.pairs() if b < len(ids)]


def rotating_partners(ids: Sequence[int], history: History, rounds_after: int) -> list[Sides]:
    """First and third face second and fourth, unless partners or opponents would repeat."""

    def partnered(a: int, b: int) -> int:
        return history.partnered[ids[a], ids[b]]

    def met(one: Pair, two: Pair) -> int:
        return sum(history.met[ids[a], ids[b]] for a in one for b in two)

    def repeats(table: tuple[Pair, Pair]) -> int:
        return ((partnered(*table[0]) + partnered(*table[1])) << 24) + met(*table)

    def seated(group: Group) -> tuple[Pair, Pair]:
        a, b, c, d = group
        return min(((a, c), (b, d)), ((a, d), (b, c)), ((a, b), (c, d)), key=repeats)

    field = Field(
        len(ids),
        partnered,
        lambda a, b: (b - a - 2) ** 2,
        [history.byes[id] for id in ids],
        len(ids) % 4,
        rounds_after,
    )
    matched = field.pairs()
    pairs = [pair for pair in matched if pair[1] < len(ids)]
    opponents = Field(len(pairs), lambda a, b: met(pairs[a], pairs[b]), lambda a, b: (a - b) ** 2)
    tables = [(pairs[a], pairs[b]) for a, b in opponents.pairs()]
    # Other partners, no less new, may spare some from facing each other again.
    groups = [tuple(sorted(one + two)) for one, two in tables]
    others = list(map(seated, regroup(groups, lambda group: repeats(seated(group)))))
    partners = [*(pair for table in others for pair in table), *(set(matched) - set(pairs))]
    if sum(map(repeats, others)) < sum(map(repeats, tables)) and (
        field.leaves_later_rounds(partners) or not field.leaves_later_rounds(matched)
    ):
        tables = others
    return [tuple((ids[a], ids[b]) for a, b in table) for table in tables]


def several_sides(ids: Sequence[int], allowed: range, history: History) -> list[Sides]:
    """The leaders share a table, unless they have met."""
    sizes = table_sizes(len(ids), allowed)
    due_a_bye = sorted(range(len(ids)), key=lambda at: (history.byes[ids[at]], -at))
    places = iter(sorted(due_a_bye[len(ids) - sum(sizes) :]))
    # Any new meeting outweighs how often the others have met, so that a round robin ends.
    weights = {pair: (1 << 20) + count for pair, count in history.met.items()}

    def repeats(group: Group) -> int:
        return sum(weights.get((ids[a], ids[b]), 0) for a, b in combinations(group, 2))

    groups = regroup([tuple(islice(places, size)) for size in sizes], repeats)
    return [tuple((ids[at],) for at in group) for group in groups]


def round_robin(
    everyone: Sequence[int], ids: Sequence[int], history: History, number: int, meetings: int
) -> list[Sides]:
    """Those of `ids` who have met fewer than `meetings` times, by the circle method.

    Once a late entry or an absence has broken the circle, as many of the matches still owed as
    can be played at once, first for those who owe the most.
    """
    owed = {pair for pair in combinations(sorted(ids), 2) if history.met[pair] < meetings}
    pairs = [pair for pair in _circle(everyone, number) if set(pair) <= set(ids)]
    if not pairs or not owed.issuperset(pairs):
        left = {id: sum(id in pair for pair in owed) for id in ids}
        pairs = cheapest_matching({(a, b): -left[a] - left[b] for a, b in sorted(owed)})
    return [((a,), (b,)) for a, b in pairs]


def _circle(everyone: Sequence[int], number: int) -> list[Pair]:
    # In an odd field, whoever faces nobody rests.
    fixed, *ring = [None, *everyone] if len(everyone) % 2 else everyone
    turn = (number - 1) % len(ring)
    seats = [fixed, *ring[turn:], *ring[:turn]]
    facing = ((seats[at], seats[-1 - at]) for at in range(len(seats) // 2))
    return [(min(a, b), max(a, b)) for a, b in facing if a is not None and b is not None]
