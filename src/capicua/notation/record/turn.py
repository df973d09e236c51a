"""Who is to play where a record ends."""

from collections.abc import Sequence

from capicua.core.errors import CapicuaError
from capicua.core.view import View
from capicua.notation.record.match import Record
from capicua.notation.record.points import PointsRound


def to_move(record: Record, names: Sequence[str]) -> tuple[int, View]:
    """The seat on turn and what it can know, or an error that says why there is no such view."""
    if not record.rounds:
        raise CapicuaError("the record has no round")
    last = record.rounds[-1]
    if isinstance(last, PointsRound):
        raise CapicuaError(
            "round {number} has no moves, only its points, so there is nothing to advise on",
            number=last.number,
        )
    if last.ending:
        raise CapicuaError(
            "round {number} is over, so there is nothing to play", number=last.number
        )
    seat = last.view(None).turn
    if seat is None:
        raise CapicuaError("the record does not tell who leads round {number}", number=last.number)
    if not last.knows(seat):
        raise CapicuaError(
            "{name} is to play, and the record does not tell all of that hand; "
            "add its tiles, or the moves up to your turn",
            name=names[seat],
        )
    return seat, last.view(seat)
