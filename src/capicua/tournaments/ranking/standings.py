"""The entrants in order, each with how its tie was broken."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations, groupby, permutations
from typing import Literal, NamedTuple

from capicua.tournaments.ranking.matchpoints import percentages
from capicua.tournaments.ranking.totals import counted_rounds, totals
from capicua.tournaments.state import Tournament

Criterion = Literal[
    "matchpoints", "wins", "head-to-head", "points-among", "margin", "points", "level"
]

_ORDERS: dict[str, tuple[Criterion, ...]] = {
    "wins": ("wins", "margin", "points"),
    "total": ("points", "wins", "margin"),
    "matchpoints": ("matchpoints", "wins", "margin", "points"),
}


@dataclass(frozen=True, slots=True)
class TieBreak:
    by: Criterion
    """What parted the two. "level" is nothing: they share a rank."""
    other: int
    """The entrant next below; for the last of those tied, the one next above."""
    own: float | None = None
    others: float | None = None
    """The two values that were compared. Head-to-head has none."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    rank: int
    id: int
    name: str
    withdrawn: bool
    played: int
    wins: int
    draws: int
    byes: int
    forfeits: int
    margin: int
    points: int
    matchpoints: float | None
    """As a percentage, in duplicate."""
    tie_break: TieBreak | None
    """None for one who is level with nobody on the first criterion."""


class _Place(NamedTuple):
    """An entrant, and what parts it from the one above."""

    id: int
    by: Criterion = "level"
    above: float | None = None
    own: float | None = None


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Those whom nothing parts share a rank, in order of entry."""
    earned = totals(tournament)
    values: dict[Criterion, Mapping[int, float]] = {
        "wins": {id: total.wins for id, total in earned.items()},
        "margin": {id: total.margin for id, total in earned.items()},
        "points": {id: total.points for id, total in earned.items()},
    }
    if tournament.settings.deals:
        values["matchpoints"] = {id: float(p) for id, p in percentages(tournament).items()}
    order = _ORDERS[tournament.settings.ranked_by]
    places = _Sorter(tournament, values).sort(list(earned), order, among=False)
    begun = any(table.result for round in counted_rounds(tournament) for table in round.tables)
    found: list[Standing] = []
    for at, place in enumerate(places):
        entrant = tournament.entrants[place.id]
        found.append(
            Standing(
                rank=found[-1].rank if at and place.by == "level" else at + 1,
                id=entrant.id,
                name=entrant.name,
                withdrawn=entrant.withdrawn,
                matchpoints=values["matchpoints"][place.id] if "matchpoints" in values else None,
                tie_break=_tie_break(places, at, order[0]) if begun else None,
                **asdict(earned[place.id]),
            )
        )
    return found


def _tie_break(places: Sequence[_Place], at: int, first: Criterion) -> TieBreak | None:
    place = places[at]
    if at and place.by == "level":
        return TieBreak("level", places[at - 1].id)
    if at + 1 < len(places) and (below := places[at + 1]).by != first:
        return TieBreak(below.by, below.id, below.above, below.own)
    if at and place.by != first:
        return TieBreak(place.by, places[at - 1].id, place.own, place.above)
    return None


class _Sorter:
    def __init__(
        self, tournament: Tournament, values: dict[Criterion, Mapping[int, float]]
    ) -> None:
        self.values = values
        self.lowest_wins = tournament.settings.rules.lowest_wins
        self.round_robin = tournament.settings.format == "round-robin"
        self.beat: Counter[tuple[int, int]] = Counter()
        self.scored: dict[tuple[int, int], int] = {}
        for round in counted_rounds(tournament) if self.round_robin else ():
            for table in round.tables:
                if result := table.result:
                    winners = result.winners or ()
                    for (side, a), (other, b) in permutations(enumerate(table.entrants), 2):
                        self.beat[a, b] += side in winners and other not in winners
                        self.scored[a, b] = self.scored.get((a, b), 0) + result.scores[side]

    def sort(self, ids: list[int], order: Sequence[Criterion], among: bool) -> list[_Place]:
        """`among` says to try the matches among `ids` before the criteria in `order`."""
        if len(ids) < 2 or not order:
            return [_Place(id) for id in ids]
        for by, values in self._among(ids) if among else ():
            if len({values[id] for id in ids}) > 1:
                return self._split(ids, by, values, order, among=True)
        first = self.round_robin and len(order) == len(self.values)
        return self._split(ids, order[0], self.values[order[0]], order[1:], among=first)

    def _among(self, ids: list[int]) -> Iterator[tuple[Criterion, Mapping[int, float]]]:
        beat = self.beat
        yield "head-to-head", {a: all(beat[a, b] > beat[b, a] for b in ids if b != a) for a in ids}
        if all(pair in self.scored for pair in combinations(ids, 2)):
            yield "points-among", {a: sum(self.scored[a, b] for b in ids if b != a) for a in ids}

    def _split(
        self,
        ids: list[int],
        by: Criterion,
        values: Mapping[int, float],
        order: Sequence[Criterion],
        among: bool,
    ) -> list[_Place]:
        fewest_first = self.lowest_wins and by in ("points", "points-among")
        ranked = sorted(ids, key=values.__getitem__, reverse=not fewest_first)
        places: list[_Place] = []
        for value, level in groupby(ranked, values.__getitem__):
            head, *rest = self.sort(list(level), order, among)
            if places:
                compared = () if by == "head-to-head" else (values[places[-1].id], value)
                head = _Place(head.id, by, *compared)
            places += [head, *rest]
        return places
