"""Who may see what of a duplicate table, whose deals other tables may still be playing.

A table's JSON passes `check_may_watch`, and its record, proofs and replay pass `revealed`. Both
go by `Table.open_deals`, which is 0 until the server has looked, so a caller that forgets to look
shows nothing.
"""

from dataclasses import replace

from capicua.core.errors import CapicuaError
from capicua.i18n import N_
from capicua.table.state import Fixture, Reader, Table

_WHY = N_(
    "every table of this round plays the same deals, "
    "so each deal stays sealed until all of them have finished it"
)


class SealedError(CapicuaError):
    def __init__(self, fixture: Fixture | None = None) -> None:
        super().__init__(_WHY)
        self.fixture = fixture


def is_sealed(table: Table) -> bool:
    """Whether it has shown its players a deal that is not open, or may yet."""
    if table.setup.shared is None:
        return False
    dealt = table.match.round.number if table.match else 0
    return table.open_deals < (dealt if table.ending else table.rules.rounds or 1)


def check_may_watch(table: Table, reader: Reader | None) -> None:
    if is_sealed(table) and (reader is None or table.seat_held_by(reader.id) is None):
        raise SealedError(table.setup.fixture)


def check_open(table: Table, number: int) -> None:
    if is_sealed(table) and number > table.open_deals:
        raise SealedError(table.setup.fixture)


def revealed(table: Table) -> Table:
    """A whole table as far as its last open deal: no later tile, secret, score or result."""
    assert table.whole
    if not is_sealed(table) or table.match is None:
        return table
    rounds = table.match.rounds[: table.open_deals]
    match = replace(table.match, round=rounds[-1], rounds=rounds, winners=None) if rounds else None
    return replace(
        table,
        match=match,
        sheet=table.sheet[: len(rounds)],
        proofs=table.proofs[: len(rounds)],
        secret="",
        winners=None,
        ending=None,
        on_time=False,
    )
