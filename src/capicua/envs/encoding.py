"""A `View` as numbers, and actions as indices. Seats are counted from the observer."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Action, Play
from capicua.core.ends import End, letter_index
from capicua.core.evidence import not_held
from capicua.core.layouts import layout_of
from capicua.core.masks import suits_in
from capicua.core.moves import Phase
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.core.view import View

WORDS = (DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS)
PHASES = tuple(Phase)
# A longer run of tied rounds looks the same as this.
MOST_TIES = 10

Floats = NDArray[np.float32]


class Encoding:
    """Action `tile * places + place` lays a tile, and the last six are the words."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        most_ends = layout_of(rules).most_ends(rules)
        # Where ends come and go, a play is named by the half of its tile that touches.
        self._by_half = most_ends is None
        self._most_ends = most_ends or 2
        # A matador that leaves its high half open has places of its own, after the others.
        self.places = self._most_ends * (2 if rules.matadors else 1)
        self.actions = len(rules.tiles) * self.places + len(WORDS)
        self._tiles = {tile: index for index, tile in enumerate(rules.tiles)}
        self._pips = rules.max_pip + 1

    def legal(self, view: View) -> dict[int, Action]:
        return {self._index(view, action): action for action in view.legal_actions()}

    def mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        mask[list(self.legal(view))] = 1
        return mask

    def observation(self, view: View) -> Floats:
        rules, me, tiles = self.rules, view.seat or 0, len(self._tiles)
        seats = [(me + step) % rules.players for step in range(rules.players)]
        layout, ruled_out, wild = view.layout, not_held(view), rules.fit.wild
        # A draw shows nothing about matadors, so they are told apart from the numbers.
        lacking = [suits_in(mask | wild) for mask in ruled_out]
        scale = rules.target or sum(map(rules.weight, rules.tiles))
        parts: list[Iterable[float]] = [
            self._marks(view.hand),
            self._marks(view.laid),
            self._marks(view.laid[-1:]),
            *(self._marks(laid.tile for laid in layout if laid.seat == seat) for seat in seats),
            self._ends(view).ravel(),
            *([pip in lacking[seat] for pip in range(self._pips)] for seat in seats),
            [view.hand_sizes[seat] / tiles for seat in seats],
            [view.scores[rules.side(seat)] / scale for seat in seats],
            [seat == view.turn for seat in seats],
            [seat == view.opening.lead.seat for seat in seats],
            [phase is view.phase for phase in PHASES],
            [view.boneyard / tiles, view.passes / rules.players, view.opening.lead.by_double],
            [view.number / (rules.rounds or 100)],
            [view.opening.ties / MOST_TIES] * rules.carry_ties,
            [not wild & ~ruled_out[seat] for seat in seats] * rules.matadors,
        ]
        values: Floats = np.concatenate([np.asarray(part, np.float32) for part in parts])
        return values.clip(0, 1)

    def _marks(self, tiles: Iterable[Tile]) -> Floats:
        marks = np.zeros(len(self._tiles), np.float32)
        marks[[self._tiles[tile] for tile in tiles]] = 1
        return marks

    def _ends(self, view: View) -> Floats:
        if self._by_half:
            # Ends that show one number are alike, so they are counted.
            counts = np.zeros((2, self._pips), np.float32)
            for end in view.ends:
                counts[int(end.due), end.pip] += (not end.dead) / self._pips
            return counts
        rows = np.zeros((self._most_ends, self._pips + 6), np.float32)
        for end in view.ends:
            row = rows[self._place(view, end)]
            row[end.pip] = 1
            row[self._pips :] = (
                end.tip is None,
                end.on_double,
                end.marked,
                end.due,
                end.asleep,
                end.dead,
            )
        return rows

    def _index(self, view: View, action: Action) -> int:
        if not isinstance(action, Play):
            return self.actions - len(WORDS) + WORDS.index(action)
        place = 0
        for end in view.ends:
            if end.letter == action.end:
                inner, _ = self.rules.fit.halves(action, end)
                place = int(inner != action.tile.high) if self._by_half else self._place(view, end)
        place += self._most_ends * (action.outer == action.tile.high)
        return self._tiles[action.tile] * self.places + place

    def _place(self, view: View, end: End) -> int:
        if end.owner is None:
            return letter_index(end.letter)
        return (end.owner - (view.seat or 0)) % self.rules.players
