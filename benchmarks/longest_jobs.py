"""The longest that one job holds a search worker, with standard hands and with the largest.

    python -m benchmarks.longest_jobs

Each game is one round between `greedy` players, and every tenth choice in it is timed, in seconds
of CPU.
"""

import time
from collections import defaultdict

from capicua import Match, rules
from capicua.bots import bot
from capicua.review.match import round_tasks
from capicua.server.workers import process as process
from tests.support.records import record_of

GAMES = ("block", "all-fives", "mexican-train", "chicken-foot")
HANDS = {"standard": {}, "60 tiles": {"players": 2, "max_pip": 15, "hand_size": 60}}
EVERY = 10


def seconds(work, *args):
    started = time.process_time()
    work(*args)
    return time.process_time() - started


def timed_jobs(game):
    match, views = Match.start(game, seed=1), []
    while not match.rounds:
        view = match.view(match.turn)
        views += [view] * (len(view.legal_actions()) > 1)
        match = match.apply(bot("greedy", 1).choose(view))
    for view in views[::EVERY]:
        yield "hint", seconds(process.hint, view)
        yield "master", seconds(process.choose, "master", view)
    for work, args in round_tasks(record_of(match).rounds[0])[::EVERY]:
        yield "review", seconds(work, *args)


def main():
    process.load_search()
    print("| Hands | A hint | A `master` move | A step of a review |\n|---|---|---|---|")
    for hands, options in HANDS.items():
        longest = defaultdict(float)
        for variant in GAMES:
            for job, taken in timed_jobs(rules(variant, **options)):
                longest[job] = max(longest[job], taken)
        print(f"| {hands} |", *(f"{taken:.1f} s |" for taken in longest.values()), flush=True)


if __name__ == "__main__":
    main()
