"""How many decisions get a reason, whether hints agree with reviews, and what both cost.

python benchmarks/reasons.py [--decisions 60] [--hints 5] [--recounts 8] [--seed 0]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from capicua import VARIANTS, Match, View, rules
from capicua.bots import bot
from capicua.notation import Record
from capicua.review import Decision, Option, advise, review
from capicua.search.explain import phrases as say

KINDS = ("Counted", "Solved", "Fact", "Only close", "None")
RECOUNT_BUDGET = 3_000_000
# These sentences word another's count.
TOPIC_OF = {
    **dict.fromkeys((say.NEXT_PASSES, say.NEXT_DRAWS, say.NEXT_LAYS_NONE), say.NEXT_STUCK),
    say.OWN_LAYS_NONE: say.OWN_STUCK,
}


def first_rounds(variant: str, seed: str) -> Iterator[Record]:
    """Of matches in which `hard` and `easy` take the seats in turn."""
    game = rules(variant)
    for number in count():
        match = Match.start(game, f"reasons/{seed}/{number}")
        bots = [bot(("hard", "easy")[(number + seat) % 2], number) for seat in range(game.players)]
        while not match.rounds:
            match = match.apply(bots[match.turn].choose(match.view(match.turn)))
        yield Record.of(game, match.rounds, [f"P{seat}" for seat in range(game.players)])


def kind(decision: Decision) -> str:
    key = decision.reason.key
    if key.endswith("did-best"):
        return "None"
    if key in ("too-close", "same"):
        return "Only close"
    if key.startswith("solved"):
        return "Solved"
    return "Counted" if key == "after-lack" or "; after {rival}" in say.SENTENCES[key] else "Fact"


def agreement(decision: Decision, options: tuple[Option, ...]) -> str:
    hinted = options[0].action
    if hinted == decision.best:
        return "same best"
    hint_says = any(each.close for each in options if each.action == decision.best)
    listed = getattr(decision, "also_close", ())
    review_says = decision.close if hinted == decision.played else hinted in listed
    return "both say close" if hint_says and review_says else "differ, and not both say close"


def recount(view: View, decision: Decision) -> list[str]:
    """Whether a counted reason holds on other deals, in a longer search of the two plays."""
    from capicua.search.comparison import Comparison
    from capicua.search.explain.outcomes import MEANS, topics

    key, values = decision.reason.key, decision.reason.values
    if kind(decision) != "Counted" or key == "after-lack":
        return []
    named = [values["tile"], values["rival"]]
    plays = [a for tile in named for a in view.actions if str(a).partition("@")[0] == tile]
    if len(plays) != 2:
        return []
    key = TOPIC_OF.get(key, key)
    topic = next(each for each in topics(view) if (each.key, each.seat) == (key, values["seat"]))
    search = Comparison(replace(view, actions=tuple(plays)), "recount", RECOUNT_BUDGET)
    gap = search.gaps(*plays)(topic.outcome, topic.seat)
    said, is_mean = (values["count"], values["against"]), topic.outcome in MEANS
    off = max(abs(a - b * (1 if is_mean else 100)) for a, b in zip(said, gap, strict=False))
    checks = {
        "recounts": True,
        "recounts: the same play is ahead": (gap.mean - gap.against) * topic.weight > 0,
        "recounts: both figures within 5 points, or 15% of a mean": (
            off <= (0.15 * max(said) if is_mean else 5)
        ),
    }
    return [name for name, holds in checks.items() if holds]


def measure(variant: str, seed: str, decisions: int, hints: int, recounts: int) -> Counter[str]:
    found: Counter[str] = Counter()
    for record in first_rounds(variant, seed):
        if not found:
            review(record, effort=0.001)
        started = time.process_time()
        judged = review(record).decisions
        found["review seconds"] += time.process_time() - started
        for decision in judged:
            found.update(["decisions", kind(decision)])
            if decision.grade not in ("best", "good"):
                found.update(["faults", f"faults: {kind(decision)}"])
            view = record.rounds[0].view(decision.seat, decision.at)
            done = min(found["decisions"] / decisions, 1)
            if found["recounts"] < recounts * done:
                found.update(recount(view, decision))
            if found["hints"] < hints * done:
                started = time.process_time()
                options = advise(view)
                found["hint seconds"] += time.process_time() - started
                found.update(["hints", f"hints: {agreement(decision, options)}"])
                behind = max(each.chance for each in options) - options[0].chance
                found["hints: over 0.5% behind the highest chance listed"] += behind > 0.005
                found["lesser"] += len(options) - 1
                found["lesser: blank"] += sum(each.reason is None for each in options)
                keys = [each.reason.key for each in options if each.reason]
                found.update(f"lesser: {k}" for k in keys if k in ("did-worse", "close-in-review"))
        if found["decisions"] >= decisions:
            return found
    raise AssertionError


def row(name: str, found: Counter[str]) -> str:
    cells = [name, found["decisions"], *(f"{found[k] / found['decisions']:.1%}" for k in KINDS)]
    cells += [f"{1000 * found['review seconds'] / found['decisions']:.0f}"]
    cells += [f"{1000 * found['hint seconds'] / max(found['hints'], 1):.0f}"]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=60, help="At least so many a preset")
    parser.add_argument("--hints", type=int, default=5, help="Of those, so many get a hint too")
    parser.add_argument("--recounts", type=int, default=8, help="And so many are counted again")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    print(f"| Game | Decisions | {' | '.join(KINDS)} | Review, ms a decision | Hint, ms |")
    print("|---" * (len(KINDS) + 4) + "|")
    total: Counter[str] = Counter()
    for variant in VARIANTS:
        found = measure(
            variant, arguments.seed, arguments.decisions, arguments.hints, arguments.recounts
        )
        total += found
        print(row(f"`{variant}`", found), flush=True)
    print(row("All", total), end="\n\n")
    for name in sorted(total):
        if name.startswith(("faults", "hints", "lesser", "recounts")):
            print(f"{name}: {total[name]}")
