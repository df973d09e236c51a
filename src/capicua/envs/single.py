"""The Gymnasium environment: one agent at a table of bots, on the plain rules."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from capicua.arena.entrants import BotError, Entrant, entrant
from capicua.arena.games import bots_view
from capicua.bots import Bot
from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, quoted
from capicua.core.match import Match
from capicua.core.numbers import whole
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.envs import arguments
from capicua.envs.encoding import Encoding, not_in_mask
from capicua.envs.rewards import rewards_of

Observation = dict[str, Any]
Info = dict[str, Any]


class DominoesEnv(gymnasium.Env[Observation, Any]):
    """An episode is a first round, rewarded in points, or with `match` a match, for its win."""

    metadata = {"render_modes": arguments.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        variant: str | Rules = "block",
        *,
        opponents: Any = "greedy",
        partner: Any = None,
        seat: int | None = None,
        match: bool = False,
        illegal: str = "replace",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._rules = rules = arguments.chosen_rules(variant, options)
        self._players = list(map(_player, arguments.seating(rules, opponents, partner)))
        self._chosen_seat = arguments.chosen_seat(rules, seat)
        self._match = arguments.checked_match(match)
        self._raises = arguments.raises_on_illegal(illegal)
        self.render_mode = arguments.checked_render_mode(render_mode)
        self.encoding = Encoding(rules)
        self.observation_space = arguments.observation_space(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self._bots: list[Bot | None] = []
        self._game: Match | Round = Round.deal(rules, 0)
        self._view: View | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`options={"start": game}` plays on from that `Round` or `Match`."""
        start, players = self._checked_start(options or {}), self._rules.players
        super().reset(seed=arguments.checked_seed(seed))
        while True:
            lot, deal, *seeds = self.np_random.integers(1 << 32, size=players + 2).tolist()
            game = start or (Match.start if self._match else Round.deal)(self._rules, deal)
            seat = self._chosen_seat
            if seat is None:
                seat = (game.turn or 0) if start else lot % players
            bots = [_bot(self._players[(at - seat) % players], seeds[at]) for at in range(players)]
            game = _until_agent(game, bots)
            if game.turn is not None:
                self._bots = bots
                return self._arrive(game, game.turn, illegal=False)
            if start:
                raise CapicuaError("that game is over before seat {seat} has a turn", seat=seat)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        view, most = self.view(), self.encoding.actions - 1
        if view.turn is None:
            raise ResetNeeded("the episode is over: call reset()")
        if isinstance(action, Action):
            raise CapicuaError("step takes an action's index, from encoding.index(view, action)")
        legal, index, seat = self.encoding.legal(view), whole(action, 0, most), view.turn
        if index is None or (self._raises and index not in legal):
            raise not_in_mask(action, legal)
        game = self._game.apply(legal[index if index in legal else min(legal)])
        observation, info = self._arrive(
            _until_agent(game, self._bots), seat, illegal=index not in legal
        )
        return observation, float(info["rewards"][seat]), self._game.turn is None, False, info

    def view(self) -> View:
        """What the observation was made from."""
        if self._view is None:
            raise ResetNeeded("no episode has begun: call reset()")
        return self._view

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib's maskable learners call."""
        return self.encoding.mask(self.view()).astype(bool)

    def render(self) -> Any:
        """The table as the agent sees it."""
        if self.render_mode == "human":
            print(self.view())
        return str(self.view()) if self.render_mode == "ansi" else None

    def _arrive(self, game: Match | Round, seat: int, *, illegal: bool) -> tuple[Observation, Info]:
        """`seat` observes the game if it is over."""
        seat = seat if game.turn is None else game.turn
        self._game, self._view = game, game.view(seat)
        if self.render_mode == "human":
            self.render()
        mask = self.encoding.mask(self._view)
        info = dict(action_mask=mask.copy(), seat=seat, illegal=illegal, rewards=rewards_of(game))
        return dict(observation=self.encoding.observation(self._view), action_mask=mask), info

    def _checked_start(self, options: dict[str, Any]) -> Match | Round | None:
        for name in options:
            arguments.checked_choice("the option of reset", name, ["start"])
        start, kind = options.get("start"), Match if self._match else Round
        if start is None:
            return None
        if not isinstance(start, Match | Round) or not isinstance(start, kind):
            raise CapicuaError(
                "start is a {kind} here, not {start}", kind=kind.__name__, start=quoted(start)
            )
        if start.rules != self._rules:
            raise CapicuaError("start has other rules than this environment")
        return start


def _player(who: Any) -> Entrant | Bot | None:
    """`None` stands for the agent."""
    if who == arguments.SELF:
        return None
    is_made = hasattr(who, "choose") and not isinstance(who, type)
    return who if is_made else entrant(who)


def _bot(player: Entrant | Bot | None, seed: int) -> Bot | None:
    return player.make(seed) if isinstance(player, Entrant) else player


def _until_agent(game: Match | Round, bots: list[Bot | None]) -> Match | Round:
    while (seat := game.turn) is not None and (bot := bots[seat]) is not None:
        action = bot.choose(bots_view(game, seat))
        try:
            game = game.apply(action)
        except CapicuaError as error:
            raise BotError(
                "the bot in seat {seat} made an illegal choice: {why}", seat=seat, why=error
            ) from error
    return game
