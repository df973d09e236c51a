"""Where the tiles of a position may be, given those that are named and the passes."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from random import Random

from capicua.core.errors import PositionError, quoted
from capicua.core.evidence import fitting
from capicua.core.laying import check_in_set
from capicua.core.masks import BIT, TILES, mask_of, tiles_in
from capicua.core.matching import Shortage, assign, possible, shuffled
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Tile

# Tiles in order, with `None` for each that is not known.
NotedTiles = tuple[Tile | None, ...]


def deal_of(tiles: Sequence[Tile], sizes: Iterable[int], lot: int = 0) -> Deal:
    """Hands of those sizes from the first of `tiles`, and the rest undealt."""
    starts = [0, *accumulate(sizes)]
    hands = tuple(tuple(tiles[start:stop]) for start, stop in pairwise(starts))
    return Deal(hands, tuple(tiles[starts[-1] :]), lot)


class Slots:
    """A place for each tile off the table. Making them refuses a position that no deal fits."""

    def __init__(
        self,
        rules: Rules,
        laid: Sequence[Tile],
        hands: Sequence[NotedTiles],
        boneyard: NotedTiles,
        passed: Sequence[frozenset[int]],
        names: Sequence[str],
    ) -> None:
        self._hands = hands
        held = [(seat, tile) for seat, hand in enumerate(hands) for tile in hand]
        unnamed = rules.tile_mask & ~_named(rules, laid, held, boneyard, names)
        for seat, numbers in enumerate(passed):
            _check_passes(rules, hands[seat], numbers, names[seat])
        self._owners: list[int | None] = [seat for seat, _ in held]
        self._allowed = [
            BIT[tile] if tile else unnamed & ~fitting(rules, passed[seat]) for seat, tile in held
        ]
        self._allowed += [BIT[tile] if tile else unnamed for tile in boneyard]
        self._allowed += [unnamed] * (len(rules.tiles) - len(laid) - len(self._allowed))
        self._owners += [None] * (len(self._allowed) - len(held))
        assigned = assign(self._allowed)
        if isinstance(assigned, Shortage):
            seats = sorted({held[slot][0] for slot in assigned.places})
            raise PositionError(
                "the passes leave no possible deal: too few tiles are left for {names} "
                "(needed: {count}; left: {fewer})",
                names=", ".join(names[seat] for seat in seats),
                count=len(assigned.places),
                fewer=assigned.things.bit_count(),
            )
        self._assigned = assigned

    def deal(self, rng: Random) -> Deal:
        tiles = [TILES[index] for index in shuffled(self._allowed, self._assigned, rng)]
        return deal_of(tiles, map(len, self._hands))

    def known_hands(self) -> tuple[NotedTiles, ...]:
        """Each with the tiles that it holds in every deal that fits."""
        by_owner: dict[int | None, int] = {}
        for owner, tiles in zip(self._owners, possible(self._allowed, self._assigned), strict=True):
            by_owner[owner] = by_owner.get(owner, 0) | tiles
        hands = []
        for seat, hand in enumerate(self._hands):
            sure = by_owner.get(seat, 0) & ~mask_of(hand)
            for owner, tiles in by_owner.items():
                sure &= -1 if owner == seat else ~tiles
            found = iter(tiles_in(sure))
            hands.append(tuple(tile or next(found, None) for tile in hand))
        return tuple(hands)


def _named(
    rules: Rules,
    laid: Sequence[Tile],
    held: Sequence[tuple[int, Tile | None]],
    boneyard: NotedTiles,
    names: Sequence[str],
) -> int:
    """The tiles that the position names, of which none may be named twice."""
    in_hand = [PositionError("in {name}'s hand", name=name) for name in names]
    undealt = PositionError("among the undealt tiles")
    found = dict.fromkeys(laid, PositionError("on the table"))
    for place, tile in (*((in_hand[s], t) for s, t in held), *((undealt, t) for t in boneyard)):
        if tile is None:
            continue
        check_in_set(rules, tile)
        if found.get(tile) is place:
            raise PositionError("{tile} is {place} twice", tile=tile, place=place)
        if tile in found:
            raise PositionError(
                "{tile} is both {first} and {second}", tile=tile, first=found[tile], second=place
            )
        found[tile] = place
    return mask_of(found)


def _check_passes(rules: Rules, hand: NotedTiles, numbers: frozenset[int], name: str) -> None:
    for number in sorted(numbers):
        if number not in range(rules.max_pip + 1):
            raise PositionError(
                "a tile's numbers run from 0 to {top}, not {pip}",
                top=rules.max_pip,
                pip=quoted(number),
            )
        if held := tiles_in(mask_of(hand) & rules.fit.mask_on(number)):
            raise PositionError(
                "{name} passed on {number}, and so cannot hold {tile}",
                name=name,
                number=number,
                tile=held[0],
            )
