"""The strength table of expert and master: points a round on paired deals, with 95% intervals.

    python benchmarks/strength.py --minutes 30 [--only block] [--keep results.json]

Every row plays the same fixed series of deals, a few at a time, until the CPU time is spent. With
`--keep`, results are saved as they come and a later run goes on from them.
"""

import argparse
import json
import time
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from capicua import VARIANTS, Rules, rules
from capicua.arena.entrants import entrant
from capicua.arena.games import Pairing
from capicua.arena.stats import mean_of

# No model or setting was chosen on these deals.
SEED = "table"
YARDSTICKS = {
    "counting": "yardsticks.counting:Counting",
    "unweighted PIMC, 1,000 samples": "yardsticks.pimc:Pimc",
    "OpenSpiel ISMCTS, 1,000 simulations": "yardsticks.ismcts:Ismcts",
    "`dominoes` probabilistic alpha-beta": "yardsticks.pypi:ProbabilisticAlphabeta",
}
COUNTING, PIMC, ISMCTS, ALPHABETA = YARDSTICKS


class Row(NamedTuple):
    game: str
    rules: Rules
    bot: str
    against: str
    share: float
    """Of the CPU time."""

    @property
    def name(self):
        return f"{self.game} | {self.bot} | {self.against}"


BLOCK, DRAW, PARTNERSHIP = rules("block"), rules("draw", target=100), rules("partnership")
# Games that need more time for the same certainty.
SLOW = {"block": 3, "partnership": 3, "cuban": 9, "mexican-train": 4, "chicken-foot": 5}
ROWS = [
    Row("Block", BLOCK, COUNTING, "greedy", 1.5),
    Row("Block", BLOCK, PIMC, "greedy", 2),
    Row("Block", BLOCK, "expert", "greedy", 8),
    Row("Block", BLOCK, "expert", COUNTING, 6),
    Row("Block", BLOCK, "master", "greedy", 7),
    Row("Block", BLOCK, "master", PIMC, 7),
    Row("Block, free lead", rules("block", lead="lot"), "expert", ISMCTS, 20),
    Row("Draw", DRAW, COUNTING, "greedy", 0.5),
    Row("Draw", DRAW, "expert", "greedy", 5),
    Row("Draw", DRAW, "expert", COUNTING, 5),
    Row("Partnership", PARTNERSHIP, "expert", "greedy", 4),
    Row("Partnership, all pips", rules("partnership", collect="all"), "expert", ALPHABETA, 8),
    Row("Block", BLOCK, "master", "expert", 3),
    Row("Draw", DRAW, "master", "expert", 4),
    Row("Partnership", PARTNERSHIP, "master", "expert", 4),
    *(
        Row(f"`{variant}`", rules(variant), "expert", "hard", SLOW.get(variant, 1.5))
        for variant in VARIANTS
    ),
]


def play(row, results, seconds):
    """Add deals to the row's results for about that long."""
    a, b = (entrant(YARDSTICKS.get(name, name)) for name in (row.bot, row.against))
    pairing, started = Pairing(a, b, row.rules, SEED, matches=False), time.process_time()
    while time.process_time() - started < seconds:
        games = pairing.play(len(results["margins"]))
        if isinstance(games, Exception):
            raise games
        lead = fmean(game.points - game.against for game in games)
        results["margins"].append(-lead if row.rules.lowest_wins else lead)
        results["wins"] += fmean(game.share for game in games)
    results["seconds"] += time.process_time() - started


def table(rows, kept):
    print(
        "| Game | Bot | Against | Points a round | Rounds won | Deals |\n|---|---|---|---|---|---|"
    )
    for row in rows:
        results = kept[row.name]
        if (deals := len(results["margins"])) > 1:
            margin = mean_of(results["margins"])
            points = f"{margin.mean:+.2f} ±{margin.error:.2f}"
            print(f"| {row.name} | {points} | {results['wins'] / deals:.0%} | {deals:,} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time; 0 only prints")
    parser.add_argument("--only", nargs="+", default=[""], help="rows with any of these texts")
    parser.add_argument("--keep", type=Path, help="a file of results to go on from")
    args = parser.parse_args()
    rows = [row for row in ROWS if any(text.lower() in row.name.lower() for text in args.only)]
    if not rows:
        parser.error("no row has that text")
    kept = json.loads(args.keep.read_text("utf-8")) if args.keep and args.keep.exists() else {}
    for row in rows:
        kept.setdefault(row.name, {"margins": [], "wins": 0, "seconds": 0})
    stop = time.process_time() + 60 * args.minutes
    while time.process_time() < stop:
        row = min(rows, key=lambda row: kept[row.name]["seconds"] / row.share)
        play(row, kept[row.name], seconds=1)
        if args.keep:
            draft = args.keep.with_suffix(".part")
            draft.write_text(json.dumps(kept), "utf-8")
            draft.replace(args.keep)
    table(rows, kept)


if __name__ == "__main__":
    main()
