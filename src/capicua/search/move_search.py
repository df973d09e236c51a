"""One decision, searched: by the solver if every tile is known, or else over sampled deals."""

import math

import numpy as np

from capicua.core.errors import CapicuaError, PositionError
from capicua.core.view import View
from capicua.search.beliefs import DealSampler
from capicua.search.chances import stakes_for
from capicua.search.exact import OpenSearch, depth_for
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.equity import match_chance
from capicua.search.kernel.model.policy import rate_choices
from capicua.search.kernel.rules.game import NOBODY, Game
from capicua.search.kernel.sample.outcomes import Tally, apply_counted, begin_round, end_round
from capicua.search.kernel.sample.sampler import SAMPLE
from capicua.search.kernel.sample.tree import NO_ACTION, UTILITY, Node, Search, search
from capicua.search.model import merit_worth, model_for
from capicua.search.packing import Records, action_code, copies

# The budget is spent in this many batches. Neighbouring deals are alike, so errors are taken
# from the spread of the batches, not of the deals.
BATCHES = 24
# The variance of one rollout about the average of its deal's rollouts, in usual swings.
ROLLOUT_VARIANCE = 0.15
# How many of the seat's later decisions are searched. Beyond four, too few sampled deals share a
# node to learn from.
DEPTH = 4
# A partner is trusted to be steadier than a rival.
PARTNER_NOISE = 0.5
# What one position of the exact solver costs, in the budget's units.
SOLVER_WORK = 4


