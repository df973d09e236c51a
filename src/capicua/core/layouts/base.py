"""What every layout can be asked, and the answers that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.ends import End, Ends
from capicua.core.masks import mask_of
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile

# There are few ends, and finding one again is quicker than building it.
cached_end = cache(End)


class Laid(NamedTuple):
    """A tile where it lies: enough to draw the table without knowing the rules."""

    tile: Tile
    inner: int
    """The half that touches `parent`. On the first tile, the half at end A."""
    outer: int
    end: str | None = None
    """The arm that it lies on; `None` for the first tile."""
    parent: Tile | None = None
    seat: int | None = None

    @classmethod
    def of(cls, rules: BaseRules, ends: Ends, play: Play, seat: int | None = None) -> "Laid":
        """Where `play` puts its tile, given the ends before it."""
        for end in ends:
            if end.letter == play.end:
                return cls(play.tile, *rules.fit.halves(play, end), end.letter, end.parent, seat)
        return cls(play.tile, play.tile.high, play.tile.low, seat=seat)


class Layout(ABC):
    """How the ends change in a round. `laid` is always the tiles on the table, oldest first."""

    has_centre = False
    """A double is in the middle before anyone plays, so nobody leads."""
    has_two_ends = False
    """The table never branches, and both ends are always open."""
    has_spinner = False
    """A double's tips sleep until both of its sides are covered."""
    every_double_spins = False
    has_trains = False
    """Each seat owns an end, and the last end is nobody's."""
    has_toes = False
    """A double gives way to new ends, which are due."""
    plays_again_after_double = False

    @abstractmethod
    def most_ends(self, rules: BaseRules) -> int | None:
        """How many ends a round can have; `None` where doubles keep adding more."""

    def first_ends(self, rules: BaseRules, first: Laid) -> Ends:
        """The ends around a lead or a centre."""
        ends = (End("A", first.inner, first.tile), End("B", first.outer, first.tile))
        return self.branch(rules, ends, (first.tile,))

    def after_play(
        self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...], play: Play, seat: int | None
    ) -> Ends:
        """The ends once `seat` has made `play`, whose tile is the last of `laid`."""
        for at, end in enumerate(ends):
            if end.letter == play.end:
                _, outer = rules.fit.halves(play, end)
                # A marker comes off only when the owner plays on that train.
                marked = end.marked and end.owner != seat
                grown = [*ends]
                grown[at] = cached_end(end.letter, outer, play.tile, end.owner, marked)
                return self.branch(rules, tuple(grown), laid)
        return self.first_ends(rules, Laid.of(rules, ends, play))

    def branch(self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        """What the last tile of `laid` does besides making its own arm longer."""
        return ends

    def after_pass(self, ends: Ends, seat: int) -> Ends:
        return ends

    def after_turn(self, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        """The ends as the next player finds them."""
        return ends

    def role(self, ends: Ends, end: End) -> Hashable:
        """What, in this layout, tells `end` from another that shows the same number."""
        return None


def close_if_exhausted(rules: BaseRules, laid: tuple[Tile, ...], end: End) -> End:
    """`end`, made dead if every tile that fits it is on the table."""
    if rules.fit.mask_on(end.pip) & rules.tile_mask & ~mask_of(laid):
        return end
    return end._replace(due=False, dead=True)
