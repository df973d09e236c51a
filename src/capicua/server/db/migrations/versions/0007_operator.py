"""Blocks, reports, operators and their log, invitations, the club, and the leaderboards."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")

# Whoever is on a leaderboard keeps their place.
RATINGS_SO_FAR = """
    INSERT INTO leaderboards (player_id, variant, mu, sigma, games)
    SELECT player_id, variant, mu, sigma, games FROM ratings
    JOIN players ON players.id = player_id AND username IS NOT NULL
"""


def upgrade() -> None:
    for flag in ("operator", "invited"):
        op.add_column(
            "players", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_table(
        "blocks",
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("blocked_id", Id, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "reports",
        sa.Column("id", Id, primary_key=True),
        sa.Column("reporter_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("table_code", sa.Text),
        sa.Column("chat", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "operator_log",
        sa.Column("id", Id, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("operator", sa.Text),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("player_id", Id),
        sa.Column("detail", sa.Text, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("uses", sa.Integer, nullable=False),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("revoked", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "club",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("notice", sa.Text, nullable=False),
    )
    op.create_table(
        "leaderboards",
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Index("ix_leaderboards_best", "variant", "mu"),
    )
    op.execute(RATINGS_SO_FAR)
