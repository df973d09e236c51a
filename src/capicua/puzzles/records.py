"""A puzzle's record: the round so far, with the tiles of the player on turn and no others."""

from dataclasses import replace

from capicua.core.actions import Draw
from capicua.core.errors import PositionError
from capicua.core.round import Round
from capicua.core.view import View
from capicua.notation import Record, read_record, write_record
from capicua.notation.record.rounds import NotedDeal, RecordedRound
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
    drawers = [move.seat for move in state.moves if isinstance(move.action, Draw)]
    known = NotedDeal(
        hands=tuple(
            tuple(sorted(hand, reverse=True)) if each == seat else ()
            for each, hand in enumerate(dealt.hands)
        ),
        rest=tuple(t if by == seat else None for t, by in zip(dealt.rest, drawers, strict=False)),
        # Once someone has moved, the lot tells nothing more.
        lot=None if state.moves else dealt.lot,
        left=((),) * rules.players,
    )
    hidden = replace(RecordedRound.of(state), deal=known)
    return write_record(replace(Record.of(rules, [state], names), rounds=(hidden,)))


def view_at_end(text: str) -> View:
    """What the player on turn knows where the record ends."""
    record = read_record(text)
    return to_move(record, record.players)[1]
