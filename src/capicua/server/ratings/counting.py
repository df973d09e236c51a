"""Which rated matches move a leaderboard. Making up opponents, or using one up, gains nothing.

The leaderboard's page words these three rules:
1. Everyone at the table is a regular.
2. A round was played to its end. Leaving sooner counts only against whoever left.
3. It is one of the month's first few matches of that game between these opponents.
"""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import Select, func, select

from capicua.server.db.database import Transaction
from capicua.server.db.schema import players, seats, tables
from capicua.table.state import DAY, Table

REGULAR_DAYS = 3
REGULAR_OPPONENTS = 3
MATCHES_A_MONTH = 3

_own, _rival = seats.alias("own"), seats.alias("rival")
# A row for each two opponents in each rated match that had a whole round.
_MEETINGS = (
    select(_own.c.player_id, _rival.c.player_id.label("rival_id"))
    .join_from(_own, tables, tables.c.id == _own.c.table_id)
    .join(_rival, (_rival.c.table_id == _own.c.table_id) & (_rival.c.side != _own.c.side))
    .where(tables.c.rated, tables.c.status == "finished", _own.c.rating.is_not(None))
    .where(_own.c.rounds > 0)
)


async def counted_seats(transaction: Transaction, table: Table, ids: Sequence[int]) -> list[int]:
    """The seats for which the match that is ending counts. `ids` are its players, by seat."""
    now = table.changed_at
    if len((await transaction.execute(regulars(ids, now))).all()) < len(ids):
        return []
    month = datetime.fromtimestamp(now, UTC).replace(
        day=1, hour=0, minute=0, second=0, microsecond=0
    )
    often = (
        _MEETINGS.where(_own.c.player_id.in_(ids), _rival.c.player_id.in_(ids))
        .where(tables.c.variant == table.rules.variant, _own.c.ended_at >= month.timestamp())
        .group_by(_own.c.player_id, _rival.c.player_id)
        .having(func.count() >= MATCHES_A_MONTH)
    )
    side = {player_id: table.rules.side(seat) for seat, player_id in enumerate(ids)}
    if any(side[one] != side[other] for one, other in await transaction.execute(often)):
        return []
    return [n for n, seat in enumerate(table.seats) if table.sheet or seat.forfeited]


def regulars(ids: Sequence[int], now: float) -> Select[int]:
    """Accounts of some days' standing, which have met several other accounts in any game."""
    rival = players.alias("rival_player")
    met = (
        _MEETINGS.with_only_columns(_own.c.player_id)
        .join(rival, rival.c.id == _rival.c.player_id)
        .where(_own.c.player_id.in_(ids), rival.c.username.is_not(None))
        .group_by(_own.c.player_id)
        .having(func.count(rival.c.id.distinct()) >= REGULAR_OPPONENTS)
    )
    return select(players.c.id).where(
        players.c.id.in_(met),
        players.c.username.is_not(None),
        players.c.created_at <= now - REGULAR_DAYS * DAY,
    )
