"""Claiming a score, and calling "muggins" on a missed one."""

from capicua.core.actions import CLAIM, MUGGINS, STOP, Action
from capicua.core.moves import Phase
from capicua.core.scoring import score_ends
from capicua.core.view import View


def honest_call(view: View) -> Action | None:
    """`claim`, `stop` or `muggins`, if the count on the table makes one of them right."""
    if view.phase not in (Phase.CLAIM, Phase.CALL):
        return None
    scores = bool(score_ends(view.rules, view.ends, 0))
    if view.phase is Phase.CLAIM:
        return CLAIM if scores else STOP
    return MUGGINS if scores else None
