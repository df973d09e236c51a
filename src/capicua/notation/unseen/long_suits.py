"""The rule that redeals a hand with too many tiles of one number.

Suits overlap, so no one matching can say it: where a hand has too many, a search tries each way
of keeping one of its slots out of that suit.
"""

from collections.abc import Sequence

from capicua.core.masks import SUITS, bits
from capicua.core.matching import Shortage, assign
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_LONG_A_SUIT

# Divided by the square of the set's size, the matchings that one round may take. Past that the
# rule is no evidence, so no true deal is ever ruled out.
EFFORT = 1_000_000


class SuitSearch:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._limit = rules, TOO_LONG_A_SUIT[rules.redeal]
        self._left = EFFORT // len(rules.tiles) ** 2

    def assign(self, allowed: Sequence[int]) -> list[int] | None:
        """A tile for each slot, such that no hand is redealt for its suit."""
        trials = [list(allowed)]
        while trials:
            trial, self._left = trials.pop(), self._left - 1
            if isinstance(assigned := assign(trial), Shortage):
                continue
            suit, slots = self._too_long(assigned)
            if not slots or self._left < 0:
                return assigned
            # Slots that allow the same tiles are alike, so one of them is enough.
            for slot in {trial[slot]: slot for slot in slots if trial[slot] & ~suit}.values():
                trials.append([*trial[:slot], trial[slot] & ~suit, *trial[slot + 1 :]])
        return None

    def possible(self, allowed: Sequence[int], candidates: Sequence[int]) -> list[int]:
        """Of each slot's candidates, those that it holds in some deal that stands."""
        rules = self._rules
        kinds = [(min(at // rules.hand_size, rules.players), m) for at, m in enumerate(allowed)]
        seen = dict.fromkeys(kinds, 0)
        for kind, slot in {kind: slot for slot, kind in enumerate(kinds)}.items():
            for tile in bits(candidates[slot]):
                if self._left < 0:
                    seen[kind] |= 1 << tile
                elif not seen[kind] >> tile & 1:
                    deal = self.assign([*allowed[:slot], 1 << tile, *allowed[slot + 1 :]])
                    for other, held in zip(kinds, deal or (), strict=False):
                        seen[other] |= 1 << held
        return [seen[kind] for kind in kinds]

    def _too_long(self, assigned: list[int]) -> tuple[int, list[int]]:
        """A suit that some hand has too many of, and the slots that hold them."""
        rules, size = self._rules, self._rules.hand_size
        for first in range(0, rules.players * size, size):
            hand = sum(1 << tile for tile in assigned[first : first + size])
            for suit in SUITS[: rules.max_pip + 1]:
                if (hand & suit).bit_count() >= self._limit:
                    return suit, [s for s in range(first, first + size) if suit >> assigned[s] & 1]
        return 0, []
