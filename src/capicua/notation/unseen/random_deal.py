"""A whole deal for a round that was only partly noted, so that it can be played again."""

from random import Random

from capicua.core.masks import BIT
from capicua.core.shuffle import Deal, needs_redeal
from capicua.core.tiles import Hand
from capicua.notation.record.rounds import RecordedRound

SWAPS_A_TILE = 40


def guessed_deal(round_: RecordedRound, chance: Random) -> Deal:
    """Any of the deals on which every recorded action is legal. What is known stays in place."""
    first, _, could, _ = round_._stand_in
    tiles = [tile for tiles in (*first.dealt.hands, first.dealt.rest) for tile in tiles]
    # The stand-in's own guesses follow the order of the set, which a player would soon learn.
    loose = [slot for slot, mask in enumerate(could) if mask.bit_count() > 1]
    rules, size = first.rules, first.rules.hand_size
    dealt = size * rules.players

    def hands() -> tuple[Hand, ...]:
        return tuple(tuple(tiles[start : start + size]) for start in range(0, dealt, size))

    for _ in range(SWAPS_A_TILE * len(loose)):
        one, other = chance.choices(loose, k=2)
        if BIT[tiles[one]] & could[other] and BIT[tiles[other]] & could[one]:
            tiles[one], tiles[other] = tiles[other], tiles[one]
            if needs_redeal(rules, hands()):
                tiles[one], tiles[other] = tiles[other], tiles[one]
    # A typed record names no lot. Where one was drawn, it fell on whoever led.
    return Deal(hands(), tuple(tiles[dealt:]), first.opening.lead.seat)
