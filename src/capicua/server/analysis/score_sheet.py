"""What the score sheet's page shows of a record that has rounds without moves."""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.tiles import Tile
from capicua.i18n import Translator
from capicua.notation import Record
from capicua.notation.record.match import AnyRound
from capicua.notation.record.points import PointsRound
from capicua.server.analysis.replay_json import without_line


class Row(NamedTuple):
    round: AnyRound
    centre: Tile | None
    has_moves: bool
    reset: bool
    warnings: list[str]


def sheet_rows(_: Translator, record: Record) -> list[Row]:
    return [_row(_, record.rules.centre(each.number), each) for each in record.rounds]


def side_names(record: Record, seat_names: Sequence[str]) -> list[str]:
    sides = record.rules.sides
    return [" & ".join(seat_names[side::sides]) for side in range(sides)]


def _row(_: Translator, centre: Tile | None, round_: AnyRound) -> Row:
    if isinstance(round_, PointsRound):
        warnings = [without_line(_, each) for each in round_.warnings]
        return Row(round_, centre, False, round_.match.reset, warnings)
    return Row(round_, centre, True, bool(round_.result and round_.result.reset), [])
