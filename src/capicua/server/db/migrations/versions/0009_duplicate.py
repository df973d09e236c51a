"""Duplicate deals."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("tables", sa.Column("shared_deals", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("rounds_played", sa.Integer))
    op.create_table(
        "tournament_entropy",
        sa.Column("tournament_id", Id, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entrant", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entropy", sa.Text, nullable=False),
    )
