"""Turns one round's notes into a round that was really playable."""

from dataclasses import dataclass

from capicua.core.actions import Play
from capicua.core.errors import NotationError
from capicua.core.evidence import lacked
from capicua.core.masks import DOUBLES, doubles_above, mask_of
from capicua.core.opening import Lead, lead_by, next_lead
from capicua.core.round import open_round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import highest_double
from capicua.notation.record.rounds import RecordedRound, StandIn
from capicua.notation.text.body import Notes
from capicua.notation.unseen.contradictions import contradiction
from capicua.notation.unseen.deals import Evidence, Placing, place
from capicua.notation.unseen.face_down import Table
from capicua.notation.unseen.scores import tally


@dataclass(frozen=True)
class Setting:
    """What the earlier rounds decide for this one."""

    rules: Rules
    names: tuple[str, ...]
    scores: tuple[int, ...]
    counted: bool
    """Whether `scores` is the true score, rather than only the points that are certain."""
    before: RecordedRound | None

    def lead(self, notes: Notes, seat: int) -> Lead:
        """The round's lead. It falls to `seat` wherever that turns on something not noted."""
        rules, before = self.rules, self.before
        chance = Deal((), (), notes.lot.value if notes.lot else seat)
        rule = rules.lead if notes.number == 1 else rules.later_leads
        by_winner = rule in ("winner", "out")
        if before and (last := before._stand_in.last).result:
            blind = last.result.blocked and before.result is None
            blind = blind and (rule == "winner" or rules.lead_after_tie == "other-side")
            if by_winner and (blind or (rules.resets and before.scores != last.scores)):
                return Lead(seat, earned=True)
            lead = next_lead(rules, last.opening, last.result, chance)
        elif by_winner or rule == "rotate":
            return Lead(seat, earned=by_winner)
        else:
            lead = lead_by(rule, rules, notes.number, chance)
        return lead._replace(seat=seat) if lead.by_double else lead


def replay(setting: Setting, notes: Notes) -> RecordedRound:
    rules, steps = setting.rules, notes.steps
    lead = setting.lead(notes, steps[0].seat if steps else min(notes.hands, default=0))
    table = Table(rules, setting.names, notes, setting.scores, lead)
    undealt = _check_opening(table) if lead.by_double and steps else 0
    for step in steps:
        table.take(step)
    for seat, left in notes.left.items():
        table.show(seat, left)
    placing = _placed(table, undealt)
    if table.state.result is None and _close(table, _stand_in(setting, table, placing, lead)):
        placing = _placed(table, undealt)
    stand_in = _stand_in(setting, table, placing, lead)
    if not steps:
        stand_in = _before_the_lead(setting, table, stand_in)
    result = stand_in.last.result
    awards, points, scores = tally(stand_in, setting.counted, notes.score)
    return RecordedRound(
        number=notes.number,
        deal=table.noted,
        actions=tuple((step.seat, step.action) for step in table.steps),
        ending=result.ending if result else None,
        awards=awards,
        points=points,
        scores=scores,
        _stand_in=stand_in,
    )


def _check_opening(table: Table) -> int:
    """Hold the lead to the highest double, and return the doubles that cannot have been dealt."""
    rules, (seat, action, line, _) = table.rules, table.notes.steps[0]
    tile = action.tile if isinstance(action, Play) and action.tile in rules.tiles else None
    undealt = doubles_above(tile)
    held = [(highest_double(filter(None, hand)), s) for s, hand in enumerate(table.noted.hands)]
    double, holder = max(((d, s) for d, s in held if d), default=(None, seat))
    if double and mask_of([double]) & undealt and (tile or holder != seat):
        why = NotationError(
            "the highest double must open, and {name} holds {tile}",
            name=table.names[holder],
            tile=double,
        )
        raise table.wrong_lead(line, why)
    first = (table.notes.number - 1) % rules.players
    if tile and undealt == DOUBLES and seat != first:
        why = NotationError(
            "the highest double must open; with none dealt, {name} leads", name=table.names[first]
        )
        raise table.wrong_lead(line, why)
    return undealt


def _evidence(table: Table, undealt: int) -> Evidence:
    return Evidence(table.rules, table.notes.number, table.noted, table.state.moves, undealt)


def _placed(table: Table, undealt: int) -> Placing:
    evidence = _evidence(table, undealt)
    if placing := place(evidence):
        return placing
    raise contradiction(evidence, table)


def _stand_in(setting: Setting, table: Table, placing: Placing, lead: Lead) -> StandIn:
    first = open_round(setting.rules, placing.deal, table.notes.number, setting.scores, lead)
    last = first
    for step in table.steps:
        with step.line.blamed():
            last = last.apply(step.action)
    return StandIn(first, last, placing.could)


def _close(table: Table, so_far: StandIn) -> bool:
    """Supply the closing passes of a block, if the round is said to be over or must be."""
    notes, state = table.notes, so_far.last
    over = notes.score.line if notes.score else notes.followed
    if state.turn is None or (notes.unfinished and not over):
        return False
    passes = table.closing_passes(over or notes.line) if notes.steps else []
    trial = table.state
    for step in passes:
        trial = trial.apply(step.action)
    doubts = [
        lacked(state.rules, move) & so_far.may_hold(state, [move.seat])
        for move in trial.moves[len(state.moves) :]
    ]
    if over and not (passes and place(_evidence(table, 0)._replace(moves=trial.moves))):
        raise over.error(
            "round {number} is not over: it is {name}'s turn",
            number=notes.number,
            name=table.names[state.turn],
        )
    if not over and (any(doubts) or not passes):
        return False
    for step in passes:
        table.take(step)
    return True


def _before_the_lead(setting: Setting, table: Table, stand_in: StandIn) -> StandIn:
    """A record that stops at the deal stops at the turn of a known hand, if one can lead."""
    rules, number, state = setting.rules, table.notes.number, stand_in.first

    def opened(deal: Deal, lead: Lead, has_leader: bool = True) -> StandIn:
        first = open_round(rules, deal, number, setting.scores, lead)
        return StandIn(first, first, stand_in.could, has_leader)

    known = [seat for seat in range(rules.players) if stand_in.settled(state, seat)]
    if not state.opening.lead.by_double:
        decided = setting.lead(table.notes, 0) == setting.lead(table.notes, 1)
        return opened(state.dealt, state.opening.lead, decided or state.turn in known)
    for seat in known:
        placing = place(_evidence(table, doubles_above(highest_double(state.hands[seat]))))
        if (
            placing
            and (lead := lead_by("highest-double", rules, number, placing.deal)).seat == seat
        ):
            return opened(placing.deal, lead)
    return opened(state.dealt, state.opening.lead, has_leader=False)
