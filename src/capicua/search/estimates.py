"""What each legal action is worth, from one seat's view alone."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.view import View
from capicua.search.beliefs import Deals
from capicua.search.chances import stakes_for
from capicua.search.exact import OpenSearch, depth_for
from capicua.search.kernel.equity import match_chance
from capicua.search.kernel.game import NOBODY, Game
from capicua.search.kernel.jit import blank
from capicua.search.kernel.policy import rate_choices
from capicua.search.kernel.sampler import SAMPLE
from capicua.search.kernel.tree import CHANCE, NO_ACTION, POINTS, UTILITY, Node, Search, search
from capicua.search.kernel.turns import apply
from capicua.search.model import merit_worth
from capicua.search.packing import Records, action_code, copies, seed_number

# The budget is spent in this many batches. Neighbouring deals are alike, so errors are taken
# from the spread of the batches, not of the deals.
BATCHES = 24
# How many deals the model's own opinion counts for: at the root, and at a later decision.
ROOT_PRIOR = 60
NODE_PRIOR = 30
RIPE = 8
DEPTH = 4
STEPS = 1
PARTNER_NOISE = 0.5
# An action is dropped once it is this many standard errors behind.
HOPELESS = 3.5
# What one position of the exact solver costs, in the budget's units.
SOLVER_WORK = 4


@dataclass(frozen=True, slots=True)
class Estimate:
    """Each `error` is a standard error: of the sampling, not of the model behind it."""

    action: Action | None
    """`None` for a seat that is not on turn."""
    chance: float
    """Of winning the match."""
    chance_error: float
    points: float
    """The side's lead over the average rival in this round, points already scored included.
    More is better, also where points are penalties."""
    points_error: float
    chance_lost: float
    """Against the best action, on the same deals."""
    chance_lost_error: float
    points_lost: float
    points_lost_error: float


class Analysis(NamedTuple):
    estimates: tuple[Estimate, ...]
    """The best first."""
    deals: int
    exact: bool
    """Every tile was known and the position was solved."""

    @property
    def best(self) -> Estimate:
        return self.estimates[0]


def analyse(view: View, seed: int | str | None = None, *, budget: int = 2_000_000) -> Analysis:
    """Every legal action on the same deals; out of turn, the position as it stands.

    `budget` counts steps of simulated play, so that a seed repeats on any machine.
    """
    study = _Study(view, seed_number(seed), budget)
    if not study.solve():
        study.sample(racing=False)
    return study.analysis()


def best_action(view: View, seed: int, budget: int) -> Action:
    """As `analyse` would choose, but sooner: hopeless actions are dropped along the way."""
    study = _Study(view, seed, budget)
    if not study.solve():
        study.sample(racing=True)
    return view.legal_actions()[study.ranking()[0]]


class _Study:
    def __init__(self, view: View, seed: int, budget: int) -> None:
        if not isinstance(view, View):
            raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
        if view.seat is None:
            raise PositionError("a spectator has no hand to judge")
        if view.result:
            raise PositionError("the round is over")
        self.view, self.budget, self.side = view, budget, view.rules.side(view.seat)
        self.deals = Deals(view, seed, settle=min(2 + budget // 400_000, 16))
        self.stakes = stakes_for(view.rules, view.number, view.opening.scores, self.side)
        codes = [action_code(action, view.ends) for action in view.legal_actions()]
        self.codes = np.array(codes or [NO_ACTION], np.int64)
        self.prior = self._merits() * merit_worth(view.rules) * ROOT_PRIOR
        self.alive = np.arange(len(self.codes))
        self.sums = np.zeros((BATCHES, len(self.codes), 3))
        self.counts = np.zeros(BATCHES)
        self.exact = False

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

    def solve(self) -> bool:
        """Where two players know each other's hands, try the exact solver on half the budget."""
        view = self.view
        if view.rules.players > 2 or view.boneyard or view.asleep:
            return False
        held, (stakes, odds) = sum(view.hand_sizes), self.stakes
        root = self.deals.games[SAMPLE : SAMPLE + 1].tobytes()
        games = copies(root, Game, depth_for(held))
        solver, g = OpenSearch(games, self.side, min(held, 24), stakes, odds), games[0]
        for at, code in enumerate(self.codes.tolist()):
            games[:1] = copies(root, Game)
            if code != NO_ACTION:
                apply(g, code)
            while g["turn"] != NOBODY:
                if not solver.run(self.budget // (2 * SOLVER_WORK)):
                    self.budget //= 2
                    return False
                apply(g, solver.best)
            points = int(g["points"][self.side]) - int(g["points"][1 - self.side])
            points = -points if view.rules.lowest_wins else points
            chance = match_chance(g, stakes, odds, self.side)
            value = stakes["per_match"] * chance + stakes["per_point"] * points
            self.sums[0, at] = value, chance, points
        self.counts[0], self.exact = 1, True
        self.prior *= 1e-9
        return True

    def sample(self, *, racing: bool) -> None:
        s = blank(Search)[0]
        s["seat"], s["depth"], s["steps"], s["ripe"] = self.view.seat, DEPTH, STEPS, RIPE
        s["prior"], s["partner_noise"] = merit_worth(self.view.rules) * NODE_PRIOR, PARTNER_NOISE
        nodes = blank(Node, min(self.budget // 100 + 16, 1 << 18))
        work = max(self.budget // BATCHES, 1)
        for batch in range(BATCHES):
            sums: Records = np.zeros((len(self.alive), 3))
            codes: Records = self.codes[self.alive]
            self.counts[batch] = search(s, nodes, *self.stakes, *self.deals.room, codes, work, sums)
            self.sums[batch, :] = 0
            self.sums[batch, self.alive] = sums
            if racing and batch >= 3 and batch % 2:
                self._drop_hopeless(batch + 1)
                if len(self.alive) == 1:
                    return

    def _drop_hopeless(self, batches: int) -> None:
        sums = self.sums[:batches, self.alive, UTILITY]
        totals = sums.sum(axis=0) + self.prior[self.alive]
        best = totals.argmax()
        # Errors from few batches are themselves unsure, so they are given more room.
        spread = (sums - sums[:, [best]]).std(axis=0, ddof=1) * batches**0.5 * (1 + 3 / batches)
        keep = totals[best] - totals < HOPELESS * spread
        keep[best] = True
        self.alive = self.alive[keep]

    def ranking(self) -> list[int]:
        totals = self.sums[:, :, UTILITY].sum(axis=0) + self.prior
        return sorted(self.alive.tolist(), key=lambda at: -totals[at])

    def analysis(self) -> Analysis:
        ranking, actions = self.ranking(), self.view.legal_actions() or (None,)
        own, own_error = self._means(self.sums)
        lost, lost_error = self._means(self.sums[:, ranking[:1]] - self.sums)
        estimates = tuple(
            Estimate(
                actions[at],
                *(own[at][CHANCE], own_error[at][CHANCE], own[at][POINTS], own_error[at][POINTS]),
                *(lost[at][CHANCE], lost_error[at][CHANCE]),
                *(lost[at][POINTS], lost_error[at][POINTS]),
            )
            for at in ranking
        )
        return Analysis(estimates, int(self.counts.sum()), self.exact)

    def _means(self, sums: Records) -> tuple[list[list[float]], list[list[float]]]:
        deals = self.counts.sum()
        means = sums.sum(axis=0) / deals
        scatter = ((sums - self.counts[:, None, None] * means) ** 2).sum(axis=0)
        return means.tolist(), (np.sqrt(scatter * BATCHES / (BATCHES - 1)) / deals).tolist()
