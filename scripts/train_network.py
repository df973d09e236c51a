"""Train the networks of `bot("network")` by self-play, from random weights and a fixed seed.

    python -m scripts.train_network             # all of them
    python -m scripts.train_network block draw  # only these

Stop it at any time: the same command goes on from the last checkpoint.
"""

import argparse
import time
from pathlib import Path

from rich.progress import Progress

from capicua.search.network.weights import write_weights
from scripts.training.families import FAMILIES
from scripts.training.run import Run

ROOT = Path(__file__).parents[1]
CHECKPOINT_STEPS = 2000
TRIAL_DEALS = 2000


def train(name, args, progress):
    started = time.process_time()
    run = Run(name, max(round(FAMILIES[name].steps * args.effort), 1), args.seed)
    checkpoint = args.checkpoints / f"{name}.npz"
    if checkpoint.exists():
        if not run.resume(checkpoint):
            raise SystemExit(f"{checkpoint} has another effort or seed: delete it or give the same")
        progress.console.print(f"{name}: going on from step {run.done:,}, in {checkpoint}")
    bar = progress.add_task(name, total=run.steps, completed=run.done)
    while run.done < run.steps:
        run.step()
        progress.advance(bar)
        if run.done % CHECKPOINT_STEPS == 0 or run.done == run.steps:
            run.save(checkpoint)
            lead, error = run.lead(TRIAL_DEALS)
            progress.console.print(
                f"{name}, step {run.done:,}: {lead:+.2f} ±{error:.2f} a round against the move "
                f"model, {time.process_time() - started:.0f} CPU s",
                soft_wrap=True,
            )
    (args.out / f"{name}.weights").write_bytes(write_weights(run.player_weights()))
    (args.out / f"{name}.critic").write_bytes(write_weights(run.critic_weights()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("families", nargs="*", help=f"any of: {', '.join(FAMILIES)}")
    parser.add_argument("--out", type=Path, default=ROOT / "src/capicua/search/network/trained")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "checkpoints")
    parser.add_argument("--effort", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.families) - set(FAMILIES):
        parser.error(f"there is no family called {', '.join(sorted(unknown))}")
    for folder in (args.out, args.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    with Progress(refresh_per_second=1) as progress:
        for name in args.families or FAMILIES:
            train(name, args, progress)
    # Left there, they would make the next run train nothing.
    for name in args.families or FAMILIES:
        (args.checkpoints / f"{name}.npz").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
