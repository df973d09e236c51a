"""How often a round robin's 95% intervals hold the true ratings.

python benchmarks/arena_ratings.py

A large pool of deals is played once, and its ratings stand for the truth. Short round robins are
then drawn from the pool. Lopsided fields are simulated, since no levels are that far apart.
"""

from itertools import combinations, permutations
from statistics import fmean

import numpy as np

from capicua import rules
from capicua.arena.entrants import entrant
from capicua.arena.games import Pairing
from capicua.arena.ratings import ELO, Floats, fit_ratings

POOL, RUNS, LENGTHS = 1500, 1000, (10, 30, 200)
LEVELS = ("easy", "greedy", "random")

Pool = dict[tuple[str, str], Floats]


def played(players: int) -> Pool:
    game, pool = rules("block", players=players), {}
    for a, b in combinations(LEVELS, 2) if players == 2 else permutations(LEVELS, 2):
        pairing = Pairing(entrant(a), entrant(b), game, "coverage", matches=False)
        deals = (pairing.play(deal) for deal in range(POOL))
        pool[a, b] = np.array([fmean(each.share for each in games) for games in deals])
    return pool


def simulated(ratings: tuple[int, ...], dice: np.random.Generator) -> Pool:
    """A deal favours one side, and suits some bots better than others against all opponents."""
    size = 100_000
    luck = dice.normal(size=size)
    form = {str(rating): rating / ELO + dice.normal(size=size) for rating in ratings}
    return {
        (a, b): np.mean(
            [form[a] - form[b] + side * luck > dice.logistic(size=size) for side in (1, -1)], axis=0
        )
        for a, b in combinations(sorted(form), 2)
    }


def coverage(pool: Pool, sides: int, deals: int, dice: np.random.Generator) -> float:
    truth, size = fit_ratings(pool, sides), len(next(iter(pool.values())))
    held = []
    for picked in dice.integers(size, size=(RUNS, deals)):
        fitted = fit_ratings({pair: won[picked] for pair, won in pool.items()}, sides)
        held += [each.low <= truth[name].mean <= each.high for name, each in fitted.items()]
    return fmean(held)


if __name__ == "__main__":
    dice = np.random.default_rng(0)
    fields = {
        "three levels, Block for two": (played(2), 2),
        "three levels, Block for three": (played(3), 3),
        "simulated, eight close bots": (simulated(tuple(range(0, 240, 30)), dice), 2),
        "simulated, four far apart": (simulated((0, 400, 800, 1400), dice), 2),
    }
    print(f"{'Deals':<32}", *(f"{deals:>6}" for deals in LENGTHS))
    for name, (pool, sides) in fields.items():
        print(f"{name:<32}", *(f"{coverage(pool, sides, deals, dice):6.1%}" for deals in LENGTHS))
