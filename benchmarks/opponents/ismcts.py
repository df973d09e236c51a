"""OpenSpiel's ISMCTS with its random rollouts, for two-player Block. Needs `open_spiel`."""

from random import Random

import numpy as np
import pyspiel
from open_spiel.python import games  # noqa: F401 (registers the game)
from open_spiel.python.algorithms import ismcts, mcts

from capicua import Play, Tile
from capicua.core.evidence import voids

SIMULATIONS = 1000
# Exploration, on the scale of a round's points.
UCT_C = 20

GAME = pyspiel.load_game("python_block_dominoes")


class State:
    """OpenSpiel's Block, in a state that is several times quicker to copy and play than its own.

    An action is the half joined times 7, plus the half left showing. Passes are automatic.
    """

    def __init__(self, hands, ends, turn, history=()):
        self.hands, self.ends, self.turn, self.history = hands, ends, turn, history
        self.actions = self._actions(turn)

    def _actions(self, seat):
        if not self.ends:
            return [high * 7 + low for high, low in self.hands[seat]]
        halves = ((a, b) for tile in self.hands[seat] for a, b in (tile, tile[::-1]))
        return sorted({a * 7 + b for a, b in halves if a in self.ends})

    def apply_action(self, action):
        seat, (joined, outer) = self.turn, divmod(int(action), 7)
        self.hands[seat] = self.hands[seat] - {(max(joined, outer), min(joined, outer))}
        left, right = self.ends or (joined, joined)
        self.ends = (outer, right if left == joined else left)
        self.history += ((seat, int(action)),)
        self.turn = 1 - seat
        self.actions = self._actions(self.turn) if self.hands[seat] else []
        if not self.actions:
            self.turn, self.actions = seat, self._actions(seat)

    def returns(self):
        first, second = (sum(map(sum, hand)) for hand in self.hands)
        points = second if first < second else -first if second < first else 0
        return [points, -points]

    def clone(self):
        return State(list(self.hands), self.ends, self.turn, self.history)

    def information_state_string(self):
        return self.hands[self.turn], self.history

    def legal_actions(self, player=None):
        return list(self.actions)

    def current_player(self):
        return self.turn

    def is_terminal(self):
        return not self.actions

    def is_chance_node(self):
        return False

    def get_game(self):
        return GAME


class Ismcts:
    """Its resampler is fair: even over the hands that fit the rival's passes."""

    def __init__(self, seed=0):
        self.rng, numpy_rng = Random(seed), np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, numpy_rng)
        self.bot = ismcts.ISMCTSBot(GAME, rollouts, UCT_C, SIMULATIONS, random_state=numpy_rng)

    def choose(self, view):
        legal, rival = view.legal_actions(), 1 - view.seat
        if len(legal) == 1 or len(view.hand) == 1:
            return legal[0]
        lacking = voids(view)[rival]
        possible = [tile for tile in view.unseen if lacking.isdisjoint(tile)]

        def resample(*_):
            hands = [frozenset(view.hand)] * 2
            hands[rival] = frozenset(self.rng.sample(possible, view.hand_sizes[rival]))
            return State(hands, tuple(end.pip for end in view.ends), view.seat)

        self.bot.set_resampler(resample)
        joined, outer = divmod(int(self.bot.step(resample())), 7)
        letters = (end.letter for end in view.ends if end.pip == joined)
        return Play(Tile(joined, outer), next(letters, None))
