"""Says why no deal agrees with a round's notes."""

from bisect import bisect_left

from capicua.core.actions import Draw
from capicua.core.doubles import is_forced, ranks
from capicua.core.errors import NotationError
from capicua.core.evidence import lacked
from capicua.core.masks import BIT, mask_of, tiles_in
from capicua.core.matching import Shortage, assign
from capicua.core.shuffle import TOO_LONG_A_SUIT, TOO_MANY_DOUBLES
from capicua.core.tiles import Tile
from capicua.notation.record.rounds import slot_owners
from capicua.notation.text.lines import Line, RecordError
from capicua.notation.unseen.deals import Constraints, allowed_tiles, find_deal, with_claim
from capicua.notation.unseen.face_down import FaceDownRound
from capicua.notation.unseen.leads import lead_rule


def contradiction(constraints: Constraints, face_down: FaceDownRound) -> RecordError:
    """The first line after which no deal agrees, and the reason."""
    moves, notes = constraints.moves, face_down.notes
    count = bisect_left(
        range(1, len(moves) + 1), True, key=lambda n: not find_deal(constraints.until(n))
    )
    if count < len(moves):
        constraints, line = constraints.until(count + 1), face_down.actions[count].line
    else:
        line = max((left.line for left in notes.left.values()), default=notes.line)
    rules, lead = constraints.rules, constraints.opening.lead
    if constraints.claims and not is_forced(rules, lead):
        constraints = constraints._replace(claims=())
        if find_deal(constraints):
            why = NotationError(
                "{name} cannot have had the lead: {rule}",
                name=face_down.names[lead.seat],
                rule=lead_rule(rules, lead),
            )
            return face_down.wrong_lead(line, why)
    allowed = with_claim(constraints, allowed_tiles(constraints), _claim(constraints))
    tiles = tiles_in(constraints.shuffled)
    slots_by_tile = [
        sum(1 << slot for slot, m in enumerate(allowed) if m & BIT[tile]) for tile in tiles
    ]
    too_few_slots, too_few_tiles = assign(slots_by_tile), assign(allowed)
    if not isinstance(too_few_slots, Shortage) or not isinstance(too_few_tiles, Shortage):
        if too_long := TOO_LONG_A_SUIT.get(constraints.redeal):
            return line.error(
                "a hand must have had {count} tiles of one number, which is redealt", count=too_long
            )
        return line.error("no double was dealt, and this game then deals again")
    if len(too_few_slots.places) == 1:
        return _no_slot_for(constraints, face_down, line, tiles[too_few_slots.places[0]])
    if len(too_few_slots.places) < len(too_few_tiles.places):
        return line.error(
            "after the passes and draws so far, {tiles} have only {room} places left to be in",
            tiles=_tile_list(mask_of(tiles[at] for at in too_few_slots.places)),
            room=too_few_slots.things.bit_count(),
        )
    held = slot_owners(constraints.deal, constraints.opening, constraints.moves)
    seats = sorted({owner[0] for slot in too_few_tiles.places if (owner := held[slot])})
    names = ", ".join(face_down.names[seat] for seat in seats)
    if not too_few_tiles.things:
        return line.error("no tile is left that {names} could have held", names=names)
    return line.error(
        "{names} must have had {count} tiles that agree with the play so far, and there are only "
        "{fewer}: {tiles}",
        names=names,
        count=len(too_few_tiles.places),
        fewer=too_few_tiles.things.bit_count(),
        tiles=_tile_list(too_few_tiles.things),
    )


def _no_slot_for(
    constraints: Constraints, face_down: FaceDownRound, line: Line, tile: Tile
) -> RecordError:
    """Why no slot at all can hold `tile`."""
    deal, moves, fit = constraints.deal, constraints.moves, constraints.rules.fit
    seats = [s for s, left in enumerate(deal.left) if tile in left or tile in deal.hands[s]]
    seats += [move.seat for move in moves if getattr(move.action, "tile", None) == tile]
    if any(tile in left for left in deal.left):
        line = face_down.notes.left[seats[0]].line
    lacks = [
        (move, entry.line.number)
        for move, entry in zip(moves, face_down.actions, strict=False)
        if lacked(constraints.rules, move) & BIT[tile] and (not seats or move.seat == seats[0])
    ]
    undealt = constraints.undealt(_claim(constraints))
    if any(BIT[tile] & undealt[s] for s in seats or range(len(undealt))) and not (seats and lacks):
        why = _should_have_led(constraints, face_down, tile, seats)
        return face_down.wrong_lead(line, why) if constraints.claims else line.error(why)
    if seats and lacks:
        move, number = lacks[-1]
        drew = isinstance(move.action, Draw)
        return line.error(
            "{name} cannot have had {tile}: it could have been played in place of {that} on "
            "line {at}",
            name=face_down.names[move.seat],
            tile=tile,
            that=NotationError("the draw") if drew else NotationError("the pass"),
            at=number,
        )
    if (midway := constraints.opening.midway) and seats:
        return line.error(
            "{name} passed on {number}, and so cannot hold {tile}",
            name=face_down.names[seats[0]],
            number=min(n for n in midway.passed[seats[0]] if tile in fit.by_number[n]),
            tile=tile,
        )
    if lacks:
        return line.error(
            "someone holds {tile}, and could have played it (lines {lines})",
            tile=tile,
            lines=", ".join(str(n) for n in sorted({m.seat: n for m, n in lacks}.values())),
        )
    if TOO_MANY_DOUBLES.get(constraints.redeal) == 4:
        return line.error("{tile} would make four doubles in a hand, which is redealt", tile=tile)
    return line.error("{tile} would make five doubles in a hand, which is redealt", tile=tile)


def _claim(constraints: Constraints) -> Tile | None:
    return constraints.claims[0] if constraints.claims else None


def _should_have_led(
    constraints: Constraints, face_down: FaceDownRound, tile: Tile, holders: list[int]
) -> NotationError:
    rules, lead = constraints.rules, constraints.opening.lead
    if not holders and not constraints.deal.rest:
        tile = max(rules.tiles, key=ranks(rules, lead.rule).__getitem__)
    rule = NotationError("the highest double held is the centre")
    if constraints.claims:
        rule = lead_rule(rules, lead, tile)
    if holders:
        return NotationError(
            "{tile} must have been dealt to {name}, and {rule}",
            tile=tile,
            name=face_down.names[holders[0]],
            rule=rule,
        )
    return NotationError("{tile} must have been dealt, and {rule}", tile=tile, rule=rule)


def _tile_list(mask: int) -> str:
    tiles = [str(tile) for tile in reversed(tiles_in(mask))]
    return " ".join(tiles[:12]) + " …" * (len(tiles) > 12)
