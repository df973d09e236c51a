"""Players, tables and their logs, ratings, chat, the queue, uploads and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.UniqueConstraint("username", name="uq_players_username"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", Id, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("host_id", Id, sa.ForeignKey("players.id")),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("clock", sa.Integer),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.UniqueConstraint("code", name="uq_tables_code"),
        sa.Index("ix_tables_host", "host_id", "status"),
    )
    op.create_table(
        "events",
        sa.Column("table_id", Id, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("action", sa.Text),
        sa.Column("action_id", sa.Text),
        sa.Column("data", sa.JSON),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        sa.Column("table_id", Id, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("side", sa.Integer, nullable=False),
        sa.Column("player_id", Id, sa.ForeignKey("players.id")),
        sa.Column("bot", sa.Text),
        sa.Column("ended_at", sa.Double),
        sa.Column("result", sa.Text),
        sa.Column("forfeited", sa.Text),
        sa.Column("score", sa.Integer),
        sa.Column("rounds", sa.Integer),
        sa.Column("rounds_won", sa.Integer),
        sa.Column("rating", sa.Integer),
        sa.Column("rating_change", sa.Integer),
        sa.Index("ix_seats_player", "player_id", "ended_at"),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Index("ix_ratings_board", "variant", "mu"),
    )
    op.create_table(
        "messages",
        sa.Column("id", Id, primary_key=True),
        sa.Column("table_id", Id, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("text", sa.Text),
        sa.Column("phrase", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tickets",
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id"), primary_key=True, autoincrement=False
        ),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("pairs", sa.Boolean, nullable=False),
        sa.Column("invite", sa.Text, index=True),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("entropy", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("table_code", sa.Text),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "reviews",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("wanted", sa.Integer, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
    )
    op.create_table(
        "reviewed_rounds",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("reviews.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("review", sa.JSON, nullable=False),
    )
