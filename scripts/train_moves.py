"""Fit the move models by self-play, and write them to src/capicua/search/weights.json.

    python scripts/train_moves.py            # all of them
    python scripts/train_moves.py block draw # only these; the others are kept

Each starts from random weights and a fixed seed, and plays only itself. At a decision, every play
is rolled out on the true deal with the same noise, and the model learns to predict by how much
each beat their average. It sees only what the mover could. As it improves, so do the rollouts.
"""

import argparse
import json
import time
from pathlib import Path

import numba
import numpy as np

from capicua import rules
from capicua.search.kernel.intrinsics import mix
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.equity import Stakes, margin
from capicua.search.kernel.model.features import FEATURES
from capicua.search.kernel.model.move_model import HIDDEN, Model
from capicua.search.kernel.model.play_features import describe_play
from capicua.search.kernel.model.policy import pick, rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.model.turn_features import describe_turn
from capicua.search.kernel.rules.dealing import deal, roll, shuffle_boneyard
from capicua.search.kernel.rules.game import NOBODY, Actions, Game
from capicua.search.kernel.rules.turns import apply
from capicua.search.model import STEP
from capicua.search.packing import copies
from capicua.search.rollouts import first_deal

WEIGHTS = Path(__file__).parents[1] / "src/capicua/search/weights.json"
BATCH = 2048  # plays
FREE_LEAD = {"lead": "lot"}

# By name: the game, the options that the model is filed under, other options that it also
# trains under, and the number of batches.
MODELS = {
    "block": ("block", {}, [FREE_LEAD], 8000),
    "block-4": ("block", {"players": 4}, [{"players": 3, **FREE_LEAD}], 1000),
    "draw": ("draw", {}, [FREE_LEAD], 7000),
    "draw-4": ("draw", {"players": 4}, [{"players": 3, **FREE_LEAD}], 700),
    "muggins": ("muggins", {}, [], 1000),
    "muggins-4": ("muggins", {"players": 4}, [{"layout": "spinner"}, {"teams": False}], 500),
    "all-fives": ("all-fives", {}, [], 1000),
    "fives-and-threes": ("fives-and-threes", {}, [], 1200),
    "fives-and-threes-4": ("fives-and-threes", {"players": 4}, [], 700),
    "bergen": ("bergen", {}, [], 1000),
    "bergen-4": ("bergen", {"players": 4}, [{"players": 3}], 500),
    "partnership": ("partnership", {}, [FREE_LEAD, {"collect": "all", **FREE_LEAD}], 8000),
    "cuban": ("cuban", {}, [], 6000),
    "jamaican": ("jamaican", {}, [FREE_LEAD], 1500),
    "mexican-train": ("mexican-train", {}, [{}, {"players": 4}, {"max_pip": 9}], 800),
    "chicken-foot": ("chicken-foot", {}, [{}, {"players": 4}], 600),
    "five-up": ("five-up", {}, [], 800),
    "sniff": ("sniff", {}, [], 800),
    "all-threes": ("all-threes", {}, [], 1000),
    "all-threes-4": ("all-threes", {"players": 4}, [{"players": 3}], 500),
    "matador": ("matador", {}, [], 1500),
    "matador-4": ("matador", {"players": 4}, [{"players": 3}], 700),
    "brazilian": ("brazilian", {}, [FREE_LEAD], 2000),
    "gaple": ("gaple", {}, [FREE_LEAD, {"players": 5}], 1500),
}


@numba.njit
def collect_examples(games, tiles, seed, m, t, choices, stakes, x, gain, starts):
    """Fill `x` with the features of plays and `gain` with their outcomes. The plays of a
    decision are neighbours, from `starts[i]` on. Returns the number of decisions."""
    g, trial, rows, decisions = games[1], games[2], 0, 0
    while True:
        seed = mix(seed, 0)
        deal(games, tiles, seed)
        while g.turn != NOBODY:
            rate_choices(g, m, t, choices)
            action, plays = pick(g, m, choices, 1.0), choices.codes[: choices.count].copy()
            # In a long round, a few decisions teach nearly as much as all.
            if len(plays) > 1 and roll(g, g.hand_size) < 5:
                starts[decisions] = rows
                if rows + len(plays) > len(x):
                    return decisions
                describe_turn(g, m, t)
                for at in range(len(plays)):
                    describe_play(g, m, t, plays[at])
                    for feature in range(FEATURES):
                        x[rows + at, feature] = m.x[feature]
                shuffle_boneyard(g, g.drawn, g.drawn + g.drawable)
                for play in plays:
                    games[2] = games[1]
                    apply(trial, play)
                    while trial.turn != NOBODY:
                        rate_choices(trial, m, t, choices)
                        apply(trial, pick(trial, m, choices, 0.5))
                    gain[rows] = margin(trial, stakes, g.side[g.turn])
                    rows += 1
                decisions += 1
            apply(g, action)


