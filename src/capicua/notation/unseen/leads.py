"""Who leads a round of a record, and what a lead by doubles proves."""

from capicua.core.actions import Play
from capicua.core.doubles import Lead, first_asked, is_forced, outranking, ranks
from capicua.core.errors import NotationError
from capicua.core.masks import BIT
from capicua.core.opening import lead_by, next_lead
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Hand, Tile
from capicua.notation.record.rounds import RecordedRound
from capicua.notation.record.ties import may_go_unwon
from capicua.notation.text.body import RoundNotes
from capicua.notation.unseen.face_down import BY_ENDING, FaceDownRound


def noted_lead(rules: Rules, before: RecordedRound | None, notes: RoundNotes, seat: int) -> Lead:
    """The round's lead. It is `seat`'s if it depends on something that was not noted."""
    lot_only = Deal((), (), notes.lot.value if notes.lot else seat)
    rule = rules.lead if notes.number == 1 else rules.later_leads
    last = before._reconstruction.last if before else None
    if rule in BY_ENDING and not (before and _decides_the_lead(rules, before)):
        if rule == "winner-double" and not (rules.resets or may_go_unwon(rules)):
            # Whoever won, the leader had a double, or else nobody did.
            return Lead(seat, by_double=True, rule=rule, asked=seat)
        return Lead(seat, earned=True)
    if last and last.result:
        lead = next_lead(rules, last.opening, last.result, lot_only)
    elif rule == "rotate":
        return Lead(seat)
    else:
        lead = lead_by(rule, rules, notes.number, lot_only)
    return lead._replace(seat=seat) if lead.by_double else lead


def _decides_the_lead(rules: Rules, before: RecordedRound) -> bool:
    """Whether the record tells all of a round's ending that the next lead depends on."""
    last = before._reconstruction.last
    if last.result is None or (rules.resets and before.scores != last.scores):
        return False
    if not last.result.blocked:
        return True
    played = any(isinstance(action, Play) for _, action in before.actions)
    if rules.later_leads == "last-tile" and (played or before.start):
        return played  # A position does not say who laid its last tile.
    needs_hands = "winner" in rules.later_leads or rules.lead_after_tie == "other-side"
    return before.result is not None or not needs_hands


def possible_claims(face_down: FaceDownRound) -> Hand:
    """Each tile that may have been the leader's best claim. One with none stands for all such."""
    rules, opening = face_down.rules, face_down.opening
    lead, (_, action, line, _) = opening.lead, face_down.notes.actions[0]
    rank, first = ranks(rules, lead.rule), first_asked(rules, opening.number, lead)
    forced = is_forced(rules, lead)
    led = action.tile if isinstance(action, Play) and action.tile in rules.tiles else None
    unranked = tuple(tile for tile in rules.tiles if not rank[tile])[:1]
    claims = (led,) if led and forced else (*filter(rank.get, rules.tiles), *unranked)
    # Of the tiles that were noted, the best that no claim of the leader's can stand beside.
    barred = [-1] * rules.players
    for claim in claims:
        masks = outranking(rules, opening.number, lead, claim)
        barred = [old & new for old, new in zip(barred, masks, strict=True)]
    held = [
        (tile, seat)
        for seat, hand in enumerate(face_down.noted.hands)
        for tile in hand
        if tile and (BIT[tile] & barred[seat] or (seat != lead.seat and _is_best(face_down, tile)))
    ]
    if held:
        tile, holder = max(held, key=lambda each: (rank[each[0]], -(each[1] - first) % len(barred)))
        why = NotationError(
            "{rule}, and {name} holds {tile}",
            rule=lead_rule(rules, lead, tile),
            name=face_down.names[holder],
            tile=tile,
        )
        raise face_down.wrong_lead(line, why)
    if led and forced and not rank[led] and lead.seat != first:
        why = NotationError(
            "{rule}; with none dealt, {name} leads",
            rule=lead_rule(rules, lead),
            name=face_down.names[first],
        )
        raise face_down.wrong_lead(line, why)
    return tuple(claim for claim in claims if rank[claim] or lead.seat == first)


def _is_best(face_down: FaceDownRound, tile: Tile) -> bool:
    """Whether `tile` has a better claim than any that the leader may have been dealt."""
    rules, lead, deal = face_down.rules, face_down.opening.lead, face_down.noted
    rank, own = ranks(rules, lead.rule), deal.hands[lead.seat]
    elsewhere = {each for tiles in (*deal.hands, deal.rest) for each in tiles}
    unseen = [each for each in rules.tiles if each not in elsewhere] if None in own else []
    return rank[tile] > max(rank[each] for each in (*own, *unseen) if each)


def lead_rule(rules: Rules, lead: Lead, claim: Tile | None = None) -> NotationError:
    """The rule by which `claim`, or by default a double, decides the lead."""
    forced = is_forced(rules, lead)
    if claim and not claim.is_double:
        if forced:
            return NotationError("with no double dealt, the heaviest tile must open")
        return NotationError("with no double dealt, the holder of the heaviest tile leads")
    if lead.rule == "winner-double":
        if forced:
            return NotationError("the winner must open with a double, or else the next who has one")
        return NotationError("the winner leads with a double in hand, or else the next who has one")
    double = NotationError("the highest double")
    if lead.rule == "lowest-double":
        double = NotationError("the lowest double")
    elif lead.rule == "double-one":
        double = NotationError("the lowest double from 1-1 up")
    if forced:
        return NotationError("{double} must open", double=double)
    return NotationError("whoever has {double} leads", double=double)
