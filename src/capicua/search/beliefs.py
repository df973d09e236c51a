"""Where the unseen tiles may be, from one seat's view alone."""

from functools import lru_cache

import numpy as np

from capicua.core.actions import Draw, Play, Yield
from capicua.core.doubles import is_forced
from capicua.core.errors import CapicuaError, PositionError, quoted
from capicua.core.evidence import lacked, lacked_at_start, not_dealt
from capicua.core.masks import tiles_in
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import NOBODY, PIPS, Actions
from capicua.search.kernel.sample.sampler import (
    SPARE,
    UNTAKEN,
    Sampler,
    arrange,
    burn_in,
    count_holders,
)
from capicua.search.model import model_for
from capicua.search.packing import (
    Records,
    action_code,
    opening_games,
    seed_number,
    set_hands,
    tile_code,
)

MAX_SAMPLES = 10_000_000
SLICE = 2000
NEVER = 30_000


def tile_chances(
    view: View, seed: int | str | None = None, *, samples: int = 5000, weighted: bool = True
) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the chance that each seat holds it. What is left to 1 is the chance
    that it is in the boneyard or asleep.

    Passes, draws and the opening rule always count. `weighted` adds how likely the plays seen
    were from each possible hand.
    """
    if not isinstance(view, View):
        raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
    if type(samples) is not int or not 1 <= samples <= MAX_SAMPLES:
        raise CapicuaError(
            "samples must be a whole number from 1 to {most}, not {value}",
            most=MAX_SAMPLES,
            value=quoted(samples),
        )
    if view.result:
        hands = view.result.hands
        return {tile: tuple(float(tile in hand) for hand in hands) for tile in view.unseen}
    deals = DealSampler(view, seed_number(seed), weighted=weighted)
    tally: Records = np.zeros((UNTAKEN + 1, 256), np.int64)
    for done in range(0, samples, SLICE):
        count_holders(*deals.arguments, min(SLICE, samples - done), tally)
    shares = (tally[: view.rules.players] / samples).T.tolist()
    return {tile: tuple(shares[tile_code(tile)]) for tile in view.unseen}


class DealSampler:
    """The kernel's sampler, set up for a view of an unfinished round and ready to give deals."""

    def __init__(
        self,
        view: View,
        seed: int,
        *,
        weighted: bool = True,
        burn_in_steps: int = 8,
        model: Records = None,
    ) -> None:
        """`burn_in_steps` are taken for each tile that is or was in a hidden hand."""
        self.view = view
        self.sampler = sampler = zeroed(Sampler)[0]
        self.games = opening_games(view.rules, view.opening, SPARE + 2)
        self.model = model_for(view.rules) if model is None else model
        self.choices, self.trail = zeroed(Actions)[0], zeroed(Trail)[0]
        codes = [action_code(view.rules, move.action, move.ends) for move in view.moves]
        history: Records = np.array(codes, np.int64)
        self.arguments = (sampler, history, self.games, self.model, self.trail, self.choices)
        if view.moves and isinstance(view.moves[0].action, Yield):
            self.games[0]["turn"] = self.games[0]["leader"] = view.moves[0].seat
        sampler["seat"] = NOBODY if view.seat is None else view.seat
        sampler["weighted"], sampler["rng"], sampler["points"] = weighted, seed, sum(view.points)
        self._make_slots()
        self._bound_tiles()
        self._read_opening()
        queue: Records = np.zeros((2, sampler["slots"] + 1), np.int64)
        if not arrange(sampler, queue[0], queue[1]):
            raise PositionError("no deal of the unseen tiles fits the play so far")
        burn_in(*self.arguments, 16 + burn_in_steps * int(sampler["taken"]))

    def _make_slots(self) -> None:
        view, sampler, g = self.view, self.sampler, self.games[0]
        sizes, own_draws = list(view.hand_sizes), iter(view.drawn)
        own, hidden, slots = list(view.hand), list(view.unseen), []
        draws = 0
        for at, (seat, action, *_) in enumerate(view.moves):
            if isinstance(action, Play):
                sizes[seat] += 1
                (own if seat == view.seat else hidden).append(action.tile)
            elif isinstance(action, Draw):
                sizes[seat] -= 1
                if seat == view.seat:
                    g["boneyard"][draws] = tile_code(next(own_draws))
                else:
                    slots.append((seat, at + 1, draws))
                draws += 1
        for seat, size in enumerate(sizes):
            slots += [(seat, 0, NOBODY)] * (0 if seat == view.seat else size)
        dealt = [tile for tile in own if tile not in view.drawn]
        set_hands(g, view.rules, [dealt if seat == view.seat else () for seat in range(len(sizes))])
        sampler["taken"], sampler["slots"] = len(slots), len(hidden)
        slots += [(UNTAKEN, 0, draws + at) for at in range(len(hidden) - len(slots))]
        for name, column in zip(
            ("owner", "entered", "place"), zip(*slots, strict=True), strict=False
        ):
            sampler[name][: len(slots)] = column
        sampler["kept"][: len(hidden)] = [tile_code(tile) for tile in hidden]
        g["drawable"] = max(view.boneyard + draws - view.rules.reserve, 0)
        g["holding"] = sum(map(bool, sizes))
        if view.opening.midway:
            lacks = g["lacks"][: len(sizes), None] >> np.arange(PIPS) & 1
            g["ruled_out"][: len(sizes)] = lacks * np.array(sizes)[:, None]
        full_hands = set(sizes) == {view.rules.hand_size}
        first_tiles = bool(view.rules.has_centre or view.opening.taken)
        set_up = view.opening.midway or len(view.opening.layout) != first_tiles
        sampler["dealt"] = full_hands and not set_up

    def _bound_tiles(self) -> None:
        """A tile came to a hand after the last time that the hand was seen not to hold it."""
        earliest, latest = self.sampler["earliest"], self.sampler["latest"]
        latest[:] = NEVER
        for seat, missing in enumerate(lacked_at_start(self.view.rules, self.view.opening)):
            if missing:
                earliest[seat, _codes_in(missing)] = 1
        laid = []
        for at, move in enumerate(self.view.moves):
            if move.seat == self.view.seat:
                continue
            if isinstance(move.action, Play):
                code = tile_code(move.action.tile)
                laid.append((move.seat, code, earliest[move.seat, code], at))
            elif missing := lacked(self.view.rules, move):
                earliest[move.seat, _codes_in(missing)] = at + 1
        for seat, code, first, last in laid:
            latest[:, code] = NOBODY
            earliest[seat, code], latest[seat, code] = first, last

    def _read_opening(self) -> None:
        """Under a lead by doubles, no tile with a better claim than the leader's was dealt."""
        view, earliest, lead = self.view, self.sampler["earliest"], self.view.opening.lead
        shown = view.seat == lead.seat or (is_forced(view.rules, lead) and bool(view.laid))
        self.sampler["hidden_claim"] = lead.by_double and not shown
        for seat, missing in enumerate(not_dealt(view)):
            if missing := missing & view.rules.tile_mask:
                codes = _codes_in(missing)
                earliest[seat, codes] = np.maximum(earliest[seat, codes], 1)


@lru_cache(maxsize=1024)
def _codes_in(mask: int) -> Records:
    return np.array([tile_code(tile) for tile in tiles_in(mask)])
