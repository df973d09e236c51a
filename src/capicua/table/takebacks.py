"""Taking back a move, for one person against the computer.

Only the round in play can be undone. Once it ends, its hands and its deal's secret are shown and
the next is dealt, so it stands.
"""

from capicua.core.errors import IllegalActionError
from capicua.table.events import TookBack
from capicua.table.state import Table


def offers_takebacks(table: Table) -> bool:
    return table.practice and not table.setup.rated and not table.setup.no_takebacks


def taking_back(table: Table, seat: int, seq: int, now: float) -> TookBack:
    """`seq` names the action, so a request that comes twice takes back only one, and the
    computer's replies since then do not matter."""
    if not offers_takebacks(table):
        raise IllegalActionError("moves cannot be taken back at this table")
    if table.ending:
        raise IllegalActionError("the match is over")
    if not table.chosen:
        raise IllegalActionError("only a choice of the round in play can be taken back")
    if seq != table.chosen[-1].seq:
        raise IllegalActionError("the table has moved on; look again")
    return TookBack(seq=table.seq + 1, at=now, seat=seat, moves=table.chosen[-1].moves)
