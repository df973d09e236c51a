"""A hint and a review name the same best action, or both say that the two are close."""

import random
from collections import Counter

import pytest

from capicua import VARIANTS, Match, Round, rules
from capicua.core.actions import read_action
from capicua.notation import Record, read_record, write_record
from capicua.review import advise, review
from capicua.review.evaluate import review_effort
from capicua.review.grading import judge
from capicua.search.exact import solve_each
from tests.support.games import positions
from tests.support.records import random_match

# So little search that the two often rank the actions differently.
EFFORT = 0.008


def agree(options, decision):
    """Whether they name the same action. If not, each must call the other's close."""
    hinted = options[0].action
    if hinted == decision.best:
        return True
    assert decision.best in [option.action for option in options if option.close]
    if hinted == decision.played:
        assert (decision.close, decision.grade) == (True, "good")
    else:
        assert hinted in decision.also_close
    return False


def test_whatever_is_played():
    same = Counter()
    for variant in VARIANTS:
        choices = [r for r in positions(rules(variant), 2) if 1 < len(r.legal_actions()) < 6]
        for round_ in choices[1:9:2]:
            view = round_.view(round_.turn)
            options = advise(view, effort=EFFORT)
            for action in view.actions:
                if decision := judge(view, action, review_effort(view.rules, EFFORT)):
                    same[agree(options, decision)] += 1
    assert same[True] > 5 * same[False] > 0


@pytest.mark.parametrize(
    "game", [rules("draw", target=50), rules("mexican-train", max_pip=6)], ids=["draw", "train"]
)
def test_a_hint_at_the_table_and_the_review_of_the_saved_record(game):
    match, seen = Match.start(game, 3), {}
    while not match.rounds:
        view = match.view(match.turn)
        if view.actions[1:]:
            seen[len(view.moves)] = advise(view, effort=EFFORT)
        match = match.apply(view.actions[-1])
    record = read_record(write_record(Record.of(game, match.rounds, ["Ana", "Ben"])))
    decisions = review(record, effort=EFFORT).decisions
    assert sum(agree(seen[each.at], each) for each in decisions) > 3


def test_the_best_does_not_depend_on_what_was_played():
    for seed in range(6):
        match = random_match(rules("muggins"), seed, 0)
        view = match.view(match.turn)
        assert len({judge(view, action, EFFORT).best for action in view.actions}) == 1


def test_both_name_the_proven_best_where_the_solver_needs_long():
    """Sampling prefers 5-0 here, which loses 23 points more than 4-3."""
    chance, round_ = random.Random(1115), Round.deal(rules("draw"), 1115)
    for _ in range(22):
        round_ = round_.apply(chance.choice(round_.legal_actions()))
    view, solved = round_.view(round_.turn), solve_each(round_, 10_000_000)
    points = {str(action): value for action, value in solved.items()}
    assert (max(points.values()), points["4-3@B"], points["5-0@A"]) == (-8, -8, -31)
    assert points[advise(view)[0].action] == -8
    assert judge(view, read_action("4-3@B")).grade == "best"
