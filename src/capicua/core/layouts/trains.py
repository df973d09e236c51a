"""Trains: one for each seat and the Mexican train, all from a centre double."""

from capicua.core.ends import End, Ends, letter
from capicua.core.layouts.base import Laid, Layout, close_if_exhausted
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile


class Trains(Layout):
    has_centre = True
    has_trains = True
    plays_again_after_double = True

    def most_ends(self, rules: BaseRules) -> int:
        return rules.players + 1

    def first_ends(self, rules: BaseRules, first: Laid) -> Ends:
        owners = (*range(rules.players), None)
        return tuple(
            End(letter(i), first.inner, owner=owner, first=rules.own_train_first and i == owner)
            for i, owner in enumerate(owners)
        )

    def branch(self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        ends = tuple(close_if_exhausted(rules, laid, end) if end.on_double else end for end in ends)
        tile = laid[-1]
        if rules.must_cover and tile.is_double:
            return tuple(end._replace(due=end.tip == tile and not end.dead) for end in ends)
        return ends

    def after_pass(self, ends: Ends, seat: int) -> Ends:
        """The seat's train is marked."""
        return tuple(end._replace(marked=True) if end.owner == seat else end for end in ends)

    def after_turn(self, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        """The uncovered double that has waited longest becomes due."""
        bare = {end.tip for end in ends if end.on_double and not end.dead}
        oldest = next((tile for tile in laid if tile in bare), None) if bare else None
        if oldest is None:
            return ends
        return tuple(end._replace(due=end.tip == oldest) for end in ends)

    def role(self, ends: Ends, end: End) -> int | None:
        return end.owner
