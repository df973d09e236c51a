import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from capicua.server.db.migrate import open_database
from capicua.server.db.schema import metadata
from capicua.server.errors import SetupError, Unavailable
from capicua.server.tables.store.events import Entry, EventStore, SeqConflict
from capicua.table.stored import StoredEvent
from tests.support.clients import first_action, on_turn

pytestmark = pytest.mark.anyio


async def test_the_migrations_make_the_schema(db_url):
    async with open_database(db_url) as db, db.write() as transaction:
        differences = await transaction.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    assert differences == []


async def test_sqlite_takes_one_server_and_no_schema_from_the_future(sqlite_url):
    async with open_database(sqlite_url, claim=True) as db:
        with pytest.raises(SetupError, match="another server"):
            async with open_database(sqlite_url, claim=True):
                pass
    with closing(sqlite3.connect(db.path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'next year'")
    with pytest.raises(SetupError, match="newer"):
        async with open_database(sqlite_url, claim=True):
            pass


async def test_waiting_moves_share_a_commit_and_a_stale_one_spoils_no_other(site, monkeypatch):
    ana, db = await site.guest(), site.services.context.db
    codes = [(await ana.create("me", "open"))["code"] for _ in range(5)]
    log, commits = EventStore(db), []
    ids = [(await log.table(code)).id for code in codes]
    write = db.write_at_once
    monkeypatch.setattr(db, "write_at_once", lambda work: commits.append(work) or write(work))

    def entry(table_id, seq):
        return Entry(table_id, StoredEvent(seq, "close", 0, None, None, None, {}), "finished", None)

    seqs = [1, 1, 0, 1, 1]
    appends = map(log.append, map(entry, ids, seqs))
    results = await asyncio.gather(*appends, return_exceptions=True)

    assert [isinstance(result, SeqConflict) for result in results] == [not seq for seq in seqs]
    assert await log.seqs(ids) == dict(zip(codes, seqs, strict=True))
    assert len(commits) == 1


async def test_a_move_whose_commit_went_unanswered_is_not_lost_or_doubled(site, monkeypatch):
    code, players = await site.friends()
    mover, table = await on_turn(code, players)
    log, move = site.services.event_log.store, first_action(table)
    append = log.append

    async def unanswered(entry):
        await append(entry)
        raise Unavailable("the database is not answering")

    with monkeypatch.context() as patch:
        patch.setattr(log, "append", unanswered)
        await mover.refused(503, "POST", f"/tables/{code}/actions", **move)

    assert (await mover.get(code))["seq"] == table["seq"] + 1
    assert (await mover.post(code, "actions", **move))["seq"] == table["seq"] + 1


async def test_a_due_table_is_leased_to_one_taker_at_a_time(site):
    code, _ = await site.friends(clock=10)
    log, late = site.services.event_log.store, site.clock() + 60
    taken = await asyncio.gather(*(log.lease_due(late, late + 3, 10) for _ in range(4)))
    assert sorted(taken) == [[], [], [], [code]]
    assert await log.lease_due(late + 4, late + 7, 10) == [code]
