"""Which tickets, and which seats at a rematch, stand only while a page polls."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column(
        "tickets", sa.Column("from_page", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "offers",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("player_id", Id, primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
