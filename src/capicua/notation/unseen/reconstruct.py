"""Turns a round's notes into a `RecordedRound`, or says why it cannot have been played."""

from dataclasses import dataclass, replace

from capicua.core.actions import Play
from capicua.core.doubles import Lead
from capicua.core.errors import NotationError
from capicua.core.evidence import lacked
from capicua.core.laying import centre_layout
from capicua.core.masks import DOUBLES, doubles_above, mask_of
from capicua.core.opening import Opening, lead_by, next_lead
from capicua.core.round import open_at, open_round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import highest_double
from capicua.notation.record.rounds import Reconstruction, RecordedRound, as_written
from capicua.notation.text.body import RoundNotes
from capicua.notation.unseen.contradictions import contradiction
from capicua.notation.unseen.deals import Constraints, FoundDeal, find_deal
from capicua.notation.unseen.face_down import FaceDownRound
from capicua.notation.unseen.scores import score_round
from capicua.notation.unseen.start_position import noted_position


@dataclass(frozen=True)
class RoundStart:
    """What the earlier rounds decide for this one."""

    rules: Rules
    names: tuple[str, ...]
    scores: tuple[int, ...]
    score_known: bool
    """Whether `scores` is the true score, rather than only the points that are certain."""
    before: RecordedRound | None
    """The round before, if the record has its moves."""

    def lead(self, notes: RoundNotes, seat: int) -> Lead:
        """The round's lead. It is `seat`'s if it depends on something that was not noted."""
        rules, before = self.rules, self.before
        lot_only = Deal((), (), notes.lot.value if notes.lot else seat)
        rule = rules.lead if notes.number == 1 else rules.later_leads
        by_winner = rule in ("winner", "out")
        if before and (last := before._reconstruction.last).result:
            winner_unknown = last.result.blocked and before.result is None
            winner_unknown = winner_unknown and (
                rule == "winner" or rules.lead_after_tie == "other-side"
            )
            if by_winner and (winner_unknown or (rules.resets and before.scores != last.scores)):
                return Lead(seat, earned=True)
            lead = next_lead(rules, last.opening, last.result, lot_only)
        elif by_winner or rule == "rotate":
            return Lead(seat, earned=by_winner)
        else:
            lead = lead_by(rule, rules, notes.number, lot_only)
        return lead._replace(seat=seat) if lead.by_double else lead


def reconstruct(start: RoundStart, notes: RoundNotes) -> RecordedRound:
    rules, actions = start.rules, notes.actions
    position, assumed, undealt = None, tuple[int, ...](), 0
    own_score = bool(notes.position and notes.position.score)
    if notes.position:
        position, assumed = noted_position(rules, start.names, start.scores, notes, notes.position)
        face_down = FaceDownRound(rules, start.names, notes, position)
        position = as_written(position) if own_score else replace(position, scores=())
    elif notes.counted:
        raise notes.counted[0].error(
            "only a position gives a number of tiles; add its Line, or name the tiles"
        )
    else:
        lead = start.lead(notes, actions[0].seat if actions else min(notes.hands, default=0))
        opening = Opening(notes.number, start.scores, lead, centre_layout(rules, notes.number))
        face_down = FaceDownRound(rules, start.names, notes, opening)
        undealt = _check_opening(face_down) if lead.by_double and actions else 0
    for entry in actions:
        face_down.apply(entry)
    for seat, left in notes.left.items():
        face_down.show_left(seat, left)
    found = _find_deal_or_raise(face_down, undealt)
    if face_down.state.result is None and _add_closing_passes(
        face_down, _play_on_deal(face_down, found)
    ):
        found = _find_deal_or_raise(face_down, undealt)
    reconstruction = _play_on_deal(face_down, found)
    if not actions and not position:
        reconstruction = _before_the_lead(start, face_down, reconstruction)
    result = reconstruction.last.result
    awards, points, scores = score_round(
        reconstruction, start.score_known or own_score, notes.score
    )
    return RecordedRound(
        number=notes.number,
        deal=face_down.noted,
        actions=tuple((entry.seat, entry.action) for entry in face_down.actions),
        ending=result.ending if result else None,
        awards=awards,
        points=points,
        scores=scores,
        assumed_sizes=assumed,
        _start=position,
        _reconstruction=reconstruction,
    )


