"""Hints with no search, from the player's own view. They need only the standard library."""

from collections.abc import Sequence
from random import Random
from typing import TypedDict

from capicua.bots import bot
from capicua.core.sampling import alike_tiles
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.i18n import Translator
from capicua.i18n.names import level_name
from capicua.search.explain import phrases as say
from capicua.search.explain.reasons import reason
from capicua.table.levels import NETWORK

# A sampled deal costs about as much as it has unseen tiles, so a large set gets fewer.
MOST_SAMPLES, SAMPLING_WORK = 1000, 25_000


class NetworkChoice(TypedDict):
    action: str
    reason: str


class NetworkHintJson(TypedDict):
    seq: int
    options: list[NetworkChoice]
    tiles: dict[str, list[float]]


def network_options(_: Translator, view: View, names: Sequence[str]) -> list[NetworkChoice]:
    """What the network would do, or nothing out of turn. `names` are the seats'."""
    if not view.legal_actions():
        return []
    action = bot(NETWORK).choose(view)
    why = reason(view, action)
    if why.key in say.NO_REASON:
        text = _(
            "No one fact decides it, but the {level} level would do this",
            level=level_name(_, NETWORK),
        )
    else:
        text = why.text(names, _)
    return [{"action": str(action), "reason": text}]


def sampled_holders(view: View) -> dict[str, list[float]]:
    """For each unseen tile, the share of deals that fit the view in which each seat holds it."""
    held = {tile: [0] * view.rules.players for tile in view.unseen}
    samples, seeds = min(MOST_SAMPLES, SAMPLING_WORK // max(len(held), 1)), Random(0)
    for _ in range(samples):
        for seat, hand in enumerate(view.sample(seeds.getrandbits(63)).hands):
            for tile in held.keys() & hand:
                held[tile][seat] += 1
    shares: dict[Tile, list[float]] = {}
    # Averaged, or the noise of sampling would seem to rank them.
    for tiles in alike_tiles(view):
        counts = zip(*(held[tile] for tile in tiles), strict=True)
        means = [sum(each) / (len(tiles) * samples) for each in counts]
        shares |= dict.fromkeys(tiles, means)
    return {str(tile): shares[tile] for tile in held}
