"""The figures in a reason, against counts made with the plain rules."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from capicua import VARIANTS, Round, rules
from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, Play, read_action
from capicua.search.comparison import Comparison
from capicua.search.estimates import analyse
from capicua.search.explain.outcomes import Outcome
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.sample import outcomes as kernel
from capicua.search.packing import action_code, round_games
from tests.support.games import HOUSE_RULES, positions

FROM_THE_ENDS = ("fives", "threes", "double-header", "triple-header", "bounce")


def plain_count(states, actions):
    """By outcome and seat, from each position of a round's end and the actions between them."""
    found, last, game = Counter(), states[-1], states[0].rules
    turns, acted = Counter(), set()
    for at, (before, action, after) in enumerate(zip(states, actions, states[1:], strict=False)):
        seat = before.turn
        turns[seat] += at > 0 and seat != states[at - 1].turn
        awards = all_awards(after)[len(all_awards(before)) :]
        scoring = isinstance(action, Play) or action == CLAIM
        points = sum(
            award.points
            for award in awards
            if scoring and award.reason in FROM_THE_ENDS and award.side == game.side(seat)
        )
        found[Outcome.ALL_POINTS, seat] += points
        found[Outcome.TILES_DRAWN, seat] += action == DRAW
        found[Outcome.TURNS_PASSED, seat] += action == PASS
        if turns[seat] != 1 or action == MUGGINS:
            continue
        if seat not in acted:
            found[Outcome.PLAYS if isinstance(action, Play) else Outcome.STUCK, seat] = 1
            found[Outcome.DRAWS, seat] = action == DRAW
        acted.add(seat)
        found[Outcome.NEXT_POINTS, seat] += points
        found[Outcome.SCORES, seat] |= points > 0
        found[Outcome.MARKED, seat] = any(end.marked and end.owner == seat for end in after.ends)
    for seat, hand in enumerate(last.hands):
        won = last.result.winner == game.side(seat)
        sides = [not each for s, each in enumerate(last.hands) if game.side(s) == game.side(seat)]
        found[Outcome.PIPS_LEFT, seat] = last.result.weights[seat]
        found[Outcome.DOUBLE_LEFT, seat] = any(tile.is_double for tile in hand)
        found[Outcome.GOES_OUT, seat] = won and (all if game.both_out else any)(sides)
        found[Outcome.WINS_BLOCK, seat] = won and last.result.blocked
        found[Outcome.WINS_ROUND, seat] = won
    return found


def all_awards(state):
    return state.result.awards if state.result else [a for m in state.moves for a in m.awards]


def played_on(state, choose, first=None):
    states, actions = [state], []
    while not state.result:
        actions.append(first if first and not actions else choose(state.legal_actions()))
        states.append(state := state.apply(actions[-1]))
    return states, actions


def test_the_kernel_counts_in_the_order_of_the_names():
    assert {each.name: getattr(kernel, each.name) for each in Outcome} == Outcome.__members__
    assert len(Outcome) == kernel.OUTCOMES


@pytest.mark.parametrize(
    ("variant", "options"), [*((v, {}) for v in VARIANTS), *HOUSE_RULES], ids=str
)
def test_the_kernel_counts_what_the_plain_rules_do(variant, options):
    game, rng = rules(variant, **options), Random(1)
    for seed in range(8 if game.max_pip == 6 else 2):
        whole, actions = played_on(Round.deal(game, seed), rng.choice)
        for at in (0, *rng.choices(range(len(actions)), k=3)):
            g, tally = round_games(whole[at])[0], zeroed(kernel.Tally)[0]
            kernel.begin_round(g, tally)
            for state, action in zip(whole[at:], actions[at:], strict=False):
                kernel.apply_counted(g, tally, action_code(game, action, state.ends))
            kernel.end_round(g, tally)
            counted = {(o, s): tally["sums"][o, s] for o in Outcome for s in range(game.players)}
            assert Counter(counted) == plain_count(whole[at:], actions[at:]), (seed, at)


@pytest.mark.parametrize("variant", ["partnership", "all-fives", "mexican-train"])
def test_counting_changes_no_estimate(variant):
    round_ = next(r for r in positions(rules(variant), 1) if len(r.legal_actions()) > 2)
    view = round_.view(round_.turn)
    search = Comparison(view, 1, 60_000)
    estimates = tuple(search.estimate(action, search.ranking[0]) for action in search.ranking)
    assert estimates == analyse(view, 1, budget=60_000).estimates


def every_deal(variant, hand, line, size):
    """With no moves to go by, the other hand is any `size` of the unseen tiles."""
    game = rules(variant)
    unseen = Round.setup(game, [hand, "0-0"], line=line, turn=0).view(0).unseen
    for other in combinations(unseen, size):
        rest = [tile for tile in unseen if tile not in other and game.draw != "none"]
        yield Round.setup(game, [hand, other], line=line, turn=0, boneyard=rest)


def test_every_figure_is_the_mean_over_all_the_possible_deals():
    """Two tiles against one: after the first play, nobody has a choice that matters."""
    line = "[6|0]-[0|1]-[1|6]-[6|6]-[6|2]-[2|3]-[3|6]-[6|4]-[4|5]"
    deals = list(every_deal("block", "6-5 5-5", line, 1))
    view = deals[0].view(0)
    search, compared = Comparison(view, 1, 300_000), 0
    for action in view.actions:
        counts = [plain_count(*played_on(deal, lambda legal: legal[0], action)) for deal in deals]
        for outcome in Outcome:
            for seat in (0, 1):
                gap = search.gaps(action, action)(outcome, seat)
                true = sum(count[outcome, seat] for count in counts) / len(deals)
                assert gap.mean == pytest.approx(true, abs=4 * gap.own_error + 1e-9)
                assert gap.own_error < 0.02 * max(true, 1)
                compared += 0 < true != 1
    assert compared > 20


@pytest.mark.parametrize(("variant", "outcome"), [("block", "STUCK"), ("draw", "DRAWS")])
def test_how_often_the_next_player_is_stuck(variant, outcome):
    hand, plays = "6-3 6-5 3-3 3-2 3-1", [read_action("6-3@B"), read_action("6-5@B")]
    deals = list(every_deal(variant, hand, "4-6", 2))
    gap = Comparison(deals[0].view(0), 1, 600_000).gaps(*plays)(Outcome[outcome], 1)
    true = [
        sum(deal.apply(play).legal_actions()[0] in (PASS, DRAW) for deal in deals) / len(deals)
        for play in plays
    ]
    assert gap[:2] == pytest.approx(true, abs=0.035)
    assert true[0] > true[1] + 0.1
