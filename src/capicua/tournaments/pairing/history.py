"""Who has met, partnered and sat out so far."""

from collections import Counter
from itertools import permutations, product

from capicua.tournaments.state import Tournament


class History:
    def __init__(self, tournament: Tournament) -> None:
        self.met: Counter[tuple[int, int]] = Counter()
        self.partnered: Counter[tuple[int, int]] = Counter()
        self.byes = Counter(id for round in tournament.rounds for id in round.byes)
        self.sat_first: Counter[int] = Counter()
        for _, table in tournament.tables():
            self.sat_first.update(table.sides[0])
            for side, other in permutations(table.sides, 2):
                self.met.update(product(side, other))
            for a, b in (side for side in table.sides if len(side) == 2):
                self.partnered.update([(a, b), (b, a)])
