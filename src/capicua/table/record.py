"""A table's match as a `.dom` record."""

from dataclasses import replace
from datetime import UTC, datetime

from capicua.notation import Record, write_record
from capicua.table.bot_seats import record_name
from capicua.table.seal import revealed
from capicua.table.state import Table

TAKEN_BACK = "Note: Moves were taken back in this match."


def table_record(table: Table) -> str:
    """The finished rounds only: the round in play is still secret."""
    table = revealed(table)
    rounds = table.match.rounds if table.match else ()
    names = [
        seat.person.shown if seat.person else record_name(seat.bot) if seat.bot else "open"
        for seat in table.seats
    ]
    quitters = [(s.forfeited_at, n) for n, s in enumerate(table.seats) if s.forfeited_at]
    record = Record.of(
        table.rules,
        rounds,
        names,
        date=datetime.fromtimestamp(table.changed_at, UTC).date().isoformat(),
        forfeits=[seat for _, seat in sorted(quitters)] if table.winners is not None else (),
    )
    proved = (each.proved_by(table.proofs[each.number - 1]) for each in record.played)
    text = write_record(replace(record, rounds=tuple(proved), on_time=table.on_time))
    return text.replace("\n", f"\n{TAKEN_BACK}\n", 1) if table.taken_back else text
