"""Turns a round's notes into a `RecordedRound`, or says why it cannot have been played."""

from dataclasses import dataclass, replace

from capicua.core.doubles import Lead, best_claims, lead_by_double
from capicua.core.evidence import lacked
from capicua.core.opening import Opening
from capicua.core.round import open_at
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Hand
from capicua.notation.record.rounds import NO_TIES, Reconstruction, RecordedRound, as_written
from capicua.notation.text.body import RoundNotes
from capicua.notation.unseen.contradictions import contradiction
from capicua.notation.unseen.deals import Constraints, FoundDeal, find_deal
from capicua.notation.unseen.face_down import FaceDownRound
from capicua.notation.unseen.first_tile import bare_opening, first_tile
from capicua.notation.unseen.leads import noted_lead, possible_claims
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
    ties: range = NO_TIES
    """How many may have been carried to this round."""

    def lead(self, notes: RoundNotes, seat: int) -> Lead:
        return noted_lead(self.rules, self.before, notes, seat)


def reconstruct(start: RoundStart, notes: RoundNotes) -> RecordedRound:
    rules, position, assumed = start.rules, None, tuple[int, ...]()
    own_score = bool(notes.position and notes.position.score)
    if notes.position:
        position, assumed = noted_position(rules, start.names, start.scores, notes, notes.position)
        position = replace(position, ties=start.ties.start)
        face_down = FaceDownRound(rules, start.names, notes, position)
        position = as_written(position) if own_score else replace(position, scores=())
    else:
        face_down = _dealt(start, notes)
    actions, score_known = face_down.notes.actions, start.score_known or own_score
    claims = possible_claims(face_down) if face_down.opening.lead.by_double and actions else ()
    for entry in actions:
        face_down.apply(entry)
        result = face_down.state.result
        if result and result.ending == "target" and rules.finish == "bounce" and not score_known:
            raise entry.line.error(
                "whether this wins depends on the score, which is not known; add a Score line"
            )
    for seat, left in notes.left.items():
        face_down.show_left(seat, left)
    found = _find_deal_or_raise(face_down, claims)
    if face_down.state.result is None and _add_closing_passes(
        face_down, _play_on_deal(face_down, found)
    ):
        found = _find_deal_or_raise(face_down, claims)
    reconstruction = _play_on_deal(face_down, found)
    if not actions and not position:
        reconstruction = _before_the_lead(start, face_down, reconstruction)
    result = reconstruction.last.result
    awards, points, scores = score_round(reconstruction, score_known, start.ties, notes.score)
    return RecordedRound(
        number=notes.number,
        deal=face_down.noted,
        actions=tuple((entry.seat, entry.action) for entry in face_down.actions),
        ending=result.ending if result else None,
        awards=awards,
        points=points,
        scores=scores,
        assumed_sizes=assumed,
        _ties=start.ties,
        _start=position,
        _reconstruction=reconstruction,
    )


def _dealt(start: RoundStart, notes: RoundNotes) -> FaceDownRound:
    """A round that starts from its deal, with any first tile on the table."""
    rules = start.rules
    if notes.counted:
        raise notes.counted[0].error(
            "only a position gives a number of tiles; add its Line, or name the tiles"
        )
    lead = start.lead(
        notes, notes.actions[0].seat if notes.actions else min(notes.hands, default=0)
    )
    opening = bare_opening(rules, Opening(notes.number, start.scores, lead, ties=start.ties.start))
    if first := first_tile(rules, start.names, notes):
        opening, notes = first.placed(opening), replace(notes, actions=notes.actions[first.moves :])
    return FaceDownRound(rules, start.names, notes, opening, first)


def _constraints(face_down: FaceDownRound, claims: Hand = ()) -> Constraints:
    return Constraints(
        face_down.rules, face_down.opening, face_down.noted, face_down.state.moves, claims
    )


def _find_deal_or_raise(face_down: FaceDownRound, claims: Hand) -> FoundDeal:
    constraints = _constraints(face_down, claims)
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
    if over and not (passes and find_deal(_constraints(face_down)._replace(moves=trial.moves))):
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
    rules, notes, state = start.rules, face_down.notes, reconstruction.first

    def opened(deal: Deal, lead: Lead, has_leader: bool = True) -> Reconstruction:
        first = open_at(rules, deal, state.opening._replace(lead=lead))
        return Reconstruction(first, first, reconstruction.candidates, has_leader)

    if rules.centre_from != "set-aside" or (rules.turned_up and not state.laid):
        return reconstruction._replace(has_leader=bool(state.laid))
    known = [seat for seat in range(rules.players) if reconstruction.knows(state, seat)]
    if not state.opening.lead.by_double:
        decided = start.lead(notes, 0) == start.lead(notes, 1)
        return opened(state.dealt, state.opening.lead, decided or state.turn in known)
    for seat in known:
        lead = start.lead(notes, seat)
        constraints = _constraints(face_down, best_claims(rules, lead, state.hands[seat])[:1])
        found = find_deal(constraints._replace(opening=state.opening._replace(lead=lead)))
        if found and lead_by_double(rules, notes.number, lead, found.deal.hands) == lead:
            return opened(found.deal, lead)
    return opened(state.dealt, state.opening.lead, has_leader=False)
