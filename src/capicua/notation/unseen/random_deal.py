"""A whole deal for a round that was only partly noted, so that it can be played again."""

from random import Random

from capicua.core.doubles import lead_by_double
from capicua.core.hidden_tiles import deal_of
from capicua.core.masks import BIT
from capicua.core.shuffle import Deal, needs_redeal
from capicua.notation.record.rounds import RecordedRound

SWAPS_PER_TILE = 40


def random_deal(round_: RecordedRound, rng: Random) -> Deal:
    """Any of the deals on which every recorded action is legal. What is known stays in place."""
    first, _, candidates, _ = round_._reconstruction
    tiles = [tile for tiles in (*first.dealt.hands, first.dealt.rest) for tile in tiles]
    # The reconstruction guesses in the order of the set, which a player would soon learn.
    unknown = [slot for slot, mask in enumerate(candidates) if mask.bit_count() > 1]
    rules, lead, sizes = first.rules, first.opening.lead, list(map(len, first.dealt.hands))

    def agrees() -> bool:
        """In what depends on whole hands, and so is not settled slot by slot."""
        if first.opening.midway:
            return True
        hands = deal_of(tiles, sizes).hands
        same_lead = not lead.by_double or lead_by_double(rules, first.number, lead, hands) == lead
        return same_lead and not needs_redeal(rules, hands)

    agreed = agrees()
    for _ in range(SWAPS_PER_TILE * len(unknown)):
        one, other = rng.choices(unknown, k=2)
        if BIT[tiles[one]] & candidates[other] and BIT[tiles[other]] & candidates[one]:
            tiles[one], tiles[other] = tiles[other], tiles[one]
            if agrees():
                agreed = True
            elif agreed:
                tiles[one], tiles[other] = tiles[other], tiles[one]
    # A typed record names no lot. Where one was drawn, it fell on whoever led.
    return deal_of(tiles, sizes, first.opening.lead.seat)
