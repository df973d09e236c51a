"""A sheet as a `.dom` record, with a `Points` line for each round that is over."""

from collections.abc import Sequence

from capicua.core.match import PointsMatch
from capicua.notation import Record, write_record
from capicua.notation.record.points import PointsRound
from capicua.pad.sheet import Sheet
from capicua.pad.standings import standings


def sheet_record(sheet: Sheet, names: Sequence[str]) -> str:
    """The round in play is only a remark: a `Points` line would end it."""
    now, match = standings(sheet.rules, sheet.notes.rounds), PointsMatch.start(sheet.rules)
    rounds = []
    for row in now.rows:
        if row.over:
            match = match.add_round(row.points)
            rounds.append(PointsRound(points=row.points, match=match))
    text = write_record(Record(sheet.rules, tuple(names), tuple(rounds), sheet.header.date))
    if now.in_play and any(now.in_play.points):
        text += (
            f"\n# Round {now.in_play.number} so far: {', '.join(map(str, now.in_play.points))}\n"
        )
    return text
