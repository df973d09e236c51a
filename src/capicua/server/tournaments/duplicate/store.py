"""The SQL of duplicate rounds."""

from collections.abc import Sequence

from sqlalchemy import func, select

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import tables, tournament_entropy, tournament_tables
from capicua.server.tournaments.store import Reader, rows_of


async def fewest_played(db: Database, id: int, round: int) -> int | None:
    """How many deals the slowest match has finished. None when no match is running."""
    query = (
        select(func.min(tables.c.rounds_played))
        .join_from(tournament_tables, tables, tables.c.code == tournament_tables.c.code)
        .where(tournament_tables.c.tournament_id == id, tournament_tables.c.round == round)
        .where(tables.c.status != "finished")
    )
    fewest: int | None = (await db.rows(query))[0][0]
    return fewest


async def entropy(reader: Reader, id: int, round: int) -> Sequence[AnyRow]:
    """Each with its `entrant` and `place`, in the order in which they are mixed."""
    given = tournament_entropy.c
    query = select(tournament_entropy).where(given.tournament_id == id, given.round == round)
    return await rows_of(reader, query.order_by(given.entrant, given.place))


async def add_entropy(db: Database, transaction: Transaction, entropy: str, **slot: int) -> str:
    """Gives the entropy that stands, which is the first that was sent."""
    add = db.insert(tournament_entropy).on_conflict_do_nothing()
    await transaction.execute(add, slot | {"entropy": entropy})
    kept = await transaction.execute(select(tournament_entropy.c.entropy).filter_by(**slot))
    return str(kept.scalar_one())
