"""The PettingZoo environment: one agent a seat, acting in turn."""

import operator
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from capicua.core.errors import CapicuaError, quoted
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.core.view import View
from capicua.envs.arguments import (
    RENDER_MODES,
    checked_match,
    checked_render_mode,
    observation_space,
)
from capicua.envs.encoding import Encoding, not_in_mask
from capicua.envs.rewards import rewards_of


def env(
    variant: str = "block", *, match: bool = False, render_mode: str | None = None, **options: Any
) -> Any:
    """An episode is a first round, rewarded in points, or with `match` a match, for its win."""
    render_mode, match = checked_render_mode(render_mode), checked_match(match)
    return OrderEnforcingWrapper(Dominoes(preset(variant, **options), match, render_mode))


class Dominoes(AECEnv):  # type: ignore[misc]
    def __init__(self, rules: Rules, match: bool, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"capicua_{rules.variant.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self._rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._match, self._encoding, self._seeds = match, Encoding(rules), Random()
        self._game: Match | Round = Round.deal(rules, 0)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self._encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: observation_space(self._encoding) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds = Random(operator.index(seed))
        start = Match.start if self._match else Round.deal
        self._game = start(self._rules, self._seeds.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._game.turn or 0]

    def view(self, agent: str) -> View:
        """What a bot in that seat would be given."""
        if agent not in self.possible_agents:
            raise CapicuaError(
                "there is no agent {agent}; the agents are {agents}",
                agent=quoted(agent),
                agents=", ".join(self.possible_agents),
            )
        return self._game.view(self.possible_agents.index(agent))

    def legal_actions(self, agent: str) -> dict[int, Any]:
        """The actions that the mask allows, by index."""
        return self._encoding.legal(self.view(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view, encoding = self.view(agent), self._encoding
        return {"observation": encoding.observation(view), "action_mask": encoding.mask(view)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        legal = self.legal_actions(agent)
        try:
            index = operator.index(action)
        except TypeError:
            index = None
        if index is None or index not in legal:
            raise not_in_mask(action, legal)
        self._game = self._game.apply(legal[index])
        if self._game.turn is None:
            self.rewards = dict(zip(self.agents, rewards_of(self._game).tolist(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[self._game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        view = self._game.view(None)
        text = "\n".join(
            [
                f"Round {view.number}, score {', '.join(map(str, view.scores))}",
                f"Laid: {' '.join(map(str, view.laid))}",
                f"Ends: {' '.join(f'{end.letter}={end.pip}' for end in view.ends)}",
                f"Tiles held: {', '.join(map(str, view.hand_sizes))}",
            ]
        )
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
