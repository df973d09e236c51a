"""Says why no deal agrees with a round's notes."""

from bisect import bisect_left

from capicua.core.actions import Draw
from capicua.core.errors import NotationError
from capicua.core.evidence import lacked
from capicua.core.masks import BIT, mask_of, tiles_in
from capicua.core.tiles import Tile
from capicua.notation.record.rounds import owners
from capicua.notation.text.lines import Line, RecordError
from capicua.notation.unseen.deals import Evidence, place, slots
from capicua.notation.unseen.face_down import Table
from capicua.notation.unseen.matching import Shortage, assign


def contradiction(evidence: Evidence, table: Table) -> RecordError:
    """The first line after which no deal agrees, and what it runs into."""
    moves, notes = evidence.moves, table.notes
    count = bisect_left(range(1, len(moves) + 1), True, key=lambda n: not place(evidence.until(n)))
    if count < len(moves):
        evidence, line = evidence.until(count + 1), table.steps[count].line
    else:
        line = max((left.line for left in notes.left.values()), default=notes.line)
    takes = slots(evidence)
    tiles = [t for t in evidence.rules.tiles if t != evidence.rules.centre(evidence.number)]
    homes = [sum(1 << slot for slot, m in enumerate(takes) if m & BIT[tile]) for tile in tiles]
    crowded, short = assign(homes), assign(takes)
    if not isinstance(crowded, Shortage) or not isinstance(short, Shortage):
        return line.error("no double was dealt, and this game then deals again")
    if len(crowded.places) == 1:
        return _homeless(evidence, table, line, tiles[crowded.places[0]])
    if len(crowded.places) < len(short.places):
        return line.error(
            "after the passes and draws so far, {tiles} have only {room} places left to be in",
            tiles=_listed(mask_of(tiles[at] for at in crowded.places)),
            room=crowded.things.bit_count(),
        )
    held = owners(evidence.rules, evidence.moves, len(takes))
    seats = sorted({owner[0] for slot in short.places if (owner := held[slot])})
    names = ", ".join(table.names[seat] for seat in seats)
    if not short.things:
        return line.error("no tile is left that {names} could have held", names=names)
    return line.error(
        "{names} must have had {count} tiles that agree with the play so far, and there are only "
        "{fewer}: {tiles}",
        names=names,
        count=len(short.places),
        fewer=short.things.bit_count(),
        tiles=_listed(short.things),
    )


def _homeless(evidence: Evidence, table: Table, line: Line, tile: Tile) -> RecordError:
    """Why no slot at all can hold `tile`."""
    deal, moves = evidence.deal, evidence.moves
    seats = [s for s, left in enumerate(deal.left) if tile in left or tile in deal.hands[s]]
    seats += [move.seat for move in moves if getattr(move.action, "tile", None) == tile]
    if any(tile in left for left in deal.left):
        line = table.notes.left[seats[0]].line
    lacks = [
        (move, step.line.number)
        for move, step in zip(moves, table.steps, strict=False)
        if lacked(evidence.rules, move) & BIT[tile] and (not seats or move.seat == seats[0])
    ]
    if BIT[tile] & evidence.undealt and not (seats and lacks):
        return table.wrong_lead(line, _unopened(evidence, table, tile, seats))
    if seats and lacks:
        move, number = lacks[-1]
        drew = isinstance(move.action, Draw)
        return line.error(
            "{name} cannot have had {tile}: it could have been played in place of {that} on "
            "line {at}",
            name=table.names[move.seat],
            tile=tile,
            that=NotationError("the draw") if drew else NotationError("the pass"),
            at=number,
        )
    if lacks:
        return line.error(
            "someone holds {tile}, and could have played it (lines {lines})",
            tile=tile,
            lines=", ".join(str(n) for n in sorted({m.seat: n for m, n in lacks}.values())),
        )
    return line.error("{tile} would make five doubles in a hand, which is redealt", tile=tile)


def _unopened(evidence: Evidence, table: Table, tile: Tile, holders: list[int]) -> NotationError:
    if holders:
        return NotationError(
            "{tile} must have been dealt to {name}, and the highest double must open",
            tile=tile,
            name=table.names[holders[0]],
        )
    return NotationError(
        "{tile} must have been dealt, and the highest double must open",
        tile=tile if evidence.deal.rest else evidence.rules.tiles[-1],
    )


def _listed(mask: int) -> str:
    tiles = [str(tile) for tile in reversed(tiles_in(mask))]
    return " ".join(tiles[:12]) + " …" * (len(tiles) > 12)
