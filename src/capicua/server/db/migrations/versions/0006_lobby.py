"""Public tables, and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("public", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("tables", sa.Column("host_seen_at", sa.Double))
    op.create_index("ix_tables_public", "tables", ["public", "status"])
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sender_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("recipient_id", Id, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("clock", sa.Integer),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("entropy", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("table_code", sa.Text),
        sa.Column("dismissed", sa.Boolean, nullable=False),
    )
