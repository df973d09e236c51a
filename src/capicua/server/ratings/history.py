"""Finished matches, read from the seats' index with no replay."""

from collections.abc import Collection, Sequence

from sqlalchemy import exists, func, select

from capicua.server.db.database import AnyRow, Database
from capicua.server.db.schema import players, seats, tables, tournament_tables

_own, _other, _other_table = tournament_tables.alias(), tournament_tables.alias(), tables.alias()
_ROUND_GOES_ON = exists().where(
    _own.c.code == tables.c.code,
    _other.c.tournament_id == _own.c.tournament_id,
    _other.c.round == _own.c.round,
    _other_table.c.code == _other.c.code,
    _other_table.c.status != "finished",
)
# A duplicate match's score tells of deals that other tables may still be playing.
_SHOWN = seats.c.result.is_not(None) & (tables.c.shared_deals.is_(None) | ~_ROUND_GOES_ON)


async def of_player(
    db: Database, player_id: int, before: float | None, limit: int
) -> Sequence[AnyRow]:
    """The player's own seats, latest first. An abandoned table has no result, and is left out."""
    query = (
        select(seats, tables.c.code, tables.c.variant, tables.c.rated)
        .join(tables)
        .where(seats.c.player_id == player_id, _SHOWN)
        .order_by(seats.c.ended_at.desc())
    )
    if before is not None:
        query = query.where(seats.c.ended_at < before)
    return await db.rows(query.limit(limit))


async def seats_at(db: Database, table_ids: Collection[int]) -> Sequence[AnyRow]:
    """Every seat at those tables."""
    query = select(seats, players.c.name, players.c.username).outerjoin(players)
    return await db.rows(query.where(seats.c.table_id.in_(table_ids)).order_by(seats.c.seat))


async def totals(db: Database, player_id: int) -> Sequence[AnyRow]:
    """By game, the most played first."""
    played = func.count().label("matches")
    return await db.rows(
        select(
            tables.c.variant,
            played,
            func.count().filter(seats.c.result == "win").label("wins"),
            func.count().filter(seats.c.result == "loss").label("losses"),
            func.count().filter(seats.c.result == "draw").label("draws"),
            func.count(seats.c.forfeited).label("forfeits"),
            func.sum(seats.c.rounds).label("rounds"),
            func.sum(seats.c.rounds_won).label("rounds_won"),
        )
        .join_from(seats, tables)
        .where(seats.c.player_id == player_id, _SHOWN)
        .group_by(tables.c.variant)
        .order_by(played.desc(), tables.c.variant)
    )


async def codes(db: Database, player_id: int) -> list[str]:
    """Of every table where the player has sat, oldest first."""
    query = select(tables.c.code).join(seats).where(seats.c.player_id == player_id)
    return [row.code for row in await db.rows(query.order_by(tables.c.id))]
