"""The batched Gymnasium environment: `DominoesEnv` many times over, on the kernel."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from capicua.arena.limits import checked_count
from capicua.core.errors import CapicuaError, IllegalActionError, quoted
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.envs import arguments
from capicua.envs.batch import Batch
from capicua.envs.encoding import Encoding, not_in_mask
from capicua.envs.rewards import margins
from capicua.search.kernel.batch.players import AGENT, GREEDY, NETWORK, RANDOM

PLAYERS = {"random": RANDOM, "greedy": GREEDY, "network": NETWORK, arguments.SELF: AGENT}
MAX_ENVS = 1 << 16
_MODES = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)

Arrays = dict[str, Any]


class DominoesVectorEnv(VectorEnv[Arrays, Any, Any]):
    """Its observations, actions and rewards are those of `DominoesEnv`, a row for each game."""

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        variant: str | Rules = "block",
        *,
        num_envs: int = 256,
        opponents: Any = "greedy",
        partner: Any = None,
        seat: int | None = None,
        match: bool = False,
        illegal: str = "replace",
        autoreset_mode: AutoresetMode | str = "NextStep",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        rules = arguments.chosen_rules(variant, options)
        players = list(map(_player, arguments.seating(rules, opponents, partner)))
        seat, match = arguments.chosen_seat(rules, seat), arguments.checked_match(match)
        self.num_envs = checked_count("num_envs", num_envs, 1, MAX_ENVS)
        self._raises = arguments.raises_on_illegal(illegal)
        named = getattr(autoreset_mode, "value", autoreset_mode)
        mode = arguments.checked_choice("autoreset_mode", named, [each.value for each in _MODES])
        self.metadata = self.metadata | {"autoreset_mode": AutoresetMode(mode)}
        if render_mode is not None:
            self.render_mode = arguments.checked_choice("render_mode", render_mode, ["ansi"])
        self.encoding = Encoding(rules)
        self.single_observation_space = arguments.observation_space(self.encoding)
        self.single_action_space = spaces.Discrete(self.encoding.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._batch = Batch(self.encoding, self.num_envs, players, seat, match)
        self._masks: NDArray[np.bool_] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, Arrays]:
        if options:
            raise CapicuaError("a batch's reset takes no options, not {it}", it=quoted(options))
        super().reset(seed=arguments.checked_seed(seed))
        self._batch.seed(self.np_random)
        every = np.ones(self.num_envs, bool)
        return self._arrive(*self._batch.restart(every), illegal=~every)

    def step(self, actions: Any) -> tuple[Arrays, Any, Any, Any, Arrays]:
        indexes, illegal = self._made_legal(actions)
        observations, info = self._arrive(*self._batch.play(indexes), illegal=illegal)
        over = self._batch.over
        # A finished game is observed by the seat that acted, and the others pay nothing yet.
        rewards = info["rewards"][np.arange(self.num_envs), info["seat"]]
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP and over.any():
            observations, info = self._restart(over, observations, info)
        return observations, rewards, over, np.zeros_like(over), info

    def view(self, index: int) -> View:
        """What that game's observation was made from. It is replayed, so this is not quick."""
        self._current_masks()
        row = checked_count("index", index, 0, self.num_envs - 1)
        return self._batch.round(row).view(int(self._batch.seats[row]))

    def action_masks(self) -> NDArray[np.bool_]:
        return self._current_masks().copy()

    def render(self) -> Any:
        """Each table as its agent sees it."""
        if self.render_mode is None:
            return None
        return tuple(str(self.view(row)) for row in range(self.num_envs))

    def _current_masks(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise ResetNeeded("no episode has begun: call reset()")
        return self._masks

    def _made_legal(self, actions: Any) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The actions to take, and which were replaced. The kernel checks nothing."""
        masks, indexes = self._current_masks(), np.asarray(actions)
        if indexes.shape != (self.num_envs,) or indexes.dtype.kind not in "iu":
            raise IllegalActionError(
                "the actions are {count} whole numbers, not {kind} values of shape {shape}",
                count=self.num_envs,
                kind=indexes.dtype,
                shape=indexes.shape,
            )
        playing = ~self._batch.over
        known = (indexes >= 0) & (indexes < self.encoding.actions)
        taken = np.where(known, indexes, 0).astype(np.int64)
        illegal = playing & ~(known & masks[np.arange(self.num_envs), taken])
        if illegal.any():
            for row in np.flatnonzero(illegal if self._raises else illegal & ~known)[:1].tolist():
                why = not_in_mask(int(indexes[row]), self.encoding.legal(self.view(row)))
                raise IllegalActionError("in game {row}, {why}", row=row, why=why)
            taken[illegal] = masks[illegal].argmax(axis=1)
        return taken, illegal

    def _arrive(self, vectors: Any, masks: Any, gains: Any, illegal: Any) -> tuple[Arrays, Arrays]:
        self._masks = masks.astype(bool)
        rewards = margins(self.encoding.rules, gains)
        info = dict(action_mask=masks.copy(), seat=self._batch.seats, illegal=illegal)
        every = np.ones(self.num_envs, bool)
        info = _for_rows(info | {"rewards": rewards}, every)
        return dict(observation=vectors, action_mask=masks), info

    def _restart(self, over: Any, last: Arrays, last_info: Arrays) -> tuple[Arrays, Arrays]:
        """Start the finished games again, and keep their ends where Gymnasium does."""
        vectors, masks, gains = self._batch.restart(over)
        going_on = ~over[:, None]
        np.copyto(vectors, last["observation"], where=going_on)
        np.copyto(masks, last["action_mask"], where=going_on)
        observations, info = self._arrive(vectors, masks, gains, last_info["illegal"] & ~over)
        final = np.full(self.num_envs, None)
        ends = zip(last["observation"][over], last["action_mask"][over], strict=True)
        final[over] = [dict(observation=vector, action_mask=mask) for vector, mask in ends]
        kept = {key: value for key, value in last_info.items() if not key.startswith("_")}
        finals = dict(final_obs=final, final_info=_for_rows(kept, over))
        return observations, info | _for_rows(finals, over)


def _for_rows(info: Arrays, rows: NDArray[np.bool_]) -> Arrays:
    """Gymnasium pairs each key with a `_key` that says which games have it."""
    return info | {f"_{key}": rows.copy() for key in info}


def _player(who: object) -> int:
    if isinstance(who, str) and who in PLAYERS:
        return PLAYERS[who]
    raise CapicuaError(
        "a batch's players are {players}, not {who}; for any other bot, give make_vec "
        "vectorization_mode='sync' or 'async'",
        players=", ".join(PLAYERS),
        who=quoted(who),
    )
