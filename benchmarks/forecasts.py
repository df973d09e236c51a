"""Whether stated chances come true: of where a tile is, and of who wins the match.

    python benchmarks/forecasts.py [--bot expert] [--rounds 100] [--matches 150]

Forecasts are put in ten bins. The gap is the mean distance between a bin's forecast and what
happened; some of it is chance. The Brier score is the mean squared error: lower is better.
"""

import argparse
from random import Random

import numpy as np

from capicua import Match, Round, rules
from capicua.bots import bot
from capicua.search import tile_chances
from capicua.search.chances import match_chances

GAMES = {
    "Block": rules("block"),
    "Draw": rules("draw", target=100),
    "Partnership": rules("partnership"),
}
# The share of the turns at which a forecast is made.
ASKED = 0.3


def judged(forecasts):
    said, happened = np.array(forecasts, float).T
    bins = np.minimum(said * 10, 9).astype(int)
    gap = np.abs(np.bincount(bins, said - happened)).sum() / len(said)
    return f"{gap:.1%} | {np.mean((said - happened) ** 2):.4f}"


def tiles(game, level, rounds):
    """Forecasts with the plays weighed, and from the hard evidence alone."""
    rng, forecasts = Random(0), {True: [], False: []}
    for seed in range(rounds):
        round_, player = Round.deal(game, f"calibration/{seed}"), bot(level, seed)
        while (seat := round_.turn) is not None:
            view = round_.view(seat)
            if rng.random() < ASKED:
                for weighted, found in forecasts.items():
                    chances = tile_chances(view, seed, samples=2000, weighted=weighted)
                    found += [
                        (by_seat[other], tile in hand)
                        for tile, by_seat in chances.items()
                        for other, hand in enumerate(round_.hands)
                        if other != seat
                    ]
            round_ = round_.apply(player.choose(view))
    return forecasts[True], forecasts[False]


def matches(game, count):
    """Before each round but the first, between two `hard` players."""
    forecasts = []
    for seed in range(count):
        match, player = Match.start(game, f"calibration/{seed}"), bot("hard", seed)
        while match.turn is not None:
            match = match.apply(player.choose(match.view(match.turn)))
        forecasts += [
            (match_chances(game, played.scores, played.number)[0], 0 in match.winners)
            for played in match.rounds[:-1]
        ]
    return forecasts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", default="expert", help="who plays the rounds")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--matches", type=int, default=150)
    args = parser.parse_args()
    print("| Game | Tiles: gap | Brier | Unweighted: gap | Brier | Match: gap | Brier |")
    print("|---|---|---|---|---|---|---|")
    for name, game in GAMES.items():
        forecasts = (*tiles(game, args.bot, args.rounds), matches(game, args.matches))
        print(f"| {name} |", " | ".join(map(judged, forecasts)), "|", flush=True)


if __name__ == "__main__":
    main()
