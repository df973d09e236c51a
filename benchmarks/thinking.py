"""The CPU time that expert and master take for a move, in every preset.

    python benchmarks/thinking.py [--decisions 30]

The positions come from rounds between `hard` players. Turns without a choice are left out.
"""

import argparse
import time
from itertools import count, islice
from statistics import fmean

from capicua import VARIANTS, Round, rules
from capicua.bots import bot

LEVELS = ("expert", "master")


def decisions(game):
    for seed in count():
        round_, player = Round.deal(game, f"thinking/{seed}"), bot("hard", seed)
        while (seat := round_.turn) is not None:
            view = round_.view(seat)
            if len(view.legal_actions()) > 1:
                yield view
            round_ = round_.apply(player.choose(view))


def milliseconds(player, view):
    started = time.process_time()
    player.choose(view)
    return 1000 * (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=30, help="for each preset")
    args = parser.parse_args()
    print(f"{'ms':18}", *(f"{level:>8} {'longest':>8}" for level in LEVELS))
    for variant in VARIANTS:
        views = list(islice(decisions(rules(variant)), args.decisions))
        # The first search under any rules also loads the kernel and works out the match's odds.
        bot("expert", 0).choose(views[0])
        times = [[milliseconds(bot(level, 0), view) for view in views] for level in LEVELS]
        print(f"{variant:18}", *(f"{fmean(ms):8.0f} {max(ms):8.0f}" for ms in times), flush=True)


if __name__ == "__main__":
    main()
