"""Rounds that agree with a view, for `View.sample`."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import chain
from operator import and_, or_
from random import Random

from capicua.core.actions import Draw
from capicua.core.errors import PositionError
from capicua.core.evidence import first_sizes
from capicua.core.hidden_tiles import deal_of
from capicua.core.masks import BIT, TILES
from capicua.core.matching import Shortage, assign, possible
from capicua.core.opening import before_yield
from capicua.core.random_matching import RandomMatching
from capicua.core.round import Round, open_at, with_hidden
from capicua.core.shuffle import Deal, needs_redeal, seed_text
from capicua.core.slots import (
    Allowed,
    Condition,
    allowed_tiles,
    conditions,
    shown_hands,
    slots_of,
)
from capicua.core.tiles import Tile
from capicua.core.view import View

# Deals that may fail a condition, or the rule on redeals, before one is made to fit.
TRIES = 300


def sample(view: View, seed: int | str | None) -> Round:
    return _sampler(view).sample(Random(seed_text(seed)))


def alike_tiles(view: View) -> list[list[Tile]]:
    """The unseen tiles, in groups that the play so far does not tell apart."""
    groups: dict[object, list[Tile]] = {}
    sampler = _sampler(view)
    for tile in view.unseen:
        groups.setdefault(sampler.evidence_on(tile), []).append(tile)
    return list(groups.values())


class Sampler:
    """What can be worked out once for all the samples of a view."""

    def __init__(self, view: View) -> None:
        self._view, self._sizes, self._shown = view, first_sizes(view), shown_hands(view)
        self._drawers = [move.seat for move in view.moves if isinstance(move.action, Draw)]
        # A hand that is shown keeps its order when the deal is replayed.
        self._order = {t: at for at, t in enumerate(chain(view.laid, *self._shown.values()))}
        slots = slots_of(view)
        allowed = allowed_tiles(view, slots)
        self._conditions: list[Condition] = []
        for condition in [*conditions(view, slots, allowed)] or [[allowed]]:
            cases = [case for each in condition if (case := _narrowed(allowed, each))]
            if not cases:
                raise _no_deal()
            allowed = [reduce(or_, tiles) for tiles in zip(*cases, strict=True)]
            self._conditions += [cases] * (len(cases) > 1)
        self._allowed, self._matching = allowed, _matching(allowed)
        rules, opening = view.rules, view.opening
        dealt = {*self._sizes} == {rules.hand_size} and not opening.midway
        from_line = len(opening.layout) > bool(rules.has_centre or opening.taken)
        self._may_redeal = rules.redeal != "never" and dealt and not from_line

    def sample(self, rng: Random) -> Round:
        view, start = self._view, self._draw(rng)
        dealt, draws, laid = self._as_dealt(start), len(self._drawers), set(view.laid)
        if view.turn is None and view.result is None:
            # A record that does not tell who leads, or how the round came out.
            first = open_at(view.rules, dealt, before_yield(view.opening, view.moves))
            return reduce(Round.apply, (move.action for move in view.moves), first)
        hands = [list(hand) for hand in start.hands]
        for seat, tile in zip(self._drawers, start.rest, strict=False):
            hands[seat].append(tile)
        held = tuple(
            self._shown.get(seat) or tuple([tile for tile in hand if tile not in laid])
            for seat, hand in enumerate(hands)
        )
        return with_hidden(view, dealt, held, start.rest[draws : draws + view.boneyard])

    def evidence_on(self, tile: Tile) -> tuple[bool, ...]:
        """Where it may be. A redeal goes mostly by doubles, so that counts too."""
        masks = chain(self._allowed, *chain(*self._conditions))
        return self._may_redeal and tile.is_double, *(bool(mask & BIT[tile]) for mask in masks)

    def _draw(self, rng: Random) -> Deal:
        """The hands and the undealt tiles, as the first action found them."""
        fitting = None
        for _ in range(TRIES):
            tiles = self._matching.draw(rng)
            if all(_meets(tiles, condition) for condition in self._conditions):
                fitting = self._deal(tiles)
                if not (self._may_redeal and needs_redeal(self._view.rules, fitting.hands)):
                    break
        # `Round.setup` can give hands that a shuffle would have dealt again.
        if fitting:
            return fitting
        if not (allowed := _one_case_of_each(self._allowed, self._conditions, rng)):
            raise _no_deal()
        return self._deal(_matching(allowed).draw(rng))

    def _deal(self, tiles: Sequence[int]) -> Deal:
        return deal_of([TILES[tile] for tile in tiles], self._sizes)

    def _as_dealt(self, start: Deal) -> Deal:
        """The deal that leads to `start`: the reverse of `at_start`."""
        view, opening, rest = self._view, self._view.opening, start.rest
        rules, leader = view.rules, opening.lead.seat
        hands = [list(hand) for hand in start.hands]
        for seat in self._shown:
            hands[seat].sort(key=self._order.__getitem__)
        if rules.draw != "none" and not opening.midway:
            rest = rest[: len(self._drawers) + view.boneyard]
        if opening.taken:
            last_circle = (opening.taken - 1) // rules.players * rules.players
            found = min(last_circle + leader, opening.taken - 1)
            for at in reversed(range(opening.taken)):
                tile = view.laid[0] if at == found else hands[at % rules.players].pop()
                rest = (tile, *rest)
        elif rules.centre_from != "set-aside" and not opening.midway:
            hands[leader].append(view.laid[0])
        return Deal(tuple(map(tuple, hands)), rest, leader)


_sampler = lru_cache(maxsize=16)(Sampler)


def _narrowed(allowed: Allowed, case: Allowed) -> Allowed | None:
    """What each slot holds in some deal that keeps to both, if there is such a deal."""
    both = list(map(and_, allowed, case))
    assigned = assign(both)
    return None if isinstance(assigned, Shortage) else possible(both, assigned)


def _matching(allowed: Allowed) -> RandomMatching:
    assigned = assign(allowed)
    assert not isinstance(assigned, Shortage)
    return RandomMatching(allowed, assigned)


def _meets(tiles: Sequence[int], condition: Condition) -> bool:
    return any(
        all(mask >> tile & 1 for mask, tile in zip(case, tiles, strict=True)) for case in condition
    )


def _one_case_of_each(allowed: Allowed, left: Sequence[Condition], rng: Random) -> Allowed | None:
    if not left:
        return allowed
    for case in rng.sample(left[0], len(left[0])):
        if (both := _narrowed(allowed, case)) and (found := _one_case_of_each(both, left[1:], rng)):
            return found
    return None


def _no_deal() -> PositionError:
    return PositionError("no deal of the unseen tiles fits the play so far")
