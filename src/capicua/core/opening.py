"""How a round starts: who leads, and with what freedom."""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.actions import Yield
from capicua.core.doubles import BY_DOUBLE, Lead, lead_by_double
from capicua.core.layouts import Laid
from capicua.core.moves import Move, Phase
from capicua.core.rules import Rules
from capicua.core.settle import Result, lightest_seat
from capicua.core.shuffle import Deal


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
    """The centre, a tile turned up, or the tiles of a set-up position."""
    midway: Midway | None = None
    """Only in a round that starts from a `Position`."""
    taken: int = 0
    """How many undealt tiles were turned up, or drawn in search of the centre."""
    ties: int = 0
    """The points that tied rounds have carried to this one."""


def before_yield(opening: Opening, moves: Sequence[Move]) -> Opening:
    """`opening` as it was before the moves: a lead that was yielded is the first player's again."""
    if moves and isinstance(moves[0].action, Yield):
        return opening._replace(lead=Lead(moves[0].seat, earned=True))
    return opening


def lead_by(rule: str, rules: Rules, number: int, deal: Deal) -> Lead:
    """The lead by lot or by a double: those that do not depend on an earlier round."""
    if rule == "lot":
        return Lead(deal.lot)
    return lead_by_double(rules, number, Lead(0, by_double=True, rule=rule), deal.hands)


def next_lead(rules: Rules, before: Opening, result: Result, deal: Deal) -> Lead:
    """The lead of the round after the one that opened as `before` and ended in `result`."""
    lead = lead_after(rules, before.lead.seat, result)
    if not isinstance(lead, Lead):
        return lead_by(lead, rules, before.number + 1, deal)
    return lead_by_double(rules, before.number + 1, lead, deal.hands) if lead.by_double else lead


def lead_after(rules: Rules, leader: int, result: Result) -> Lead | str:
    """The next lead as far as a round decides it, or else the rule for `lead_by`.

    A lead that is `by_double` has yet to pass on from a seat that is dealt none.
    """
    rule = rules.later_leads
    if rule == "rotate":
        return Lead((leader + 1) % rules.players)
    if rule == "lot" or (rule in BY_DOUBLE and rule != "winner-double"):
        return rule
    seat = result.seat
    if result.blocked and rule in ("out", "last-tile"):
        seat = result.last if rule == "last-tile" else None
    if seat is not None and not result.reset:
        if rule == "winner-double":
            return Lead(seat, by_double=True, rule=rule, asked=seat)
        return Lead(seat, earned=True)
    if result.tied and result.seat is None and rules.lead_after_tie == "other-side":
        rivals = [side for side in range(rules.sides) if side != rules.side(leader)]
        seats = [lightest_seat(rules, result.weights, side, leader) for side in rivals]
        return Lead(min(seats, key=result.weights.__getitem__))
    return rules.lead
