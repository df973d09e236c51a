"""Where the unseen tiles may be, from one seat's view alone."""

from functools import lru_cache

import numpy as np

from capicua.core.actions import Draw, Play, Yield
from capicua.core.errors import CapicuaError, PositionError, quoted
from capicua.core.evidence import lacked
from capicua.core.masks import tiles_in
from capicua.core.tiles import Tile, highest_double
from capicua.core.view import View
from capicua.search.kernel.game import NOBODY, Actions
from capicua.search.kernel.jit import blank
from capicua.search.kernel.sampler import (
    SPARE,
    UNTAKEN,
    Chain,
    arrange,
    burn_in,
    count_holders,
)
from capicua.search.kernel.trail import Trail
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
    deals = Deals(view, seed_number(seed), weighted=weighted)
    tally: Records = np.zeros((UNTAKEN + 1, 256), np.int64)
    for done in range(0, samples, SLICE):
        count_holders(*deals.room, min(SLICE, samples - done), tally)
    shares = (tally[: view.rules.players] / samples).T.tolist()
    return {tile: tuple(shares[tile_code(tile)]) for tile in view.unseen}


class Deals:
    """The sampler's chain for an unfinished round, ready to give deals."""

    def __init__(self, view: View, seed: int, *, weighted: bool = True, settle: int = 8) -> None:
        """`settle` is the steps of burn-in for each tile that is or was in a hidden hand."""
        self.view = view
        self.chain = chain = blank(Chain)[0]
        self.games = opening_games(view.rules, view.opening, SPARE + 2)
        self.model = model_for(view.rules)
        self.choices, self.trail = blank(Actions)[0], blank(Trail)[0]
        history: Records = np.array([action_code(m.action, m.ends) for m in view.moves], np.int64)
        self.room = (chain, history, self.games, self.model, self.trail, self.choices)
        if view.moves and isinstance(view.moves[0].action, Yield):
            self.games[0]["turn"] = self.games[0]["leader"] = view.moves[0].seat
        chain["seat"] = NOBODY if view.seat is None else view.seat
        chain["weighted"], chain["dice"], chain["points"] = weighted, seed, sum(view.points)
        self._make_slots()
        self._bound_tiles()
        self._read_opening()
        queue: Records = np.zeros((2, chain["slots"] + 1), np.int64)
        if not arrange(chain, queue[0], queue[1]):
            raise PositionError("no deal of the unseen tiles fits the play so far")
        burn_in(*self.room, 16 + settle * int(chain["taken"]))

    def _make_slots(self) -> None:
        view, chain, g = self.view, self.chain, self.games[0]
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
        chain["taken"], chain["slots"] = len(slots), len(hidden)
        slots += [(UNTAKEN, 0, draws + at) for at in range(len(hidden) - len(slots))]
        for name, column in zip(
            ("owner", "entered", "place"), zip(*slots, strict=True), strict=False
        ):
            chain[name][: len(slots)] = column
        chain["kept"][: len(hidden)] = [tile_code(tile) for tile in hidden]
        g["drawable"] = max(view.boneyard + draws - view.rules.reserve, 0)
        g["holding"] = sum(map(bool, sizes))
        full_hands = set(sizes) == {view.rules.hand_size}
        chain["dealt"] = full_hands and len(view.opening.layout) == view.rules.has_centre

    def _bound_tiles(self) -> None:
        """A tile came to a hand after the last time that the hand was seen not to hold it."""
        earliest, latest = self.chain["earliest"], self.chain["latest"]
        latest[:] = NEVER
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
        """Under the highest-double rule, no double above the lead was dealt."""
        view, chain = self.view, self.chain
        chain["default_leader"] = NOBODY
        if not view.opening.lead.by_double:
            return
        if not view.moves and view.seat != view.turn:
            chain["default_leader"] = (view.number - 1) % view.rules.players
            return
        top = highest_double(view.laid[:1] or view.hand)
        for pip in range(top.high + 1 if top else 0, view.rules.max_pip + 1):
            dealt = chain["earliest"][:UNTAKEN, pip * 17]
            dealt[dealt == 0] = 1


@lru_cache(maxsize=1024)
def _codes_in(mask: int) -> Records:
    return np.array([tile_code(tile) for tile in tiles_in(mask)])
