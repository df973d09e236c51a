"""A review's grades and error bars, against the far longer search that a hint makes.

python -m benchmarks.calibration [--effort 1 4] [--scale 0.2]

The positions are from matches between `hard` and `easy`. In each, the action played and up to three
others are judged. No setting was chosen on them.
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.review import FAULTS, played, recorded, usual_match
from capicua import View
from capicua.arena.mining.selection import loss
from capicua.core.actions import Action
from capicua.review import Decision
from capicua.review.advice import BUDGET, first_choice
from capicua.review.evaluate import SOLVER_BUDGET, T_95, canonical, compare_actions, review_effort
from capicua.review.grading import as_listed, judge
from capicua.review.report import GRADE_THRESHOLDS
from capicua.review.verdict import Verdict
from capicua.search.comparison import Comparison

POSITIONS = {
    **{"block": 40, "draw": 40, "partnership": 50, "all-fives": 20, "mexican-train": 20},
    **{"chicken-foot": 15, "cuban": 15, "matador": 10, "bergen": 10},
}
LEAST = {grade: least for least, grade in GRADE_THRESHOLDS}


def choices(name: str) -> Iterator[tuple[View, Action]]:
    """About 15 from each match, evenly spread."""
    game = usual_match(name)
    levels = [("hard", "easy")[seat % 2] for seat in range(game.players)]
    for seed in count():
        turns = [
            (canonical(view), action)
            for round_ in recorded(played(game, levels, f"held out/{seed}")).rounds
            for at, (seat, action) in enumerate(round_.actions)
            if (view := round_.view(seat, at)).actions[1:] and view.hand[1:]
        ]
        yield from turns[:: max(len(turns) // 15, 3)]


def long_search(view: View) -> Comparison:
    return compare_actions(view, "advise", BUDGET, SOLVER_BUDGET * review_effort(view.rules, 1))


def checks(view: View, decision: Decision, search: Comparison) -> Iterator[tuple[str, bool]]:
    """Each measure that this decision counts towards, and whether it holds."""
    actions = {str(action): action for action in view.actions}
    gaps = {name: search.estimate(action, search.ranking[0]) for name, action in actions.items()}
    lost = {name: loss(view, gap.chance_lost, gap.points_lost) for name, gap in gaps.items()}
    truth = next((grade for grade in LEAST if lost[decision.played] >= LEAST[grade]), "good move")
    yield f"Faulted, of each real {truth}", decision.grade in FAULTS
    if decision.grade in FAULTS:
        yield "A fault is as bad as its grade", lost[decision.played] >= LEAST[decision.grade]
    if decision.played != decision.best and not search.exact:
        gap = search.estimate(actions[decision.played], actions[decision.best])
        bar = math.hypot(decision.points_lost_error, T_95 * gap.points_lost_error) + 0.01
        off = abs(max(gap.points_lost, 0) - decision.points_lost)
        yield "The bar of the points lost covers the long search's", off <= bar
    yield "The best loses less than an inaccuracy", lost[decision.best] < LEAST["inaccuracy"]
    allowed = (decision.best, *decision.also_close, *[decision.played] * decision.close)
    yield "So does one of those called close", min(map(lost.get, allowed)) < LEAST["inaccuracy"]


def hint_is_sound(view: View, search: Comparison, effort: float) -> bool:
    """A hint is held to what the review calls close, so it may pass over its own search's best."""
    gap = search.estimate(first_choice(search, Verdict(view, effort)), search.ranking[0])
    return loss(view, gap.chance_lost, gap.points_lost) < LEAST["inaccuracy"]


def main(efforts: list[float], scale: float) -> None:
    found: defaultdict[str, dict[float, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for name, positions in POSITIONS.items():
        for view, action in islice(choices(name), math.ceil(positions * scale)):
            search, own = long_search(view), as_listed(view, action)
            for effort in efforts:
                sound = hint_is_sound(view, search, review_effort(view.rules, effort))
                found["The hint loses less than an inaccuracy"][effort].append(sound)
            for each in sorted(view.actions, key=lambda other: other != own)[:4]:
                for effort in efforts:
                    decision = judge(view, each, review_effort(view.rules, effort))
                    for measure, holds in checks(view, decision, search) if decision else ():
                        found[measure][effort].append(holds)
    print("| |", *(f"`effort={effort:g}` |" for effort in efforts))
    print("|---" * (len(efforts) + 1) + "|")
    for measure, by_effort in sorted(found.items()):
        cells = (f"{sum(by_effort[each])} of {len(by_effort[each])} |" for each in efforts)
        print(f"| {measure} |", *cells)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", type=float, nargs="+", default=[1, 4])
    parser.add_argument("--scale", type=float, default=1, help="Multiplies the positions")
    arguments = parser.parse_args()
    main(arguments.effort, arguments.scale)
