"""Whether the shipped puzzles keep their answers under a deeper search, and who solves them.

python benchmarks/puzzles.py [answers] [levels] [--each 40]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from capicua.arena.mining.selection import CONFIRM
from capicua.arena.stats import rate_of
from capicua.bots import bot
from capicua.puzzles import Puzzle, index, load
from capicua.review.evaluate import T_95
from capicua.search.estimates import analyse

EFFORT = 5
LEVELS = ("random", "greedy", "easy", "medium", "hard", "expert")
BAND = 300


def sample(game: str, each: int) -> list[Puzzle]:
    """The first by id, which is a hash of the position and so knows nothing of the result."""
    return [load(entry.id) for entry in index() if entry.game == game][:each]


def keeps_answer(puzzle: Puzzle) -> bool:
    """Whether it is still first, with every other play outside both of its 95% intervals."""
    budget = EFFORT * CONFIRM.budget
    best, *others = analyse(puzzle.view(), f"retest/{puzzle.id}", budget=budget).estimates
    return str(best.action) == puzzle.solution and all(
        each.chance_lost > T_95 * each.chance_lost_error
        and each.points_lost > T_95 * each.points_lost_error
        for each in others
    )


def answers(each: int) -> None:
    kept: list[bool] = []
    for game in sorted({entry.game for entry in index()}):
        results = {puzzle.id: keeps_answer(puzzle) for puzzle in sample(game, each)}
        lost = [id_ for id_, held in results.items() if not held]
        print(f"{game:<14} {sum(results.values())} of {len(results)}", *lost, flush=True)
        kept += results.values()
    rate = rate_of(kept)
    print(f"kept at {EFFORT} times the effort: {rate.mean:.1%} ({rate.low:.1%} to {rate.high:.1%})")


def levels() -> None:
    """With seeds that the mining did not use."""
    bands: dict[int, list[Puzzle]] = {}
    for entry in index():
        bands.setdefault(800 + (entry.rating - 800) // BAND * BAND, []).append(load(entry.id))
    print(f"{'rated from':<11}{'puzzles':>8}", *(f"{level:>7}" for level in LEVELS))
    for lowest, puzzles in sorted(bands.items()):
        print(f"{lowest:<11}{len(puzzles):>8}", *(f"{solved(by, puzzles):>7.0%}" for by in LEVELS))
    print(dict(Counter(theme for entry in index() for theme in entry.themes).most_common()))


def solved(level: str, puzzles: Sequence[Puzzle]) -> float:
    return fmean(p.is_solution(bot(level, f"retest/{p.id}").choose(p.view())) for p in puzzles)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["answers", "levels"])
    parser.add_argument("--each", type=int, default=40, help="puzzles of each game to search again")
    arguments = parser.parse_args()
    if "answers" in arguments.parts:
        answers(arguments.each)
    if "levels" in arguments.parts:
        levels()
