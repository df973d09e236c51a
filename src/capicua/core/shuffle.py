"""The deal. It follows from a key by SHA-256 alone, so anyone with the key can redo it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from operator import index
from typing import NamedTuple

from capicua.core.errors import RulesError, quoted
from capicua.core.rules import Rules
from capicua.core.tiles import Hand, Tile, highest_double, tile_set

# By the option `redeal`: so many doubles in one hand throw the deal in, or so many of one suit.
TOO_MANY_DOUBLES = {"four-doubles": 4, "five-doubles": 5, "five-doubles-or-suit": 5}
TOO_LONG_A_SUIT = {"five-doubles-or-suit": 6}

_NAMES = {tile: str(tile).encode() for tile in tile_set(15)}


class Deal(NamedTuple):
    """All that the shuffle decides in a round."""

    hands: tuple[Hand, ...]
    rest: tuple[Tile, ...]
    """The undealt tiles, in drawing order."""
    lot: int
    """The seat that leads if the lead goes by lot."""


# Gives the deal for a round, by its number.
Dealer = Callable[[Rules, int], Deal]


def shuffle(rules: Rules, number: int, key: str) -> Deal:
    """Round `number` as `key` deals it: the tiles in the order of their hashes."""
    centre = rules.set_aside(number)
    tiles = [tile for tile in rules.tiles if tile != centre] if centre else rules.tiles
    size, dealt = rules.hand_size, rules.hand_size * rules.players
    lot = int.from_bytes(sha256(f"{key}:lot".encode()).digest()) % rules.players
    for attempt in count():
        prefix = f"{key}:{attempt}:".encode()
        order = tuple(sorted(tiles, key=lambda tile: sha256(prefix + _NAMES[tile]).digest()))
        hands = tuple([order[first : first + size] for first in range(0, dealt, size)])
        if not needs_redeal(rules, hands):
            break
    return Deal(hands, order[dealt:], lot)


def needs_double(rules: Rules) -> bool:
    """Whether a deal is thrown in if no hand has one."""
    return rules.redeal == "no-double" or rules.centre_from == "highest"


def needs_redeal(rules: Rules, hands: tuple[Hand, ...]) -> bool:
    if needs_double(rules):
        return not any(map(highest_double, hands))
    return rules.redeal != "never" and any(is_thrown_in(rules, hand) for hand in hands)


def is_thrown_in(rules: Rules, hand: Hand) -> bool:
    """Whether this one hand forces a new deal."""
    doubles, suit = TOO_MANY_DOUBLES.get(rules.redeal), TOO_LONG_A_SUIT.get(rules.redeal)
    if doubles and sum(tile.is_double for tile in hand) >= doubles:
        return True
    held = (sum(pip in tile for tile in hand) for pip in range(rules.max_pip + 1))
    return suit is not None and max(held) >= suit


@dataclass(frozen=True, slots=True)
class SeededDealer:
    """Deals every round of a match from one seed."""

    seed: str = field(repr=False)

    def __call__(self, rules: Rules, number: int) -> Deal:
        return shuffle(rules, number, f"{self.seed}/{number}")


def seed_text(seed: int | str | None) -> str:
    """Without a seed, 256 bits from the system's secure generator are used."""
    if seed is None:
        return secrets.token_hex(32)
    try:
        if not isinstance(seed, str):
            index(seed)
        return str(seed)
    except (TypeError, ValueError):
        raise RulesError(
            "a seed is a whole number or text, not {seed}", seed=quoted(seed)
        ) from None
