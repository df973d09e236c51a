"""A line whose first double is a spinner: its two tips open once both sides are covered."""

from capicua.core.ends import End, Ends
from capicua.core.layouts.base import Layout
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile


class Spinner(Layout):
    has_spinner = True

    def most_ends(self, rules: BaseRules) -> int:
        return 4

    def branch(self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        tile = laid[-1]
        if len(ends) == 2:
            tips = (End("C", tile.high, asleep=True), End("D", tile.high, asleep=True))
            return ends + tips if tile.is_double else ends
        left, right, top, bottom = ends
        if top.asleep and (top.pip, top.pip) not in (left.tip, right.tip):
            return left, right, top._replace(asleep=False), bottom._replace(asleep=False)
        return ends

    def role(self, ends: Ends, end: End) -> bool:
        """Whether the end is a bare side of the spinner, where a play may open the tips."""
        return ends[-1].asleep and ends[-1].pip == end.pip and end.on_double
