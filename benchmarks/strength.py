"""The strength of network, expert and master: points a round on paired deals, with 95% intervals.

    python benchmarks/strength.py [--only "block | master"] [--share 0.1] [--workers 2]

Each row has its own fixed deals, so a run repeats whatever the machine and the workers.
"""

import argparse
import sys
import time
from typing import NamedTuple

from capicua import VARIANTS, Rules, rules
from capicua.arena import compare

OPPONENTS = {
    "counting": "opponents.counting:Counting",
    "unweighted PIMC, 1,000 samples": "opponents.pimc:Pimc",
    "OpenSpiel ISMCTS, 1,000 simulations": "opponents.ismcts:Ismcts",
    "`dominoes` probabilistic alpha-beta": "opponents.pypi:ProbabilisticAlphabeta",
    "master and hard": "opponents.mixed_pairs:MasterAndHard",
    "expert and hard": "opponents.mixed_pairs:ExpertAndHard",
}
COUNTING, PIMC, ISMCTS, ALPHABETA, MASTER_AND_HARD, EXPERT_AND_HARD = OPPONENTS


class Row(NamedTuple):
    game: str
    rules: Rules
    bot: str
    against: str
    deals: int

    @property
    def name(self):
        return f"{self.game} | {self.bot} | {self.against}"


BLOCK, DRAW, PARTNERSHIP = rules("block"), rules("draw", target=100), rules("partnership")
EXPERT_DEALS = {"block": 1000, "mexican-train": 150, "chicken-foot": 150}
EXPERT_DEALS |= dict.fromkeys(("five-up", "sniff", "all-threes", "matador", "kozel"), 400)
NETWORK_DEALS = dict.fromkeys(("block", "draw", "cuban"), 3000) | {"partnership": 6000}
NETWORK_DEALS |= dict.fromkeys(("mexican-train", "chicken-foot"), 300)
ROWS = [
    Row("Block", BLOCK, COUNTING, "greedy", 10_000),
    Row("Block", BLOCK, PIMC, "greedy", 2000),
    Row("Block", BLOCK, "expert", "greedy", 5000),
    Row("Block", BLOCK, "expert", COUNTING, 3000),
    Row("Block, free lead", rules("block", lead="lot"), "expert", ISMCTS, 400),
    Row("Draw", DRAW, COUNTING, "greedy", 5000),
    Row("Draw", DRAW, "expert", "random", 200),
    Row("Draw", DRAW, "expert", "greedy", 4000),
    Row("Draw", DRAW, "expert", COUNTING, 1500),
    Row("Partnership", PARTNERSHIP, "expert", "greedy", 600),
    Row("Partnership, all pips", rules("partnership", collect="all"), "expert", ALPHABETA, 100),
    Row("Block", BLOCK, "master", "expert", 2000),
    Row("Draw to 100", DRAW, "master", "expert", 8000),
    Row("Partnership", PARTNERSHIP, "master", "expert", 4000),
    Row("Partnership", PARTNERSHIP, MASTER_AND_HARD, EXPERT_AND_HARD, 1500),
    *(
        Row(f"`{variant}`", rules(variant), "expert", "hard", EXPERT_DEALS.get(variant, 600))
        for variant in VARIANTS
    ),
    *(
        Row(f"`{variant}`", rules(variant), "network", "hard", NETWORK_DEALS.get(variant, 1000))
        for variant in VARIANTS
    ),
]


def measure(row, share, workers):
    a, b = (OPPONENTS.get(name, name) for name in (row.bot, row.against))
    deals = max(round(row.deals * share), 2)
    # No model or setting was chosen on these seeds.
    report = compare(a, b, row.rules, deals, seed=f"strength/{row.name}", workers=workers)
    points = f"{report.margin.mean:+.2f} ±{report.margin.error:.2f}"
    return f"| {row.name} | {points} | {report.win_rate.mean:.0%} | {deals:,} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", default=[""], help="rows with any of these texts")
    parser.add_argument("--share", type=float, default=1, help="of each row's deals")
    parser.add_argument("--workers", type=int, help="one a core unless given")
    args = parser.parse_args()
    rows = [row for row in ROWS if any(text.lower() in row.name.lower() for text in args.only)]
    if not rows:
        parser.error("no row has that text")
    print("| Game | Bot | Against | Points a round | Rounds won | Deals |")
    print("|---|---|---|---|---|---|")
    for row in rows:
        started = time.monotonic()
        print(measure(row, args.share, args.workers), flush=True)
        print(f"{time.monotonic() - started:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
