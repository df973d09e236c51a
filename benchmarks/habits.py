"""What master gains by learning a rival's habits: each round is played with them and without.

    python benchmarks/habits.py [--game block] [--matches 250] [RIVAL ...]

A match here is eight rounds, each at 0-0, and the search has a small budget.
"""

import argparse
from dataclasses import replace

from capicua import Round, rules
from capicua.arena.stats import mean_of
from capicua.bots import bot
from capicua.search.estimates import best_action

BUDGET, ROUNDS = 150_000, 8


def play(game, seed, side, rival, earlier):
    round_, other = Round.deal(game, seed), bot(rival, seed)
    while round_.turn is not None:
        view = replace(round_.view(round_.turn), earlier=earlier)
        if game.side(round_.turn) == side and view.actions[1:]:
            round_ = round_.apply(best_action(view, len(view.moves), BUDGET, learned=True))
        else:
            round_ = round_.apply(other.choose(view))
    return round_, round_.points[side] - round_.points[1 - side]


def gains(game, rival, match):
    earlier = ()
    for number in range(ROUNDS):
        arguments = (game, f"h{match}/{number}", match % 2, rival)
        round_, lead = play(*arguments, earlier)
        if earlier:
            yield lead - play(*arguments, ())[1]
        earlier += (round_.view(None),)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rivals", nargs="*", default=["greedy", "medium", "expert"])
    parser.add_argument("--game", default="block")
    parser.add_argument("--matches", type=int, default=250)
    args = parser.parse_args()
    game = rules(args.game, target=100)
    for rival in args.rivals:
        found = [gain for match in range(args.matches) for gain in gains(game, rival, match)]
        gain = mean_of(found)
        print(f"{rival}: {gain.mean:+.2f} ±{gain.error:.2f} in {len(found):,} rounds", flush=True)


if __name__ == "__main__":
    main()
