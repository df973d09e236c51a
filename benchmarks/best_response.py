"""How much room the networks leave: what a rival wins that is trained against one, frozen.

    python -m benchmarks.best_response [--steps 4000] [FAMILY ...]

The rival starts as a copy, and sees only its own view. What it wins is a lower bound.
"""

import argparse

from rich.progress import track

from capicua.search.learned_model import learned_model_for
from scripts.training.families import first_table
from scripts.training.run import Run

DEALS = 200_000


def measure(family, steps):
    table = first_table(family)
    table.rival = learned_model_for(table.rules)
    run = Run(family, steps, tables=[table])
    run.start_from_shipped()
    run.mixing, run.temperatures, run.rate = (1.0, 0.0), (0.025, 0.008), 1e-3
    for _ in track(range(steps), family, transient=True):
        run.step()
    return run.lead(DEALS, table)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("families", nargs="*", default=["block", "draw", "pairs"])
    parser.add_argument("--steps", type=int, default=4000)
    args = parser.parse_args()
    for family in args.families:
        lead, error = measure(family, args.steps)
        print(f"{family}: {lead:+.2f} ±{error:.2f} points a round on {DEALS:,} deals", flush=True)


if __name__ == "__main__":
    main()
