"""Times the draw of each round of a large tournament, and counts what it repeats.

python benchmarks/pairing.py [ENTRANTS] [ROUNDS]
"""

import random
import sys
import time

from capicua.tournaments import new_tournament, pair_round, record_result
from capicua.tournaments.pairing.history import History

KINDS = (("dominican", "swiss"), ("dominican", "rotating"), ("mexican-train", "swiss"))


def measure(variant: str, format: str, entrants: int, rounds: int) -> str:
    dice, seconds = random.Random(0), []
    tournament = new_tournament(variant, map(str, range(entrants)), format=format, seed=0)
    for number in range(1, rounds + 1):
        start = time.process_time()
        tournament = pair_round(tournament)
        seconds.append(time.process_time() - start)
        for table in tournament.rounds[-1].tables:
            scores = dice.sample(range(220), len(table.sides))
            tournament = record_result(tournament, number, table.number, scores)
    history = History(tournament)
    met, partnered = ((c.total() - len(c)) // 2 for c in (history.met, history.partnered))
    return (
        f"{variant} {format}: mean {sum(seconds) / rounds:.2f} s of CPU, slowest "
        f"{max(seconds):.2f} s; repeated {met} opponents and {partnered} partners"
    )


if __name__ == "__main__":
    entrants, rounds = (*map(int, sys.argv[1:]), *(256, 9)[len(sys.argv) - 1 :])
    for kind in KINDS:
        print(measure(*kind, entrants, rounds))
