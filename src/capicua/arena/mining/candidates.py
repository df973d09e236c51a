"""The decisions of a round of self-play that could make a puzzle. Nothing here searches."""

from collections.abc import Iterator

from capicua.bots import bot
from capicua.core.actions import Action, Play
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.puzzles import themes_of
from capicua.search.explain.after_play import AfterPlay

# With two plays, knowing that the answer is never the obvious one would give it away.
FEWEST_PLAYS, MOST_PLAYS = 3, 8
# More tiles than this are hard to take in, on a phone above all.
LARGEST_HAND = 10
# A level makes mistakes at random, so it is asked this many times.
TRIES = 8


def decisions(rules: Rules, seed: str) -> Iterator[Round]:
    """Each point of one round between `hard` players at which there is a real choice."""
    state, player = Round.deal(rules, seed), bot("hard", seed)
    while state.turn is not None:
        view = state.view(state.turn)
        few = len(view.actions) <= MOST_PLAYS and len(view.hand) <= LARGEST_HAND
        if view.moves and few and len(_plays(view)) >= FEWEST_PLAYS:
            yield state
        state = state.apply(player.choose(view))


def possible_solutions(view: View) -> dict[Action, tuple[str, ...]]:
    """With their themes: the plays that neither lay the heaviest tile nor score the most."""
    points = {play: AfterPlay(view, play).points for play in _plays(view)}
    heaviest, most = max(view.rules.weight(play.tile) for play in points), max(points.values())
    return {
        play: themes
        for play, scored in points.items()
        if view.rules.weight(play.tile) < heaviest and not 0 < scored == most
        if (themes := themes_of(view, play))
    }


def is_easy(view: View, solution: Action) -> bool:
    """Whether the `easy` level finds it at least half the time."""
    return share_solved(view, solution, "easy") >= 0.5


def share_solved(view: View, solution: Action, level: str, tries: int = TRIES) -> float:
    return sum(bot(level, seed).choose(view) == solution for seed in range(tries)) / tries


def _plays(view: View) -> list[Play]:
    return [action for action in view.actions if isinstance(action, Play)]
