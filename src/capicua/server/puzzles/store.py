"""The puzzles' ratings on this server, and the reviews in which a player's mistakes are found."""

from collections.abc import Sequence

from sqlalchemy import select, update

from capicua.progress.rating import after_try
from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import events, puzzle_ratings, reviewed_rounds, reviews, seats, tables

# The shipped rating weighs as much as this many tries, so that no one player swings it.
PRIOR_TRIES = 20
LATEST_MATCHES = 30


async def ratings(db: Database) -> dict[str, float]:
    rows = await db.rows(select(puzzle_ratings.c.puzzle, puzzle_ratings.c.rating))
    return {row.puzzle: row.rating for row in rows}


async def rate(
    db: Database, transaction: Transaction, puzzle: str, shipped: int, solver: int, solved: bool
) -> None:
    """Counting the try locks the row, so that tries on several servers take turns."""
    first = db.insert(puzzle_ratings).values(puzzle=puzzle, rating=shipped, tries=1)
    counted = first.on_conflict_do_update(
        index_elements=["puzzle"], set_={"tries": puzzle_ratings.c.tries + 1}
    )
    row = (await transaction.execute(counted.returning(puzzle_ratings))).one()
    rating = after_try(row.rating, PRIOR_TRIES + row.tries - 1, solver, not solved)
    await transaction.execute(
        update(puzzle_ratings).where(puzzle_ratings.c.puzzle == puzzle).values(rating=rating)
    )


async def reviewed(
    db: Database, player_id: int, code: str = "", game: str = ""
) -> Sequence[AnyRow]:
    """The reviewed rounds of the player's latest matches, latest first, each with their seat."""
    own = (
        select(tables.c.id, tables.c.code, seats.c.seat)
        .select_from(tables.join(seats).join(reviews, reviews.c.code == tables.c.code))
        .where(seats.c.player_id == player_id)
    )
    if code:
        own = own.where(tables.c.code == code)
    if game:
        own = own.where(tables.c.variant == game)
    latest = own.order_by(tables.c.id.desc()).limit(LATEST_MATCHES).subquery()
    return await db.rows(
        select(latest.c.code, latest.c.seat, reviewed_rounds.c.review)
        .join_from(latest, reviewed_rounds, reviewed_rounds.c.code == latest.c.code)
        .order_by(latest.c.id.desc(), reviewed_rounds.c.place)
    )


async def kind_of_action(db: Database, table_id: int, place: int) -> str | None:
    """Of the event that made a match's action, counted from 0."""
    made = select(events.c.kind).where(events.c.table_id == table_id, events.c.action.is_not(None))
    row = await db.row(made.order_by(events.c.seq).offset(place).limit(1))
    return str(row.kind) if row else None
