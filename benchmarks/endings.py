"""Does an equilibrium, re-solved by CFR+, play two-player endings better than a best reply?

    python benchmarks/endings.py [--row draw-10] [--share 0.1] [--check]

`expert` plays itself until few tiles are left. Each method then takes over each seat in turn,
against `expert` with the hand that it really has. `expert` is asked in every line that can follow,
so a method's points are exact: an average over its own range of hands, its mixed choices and the
draws. What the equilibrium would win against itself is subtracted, which removes the luck of the
deal and adds up to nothing over the two seats. A round that has no such ending counts as 0.

It then counts the choices in Draw that are small enough for CFR. `--row draw-10` tries those
endings in place of Block's.
"""

import argparse
import time
from dataclasses import replace
from itertools import permutations
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
from endings_players import History, bot_strategy, real_hand
from endings_solver import Ending

from capicua import Round, Rules, rules
from capicua.arena.stats import mean_of
from capicua.bots import bot
from capicua.search import solve
from capicua.search.learned_model import learned_model_for
from capicua.search.model import model_for

ITERATIONS = 30
COUNTED_ROUNDS = 100
# Each tile that may be drawn multiplies the tree.
LARGEST_BONEYARD = 4
METHODS = ("CFR+", "best reply to the move model", "best reply to the network", "the network")


class Row(NamedTuple):
    rules: Rules
    tiles: int
    """The most that the hands and the boneyard hold in an ending."""
    rounds: int


BLOCK, DRAW = rules("block"), rules("draw", target=100)
# One more tile makes a Block ending about ten times as slow to solve.
ROWS = {
    "block-6": Row(BLOCK, 6, 240),
    "draw-10": Row(DRAW, 10, 120),
}


def tiles_left(round_):
    return sum(map(len, round_.hands)) + len(round_.boneyard)


def is_small(round_, row):
    return tiles_left(round_) <= row.tiles and len(round_.boneyard) <= LARGEST_BONEYARD


def play_to_ending(row, seed, player):
    round_ = Round.deal(row.rules, seed)
    while not round_.result and not is_small(round_, row):
        round_ = round_.apply(player.choose(round_.view(round_.turn)))
    return round_


def has_hidden_tiles(round_):
    return not round_.result and bool(round_.boneyard or round_.view(None).asleep)


def solve_open_hands(ending, ranges, strategies):
    """Once a boneyard is empty the hands are known, and every method plays as the solver does."""
    decisions = ending.decisions
    empty = ending.nodes["boneyard"][decisions["node"]] == 0
    forced = np.zeros(len(ending.hands), bool)
    known = np.append(forced, empty.repeat(decisions["stop"] - decisions["start"]))
    # Each reply is right one play further from the end. Rare slips keep every line in reach.
    best = ending.zeros()
    for _ in range(int(ending.nodes[0]["unlaid"]).bit_count()):
        best = ending.best_reply(ending.in_proportion(best + 1e-4), ranges)
    return [np.where(known, best, strategy) for strategy in strategies]


def measure_ending(round_, expert):
    """By method, its points against `expert` and its exploitability; and CFR's CPU seconds."""
    started = time.process_time()
    history, network, model = (
        History(round_),
        learned_model_for(round_.rules),
        model_for(round_.rules),
    )
    hands, ranges = history.ranges(network)
    ending = Ending(history.view, hands)
    equilibrium = ending.equilibrium(ranges, ITERATIONS)
    seconds = time.process_time() - started

    learned = history.strategy(ending, network)
    strategies = [
        equilibrium,
        ending.best_reply(history.strategy(ending, model), history.ranges(model)[1]),
        ending.best_reply(learned, ranges),
    ]
    if round_.boneyard:
        strategies = solve_open_hands(ending, ranges, strategies)
    strategies.append(ending.likeliest(learned))
    points = np.zeros(len(METHODS))
    for seat, rival in ((0, 1), (1, 0)):
        shown = ranges.copy()
        shown[ending.roots[rival]] = 0
        shown[real_hand(ending, round_, rival)] = 1
        points += ending.points(
            seat, strategies, bot_strategy(ending, round_, rival, expert), shown
        )
        points -= ending.points(seat, strategies[:1], strategies[0], shown)
    return points / 2, [ending.exploitability(each, ranges) for each in strategies], seconds


