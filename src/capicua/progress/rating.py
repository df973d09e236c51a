"""Elo ratings for puzzles and their solvers. Each try is a game between the two."""

FIRST_RATING = 1200
PROVISIONAL_TRIES = 10
# The most that one try moves a rating: far at first, to find the level, and less with each try.
FIRST_STEP, LEAST_STEP = 160, 24
TRIES_TO_HALVE = 5


def chance(rating: float, rival: float) -> float:
    return float(1 / (1 + 10 ** ((rival - rating) / 400)))


def after_try(rating: float, tries: int, rival: float, won: bool) -> float:
    """The new rating of one that has had `tries` before."""
    step = max(FIRST_STEP / (1 + tries / TRIES_TO_HALVE), LEAST_STEP)
    return rating + step * (won - chance(rating, rival))
