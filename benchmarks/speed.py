"""The speed table: the same partnership work here and in the PyPI package `dominoes`.

    python benchmarks/speed.py [--positions 20]

Times are CPU times. The contenders take turns, so that a busy machine slows all of them alike.
"""

import argparse
import random
import time
from collections import Counter

import dominoes
from opponents.pypi import game_of

from capicua import Round, rules
from capicua.search import simulate, solve

GAME = rules("partnership", collect="all")
TURNS = 10
TILES_DOWN = 4


def peer_rounds(count):
    for _ in range(count):
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def plain_rounds(count):
    for _ in range(count):
        round_ = Round.deal(GAME, random.getrandbits(32))
        while round_.result is None:
            round_ = round_.apply(random.choice(round_.legal_actions()))


def kernel_rounds(count):
    simulate(GAME, count, random.getrandbits(32))


def timed(function, *args):
    started = time.process_time()
    result = function(*args)
    return time.process_time() - started, result


def rounds_a_second():
    """Dealing included."""
    counts, seconds = {peer_rounds: 1000, plain_rounds: 1000, kernel_rounds: 200_000}, Counter()
    kernel_rounds(1)
    for _ in range(TURNS):
        for play, count in counts.items():
            seconds[play] += timed(play, count)[0]
    return [TURNS * count / seconds[play] for play, count in counts.items()]


def position(seed):
    """Four tiles down, and a player on turn who can lay one: the package passes by itself."""
    round_ = Round.deal(GAME, seed)
    while len(round_.laid) < TILES_DOWN or str(round_.legal_actions()[0]) == "pass":
        round_ = round_.apply(random.choice(round_.legal_actions()))
    return round_


def solves_a_second(positions):
    theirs = ours = 0
    solve(position(0))
    for seed in range(positions):
        round_ = position(seed)
        game = game_of(round_.view(round_.turn), round_.hands)
        game.skinny_board()
        seconds, (_, value) = timed(dominoes.search.alphabeta, game)
        theirs += seconds
        seconds, solution = timed(solve, round_)
        ours += seconds
        if solution.value != (-value if round_.turn % 2 else value):
            raise SystemExit(f"the solvers disagree on deal {seed}: {solution.value} and {value}")
    return positions / theirs, positions / ours


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=40, help="how many to solve")
    args = parser.parse_args()
    random.seed(0)
    peer, plain, kernel = rounds_a_second()
    rows = {
        "Random rounds, `simulate`": (peer, kernel),
        "Random rounds, `Round.apply`": (peer, plain),
        f"`solve`, {args.positions} positions, values equal": solves_a_second(args.positions),
    }
    print("| Work, a second | `dominoes` | Capicúa | Ratio |\n|---|---|---|---|")
    for name, (theirs, ours) in rows.items():
        ratio = f"{ours / theirs:,.{0 if ours > 10 * theirs else 2}f}×"
        print(f"| {name} | {theirs:,.{0 if theirs > 100 else 1}f} | {ours:,.0f} | {ratio} |")


if __name__ == "__main__":
    main()