class MoveSearch:
    """`sums` holds the results by batch, action and measure, and `counts` each batch's deals.

    With `tally`, which is not for a pruned search, `tallies` holds what followed, by batch and
    action. Counting changes no result. The solver goes by `solver_budget`, if that is given.
    """

    # How far the model's merits are off, in their own units. It sets their weight against samples.
    model_error = 0.55
    # When pruning, the batches grow from this size, so that an easy choice is soon made.
    first_batch = 10_000
    # An action is dropped once keeping it could be expected to gain less than this, in usual
    # swings, divided by the square root of the budget.
    negligible = 0.12

    def __init__(
        self,
        view: View,
        seed: int,
        budget: int,
        *,
        prune: bool,
        tally: bool = False,
        solver_budget: int = 0,
    ) -> None:
        if not isinstance(view, View):
            raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
        if view.seat is None:
            raise PositionError("a spectator has no hand to judge")
        if view.result:
            raise PositionError("the round is over")
        self.view, self.budget, self.side = view, budget, view.rules.side(view.seat)
        model, self.worth = self._new_model()
        burn_in_steps = min(2 + budget // 400_000, 16)
        self.deals = DealSampler(view, seed, burn_in_steps=burn_in_steps, model=model)
        self.stakes = stakes_for(view.rules, view.number, view.opening.scores, self.side)
        codes = [action_code(view.rules, action, view.ends) for action in view.legal_actions()]
        self.codes = np.array(codes or [NO_ACTION], np.int64)
        self.merits = self._merits()
        self.alive = np.arange(len(self.codes))
        self.sums = np.zeros((BATCHES, len(self.codes), 3))
        self.counts = np.zeros(BATCHES)
        rows = BATCHES if tally else 1
        self.tallies = zeroed(Tally, rows * len(self.codes)).reshape(rows, -1)
        self.exact = False
        if not self._solve(solver_budget or budget):
            self._sample(prune, tally)

    def ranking(self) -> list[int]:
        """The actions not yet dropped, the best first."""
        values = self.sums[0, :, UTILITY] + 1e-9 * self.merits if self.exact else self._judge()[0]
        return list(self.alive[np.argsort(-values, kind="stable")].tolist())

    def _new_model(self) -> tuple[Records, float]:
        """What plays the seats, and what a unit of its merit is worth."""
        return model_for(self.view.rules), merit_worth(self.view.rules)

    def _merits(self) -> Records:
        """The model's opinion of each action. Those that it never takes come well behind."""
        if len(self.codes) == 1:
            return np.zeros(1)
        deals = self.deals
        rate_choices(deals.games[SAMPLE], deals.model, deals.trail, deals.choices)
        rated = deals.choices["codes"][: deals.choices["count"]].tolist()
        merits = dict(zip(rated, deals.model["merit"].tolist(), strict=False))
        return np.array(
            [merits.get(code, min(merits.values()) - 1) for code in self.codes.tolist()]
        )

    def _solve(self, budget: int) -> bool:
        """Where two players know each other's hands, try the exact solver on half the budget."""
        view = self.view
        if not knows_every_tile(view):
            return False
        held, (stakes, odds) = sum(view.hand_sizes), self.stakes
        root = self.deals.games[SAMPLE : SAMPLE + 1].tobytes()
        games = copies(root, Game, depth_for(held))
        solver, g = OpenSearch(games, self.side, min(held, 24), stakes, odds), games[0]
        tallies = zeroed(Tally, len(self.codes))
        for at, code in enumerate(self.codes.tolist()):
            games[:1] = copies(root, Game)
            begin_round(g, tallies[at])
            if code != NO_ACTION:
                apply_counted(g, tallies[at], code)
            while g["turn"] != NOBODY:
                if not solver.run(budget // (2 * SOLVER_WORK)):
                    self.budget //= 2
                    return False
                apply_counted(g, tallies[at], solver.best)
            end_round(g, tallies[at])
            points = int(g["points"][self.side]) - int(g["points"][1 - self.side])
            points = -points if view.rules.lowest_wins else points
            chance = match_chance(g, stakes, odds, self.side)
            value = stakes["per_match"] * chance + stakes["per_point"] * points
            self.sums[0, at] = value, chance, points
        self.counts[0], self.tallies[0], self.exact = 1, tallies, True
        return True

    def _new_tree(self, tally: bool) -> tuple[Records, Records]:
        """The kernel's settings, and its nodes."""
        # The number of deals that the model's opinion counts for at a later decision.
        trust = ROLLOUT_VARIANCE / (self.model_error * self.worth) ** 2
        s = zeroed(Search)[0]
        s["seat"], s["depth"], s["partner_noise"] = self.view.seat, DEPTH, PARTNER_NOISE
        s["prior"], s["min_visits"], s["steps"] = trust * self.worth, trust / 4, 1
        s["tallies"] = tally
        return s, zeroed(Node, min(self.budget // 100 + 16, 1 << 18))

    def _sample(self, prune: bool, tally: bool) -> None:
        s, nodes = self._new_tree(tally)
        usual = max(self.budget // BATCHES, 1)
        first = min(usual, self.first_batch) if prune else usual
        for batch, work in enumerate(np.linspace(first, 2 * usual - first, BATCHES, dtype=int)):
            sums: Records = np.zeros((len(self.alive), 3))
            codes: Records = self.codes[self.alive]
            tallies = self.tallies[batch if tally else 0]
            self.counts[batch] = search(
                s, nodes, *self.stakes, *self.deals.arguments, codes, work, sums, tallies
            )
            self.sums[batch, self.alive] = sums
            if prune and batch >= 3 and batch % 2:
                self._drop_hopeless(batch + 1)
                if len(self.alive) == 1:
                    return

    def _judge(self) -> tuple[Records, Records]:
        """For each action not yet dropped, its value by the samples and the model together,
        and the standard error of its difference from the best."""
        counts = self.counts[self.counts > 0]
        sums = self.sums[: len(counts), self.alive, UTILITY]
        sums = sums - sums.mean(axis=1, keepdims=True)
        means = sums.sum(axis=0) / counts.sum()
        scatter = (sums - np.outer(counts, means)) / counts.sum()
        variance = (scatter**2).sum() / max(len(self.alive) - 1, 1)
        trust = variance / (variance + (self.model_error * self.worth) ** 2) + 1e-9
        values = (1 - trust) * means + trust * self.worth * self.merits[self.alive]
        gaps = scatter - scatter[:, [values.argmax()]]
        return values, np.sqrt((gaps**2).sum(axis=0) * (1 - trust))

    def _drop_hopeless(self, batches: int) -> None:
        values, errors = self._judge()
        # Errors from few batches are themselves unsure, so they are widened.
        errors = errors * (1 + 2.5 / batches) + 1e-12
        gains = [expected_gain(*pair) for pair in zip(values.max() - values, errors, strict=True)]
        keep = np.array(gains) > self.negligible / math.sqrt(self.budget)
        keep[values.argmax()] = True
        self.alive = self.alive[keep]


def knows_every_tile(view: View) -> bool:
    return view.rules.players == 2 and not view.boneyard and not view.asleep


def expected_gain(gap: float, error: float) -> float:
    """From learning the truth about an action that seems `gap` behind, were errors normal."""
    z = gap / error
    return error * math.exp(-z * z / 2) / math.sqrt(math.tau) - gap * math.erfc(z / 2**0.5) / 2
