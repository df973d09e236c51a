"""Whether the review can be trusted: luck averages zero, and accuracy ranks the levels.

python benchmarks/review.py [luck] [accuracy] [errors] [hints] [time] [--scale 0.2]
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from statistics import correlation, fmean, stdev

from capicua import VARIANTS, Match, Rules, rules
from capicua.bots import bot
from capicua.core.actions import Draw
from capicua.notation import Record
from capicua.review import advise, review
from capicua.review.grading import judge
from capicua.review.luck import deal_luck, draw_luck
from capicua.review.report import Review, RoundReview

LEVELS = ("random", "easy", "hard", "expert")
FAULTS = ("inaccuracy", "mistake", "blunder")


def played(game: Rules, levels: Sequence[str], seed: str) -> Match:
    match = Match.start(game, seed)
    bots = [bot(level, f"{seed}/{seat}") for seat, level in enumerate(levels)]
    while match.turn is not None:
        match = match.apply(bots[match.turn].choose(match.view(match.turn)))
    return match


def usual_match(name: str) -> Rules:
    """A game of a single round is played to 100."""
    game = rules(name)
    return game if game.target or game.rounds else rules(name, target=100)


def recorded(match: Match) -> Record:
    return Record.of(match.rules, match.rounds, [f"P{n}" for n in range(match.rules.players)])


def first_seat(name: str, level: str, seed: str):
    """One round against hard: its first seat's views, each with the action taken, and the round."""
    game = rules(name, target=None)
    (round_,) = recorded(played(game, [level, *["hard"] * (game.players - 1)], seed)).rounds
    own = [(at, action) for at, (seat, action) in enumerate(round_.actions) if seat == 0]
    return [(round_.view(0, at), action) for at, action in own], round_


def mean(values: Sequence[float], digits: int = 2, sign: str = "+") -> str:
    if len(values) < 2:
        return "none"
    return f"{fmean(values):{sign}.{digits}f} ±{stdev(values) / len(values) ** 0.5:.{digits}f}"


def luck(scale: float) -> None:
    print("| Luck in | Rounds | Deal | Draws | Spread | Correlation with the points won |")
    print("|---|---|---|---|---|---|")
    for name, level in (("block", "hard"), ("draw", "hard"), ("draw", "random")):
        deals, draws, leads = [], [], []
        for seed in range(max(round(200 * scale), 3)):
            turns, round_ = first_seat(name, level, f"luck/{name}/{level}/{seed}")
            tiles = round_.view(0).drawn
            before = [view for view, action in turns if isinstance(action, Draw)]
            deals.append(deal_luck(round_.view(0, 0)))
            draws.append(sum(map(draw_luck, before, tiles)))
            leads.append(round_.points[0] - round_.points[1])
        total = list(map(sum, zip(deals, draws, strict=True)))
        cells = [len(deals), mean(deals), mean(draws) if any(draws) else "none"]
        cells += [f"{stdev(total):.1f}", f"{correlation(total, leads):.2f}"]
        print(f"| `{name}`, {level} |", " | ".join(map(str, cells)), "|", flush=True)


def accuracy(scale: float) -> None:
    print("| Level | Decisions | Accuracy | Inaccuracies | Mistakes | Blunders |")
    print("|---|---|---|---|---|---|")
    for level in LEVELS:
        marks, grades = [], Counter()
        for seed in range(max(round(80 * scale), 2)):
            turns, _ = first_seat(("block", "draw")[seed % 2], level, f"accuracy/{seed}")
            for view, action in turns:
                if decision := judge(view, action):
                    alone = Review((RoundReview(1, (decision,), (), (), None, None, 0),))
                    marks.append(alone.performance(0).accuracy)
                    grades[decision.grade] += 1
        shares = " | ".join(f"{grades[grade] / len(marks):.1%}" for grade in FAULTS)
        print(f"| {level} | {len(marks)} | {mean(marks, 1, '')} | {shares} |", flush=True)


def errors(scale: float) -> None:
    """Each move that was faulted is judged again, with ten times the search."""
    faults = upheld = 0
    for seed in range(max(round(30 * scale), 2)):
        turns, _ = first_seat(("block", "draw")[seed % 2], "easy", f"errors/{seed}")
        for view, action in turns:
            if (decision := judge(view, action)) and decision.grade in FAULTS:
                faults += 1
                upheld += judge(view, action, effort=10).grade in FAULTS
    print(f"Faults upheld by ten times the search: {upheld} of {faults}", flush=True)


def hints(scale: float) -> None:
    """The hint's move is given to the review, which searches other deals and fewer."""
    grades = Counter()
    for seed in range(max(round(30 * scale), 2)):
        turns, _ = first_seat(("block", "draw")[seed % 2], "hard", f"hints/{seed}")
        for view, _ in turns:
            hinted = {str(action): action for action in view.legal_actions()}[
                advise(view)[0].action
            ]
            if decision := judge(view, hinted):
                grades[decision.grade] += 1
    print(f"The hint's move, as the review grades it: {dict(grades.most_common())}", flush=True)


def timing(scale: float) -> None:
    print("| Match | Rounds | Decisions | CPU seconds |\n|---|---|---|---|")
    review(recorded(played(rules("block", target=None), ["hard"] * 2, "warm")), effort=0.01)
    for game in map(usual_match, VARIANTS):
        sizes = []
        for seed in range(max(round(3 * scale), 1)):
            record = recorded(played(game, ["hard"] * game.players, f"time/{seed}"))
            started = time.process_time()
            decisions = len(review(record).decisions)
            sizes.append((len(record.rounds), decisions, time.process_time() - started))
        cells = " | ".join(f"{fmean(column):.1f}" for column in zip(*sizes, strict=True))
        print(
            f"| `{game.variant}`{f' to {game.target}' * bool(game.target)} | {cells} |", flush=True
        )


PARTS = {"luck": luck, "accuracy": accuracy, "errors": errors, "hints": hints, "time": timing}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Of {', '.join(PARTS)}; by default all")
    parser.add_argument("--scale", type=float, default=1, help="Multiplies every sample size")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in arguments.parts or PARTS:
        PARTS[part](arguments.scale)
        print()
