"""Whether a network gains from training on its own search's results, in rounds.

    python -m benchmarks.search_training [--family pairs] [--rounds 3] [--decisions 8000]

In each round the search plays itself with the network so far, and the network then climbs the
values found, beside its usual self-play. A second copy gets the self-play alone.
"""

import argparse
from itertools import count, islice

import numpy as np

from capicua import Round
from capicua.search.kernel.sample.tree import UTILITY
from capicua.search.learned_model import learned_model_for
from capicua.search.learned_search import LearnedSearch
from capicua.search.network.inputs import INPUTS
from capicua.search.network.reading import TurnReader
from scripts.training.families import first_table
from scripts.training.run import Run

BUDGET, STEPS, BATCH, DEALS = 120_000, 400, 100, 100_000
TEMPERATURE = 0.012


def searched(run, game, seed):
    """For each decision of the search against itself, its choices' inputs and values."""

    class Search(LearnedSearch):
        def _new_model(self):
            model, worth = super()._new_model()
            run.player.weights.attach(model["player"])
            model["habits"][:, 0] /= run.spread
            return model, worth

    for deal in count():
        round_ = Round.deal(game, f"{seed}/{deal}")
        while round_.turn is not None:
            view, best = round_.view(round_.turn), 0
            if view.actions[1:]:
                search, reader = (
                    Search(view, deal, BUDGET, prune=False),
                    TurnReader(view, view.seat),
                )
                inputs = np.zeros((len(view.actions), INPUTS), np.float32)
                for row, action in zip(inputs, view.actions, strict=True):
                    for at, value in reader.turn_inputs + reader.choice_inputs(action):
                        row[at] = value
                yield inputs, search.sums[:, :, UTILITY].sum(axis=0) / search.counts.sum()
                best = search.ranking()[0]
            round_ = round_.apply(view.actions[best])


def add_gradient(player, decisions):
    """Of the mean value of the network's choice, with the entropy bonus."""
    (first, *later), units = player.weights.layers, [np.vstack([x for x, _ in decisions])]
    sums = units[0] @ first
    for layer in later:
        units.append(np.pad(np.maximum(sums, 0), ((0, 0), (0, 1)), constant_values=1))
        sums = units[-1] @ layer
    deltas, stops = [], np.cumsum([len(values) for _, values in decisions])
    for logits, (_, values) in zip(np.split(sums[:, 0], stops[:-1]), decisions, strict=True):
        odds, gains = np.exp(logits - logits.max()), values - TEMPERATURE * logits
        deltas.append(odds * (gains - odds @ gains / odds.sum()) / odds.sum())
    delta = np.concatenate(deltas)[:, None].astype(np.float32)
    for at in (3, 2, 1, 0):
        player.gradient.layers[at][:] += units[at].T @ delta
        delta = ((delta @ player.weights.layers[at].T) * (units[at] > 0))[:, :-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--family", choices=["block", "draw", "pairs"], default="pairs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--decisions", type=int, default=8000, help="in each round")
    args = parser.parse_args()
    table, frozen = first_table(args.family), first_table(args.family)
    frozen.rival = learned_model_for(table.rules)
    taught, control = (Run(args.family, args.rounds * STEPS, tables=[table]) for _ in range(2))
    for run in (taught, control):
        run.start_from_shipped()
        run.temperatures, run.rate = (TEMPERATURE, TEMPERATURE), 2e-4
    rng, decisions = np.random.default_rng(0), []
    for number in range(1, args.rounds + 1):
        decisions += islice(searched(taught, table.rules, f"search/{number}"), args.decisions)
        for _ in range(STEPS):
            # Four times over, to weigh about as much as the step's 1,500 noisier decisions.
            batch = [decisions[at] for at in rng.integers(len(decisions), size=BATCH)]
            add_gradient(taught.player, batch * 4)
            taught.step()
            control.step()
        leads = ("{:+.2f} ±{:.2f}".format(*run.lead(DEALS, frozen)) for run in (taught, control))
        print("round {}: {} with the search, {} without".format(number, *leads), flush=True)


if __name__ == "__main__":
    main()
