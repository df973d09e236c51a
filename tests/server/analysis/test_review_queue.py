"""The review queue, shared by two real server processes on one real PostgreSQL."""

import asyncio

import psutil
import pytest
from sqlalchemy import select, update

from capicua import rules
from capicua.notation import write_record
from capicua.server.db import schema
from capicua.server.db.migrate import open_database
from tests.support.clients import eventually, remote
from tests.support.records import random_match, record_of
from tests.support.servers import Server

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def servers(cluster, tmp_path_factory):
    url, folder = cluster.new_database(), tmp_path_factory.mktemp("reviewers")
    pair = [Server(folder, url, rate_limits="off", search_workers=1) for _ in range(2)]
    try:
        for server in pair:
            server.start(wait=False)
        yield [server.ready() for server in pair]
    finally:
        for server in pair:
            server.kill()


@pytest.fixture
async def sites(servers):
    async with remote(servers[0].url) as east, remote(servers[1].url) as west:
        yield east, west


@pytest.fixture
async def db(servers):
    async with open_database(servers[0].db) as opened:
        yield opened


async def upload(site, seed):
    """Its code, and the numbers of its rounds."""
    record = record_of(random_match(rules("block", hand_size=3, target=20), seed, 400))
    assert len(record.rounds) > 1
    answer = await site.http.post("/api/v1/replays", content=write_record(record))
    return answer.json()["code"], [each.number for each in record.rounds]


async def finished(site, code):
    async def done():
        review = await site.passer_by.ok("GET", f"/replays/{code}/review")
        assert review["status"] != "failed"
        await asyncio.sleep(0.1)
        return review["status"] == "done" and review

    return await eventually(done)


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if "--multiprocessing-fork" in each.cmdline()]


async def test_both_servers_work_on_the_queue_and_each_round_is_kept_once(servers, sites, db):
    uploads = dict([await upload(sites[0], seed) for seed in (1, 4)])
    for site, code in zip(sites, uploads, strict=True):
        await site.passer_by.ok("POST", f"/replays/{code}/review")
    await asyncio.gather(
        *(s.passer_by.ok("POST", f"/replays/{code}/review") for code in uploads for s in sites)
    )
    for code, numbers in uploads.items():
        east, west = [await finished(site, code) for site in sites]
        assert east == west
        assert [each["number"] for each in east["rounds"]] == numbers
    assert len(await db.rows(select(schema.reviewed_rounds))) == sum(map(len, uploads.values()))
    assert [row.due_at for row in await db.rows(select(schema.reviews))] == [None, None]
    # A server starts a worker only when it has taken a round.
    assert [len(workers(server)) for server in servers] == [1, 1]


async def test_the_round_of_a_killed_server_is_taken_up_by_the_other(servers, sites, db):
    (east, west), reviews = sites, schema.reviews
    code, numbers = await upload(east, 5)
    mine = reviews.c.code == code

    async def leased():
        return (await db.row(select(reviews).where(mine))).tries

    # The other is down meanwhile, so that it is known which server has the round.
    servers[1].kill()
    await east.passer_by.ok("POST", f"/replays/{code}/review")
    await eventually(leased)
    (orphan,) = await eventually(lambda: asyncio.to_thread(workers, servers[0]))
    servers[0].kill()
    await asyncio.to_thread(servers[1].start)
    review = await west.passer_by.ok("GET", f"/replays/{code}/review")
    assert review["status"] == "working"

    # Rather than wait for the lease to run out.
    async with db.write() as transaction:
        await transaction.execute(update(reviews).where(mine).values(due_at=0))
    assert [each["number"] for each in (await finished(west, code))["rounds"]] == numbers
    await eventually(lambda: asyncio.to_thread(ended, orphan))


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
