"""A game's rules for duplicate, in which no deal may depend on how an earlier one went."""

from dataclasses import replace
from functools import lru_cache

from capicua.core.rules import Rules
from capicua.tournaments.errors import TournamentError

_EARNED_LEADS = ("winner", "out", "last-tile", "winner-double")


@lru_cache(maxsize=256)
def duplicate_rules(rules: Rules, deals: int) -> Rules:
    """That many deals, each with the same leader and worth the same at every table."""
    if rules.has_centre and deals > rules.max_pip + 1:
        raise TournamentError(
            "each deal starts from another double, so this set allows at most {limit} deals",
            limit=rules.max_pip + 1,
        )
    later_leads = "rotate" if rules.later_leads in _EARNED_LEADS else rules.later_leads
    return replace(
        rules,
        target=None,
        rounds=deals,
        finish="round",
        resets=False,
        carry_ties=False,
        first_score=0,
        later_leads=later_leads,
        lead_after_tie="afresh",
        may_yield=False,
        sporting=rules.sporting and "double" in rules.lead + later_leads,
    )
