"""Episodes as the kernel keeps them: packing their rules, stepping them and reading one back."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capicua.core.doubles import BY_DOUBLE, Lead
from capicua.core.opening import Opening
from capicua.core.round import Round, open_round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Tile
from capicua.envs.encoding import MOST_TIES, Encoding
from capicua.search.kernel.batch.episode import Episode, Settings
from capicua.search.kernel.batch.players import NETWORK
from capicua.search.kernel.batch.steps import RESTART, SKIP, step
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import NOBODY, Actions, Game
from capicua.search.learned_model import learned_model_for
from capicua.search.packing import Records, action_of, undealt_games

# In the order of `kernel.batch.matches`.
_LEADS = (*BY_DOUBLE, "lot", "rotate", "winner", "out", "last-tile")


class Batch:
    """The arrays that it returns are new each time."""

    def __init__(
        self, encoding: Encoding, count: int, players: Sequence[int], seat: int | None, match: bool
    ) -> None:
        self._encoding, self._rules = encoding, (rules := encoding.rules)
        # Only a centre or a prize tells one round's empty table from another's.
        different = (rules.rounds or 1) if rules.has_centre else len(rules.prizes) + 1
        self._undealt = zeroed(Game, different)
        for at in range(different):
            games, shuffled = undealt_games(rules, Opening(at + 1, (0,) * rules.sides, Lead(0)))
            self._undealt[at] = games[0]
        self._settings = _settings(encoding, players, seat, match, shuffled)
        rounds = max(different, rules.rounds or 1) if NETWORK in players else 0
        self._models = zeroed(Model, max(rounds, 1))
        for at in range(rounds):
            self._models[at] = learned_model_for(rules, at + 1)
        self._spare, self._trail, self._legal = zeroed(Game, 2), zeroed(Trail), zeroed(Actions)
        self._games, self._episodes = zeroed(Game, count), zeroed(Episode, count)
        self._history: Records = np.zeros((count, _most_actions(rules)), np.int16)
        self._codes: Records = np.zeros((count, encoding.actions), np.int16)
        self._rows = np.arange(count)

    @property
    def over(self) -> NDArray[np.bool_]:
        return np.asarray(self._games["turn"] == NOBODY)

    @property
    def seats(self) -> NDArray[np.int64]:
        """Whose view each observation is."""
        return np.array(self._episodes["observer"])

    def seed(self, generator: np.random.Generator) -> None:
        self._episodes["rng"] = generator.integers(1 << 63, size=len(self._rows))

    def play(self, indexes: NDArray[np.int64]) -> tuple[Any, Any, Any]:
        """Take these actions, which are legal, and restart the episodes that were over.

        It returns the observations, the masks and each side's gain.
        """
        codes = self._codes[self._rows, indexes].astype(np.int64)
        return self._step(np.where(self.over, RESTART, codes))

    def restart(self, which: NDArray[np.bool_]) -> tuple[Any, Any, Any]:
        """As `play`. The other episodes' rows are zeros."""
        return self._step(np.where(which, RESTART, SKIP))

    def round(self, row: int) -> Round:
        """That episode's round, played again on the plain rules."""
        rules, g, e = self._rules, self._games[row], self._episodes[row]
        codes = g["boneyard"][: self._settings[0]["shuffled"]].tolist()
        order = tuple(Tile(code >> 4, code & 15) for code in codes)
        size, dealt = rules.hand_size, rules.hand_size * rules.players
        hands = tuple(order[first : first + size] for first in range(0, dealt, size))
        rule, leader = BY_DOUBLE[g["lead_rule"]], int(e["leader"])
        asked = int(g["first_asked"]) if rule == "winner-double" else None
        round_ = open_round(
            rules,
            Deal(hands, order[dealt:], leader),
            int(e["number"]),
            tuple(g["scores"][: rules.sides].tolist()),
            Lead(leader, bool(g["by_double"]), bool(e["earned"]), rule, asked),
            int(g["ties"]),
        )
        for code in self._history[row, : e["actions"]].tolist():
            round_ = round_.apply(action_of(rules, code, round_.ends))
        return round_

    def _step(self, chosen: Records) -> tuple[Any, Any, Any]:
        count = len(self._rows)
        results: tuple[Any, Any, Any] = (
            np.zeros((count, self._encoding.size), np.float32),
            np.zeros((count, self._encoding.actions), np.int8),
            np.zeros((count, self._rules.sides), np.int64),
        )
        shared = (self._settings[0], self._undealt, self._spare, self._models, self._trail[0])
        rows = (self._games, self._episodes, self._history, self._codes, chosen)
        step(*shared, self._legal[0], *rows, *results)
        return results


def _most_actions(rules: Rules) -> int:
    """In a round. A tile is drawn, passed on, laid, claimed and called at most once. Then each seat
    may pass to mark its train, and again to block, and a first turn adds a word a seat."""
    return (len(rules.tiles) + 1) * (2 * rules.players + 8)


def _settings(
    encoding: Encoding, players: Sequence[int], seat: int | None, match: bool, shuffled: int
) -> Records:
    rules, settings = encoding.rules, zeroed(Settings)
    values = dict(
        match=match,
        seat=NOBODY if seat is None else seat,
        lead=_LEADS.index(rules.lead),
        later_leads=_LEADS.index(rules.later_leads),
        tie_passes_lead=rules.lead_after_tie == "other-side",
        may_yield=rules.may_yield,
        carry_ties=rules.carry_ties,
        resets=rules.resets,
        rounds=rules.rounds or 1,
        shuffled=shuffled,
        tiles=len(rules.tiles),
        first_tile=rules.drop_blank,
        most_ends=encoding.most_ends,
        places=encoding.places,
        score_scale=encoding.score_scale,
        round_scale=encoding.round_scale,
        ties_scale=MOST_TIES,
    )
    for name, value in values.items():
        settings[name] = value
    settings[0]["player"][: len(players)] = players
    return settings
