"""Fit the weights of easy, medium and hard by self-play, and print them for bots/weights.py.

At each real choice every play is tried and the round played out with the present weights. Least
squares then says what each merit was worth. Running it again from the new weights improves them.

    python scripts/fit_weights.py block --rounds 4000
"""

import argparse
import random

import numpy as np

from capicua import Play, Round, Rules, rules
from capicua.bots import bot
from capicua.bots.merits import Merits, MeritScorer
from capicua.bots.weights import COUNTING_MERITS

GAMES = {
    "block": rules("block"),
    "pairs": rules("partnership"),
    "draw": rules("draw"),
    "fives": rules("all-fives"),
    "threes": rules("all-threes", divided=False, target=None),
    "fives-and-threes": rules("fives-and-threes"),
    "headers": rules("bergen"),
    "matadors": rules("matador"),
    "trains": rules("mexican-train", players=3, max_pip=9),
    "feet": rules("chicken-foot", players=4),
}
MOST_PLAYS = 3


def margin(round_: Round, seat: int) -> float:
    """Play the round out: how far does `seat` come out ahead of the average rival?"""
    player, game = bot("hard", 0), round_.rules
    while round_.turn is not None:
        legal = round_.legal_actions()
        round_ = round_.apply(player.choose(round_.view(round_.turn)) if legal[1:] else legal[0])
    own = round_.points[game.side(seat)]
    ahead = own - (sum(round_.points) - own) / (game.sides - 1)
    return -ahead if game.lowest_wins else ahead


def choices(
    game: Rules, rounds: int, seed: int, share: float
) -> list[list[tuple[Merits, Merits, float]]]:
    """For each choice met: each play's merits with and without counting, and its outcome."""
    rng, player, met = random.Random(seed), bot("medium", seed), []
    for deal in range(rounds):
        round_ = Round.deal(game, f"fit/{seed}/{deal}")
        while (seat := round_.turn) is not None:
            view = round_.view(seat)
            plays = [action for action in view.legal_actions() if isinstance(action, Play)]
            if len(plays) > 1 and rng.random() < share:
                counting, plain = (MeritScorer(view, seat, counts=c) for c in (True, False))
                met.append(
                    [
                        (
                            counting.merits(play),
                            plain.merits(play),
                            margin(round_.apply(play), seat),
                        )
                        for play in rng.sample(plays, min(len(plays), MOST_PLAYS))
                    ]
                )
            round_ = round_.apply(player.choose(view))
    return met


def fit(met: list[list[tuple[Merits, float]]], names: list[str]) -> dict[str, float]:
    """Merits whose weight the sample cannot tell from zero are dropped, the weakest first."""
    rows = [np.array([[*(m.get(n, 0) for n in names), out] for m, out in plays]) for plays in met]
    table = np.concatenate([row - row.mean(axis=0) for row in rows])
    kept = [i for i in range(len(names)) if table[:, i].any()]
    while True:
        x, y = table[:, kept], table[:, -1]
        inverse = np.linalg.inv(x.T @ x + np.eye(len(kept)))
        weights = inverse @ x.T @ y
        certainty = abs(weights) / np.sqrt(2 * np.diag(inverse) * (y - x @ weights).var())
        if certainty.min() > 1.5:
            return {names[i]: float(f"{w:.2g}") for i, w in zip(kept, weights, strict=True)}
        del kept[int(certainty.argmin())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--share", type=float, default=1, help="the share of choices to try out")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    met = choices(GAMES[args.kind], args.rounds, args.seed, args.share)
    names = list(dict.fromkeys(name for plays in met for play in plays for name in play[0]))
    print("COUNTING", args.kind, fit([[(c, out) for c, _, out in plays] for plays in met], names))
    names = [name for name in names if name not in COUNTING_MERITS]
    print("PLAIN", args.kind, fit([[(p, out) for _, p, out in plays] for plays in met], names))


if __name__ == "__main__":
    main()
