"""The analysis board's address for a round or a record."""

from collections.abc import Sequence
from dataclasses import replace

from capicua.core.actions import Draw, Yield
from capicua.core.errors import CapicuaError
from capicua.core.round import Round
from capicua.notation import RecordedRound, read_record
from capicua.notation.positions import position_at
from capicua.study.lines import Lines, Step
from capicua.study.link import PATH, seat_names, write_link
from capicua.study.state import Study


def board_link(
    source: str | Round | RecordedRound, at: int | None = None, names: Sequence[str] = ()
) -> str:
    """The path that opens a round on the board, after `at` of its actions or else all of them.

    Of a record's text it is the last round with moves. The address holds every hand and draw that
    the source tells, and never the order of the tiles that nobody drew.
    """
    if isinstance(source, str):
        record = read_record(source)
        if not record.played:
            raise CapicuaError("the record has no round")
        source, names = record.played[-1], names or record.players
    round_ = RecordedRound.of(source) if isinstance(source, Round) else source
    # A position does not say whether its lead may be given away, so it starts after that.
    first = int(any(isinstance(action, Yield) for _, action in round_.actions[:1]))
    start, steps = position_at(round_, first), []
    drawn = iter(round_.deal.rest[round_.view(None, 0).opening.taken :])
    for seat, action in round_.actions[first:]:
        tile = next(drawn, None) if isinstance(action, Draw) else None
        steps.append(Step(seat, f"{action} {tile}" if tile else str(action)))
    lines = Lines((tuple(steps),)).go(0, len(steps) if at is None else at - first)
    study = Study(replace(start, boneyard=()), lines, seat_names(start.rules, names))
    return f"{PATH}?{write_link(study.completed())}"
