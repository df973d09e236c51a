"""The last stage: a found puzzle gets its reasons, themes and rating. It can run again alone."""

import math
from dataclasses import replace

from capicua.arena.mining.candidates import FEWEST_PLAYS, share_solved
from capicua.arena.mining.selection import loss
from capicua.core.actions import Action, read_action
from capicua.core.view import View
from capicua.puzzles import Puzzle, themes_of
from capicua.review import advise
from capicua.review.evaluate import canonical
from capicua.search.model import SHARPNESS
from capicua.search.move_search import MoveSearch

LOWEST_RATING, HIGHEST_RATING = 800, 2200
# The share of that range which each sign of difficulty is given. They are judged, not fitted.
WEIGHTS = {"easy": 0.15, "medium": 0.15, "hard": 0.2, "model": 0.25, "plays": 0.1, "narrow": 0.15}
# A solution this far ahead, or with this many more rivals than the fewest, is at a sign's limit.
WIDE_LOSS, MORE_PLAYS = 0.6, 3


def finish(puzzle: Puzzle) -> Puzzle | None:
    """`None` unless advice, which also heeds a review's searches, names the solution alone."""
    options = advise(puzzle.view())
    if [option.action for option in options if option.close] != [puzzle.solution]:
        return None
    reasons = {option.action: option.reason for option in options}
    return replace(
        puzzle,
        themes=themes_of(puzzle.view(), puzzle.solution),
        rating=first_rating(puzzle),
        plays=tuple(replace(play, reason=reasons[play.action]) for play in puzzle.plays),
    )


def first_rating(puzzle: Puzzle) -> int:
    hardness = sum(WEIGHTS[name] * sign for name, sign in difficulty(puzzle).items())
    return 10 * round((LOWEST_RATING + (HIGHEST_RATING - LOWEST_RATING) * hardness) / 10)


def difficulty(puzzle: Puzzle) -> dict[str, float]:
    """The signs that a puzzle is hard, each from 0 to 1."""
    view, solution = canonical(puzzle.view()), read_action(puzzle.solution)
    best, *others = puzzle.plays
    gap = min(loss(view, best.chance - each.chance, best.points - each.points) for each in others)
    return {
        # No puzzle is kept that this level solves half the time.
        "easy": max(1 - 2 * share_solved(view, solution, "easy"), 0),
        "medium": 1 - share_solved(view, solution, "medium"),
        "hard": 1 - share_solved(view, solution, "hard", tries=1),
        "model": 1 - _model_odds(view, solution),
        "plays": min((len(puzzle.plays) - FEWEST_PLAYS) / MORE_PLAYS, 1),
        "narrow": max(1 - gap / WIDE_LOSS, 0),
    }


def _model_odds(view: View, solution: Action) -> float:
    """How often the move model, which looks no move ahead, would choose it."""
    merits = MoveSearch(view, 0, 1, prune=False).merits.tolist()
    odds = [math.exp(SHARPNESS * (merit - max(merits))) for merit in merits]
    return odds[view.actions.index(solution)] / sum(odds)