def centred(values, starts):
    """Each value less the average of its decision."""
    sizes = np.diff(starts)
    return values - np.repeat(np.add.reduceat(values, starts[:-1]) / sizes, sizes)


def table(variant, options):
    game = rules(variant, **options)
    games, tiles = first_deal(game)
    stakes = zeroed(Stakes)[0]
    stakes["per_rival"] = 1 / (game.sides - 1)
    return copies(games[:1].tobytes(), Game, 3), tiles, stakes


def fit(variant, options, others, batches):
    """The weights, scaled to merits with a spread of 1, and what such a unit is worth."""
    rng = np.random.default_rng(0)
    tables = [table(variant, options | other) for other in [{}, *others]]
    model, arguments = zeroed(Model)[0], (zeroed(Trail)[0], zeroed(Actions)[0])
    model["sharpness"], model["random_share"] = 3.0, 0.05
    weights = rng.normal(0, 0.1, (FEATURES + 1, HIDDEN)).astype(np.float32)
    momentum, variance, average = (np.zeros_like(weights) for _ in range(3))
    features, gains = np.zeros((BATCH, FEATURES), np.float32), np.zeros(BATCH)
    firsts = np.zeros(BATCH + 1, np.int64)
    swings, spread = np.zeros(len(tables)), 0.0
    for batch in range(1, batches + 1):
        at = batch % len(tables)
        games, tiles, stakes = tables[at]
        decisions = collect_examples(
            games, tiles, batch, model, *arguments, stakes, features, gains, firsts
        )
        starts = firsts[: decisions + 1]
        x, gain = features[: starts[-1]], gains[: starts[-1]]
        swings[at] += (np.sqrt(np.mean(gain**2)) - swings[at]) * (0.05 if swings[at] else 1)
        hidden = np.maximum(x @ weights[:-1], 0)
        guess = centred(hidden @ weights[-1], starts)
        error = (guess - centred(gain / swings[at], starts)).astype(np.float32) / len(x)
        back = np.outer(error, weights[-1]) * (hidden > 0)
        gradient = np.vstack([x.T @ back, error @ hidden]) + 2e-5 * weights
        # Adam, with a rate that falls to nothing.
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        rate = 0.012 * (1 - batch / batches) * (1 - 0.99**batch) ** 0.5 / (1 - 0.9**batch)
        weights -= rate * momentum / (np.sqrt(variance) + 1e-9)
        average += (weights - average) * max(0.02, 1 / batch)
        spread += (np.sqrt(np.mean(guess**2)) - spread) * max(0.02, 1 / batch)
        model["weights"] = average / np.sqrt(spread)
    return np.rint(model["weights"] / STEP).astype(int).tolist(), round(float(spread), 4)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="*", help=f"any of: {', '.join(MODELS)}")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--effort", type=float, default=1, help="scales the number of batches")
    args = parser.parse_args()
    if unknown := set(args.models) - set(MODELS):
        parser.error(f"there is no model called {', '.join(sorted(unknown))}")
    kept = json.loads(args.out.read_text("utf-8")) if args.out.exists() else []
    fits = {fit["name"]: fit for fit in kept}
    for name in args.models or MODELS:
        variant, options, others, batches = MODELS[name]
        started = time.process_time()
        weights, worth = fit(variant, options, others, max(int(batches * args.effort), 2))
        fits[name] = dict(name=name, variant=variant, options=options, worth=worth, weights=weights)
        lines = (json.dumps(fits[key], separators=(",", ":")) for key in MODELS if key in fits)
        args.out.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
        print(f"{name}: worth {worth}, {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
