"""How a round starts: who leads, and with what freedom."""

from typing import NamedTuple

from capicua.core.layouts import Laid
from capicua.core.moves import Phase
from capicua.core.rules import Rules
from capicua.core.settle import Result, lightest_seat
from capicua.core.shuffle import Deal
from capicua.core.tiles import highest_double


class Lead(NamedTuple):
    """Who opens a round, and why."""

    seat: int
    by_double: bool = False
    """The highest double dealt must be led, if there is one. The lead is then evidence."""
    earned: bool = False
    """Won in the round before, so it may be yielded where the rules allow that."""


class Midway(NamedTuple):
    """What everyone knows of the play that led to a position, besides the tiles on the table."""

    turn: int
    phase: Phase
    passed: tuple[frozenset[int], ...]
    """By seat, the numbers that no tile of its hand there fits."""
    markers: frozenset[int]
    again: bool
    """The player on turn has just laid a double on a train, which is not yet due."""
    asleep: int
    """How many undealt tiles are kept out of the boneyard."""
    passes: int = 0
    """Passes in succession since `last_player` laid a tile."""
    last_player: int | None = None


class Opening(NamedTuple):
    """What everyone knows of a round before its first action."""

    number: int
    scores: tuple[int, ...]
    lead: Lead
    layout: tuple[Laid, ...] = ()
    """The centre, or the tiles of a set-up position."""
    midway: Midway | None = None
    """Only in a round that starts from a `Position`."""


def lead_by(rule: str, rules: Rules, number: int, deal: Deal) -> Lead:
    """The lead by lot or by the highest double: those that do not depend on an earlier round."""
    if rule == "lot":
        return Lead(deal.lot)
    doubles = [(tile, s) for s, hand in enumerate(deal.hands) if (tile := highest_double(hand))]
    return Lead(max(doubles)[1] if doubles else (number - 1) % rules.players, by_double=True)


def next_lead(rules: Rules, before: Opening, result: Result, deal: Deal) -> Lead:
    """The lead of the round after the one that opened as `before` and ended in `result`."""
    lead = lead_after(rules, before.lead.seat, result)
    return lead if isinstance(lead, Lead) else lead_by(lead, rules, before.number + 1, deal)


def lead_after(rules: Rules, leader: int, result: Result) -> Lead | str:
    """The next lead as far as a round decides it, or else the rule for `lead_by`."""
    rule = rules.later_leads
    if rule == "rotate":
        return Lead((leader + 1) % rules.players)
    if rule in ("highest-double", "lot"):
        return rule
    if result.seat is not None and not result.reset and (rule == "winner" or not result.blocked):
        return Lead(result.seat, earned=True)
    if result.tied and result.seat is None and rules.lead_after_tie == "other-side":
        rivals = [side for side in range(rules.sides) if side != rules.side(leader)]
        seats = [lightest_seat(rules, result.weights, side, leader) for side in rivals]
        return Lead(min(seats, key=result.weights.__getitem__))
    return rules.lead