def with_error(samples):
    estimate = mean_of(samples.tolist())
    return f"{estimate.mean:+.3f} ±{estimate.error:.3f}"


def report(name, row, rounds):
    (points, exploited), seconds = np.zeros((2, rounds, len(METHODS))), []
    for number in range(rounds):
        seed = f"endings/{name}/{number}"
        expert = bot("expert", seed)
        round_ = play_to_ending(row, seed, expert)
        if has_hidden_tiles(round_):
            points[number], exploited[number], taken = measure_ending(round_, expert)
            seconds.append(taken)
    print(f"{name}: {len(seconds)} endings in {rounds} rounds")
    if seconds:
        print(f"CPU seconds to solve: mean {fmean(seconds):.2f}, median {median(seconds):.2f}")
    print("| Method | Points a round against expert | Less CFR+'s | Exploitable by |")
    print("|---|---|---|---|")
    for method, won, lost in zip(METHODS, points.T, exploited.T, strict=True):
        figures = " | ".join(map(with_error, (won, won - points[:, 0], lost)))
        print(f"| {method} | {figures} |", flush=True)


def count_draw_choices(rounds):
    choices = []
    for number in range(rounds):
        seed = f"endings/choices/{number}"
        expert, round_ = bot("expert", seed), Round.deal(DRAW, seed)
        while not round_.result:
            if len(round_.legal_actions()) > 1:
                choices.append(round_)
            round_ = round_.apply(expert.choose(round_.view(round_.turn)))
    sizes = np.array([len(at.boneyard) for at in choices])
    small = np.array([is_small(at, ROWS["draw-10"]) for at in choices])
    print(
        f"\nOf {len(choices):,} choices in Draw, {np.mean(sizes == 0):.1%} have an empty boneyard, "
        f"{np.mean((sizes > 0) & (sizes <= LARGEST_BONEYARD)):.1%} a small one, "
        f"and {np.mean((sizes > 0) & small):.1%} also few enough tiles in all for CFR"
    )


def random_play_value(round_):
    """For seat 0, by the plain rules."""
    if round_.result:
        return round_.points[0] - round_.points[1]
    after = map(round_.apply, round_.legal_actions())
    distinct = {(at.laid, frozenset(end.pip for end in at.ends)): at for at in after}
    return fmean(map(random_play_value, distinct.values()))


def check():
    """The tree against the plain rules, and CFR+ against the solver and against best replies."""
    for row, rounds in ((Row(BLOCK, 6, 0), 6), (Row(DRAW, 8, 0), 40)):
        for seed in range(rounds):
            round_ = play_to_ending(row, seed, bot("greedy", seed))
            if not has_hidden_tiles(round_):
                continue
            hands, ranges = History(round_).ranges(model_for(row.rules))
            ending, known = Ending(round_.view(None), hands), np.zeros(len(ranges))
            known[[real_hand(ending, round_, seat) for seat in range(2)]] = 1
            even = ending.in_proportion(ending.zeros())
            orders = [replace(round_, boneyard=order) for order in permutations(round_.boneyard)]
            expected = fmean(map(random_play_value, orders))
            assert abs(ending.points(0, [even], even, known)[0] - expected) < 1e-9
            assert abs(ending.points(1, [even], even, known)[0] + expected) < 1e-9
            if not round_.boneyard:
                best = ending.equilibrium(known, 50)
                value = ending.points(round_.turn, [best], best, known)[0]
                assert abs(value - solve(round_).value) < 0.01
            gaps = [
                ending.exploitability(ending.equilibrium(ranges, iterations), ranges)
                for iterations in (1, 10, ITERATIONS, 100)
            ]
            print(row.rules.variant, "exploitability:", *(f"{gap:.5f}" for gap in gaps))
            assert -1e-9 < gaps[-1] < 0.01


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--row", choices=ROWS, default="block-6")
    parser.add_argument("--share", type=float, default=1, help="of the rounds")
    parser.add_argument("--check", action="store_true", help="test the solver instead")
    args = parser.parse_args()
    if args.check:
        check()
        return
    row = ROWS[args.row]
    report(args.row, row, max(round(row.rounds * args.share), 2))
    count_draw_choices(max(round(COUNTED_ROUNDS * args.share), 2))


if __name__ == "__main__":
    main()
