"""The levels by name, behind one protocol."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from capicua import search
from capicua.bots import baselines, heuristics, learned, searching
from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, IllegalActionError, quoted
from capicua.core.shuffle import seed_text
from capicua.core.view import View
from capicua.search.explain.phrases import NO_REASON
from capicua.search.explain.reasons import reason

Strategy = Callable[[View, Random], Action]

STRATEGIES: dict[str, Strategy] = {
    "random": baselines.random,
    "greedy": baselines.greedy,
    "easy": heuristics.easy,
    "medium": heuristics.medium,
    "hard": heuristics.hard,
    "network": learned.network,
    "expert": searching.expert,
    "master": searching.master,
}

LEVELS = tuple(STRATEGIES)


class Bot(Protocol):
    """Anything that picks an action from what its seat may know."""

    def choose(self, view: View) -> Action: ...


@dataclass(frozen=True)
class Level:
    """A bot of one of the `LEVELS`, or an opponent who plays at one."""

    _name: str
    _seed: str = field(repr=False)
    _strategy: Strategy = field(repr=False)

    def choose(self, view: View) -> Action:
        """One of `view.legal_actions()`: the same one whenever the view and the seed are."""
        if not isinstance(view, View):
            raise CapicuaError("a bot is given a view, not a {kind}", kind=type(view).__name__)
        legal = view.legal_actions()
        if not legal:
            raise IllegalActionError("it is not this seat's turn")
        if len(legal) == 1:
            return legal[0]
        return self._strategy(view, _rng_for(self._seed, view))

    def explain(self, view: View) -> str:
        """A sentence on why it chooses as it does."""
        why = reason(view, action := self.choose(view))
        if why.key in NO_REASON and not isinstance(self._strategy, searching.Searcher):
            return f"No one fact decides it, but this level prefers {action}."
        return f"{why}."


def _rng_for(seed: str, view: View) -> Random:
    """Seeded by the position too, so that a choice does not depend on earlier calls."""
    return Random(f"{seed}/{view.number}/{len(view.moves)}/{sorted(view.hand)}")


def bot(name: str, seed: int | str | None = None) -> Level:
    """The computer player of that level."""
    if name not in LEVELS:
        raise CapicuaError(
            "there is no level called {name}; the levels are {levels}",
            name=quoted(name),
            levels=", ".join(LEVELS),
        )
    return player(name, STRATEGIES[name], seed)


def player(name: str, strategy: Strategy, seed: int | str | None) -> Level:
    if isinstance(strategy, searching.Searcher):
        search.require()
    return Level(name, seed_text(seed), strategy)
