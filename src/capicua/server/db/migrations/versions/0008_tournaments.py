"""Tournaments and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", Id, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("organiser_id", Id, sa.ForeignKey("players.id"), index=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("starts_at", sa.Double),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Index("ix_tournaments_listed", "listed", "status"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tournament_events",
        sa.Column("tournament_id", Id, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("data", sa.JSON(none_as_null=True), nullable=False),
    )
    op.create_table(
        "tournament_players",
        sa.Column("tournament_id", Id, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True, index=True),
    )
    op.create_table(
        "tournament_tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("tournament_id", Id, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
    )
