"""What can be replayed: a table's finished rounds, or a record that someone has brought."""

from typing import NamedTuple

from capicua.notation import Record, RecordedRound
from capicua.server.errors import NotFound
from capicua.table.seal import check_open, revealed
from capicua.table.state import Reader, Table


class Replay(NamedTuple):
    code: str
    record: Record
    table: Table | None
    """Where it was played, if it was here. It holds secrets: show only the record."""

    @classmethod
    def of_table(cls, table: Table) -> "Replay":
        """Its finished rounds, which may be none. One in play or cut short stays secret."""
        table = revealed(table)
        rounds = table.match.rounds if table.match else ()
        seats = [str(seat) for seat in range(len(table.seats))]
        return cls(table.code, Record.of(table.rules, rounds, seats), table)

    @property
    def finished(self) -> int:
        """How many rounds with moves are over. An upload's last may not be."""
        return sum(round_.ending is not None for round_ in self.record.played)

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.table.winners if self.table else self.record.winners

    @property
    def on_time(self) -> bool:
        return (self.table or self.record).on_time

    @property
    def forfeits(self) -> tuple[int, ...]:
        if self.table:
            return tuple(number for number, seat in enumerate(self.table.seats) if seat.forfeited)
        return self.record.forfeits

    def first_seat(self, player: Reader | None) -> int:
        """Whose view to begin with: the reader's own, else the first hand that is known."""
        if self.table and (own := self.table.seat_of(player)) is not None:
            return own
        seats = range(self.record.rules.players)
        return next((seat for seat in seats if self.record.played[0].knows(seat, 0)), 0)

    def round(self, number: int) -> RecordedRound:
        for round_ in self.record.rounds:
            if round_.number != number:
                continue
            if not isinstance(round_, RecordedRound):
                raise NotFound("round {number} has no moves, only its points", number=number)
            return round_
        if self.table:
            check_open(self.table, number)
        raise NotFound("this match has no such round")
