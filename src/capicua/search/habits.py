"""How each player has chosen in the match's earlier rounds, whose hands were shown at the end.

A player is taken to be one of a few dozen kinds, most likely a strong one. Each choice seen makes
some kinds more likely, and the search expects the average of them.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from capicua.core.actions import Play
from capicua.core.legal import play_kind
from capicua.core.round import open_at
from capicua.core.view import View
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.move_model import HABITS
from capicua.search.kernel.model.policy import rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import WORD, Actions
from capicua.search.kernel.rules.turns import apply
from capicua.search.learned_model import learned_model_for
from capicua.search.packing import Records, action_code, action_of, round_games

# A weight for each of `HABITS`: the network's merit, the move model's, and no likings. Those two
# err in different ways, so together they foresee a strong player's move better than either.
STRONG = np.array([1.2, 1.3, 0, 0, 0])
RANDOM_SHARE = 0.07

# Each trait's values, with their chances.
_SKILL = ((1.0, 0.8), (0.4, 0.12), (0.0, 0.08))
_LIKES_PIPS = ((0.0, 0.8), (1.0, 0.1), (5.0, 0.1))
_LIKES_DOUBLES = _LIKES_POINTS = ((0.0, 0.85), (2.5, 0.15))
_TRAITS = np.array(list(product(_SKILL, _LIKES_PIPS, _LIKES_DOUBLES, _LIKES_POINTS)))
KINDS = _TRAITS[:, :1, 0] * STRONG + np.pad(_TRAITS[:, 1:, 0], ((0, 0), (2, 0)))
_LOG_PRIOR = np.log(_TRAITS[:, :, 1]).sum(axis=1)


def habits_in(earlier: Sequence[View], players: int) -> Records:
    """A row of the kernel's `Model.habits` for each seat."""
    if not earlier:
        return np.tile(STRONG, (players, 1))
    evidence = _LOG_PRIOR + sum(map(_log_likelihoods, earlier))
    chances = np.exp(evidence - evidence.max(axis=1, keepdims=True))
    return chances @ KINDS / chances.sum(axis=1, keepdims=True)


@lru_cache(maxsize=256)
def _log_likelihoods(finished: View) -> Records:
    """Of each seat's plays in that round, under each kind. Nobody saw the order of another's
    draws, so one that fits is taken."""
    rules, sampled = finished.rules, finished.sample(0)
    g = round_games(open_at(rules, sampled.dealt, sampled.opening))[0]
    model, found = learned_model_for(rules, finished.number), np.zeros((rules.players, len(KINDS)))
    for seat, action, ends, _, _ in finished.moves:
        codes, merits = _merits_by_habit(g, model) if isinstance(action, Play) else ([], None)
        if isinstance(action, Play) and len(codes) > 1:
            plays = (action_of(rules, code, ends) for code in codes)
            kinds = [play_kind(rules, ends, play) for play in plays if isinstance(play, Play)]
            merits = KINDS @ merits
            odds = np.exp(merits - merits.max(axis=1, keepdims=True))
            chance = odds[:, kinds.index(play_kind(rules, ends, action))] / odds.sum(axis=1)
            found[seat] += np.log((1 - RANDOM_SHARE) * chance + RANDOM_SHARE / len(codes))
        apply(g, action_code(rules, action, ends))
    return found


def _merits_by_habit(g: Records, model: Records) -> tuple[list[int], Records]:
    """The plays of the seat on turn, and a row of their merits for each habit alone."""
    trail, choices, merits = zeroed(Trail)[0], zeroed(Actions)[0], []
    for habit in np.eye(HABITS):
        model["habits"] = habit
        rate_choices(g, model, trail, choices)
        merits.append(model["merit"][: choices["count"]].copy())
    plays = [code for code in choices["codes"][: choices["count"]].tolist() if code < WORD]
    return plays, np.array(merits)[:, : len(plays)]
