"""Creates every table, whatever feature asks for it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from capicua.core.rules import Rules
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.db.database import Transaction
from capicua.server.errors import TooMany
from capicua.server.tables.cache import TableCache
from capicua.server.workers.service import Workers
from capicua.table.codes import new_code
from capicua.table.deals import StartPosition
from capicua.table.events import Occupant, Opened
from capicua.table.shared_deals import SharedDeals
from capicua.table.state import Fixture, Schedule, Setup, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class TablePlan:
    rules: Rules
    seats: Sequence[Occupant]
    secret: str
    """Of the first deal. It has been promised to the players."""
    host_id: int | None = None
    clock: int | None = None
    rated: bool = False
    public: bool = False
    position: StartPosition | None = None
    rematch_of: str | None = None
    fixture: Fixture | None = None
    schedule: Schedule | None = None
    shared: SharedDeals | None = None
    code: str = field(default_factory=new_code)


class Opener:
    def __init__(self, context: Context, cache: TableCache, workers: Workers) -> None:
        self.context = context
        self.cache = cache
        self.log = cache.event_log
        self.workers = workers

    async def open(self, transaction: Transaction, plan: TablePlan) -> Table:
        """Admit the table and write it. Where it has a host, call it `acting` for them."""
        await self._admit(transaction, plan)
        now, rules = self.context.now(), plan.rules
        table_id = await self.log.store.add_table(
            transaction,
            code=plan.code,
            host_id=plan.host_id,
            variant=rules.variant,
            rules=rules.as_dict(),
            clock=plan.clock,
            rated=plan.rated,
            public=plan.public,
            # The seats at a rematch are not on offer, so the lobby never sees its host.
            host_seen_at=now if plan.public and plan.host_id and not plan.rematch_of else None,
            shared_deals=plan.shared,
            status="waiting",
            seq=-1,
            changed_at=now,
        )
        setup = Setup(table_id, plan.code, rules, plan.host_id, plan.clock, plan.rated)
        setup = setup._replace(public=plan.public, fixture=plan.fixture, shared=plan.shared)
        event = Opened(
            seq=0,
            at=now,
            seats=dict(enumerate(plan.seats)),
            secret=plan.secret,
            position=plan.position,
            rematch_of=plan.rematch_of,
            schedule=plan.schedule,
        )
        table = await self.log.write_in(transaction, Table(setup=setup), event)
        self.context.db.after_commit(transaction, lambda: self._opened(table))
        return table

    async def _admit(self, transaction: Transaction, plan: TablePlan) -> None:
        self.workers.check_seatable((seat.bot for seat in plan.seats if seat.bot), plan.host_id)
        if plan.host_id is None or not self.context.limiter.enabled:
            return
        if await self.log.store.count_hosted(transaction, plan.host_id) >= limits.OPEN_TABLES:
            raise TooMany(
                "you have {limit} unfinished tables; finish or resign one first",
                limit=limits.OPEN_TABLES,
            )

    def _opened(self, table: Table) -> None:
        logger.info("table opened", extra={"table": table.setup.id, "variant": table.rules.variant})
        self.cache.add_opened(table)
