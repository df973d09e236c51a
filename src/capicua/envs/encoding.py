"""A `View` as numbers, and actions as indexes. Seats are counted from the observer.

`search/kernel/batch/encoding.py` is the compiled copy.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Action, Play
from capicua.core.ends import End, letter_index
from capicua.core.errors import CapicuaError, IllegalActionError, quoted
from capicua.core.evidence import not_held
from capicua.core.layouts import layout_of
from capicua.core.legal import play_kind
from capicua.core.masks import suits_in
from capicua.core.moves import Phase
from capicua.core.numbers import whole
from capicua.core.round import Round
from capicua.core.rules import Rules, checked_rules
from capicua.core.tiles import Tile
from capicua.core.view import View

WORDS = (DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS)
PHASES = tuple(Phase)
# A longer run of tied rounds looks the same as this.
MOST_TIES = 10
# The options that give the numbers their places. A policy may be tried under any others.
SHAPE = ("players", "max_pip", "drop_blank", "layout", "matadors")

Floats = NDArray[np.float32]


class Encoding:
    """Action `tile * places + place` lays a tile, and the last six are the words."""

    def __init__(self, rules: Rules) -> None:
        self.rules = checked_rules(rules)
        most_ends = layout_of(rules).most_ends(rules)
        # Where ends come and go, a play is named by the half of its tile that touches.
        self._by_half = most_ends is None
        self.most_ends = most_ends or 2
        # A matador that leaves its high half open has places of its own, after the others.
        self.places = self.most_ends * (2 if rules.matadors else 1)
        self.actions = len(rules.tiles) * self.places + len(WORDS)
        self.score_scale = rules.target or sum(map(rules.weight, rules.tiles))
        self.round_scale = rules.rounds or 100
        self._tiles = {tile: index for index, tile in enumerate(rules.tiles)}
        self._pips = rules.max_pip + 1

    @cached_property
    def parts(self) -> dict[str, slice]:
        """Where each part of an observation lies, by name and in order."""
        parts = self._parts(Round.deal(self.rules, 0).view(0))
        bounds = pairwise(accumulate(map(np.size, parts.values()), initial=0))
        return {name: slice(*each) for name, each in zip(parts, bounds, strict=True)}

    @cached_property
    def size(self) -> int:
        """The length of an observation."""
        return max(int(part.stop) for part in self.parts.values())

    def observation(self, view: View) -> Floats:
        """`size` values from 0 to 1."""
        parts = self._parts(self._checked(view)).values()
        values: Floats = np.concatenate([np.asarray(part, np.float32) for part in parts], axis=None)
        return values.clip(0, 1)

    def mask(self, view: View) -> NDArray[np.int8]:
        """1 at the index of each legal action, and 0 elsewhere."""
        mask = np.zeros(self.actions, np.int8)
        mask[list(self.legal(view))] = 1
        return mask

    def legal(self, view: View) -> dict[int, Action]:
        """The legal actions, by index."""
        return {self._index(view, each): each for each in self._checked(view).legal_actions()}

    def action(self, view: View, index: int) -> Action:
        """The legal action that has that index."""
        legal, number = self.legal(view), whole(index, 0, self.actions)
        if number is None or number not in legal:
            raise not_in_mask(index, legal)
        return legal[number]

    def index(self, view: View, action: Action) -> int:
        """The index of a legal action, or of the listed one that comes to the same."""
        legal = self.legal(view)
        for index, listed in legal.items():
            if listed == action or _same_play(view, listed, action):
                return index
        raise not_in_mask(str(action) if isinstance(action, Action) else action, legal)

    def _checked(self, view: View) -> View:
        if not isinstance(view, View):
            raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
        for option in () if view.rules is self.rules else SHAPE:
            if (ours := getattr(self.rules, option)) != (its := getattr(view.rules, option)):
                raise CapicuaError(
                    "this encoding is for {option}={ours}, and that view has {option}={its}",
                    option=option,
                    ours=ours,
                    its=its,
                )
        return view

    def _parts(self, view: View) -> dict[str, Any]:
        rules, me, tiles = self.rules, view.seat or 0, len(self._tiles)
        seats = [(me + step) % rules.players for step in range(rules.players)]
        layout, ruled_out, wild = view.layout, not_held(view), rules.fit.wild
        # A draw shows nothing about matadors, so they are told apart from the numbers.
        lacking = [suits_in(mask | wild) for mask in ruled_out]
        parts = dict(
            hand=self._marks(view.hand),
            laid=self._marks(view.laid),
            last=self._marks(view.laid[-1:]),
            laid_by=[self._marks(x.tile for x in layout if x.seat == seat) for seat in seats],
            ends=self._ends(view),
            lacks=[pip in lacking[seat] for seat in seats for pip in range(self._pips)],
            hand_sizes=[view.hand_sizes[seat] / tiles for seat in seats],
            scores=[view.scores[view.rules.side(seat)] / self.score_scale for seat in seats],
            turn=[seat == view.turn for seat in seats],
            leader=[seat == view.opening.lead.seat for seat in seats],
            phase=[phase is view.phase for phase in PHASES],
            boneyard=view.boneyard / tiles,
            passes=view.passes / rules.players,
            led_by_double=view.opening.lead.by_double,
            number=view.number / self.round_scale,
        )
        if rules.carry_ties:
            parts["ties"] = view.opening.ties / MOST_TIES
        if rules.matadors:
            parts["lacks_matadors"] = [not wild & ~ruled_out[seat] for seat in seats]
        return parts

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
        rows = np.zeros((self.most_ends, self._pips + 6), np.float32)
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
        place += self.most_ends * (action.outer == action.tile.high)
        return self._tiles[action.tile] * self.places + place

    def _place(self, view: View, end: End) -> int:
        if end.owner is None:
            return letter_index(end.letter)
        return (end.owner - (view.seat or 0)) % self.rules.players


def _same_play(view: View, listed: Action, action: object) -> bool:
    if not (isinstance(listed, Play) and isinstance(action, Play)):
        return False
    rules, ends = view.rules, view.ends
    is_legal = action in rules.fit.plays(view.open_ends, view.hand)
    return is_legal and play_kind(rules, ends, action) == play_kind(rules, ends, listed)


def not_in_mask(action: object, legal: Mapping[int, Action]) -> IllegalActionError:
    return IllegalActionError(
        "{action} is not in the action mask; choose from {legal}",
        action=quoted(action),
        legal=", ".join(f"{index} ({meant})" for index, meant in legal.items()),
    )
