"""Players' progress, filled from their matches against the computer so far; puzzles' ratings."""

from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
LEVELS = ("random", "greedy", "easy", "medium", "hard", "expert", "master")
BATCH = 1000

# A player who has deleted their data has no name.
SEATS = sa.text("""
    SELECT tables.code, tables.variant, own.player_id, own.ended_at, own.result, rival.bot
    FROM seats AS own
    JOIN tables ON tables.id = own.table_id
    JOIN players ON players.id = own.player_id AND players.name <> ''
    JOIN seats AS rival ON rival.table_id = own.table_id AND rival.side <> own.side
    WHERE own.result IS NOT NULL AND own.table_id >= :first AND own.table_id < :first + :batch
    AND NOT EXISTS (
        SELECT 1 FROM seats AS other
        WHERE other.table_id = own.table_id AND other.seat <> own.seat AND other.bot IS NULL
    )
    ORDER BY own.table_id
""")


def upgrade() -> None:
    progress = op.create_table(
        "progress",
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("stored_at", sa.Double, nullable=False),
        sa.Column("entry", sa.JSON(none_as_null=True), nullable=False),
    )
    op.create_table(
        "daily_margins",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("margin", sa.Integer, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    connection = op.get_bind()
    last = connection.scalar(sa.text("SELECT max(id) FROM tables")) or 0
    for first in range(0, last + 1, BATCH):
        seats = connection.execute(SEATS, {"first": first, "batch": BATCH}).all()
        matches = groupby(seats, key=lambda seat: tuple(seat[:-1]))
        op.bulk_insert(progress, [_row(own, [r.bot for r in rivals]) for own, rivals in matches])


def _row(own: tuple[Any, ...], levels: list[str]) -> dict[str, object]:
    code, game, player_id, at, outcome = own
    level = max(levels, key=LEVELS.index)
    entry = dict(kind="match", key=code, at=int(at), game=game, level=level, outcome=outcome)
    return dict(player_id=player_id, kind="match", key=code, stored_at=at, entry=entry)