def _check_opening(face_down: FaceDownRound) -> int:
    """Check that the highest double led, and return the doubles that cannot have been dealt."""
    rules, (seat, action, line, _) = face_down.rules, face_down.notes.actions[0]
    tile = action.tile if isinstance(action, Play) and action.tile in rules.tiles else None
    undealt = doubles_above(tile)
    held = [(highest_double(filter(None, hand)), s) for s, hand in enumerate(face_down.noted.hands)]
    double, holder = max(((d, s) for d, s in held if d), default=(None, seat))
    if double and mask_of([double]) & undealt and (tile or holder != seat):
        why = NotationError(
            "the highest double must open, and {name} holds {tile}",
            name=face_down.names[holder],
            tile=double,
        )
        raise face_down.wrong_lead(line, why)
    first = (face_down.notes.number - 1) % rules.players
    if tile and undealt == DOUBLES and seat != first:
        why = NotationError(
            "the highest double must open; with none dealt, {name} leads",
            name=face_down.names[first],
        )
        raise face_down.wrong_lead(line, why)
    return undealt


def _constraints(face_down: FaceDownRound, undealt: int) -> Constraints:
    return Constraints(
        face_down.rules, face_down.opening, face_down.noted, face_down.state.moves, undealt
    )


def _find_deal_or_raise(face_down: FaceDownRound, undealt: int) -> FoundDeal:
    constraints = _constraints(face_down, undealt)
    if found := find_deal(constraints):
        return found
    raise contradiction(constraints, face_down)


def _play_on_deal(face_down: FaceDownRound, found: FoundDeal) -> Reconstruction:
    first = open_at(face_down.rules, found.deal, face_down.opening)
    last = first
    for entry in face_down.actions:
        with entry.line.located():
            last = last.apply(entry.action)
    return Reconstruction(first, last, found.candidates)


def _add_closing_passes(face_down: FaceDownRound, so_far: Reconstruction) -> bool:
    """Add a block's passes, if the record or its tiles show the round over. Says if it did."""
    notes, state = face_down.notes, so_far.last
    over = notes.score.line if notes.score else notes.next_round_line
    if state.turn is None or (notes.unfinished and not over):
        return False
    passes = face_down.closing_passes(over or notes.line) if notes.actions else []
    trial = face_down.state
    for entry in passes:
        trial = trial.apply(entry.action)
    might_play = [
        lacked(state.rules, move) & so_far.may_hold(state, [move.seat])
        for move in trial.moves[len(state.moves) :]
    ]
    if over and not (passes and find_deal(_constraints(face_down, 0)._replace(moves=trial.moves))):
        raise over.error(
            "round {number} is not over: it is {name}'s turn",
            number=notes.number,
            name=face_down.names[state.turn],
        )
    if not over and (any(might_play) or not passes):
        return False
    for entry in passes:
        face_down.apply(entry)
    return True


def _before_the_lead(
    start: RoundStart, face_down: FaceDownRound, reconstruction: Reconstruction
) -> Reconstruction:
    """With no move noted, give the lead to a player whose hand is known, if the rules allow."""
    rules, number, state = start.rules, face_down.notes.number, reconstruction.first

    def opened(deal: Deal, lead: Lead, has_leader: bool = True) -> Reconstruction:
        first = open_round(rules, deal, number, start.scores, lead)
        return Reconstruction(first, first, reconstruction.candidates, has_leader)

    known = [seat for seat in range(rules.players) if reconstruction.knows(state, seat)]
    if not state.opening.lead.by_double:
        decided = start.lead(face_down.notes, 0) == start.lead(face_down.notes, 1)
        return opened(state.dealt, state.opening.lead, decided or state.turn in known)
    for seat in known:
        found = find_deal(_constraints(face_down, doubles_above(highest_double(state.hands[seat]))))
        if found and (lead := lead_by("highest-double", rules, number, found.deal)).seat == seat:
            return opened(found.deal, lead)
    return opened(state.dealt, state.opening.lead, has_leader=False)
