"""What a player says: claiming a score, calling "muggins" on a missed one, yielding the lead."""

from collections import Counter

from capicua.core.actions import CLAIM, MUGGINS, STOP, YIELD, Action
from capicua.core.moves import Phase
from capicua.core.scoring import score_ends
from capicua.core.view import View

# A hand without a suit this long has little to gain from the lead.
SUIT_WORTH_LEADING = 3


def honest_call(view: View) -> Action | None:
    """`claim`, `stop` or `muggins`, if the count on the table makes one of them right."""
    if view.phase not in (Phase.CLAIM, Phase.CALL):
        return None
    scores = bool(score_ends(view.rules, view.ends, 0))
    if view.phase is Phase.CLAIM:
        return CLAIM if scores else STOP
    return MUGGINS if scores else None


def should_yield(view: View) -> bool:
    if YIELD not in view.actions:
        return False
    suits = Counter(pip for tile in view.hand for pip in set(tile))
    return max(suits.values()) < SUIT_WORTH_LEADING
