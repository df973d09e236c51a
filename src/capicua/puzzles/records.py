"""A puzzle's record: the round so far, with the tiles of the player on turn and no others."""

from dataclasses import replace

from capicua.core.errors import PositionError
from capicua.core.round import Round
from capicua.core.tiles import Hand, Tile
from capicua.core.view import View
from capicua.notation import Record, read_record, write_record
from capicua.notation.record.rounds import NotedDeal, RecordedRound, slot_owners
from capicua.notation.record.turn import to_move

_COMPASS = {
    2: ("South", "North"),
    3: ("South", "East", "West"),
    4: ("South", "East", "North", "West"),
}


def record_at(state: Round) -> str:
    """The `.dom` text that ends at this decision."""
    if (seat := state.turn) is None:
        raise PositionError("the round is over")
    rules, dealt = state.rules, state.dealt
    names = _COMPASS.get(rules.players) or [f"P{n}" for n in range(1, rules.players + 1)]
    # Everyone saw the tile that the round started from, wherever it was dealt.
    first = {laid.tile for laid in state.opening.layout[:1]}
    takers = slot_owners(dealt, state.opening, state.moves)[sum(map(len, dealt.hands)) :]
    known = NotedDeal(
        hands=tuple(
            tuple(sorted(hand, reverse=True)) if each == seat else _shown(hand, first)
            for each, hand in enumerate(dealt.hands)
        ),
        rest=tuple(
            tile if taker[0] == seat or tile in first else None
            for tile, taker in zip(dealt.rest, takers, strict=True)
            if taker
        ),
        # Once someone has moved, the lot tells nothing more.
        lot=None if state.moves else dealt.lot,
        left=((),) * rules.players,
    )
    hidden = replace(RecordedRound.of(state), deal=known)
    return write_record(replace(Record.of(rules, [state], names), rounds=(hidden,)))


def _shown(hand: Hand, seen: set[Tile]) -> tuple[Tile | None, ...]:
    shown = tuple(seen.intersection(hand))
    return shown and (*shown, *[None] * (len(hand) - len(shown)))


def view_at_end(text: str) -> View:
    """What the player on turn knows where the record ends."""
    record = read_record(text)
    return to_move(record, record.players)[1]
