"""Snapshots of long matches. A position tried again has no result, as it is no match."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "snapshots",
        sa.Column("table_id", Id, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
    events = sa.table("events", sa.column("table_id"), sa.column("seq"), sa.column("data", sa.JSON))
    seats = sa.table("seats", sa.column("table_id"), sa.column("result"))
    tried_again = sa.select(events.c.table_id).where(
        events.c.seq == 0, events.c.data["preface"].as_string().is_not(None)
    )
    op.execute(seats.update().where(seats.c.table_id.in_(tried_again)).values(result=None))
