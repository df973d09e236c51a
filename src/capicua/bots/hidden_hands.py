"""Who is likely to hold which tiles, from as much of the round as a level remembers."""

from capicua.core.actions import Draw
from capicua.core.evidence import exclusions, not_dealt
from capicua.core.masks import mask_of, tiles_in
from capicua.core.view import View


class HiddenHands:
    """A counting player tracks the tiles laid and every pass; any other, only a partner's."""

    def __init__(self, view: View, seat: int, *, counts: bool) -> None:
        rules = view.rules
        self.unseen = (
            mask_of(rules.tiles) & ~mask_of(view.hand) & ~(mask_of(view.laid) if counts else 0)
        )
        self._pools: list[list[int]] = []
        undealt = not_dealt(view) if counts and view.laid else [0] * rules.players
        have_drawn = {move.seat for move in view.moves if isinstance(move.action, Draw)}
        for other, hand in enumerate(exclusions(view)):
            possible = self.unseen & ~(0 if other in have_drawn else undealt[other])
            remembered = counts or rules.side(other) == rules.side(seat)
            self._pools.append([possible & ~mask if remembered else possible for mask in hand])
        self.shown = [0] * rules.players
        """By seat, a bit for each number that the player chose to leave open."""
        for laid in view.layout:
            if laid.seat is not None:
                self.shown[laid.seat] |= 1 << laid.outer | (0 if laid.end else 1 << laid.inner)

    def chance_of_none(self, seat: int, tiles: int) -> float:
        """The chance that `seat` holds none of the mask `tiles`."""
        chance = 1.0
        for taken, pool in enumerate(self._pools[seat]):
            if wanted := (pool & tiles).bit_count():
                chance *= max(0.0, 1 - wanted / max(pool.bit_count() - taken, 1))
        return chance

    def weight(self, seat: int) -> float:
        """The pips that `seat` is expected to hold."""
        return sum(map(_mean_weight, self._pools[seat]))


def _mean_weight(pool: int) -> float:
    return sum(tile.weight for tile in tiles_in(pool)) / max(pool.bit_count(), 1)
