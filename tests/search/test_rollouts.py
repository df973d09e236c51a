import numpy as np
import pytest

from capicua import VARIANTS, CapicuaError, Round, rules
from capicua.search import simulate
from capicua.search.fast_paths import QUICK_ROUNDS
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.lanes import LANES
from capicua.search.kernel.rules.game import Actions
from capicua.search.kernel.sample.random_rounds import random_rounds
from capicua.search.rollouts import SLICE, first_deal
from tests.support.games import HOUSE_RULES, play_out


def assert_alike(ours, theirs):
    """The same means, by side and in all, and the same share of blank scores."""
    for measure in (lambda p: p, lambda p: p.sum(axis=1), lambda p: p == 0):
        a, b = measure(ours), measure(theirs)
        error = np.maximum(a.std(axis=0), b.std(axis=0)) * (1 / len(a) + 1 / len(b)) ** 0.5
        assert (abs(a.mean(axis=0) - b.mean(axis=0)) <= 4.5 * error).all()


OTHER_STARTS = [
    ("gaple", dict(players=5)),
    ("mexican-train", dict(max_pip=6, hand_size=2, centre_from="hand")),
    ("chicken-foot", dict(max_pip=6, hand_size=3, centre_from="highest")),
]


@pytest.mark.parametrize(("variant", "options"), [*((v, {}) for v in VARIANTS), *OTHER_STARTS])
def test_points_fall_as_under_the_plain_rules(variant, options):
    game = rules(variant, **options)
    seeds = range(40 if game.has_centre and not options else 250)
    plain = [play_out(Round.deal(game, seed), seed).points for seed in seeds]
    assert_alike(simulate(game, 4000, seed=1), np.array(plain))


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("block", {}),
        ("block", dict(hand_size=2, double_blank=50, prizes=(30,))),
        ("block", dict(players=3, lead="lot", payout="penalty", target=None)),
        ("partnership", dict(collect="all", tied_block="leader")),
        ("jamaican", dict(players=2)),
        ("block", dict(players=4, hand_size=1)),
    ],
    ids=str,
)
def test_the_quick_path_agrees_with_the_general_one(variant, options):
    game = rules(variant, **options)
    games, tiles = first_deal(game)
    assert QUICK_ROUNDS.supports(game)
    general = np.zeros((60_000, game.sides), np.int64)
    random_rounds(games, tiles, 1, zeroed(Actions)[0], general)
    assert_alike(simulate(game, 200_000, seed=2), general)


@pytest.mark.parametrize(("variant", "options"), [("block", {}), *HOUSE_RULES], ids=str)
def test_a_seed_repeats(variant, options):
    game = rules(variant, **options)
    points = simulate(game, 60, seed="a")
    assert points.shape == (60, game.sides)
    assert (points == simulate(game, 60, seed="a")).all()
    assert (points != simulate(game, 60, seed="b")).any()


def test_quick_rounds_are_the_same_on_every_processor():
    assert simulate(rules("partnership"), 1000, seed=1).sum(axis=0).tolist() == [8808, 9439]


def test_quick_rounds_played_side_by_side_are_independent():
    points = simulate(rules("partnership"), 100_000, seed=1)[:, 0]
    for gap in (1, LANES // 2, LANES, SLICE):
        assert abs(np.corrcoef(points[gap:], points[:-gap])[0, 1]) < 0.015


def test_without_a_seed_runs_differ_and_none_is_a_valid_number():
    assert (simulate(rules("block"), 50) != simulate(rules("block"), 50)).any()
    assert simulate(rules("block"), 0).shape == (0, 2)


@pytest.mark.parametrize("rounds", [-1, 2.5, "3", None, True, 10**12])
def test_a_bad_number_of_rounds_is_refused(rounds):
    with pytest.raises(CapicuaError, match="whole number"):
        simulate(rules("block"), rounds)
