"""Steps a second in the single Gymnasium environment and in the batched one.

    python benchmarks/environments.py [--envs 1024] [--opponents greedy] [GAME ...]

A step is one action of the agent, with the other players' replies and the next observation. Dealing
is timed, but a batch's step that only deals is not counted. Choosing the actions is not timed.
Times are CPU times, and the two take turns, so that a busy machine slows both alike.
"""

import argparse
import time
from collections import Counter

import numpy as np

from capicua.envs import DominoesEnv, DominoesVectorEnv

GAMES = ["block", "draw", "partnership", "all-fives", "mexican-train"]
TURNS = 5
SINGLE_STEPS = 200
BATCH_STEPS = 40


def at_random(masks, rng):
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=-1)


def single_steps(env, rng):
    seconds = 0
    for _ in range(SINGLE_STEPS):
        action = at_random(env.action_masks(), rng)
        started = time.process_time()
        if env.step(action)[2]:
            env.reset()
        seconds += time.process_time() - started
    return SINGLE_STEPS, seconds


def batch_steps(envs, rng):
    steps = seconds = 0
    for _ in range(BATCH_STEPS):
        masks = envs.action_masks()
        actions = at_random(masks, rng)
        started = time.process_time()
        envs.step(actions)
        seconds += time.process_time() - started
        steps += masks.any(axis=1).sum()
    return steps, seconds


def rates(game, count, opponents):
    contenders = {
        single_steps: DominoesEnv(game, opponents=opponents),
        batch_steps: DominoesVectorEnv(game, num_envs=count, opponents=opponents),
    }
    rng, steps, seconds = np.random.default_rng(0), Counter(), Counter()
    for env in contenders.values():
        env.reset(seed=0)
    for _ in range(TURNS):
        for run, env in contenders.items():
            made, spent = run(env, rng)
            steps[run] += made
            seconds[run] += spent
    return [steps[run] / seconds[run] for run in contenders]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--envs", type=int, default=1024)
    parser.add_argument("--opponents", default="greedy")
    given = parser.parse_args()
    print("| Game | Single | Batched | Ratio |\n|---|---|---|---|")
    for game in given.games:
        single, batched = rates(game, given.envs, given.opponents)
        print(f"| `{game}` | {single:,.0f} | {batched:,.0f} | {batched / single:.0f} |")


if __name__ == "__main__":
    main()
