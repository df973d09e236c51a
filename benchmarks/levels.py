"""How easy, medium and hard fare against each other and against the baselines.

python benchmarks/levels.py [--scale 0.1] [--workers 1] [--only kozel gaple]
"""

import argparse
from statistics import median

from capicua import VARIANTS, Match, rules
from capicua.arena import Estimate, compare
from capicua.bots import bot
from capicua.core.actions import Draw

SEED = 20261225
LADDER = [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
LADDER_DEALS = {"block": 8000, "draw": 4000}
# Long games get fewer deals; their margins are wide enough.
LONG = {"mexican-train": 0.1, "chicken-foot": 0.2}


def points(margin: Estimate) -> str:
    return f"{margin.mean:+.2f} ±{margin.error:.2f}"


def ladder(scale: float, workers: int | None) -> None:
    print("| Points a round | Block | Draw |\n|---|---|---|")
    for a, b in LADDER:
        reports = [
            compare(a, b, rules(game), round(deals * scale), seed=SEED, workers=workers)
            for game, deals in LADDER_DEALS.items()
        ]
        print(f"| {a} against {b} |", " | ".join(points(r.margin) for r in reports), "|")


def turns(game: str, matches: int) -> tuple[float, float]:
    """The median turns in a round and in a match between two hard bots. Draws are no turns."""
    in_rounds, in_matches = [], []
    for seed in range(matches):
        match, hard = Match.start(rules(game), f"turns/{seed}"), bot("hard", seed)
        while match.turn is not None:
            match = match.apply(hard.choose(match.view(match.turn)))
        counts = [sum(not isinstance(m.action, Draw) for m in r.moves) for r in match.rounds]
        in_rounds += counts
        in_matches.append(sum(counts))
    return median(in_rounds), median(in_matches)


def presets(games: list[str], scale: float, workers: int | None) -> None:
    print("| Hard in | Matches won against random | Points a round against greedy |")
    print("|---|---|---|")
    for game in games:
        size = scale * LONG.get(game, 1)
        # A match of one round is cheap and noisy, so it gets more deals.
        deals = 100 if rules(game).target or rules(game).rounds else 1000
        shared = dict(seed=SEED, workers=workers)
        won = compare(
            "hard", "random", rules(game), max(round(deals * size), 2), matches=True, **shared
        ).win_rate
        deals = round(LADDER_DEALS.get(game, 1000) * size)
        margin = compare("hard", "greedy", rules(game), deals, **shared).margin
        print(
            f"| `{game}` | {won.mean:.0%} (at least {won.low:.0%}) | {points(margin)} |", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--only", nargs="+", choices=VARIANTS, help="only these presets' rows")
    args = parser.parse_args()
    if not args.only:
        ladder(args.scale, args.workers)
        for game in LADDER_DEALS:
            in_round, in_match = turns(game, round(200 * args.scale))
            print(f"\n{game}: {in_round:g} turns in a round, {in_match:g} in a match\n")
    presets(args.only or list(VARIANTS), args.scale, args.workers)


if __name__ == "__main__":
    main()
