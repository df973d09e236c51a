"""A line: two ends, both always open."""

from capicua.core.actions import Play
from capicua.core.ends import Ends
from capicua.core.layouts.base import Layout, cached_end
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile


class Line(Layout):
    has_two_ends = True

    def most_ends(self, rules: BaseRules) -> int:
        return 2

    def after_play(
        self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...], play: Play, seat: int | None
    ) -> Ends:
        """The same as for any layout, but quicker."""
        if not ends:
            return super().after_play(rules, ends, laid, play, seat)
        left, right = ends
        if play.end == "A":
            return cached_end("A", rules.fit.halves(play, left)[1], play.tile), right
        return left, cached_end("B", rules.fit.halves(play, right)[1], play.tile)
