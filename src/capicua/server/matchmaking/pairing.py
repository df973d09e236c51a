"""Who in the queue plays whom: the closest ratings, within a gap that widens with the wait."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from heapq import nsmallest
from itertools import combinations, product
from statistics import fmean
from typing import Generic, NamedTuple, Protocol, TypeVar

from capicua.server.matchmaking.games import quick_rules

FIRST_GAP = 100
GAP_PER_SECOND = 20
NEAREST = 8


# Players' ids, two at a time.
Apart = Collection[frozenset[int]]


class Ticket(Protocol):
    @property
    def player_id(self) -> int: ...
    @property
    def variant(self) -> str: ...
    @property
    def pairs(self) -> bool: ...
    @property
    def invite(self) -> str | None: ...
    @property
    def rating(self) -> int: ...
    @property
    def created_at(self) -> float: ...


T = TypeVar("T", bound=Ticket)


class Party(NamedTuple, Generic[T]):
    """One player, or two who have asked to be partners."""

    since: float
    rating: float
    tickets: tuple[T, ...]


def pair_up(tickets: Sequence[T], now: float, apart: Apart = ()) -> Iterator[list[T]]:
    """The tables that can be made, each as its tickets in seat order. None has two `apart`."""
    for game, parties in _pools(tickets).items():
        seats = quick_rules(*game).players
        while parties:
            first = parties.pop(0)
            gap = FIRST_GAP + GAP_PER_SECOND * (now - first.since)
            if others := _nearest_to_fill(first, parties, gap, seats, apart):
                parties = [party for party in parties if party not in others]
                yield _seated([first, *others])


def _pools(tickets: Sequence[T]) -> dict[tuple[str, bool], list[Party[T]]]:
    """By game, longest wait first. One whose friend has not come yet is left out."""
    together: dict[object, list[T]] = defaultdict(list)
    for number, ticket in enumerate(tickets):
        together[ticket.invite or number].append(ticket)
    parties = [
        Party(max(t.created_at for t in group), fmean(t.rating for t in group), tuple(group))
        for group in together.values()
        if len(group) == (2 if group[0].invite else 1)
    ]
    pools = defaultdict(list)
    for party in sorted(parties, key=lambda party: party.since):
        pools[party.tickets[0].variant, party.tickets[0].pairs].append(party)
    return pools


def _nearest_to_fill(
    first: Party[T], rest: list[Party[T]], gap: float, seats: int, apart: Apart
) -> tuple[Party[T], ...]:
    def distance(party: Party[T]) -> float:
        return abs(party.rating - first.rating)

    def may_meet(one: Party[T], other: Party[T]) -> bool:
        return not apart or not any(
            frozenset((a.player_id, b.player_id)) in apart
            for a, b in product(one.tickets, other.tickets)
        )

    within = (party for party in rest if distance(party) <= gap and may_meet(first, party))
    near = nsmallest(NEAREST, within, key=distance)
    wanted = seats - len(first.tickets)
    fitting = [
        group
        for size in range(1, wanted + 1)
        for group in combinations(near, size)
        if sum(len(party.tickets) for party in group) == wanted
        if all(may_meet(*two) for two in combinations(group, 2))
    ]
    return min(fitting, key=lambda group: max(map(distance, group)), default=())


def _seated(parties: list[Party[T]]) -> list[T]:
    """Partners sit opposite. Among those who came alone, the best partners the worst."""
    teams = [party.tickets for party in parties if len(party.tickets) == 2]
    alone = sorted((p.tickets[0] for p in parties if len(p.tickets) == 1), key=lambda t: t.rating)
    if not teams and len(alone) == 2:
        return alone
    while alone:
        teams.append((alone.pop(0), alone.pop()))
    return [teams[0][0], teams[1][0], teams[0][1], teams[1][1]]
