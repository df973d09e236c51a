import math
from itertools import combinations, permutations

import numpy as np
import pytest

from capicua.arena.ratings import fit_ratings

TRUE = {"a": 300, "b": -50, "c": -250}


def chance(a, b, sides):
    return 1 / (1 + (sides - 1) * 10 ** ((TRUE[b] - TRUE[a]) / 400))


@pytest.mark.parametrize("sides", [2, 4])
def test_it_finds_the_ratings_behind_the_results(sides):
    shares = {pair: np.full(5000, chance(*pair, sides)) for pair in permutations(TRUE, 2)}
    fitted = {name: rating.mean for name, rating in fit_ratings(shares, sides).items()}
    assert fitted == pytest.approx(TRUE, abs=0.5)


@pytest.mark.parametrize("sides", [2, 3])
@pytest.mark.parametrize("deals", [2, 1000])
def test_bots_that_win_or_lose_everything_are_finite_in_order_and_in_doubt(sides, deals):
    shares = {(a, b): np.full(deals, float(a < b)) for a, b in permutations("abcdefgh", 2)}
    ratings = list(fit_ratings(shares, sides).values())
    means = [rating.mean for rating in ratings]
    assert means == sorted(set(means), reverse=True)
    assert means[0] == pytest.approx(-means[-1])
    assert all(50 < rating.error < math.inf for rating in ratings)


def test_the_intervals_hold_where_a_deal_sways_all_of_a_bots_games():
    dice, held = np.random.default_rng(0), []
    for _ in range(300):
        form = dict(zip("abcdef", dice.normal(size=(6, 40)), strict=True))
        shares = {(a, b): 1.0 * (form[a] > form[b]) for a, b in combinations(form, 2)}
        held += [each.low < 0 < each.high for each in fit_ratings(shares, 2).values()]
    assert 0.93 < np.mean(held) < 0.975
