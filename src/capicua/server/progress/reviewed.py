"""A player's accuracy and luck, read from the reviews of their matches."""

import asyncio
from collections.abc import Sequence
from itertools import groupby

from pydantic import TypeAdapter
from sqlalchemy import exists, select

from capicua.progress.summary import ReviewedMatch
from capicua.review.report import Review, RoundReview
from capicua.server.db.database import AnyRow, Database
from capicua.server.db.schema import reviewed_rounds, reviews, seats, tables

LATEST = 30

_ROUNDS = TypeAdapter(tuple[RoundReview, ...])


async def reviewed_matches(db: Database, player_id: int) -> list[ReviewedMatch]:
    """The latest in which they had a choice to make, oldest first."""
    others = seats.alias()
    company = exists().where(others.c.table_id == seats.c.table_id, others.c.player_id != player_id)
    latest = (
        select(tables.c.code, tables.c.variant, seats.c.seat, seats.c.ended_at)
        .join_from(seats, tables)
        .join(reviews, reviews.c.code == tables.c.code)
        .where(seats.c.player_id == player_id, seats.c.result.is_not(None))
        # Among people, the computer may have played on for one who left.
        .where(seats.c.forfeited.is_(None) | ~company)
        .order_by(seats.c.ended_at.desc())
        .limit(LATEST)
        .subquery()
    )
    rounds = select(latest, reviewed_rounds.c.review).join_from(
        latest, reviewed_rounds, reviewed_rounds.c.code == latest.c.code
    )
    rows = await db.rows(rounds.order_by(latest.c.ended_at, latest.c.code))
    return await asyncio.to_thread(_summed_up, rows)


def _summed_up(rows: Sequence[AnyRow]) -> list[ReviewedMatch]:
    matches = []
    for (code, game, seat, at), rounds in groupby(rows, key=lambda row: tuple(row[:-1])):
        review = Review(_ROUNDS.validate_python([row.review for row in rounds]))
        own = review.performance(seat)
        if own.accuracy is not None:
            luck = round(((own.deal_luck or 0) + (own.draw_luck or 0)) / len(review.rounds), 1)
            mistakes = own.mistakes + own.blunders
            matches.append(ReviewedMatch(code, game, int(at), own.accuracy, luck, mistakes))
    return matches
