"""A line: two ends, both always open."""

from capicua.core.ends import Ends
from capicua.core.layouts.base import Layout
from capicua.core.options import BaseRules


class Line(Layout):
    has_two_ends = True

    def most_ends(self, rules: BaseRules) -> int:
        return 2

    def usable_ends(self, ends: Ends, seat: int, own_only: bool) -> Ends:
        return ends
