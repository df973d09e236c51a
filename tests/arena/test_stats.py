from random import Random

import pytest

from capicua.arena.stats import SequentialTest, mean_of, rate_of


def skewed(rng):
    """Mean zero, but mostly small losses: what a normal approximation likes least."""
    return 9 if rng.random() < 0.1 else -1


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)])
def test_the_interval_is_students(count, t):
    assert mean_of([1, -1] * (count // 2)).error == pytest.approx(t / (count - 1) ** 0.5, 0.002)


def test_a_rate_is_never_certain():
    assert rate_of([1.0] * 20) == (1, pytest.approx(0.82, abs=0.01), pytest.approx(1))


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    rng = Random(1)
    runs = [rng.choices([0, 0.5, 1], [1, 7, 2], k=100) for _ in range(1000)]
    for interval in (mean_of, rate_of):
        assert 930 <= sum(low <= 0.55 <= high for _, low, high in map(interval, runs)) <= 975


def verdict(samples):
    test = SequentialTest(10)
    for sample in samples:
        test.add(sample)
    return test.sign


def test_looking_after_every_sample_rarely_finds_what_is_not_there():
    rng = Random(2)
    assert sum(abs(verdict(skewed(rng) for _ in range(400))) for _ in range(300)) <= 15


@pytest.mark.parametrize("sign", [1, -1])
def test_a_real_lead_is_found(sign):
    rng = Random(3)
    assert {verdict(skewed(rng) + sign for _ in range(400)) for _ in range(20)} == {sign}
