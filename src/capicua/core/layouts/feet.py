"""Chicken feet: the centre is filled, and each later double takes three tiles, before all else."""

from capicua.core.ends import End, Ends, letter, letter_index
from capicua.core.layouts.base import Laid, Layout, close_if_exhausted
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile

TOES = 3


class Feet(Layout):
    has_centre = True
    has_toes = True

    def most_ends(self, rules: BaseRules) -> None:
        return None

    def first_ends(self, rules: BaseRules, first: Laid) -> Ends:
        return tuple(End(letter(i), first.inner, due=True) for i in range(rules.centre_arms))

    def branch(self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        tile = laid[-1]
        if tile.is_double:
            first = letter_index(ends[-1].letter) + 1
            toes = (End(letter(first + i), tile.high, due=True) for i in range(TOES))
            ends = (*(end for end in ends if end.tip != tile), *toes)
        return tuple(close_if_exhausted(rules, laid, end) if end.due else end for end in ends)
