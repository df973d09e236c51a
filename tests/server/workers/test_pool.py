"""Real worker processes, and what happens when they die."""

import asyncio
import multiprocessing
import os
from functools import partial
from operator import truediv

import psutil
import pytest

from capicua import Match, rules
from capicua.bots import bot
from capicua.server.workers import pool as worker_pool
from capicua.server.workers import process
from capicua.server.workers.pool import SearchFailed
from tests.support import jobs
from tests.support.clients import eventually, play

pytestmark = pytest.mark.anyio


@pytest.fixture
def pool(lite):
    return lite.services.workers.pool


@pytest.fixture
def loading(monkeypatch, tmp_path):
    """Sets how the first loads end. The search is not loaded, so workers start quickly."""

    def set_loads(**ends):
        load = partial(jobs.load, tmp_path / "loads", **ends)
        monkeypatch.setattr(process, "load_search", load)
        return lambda: len((tmp_path / "loads").read_text())

    return set_loads


def deaths(site):
    return site.services.context.metrics.registry.get_sample_value("capicua_worker_deaths_total")


async def test_a_worker_that_dies_at_work_or_idle_is_replaced(lite, pool, loading, tmp_path):
    loading()
    second = await pool.run(jobs.die, tmp_path / "job", 1)
    assert await pool.run(os.getpid) == second
    psutil.Process(second).kill()
    assert await pool.run(os.getpid) != second
    assert deaths(lite) == 2


async def test_a_worker_that_dies_warming_up_is_replaced(lite, pool, loading):
    loads = loading(deaths=1)
    await lite.services.workers.warm_up()
    assert deaths(lite) == 1
    warmed = loads()
    assert await pool.run(truediv, 1, 2) == 0.5
    assert loads() == warmed


async def test_a_stuck_worker_is_replaced(pool, loading, tmp_path, monkeypatch):
    loading()
    stuck = await pool.run(os.getpid)
    monkeypatch.setattr(worker_pool, "STUCK_SECONDS", 1)
    assert await pool.run(jobs.hang_once, tmp_path / "job") != stuck
    assert not psutil.pid_exists(stuck)


async def test_a_job_that_kills_every_worker_is_refused_for_a_while_and_no_other_is(
    lite, pool, loading, tmp_path, monkeypatch
):
    loading()
    monkeypatch.setattr(worker_pool, "MOST_TRIES", 2)
    for _ in range(2):
        with pytest.raises(SearchFailed):
            await pool.run(jobs.die, tmp_path / "job", 2)
    assert deaths(lite) == 2
    other = await pool.run(os.getpid)
    lite.clock.time += worker_pool.REFUSED_SECONDS
    assert await pool.run(jobs.die, tmp_path / "job", 2) == other


async def test_a_job_that_raises_keeps_its_worker(pool, loading):
    loading()
    worker = await pool.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await pool.run(truediv, 1, 0)
    assert await pool.run(os.getpid) == worker


async def test_the_network_stands_in_for_a_search_that_will_not_load(lite, pool, loading):
    loading(failures=2)
    ana = await lite.guest()
    code = (await ana.create("me", "bot:easy"))["code"]
    await ana.turn(code)
    [option] = (await ana.ok("GET", f"/tables/{code}/hint"))["options"]
    assert option.keys() == {"action", "reason"}
    match = Match.start(rules("block", lead="lot"), seed=1)
    view = match.view(match.turn)
    assert await lite.services.workers.choose("master", view, 0) == str(bot("network").choose(view))
    assert await pool.run(truediv, 1, 2) == 0.5


async def test_the_worker_that_compiled_is_replaced_and_none_outlives_the_pool(pool, loading):
    loads, others = loading(compiles=1), set(multiprocessing.active_children())
    worker = await pool.run(os.getpid)
    assert loads() == 2
    assert [each.pid for each in set(multiprocessing.active_children()) - others] == [worker]
    pool.close()
    assert not psutil.pid_exists(worker)


async def test_one_real_worker_serves_bots_hints_and_reviews_through_its_deaths(lite, pool):
    others, ana = set(multiprocessing.active_children()), await lite.guest()

    async def workers():
        return set(multiprocessing.active_children()) - others

    warming = asyncio.create_task(lite.services.workers.warm_up())
    (await eventually(workers)).pop().kill()
    await warming
    code = (await ana.create("me", "bot:expert", options={"hand_size": 5, "target": None}))["code"]
    await ana.turn(code)
    (await workers()).pop().kill()
    assert (await ana.ok("GET", f"/tables/{code}/hint"))["options"]
    await play(code, [ana])
    await ana.ok("POST", f"/replays/{code}/review")

    async def reviewed():
        return (await ana.ok("GET", f"/replays/{code}/review"))["status"] == "done"

    await eventually(reviewed)
    assert (len(await workers()), deaths(lite)) == (1, 2)
    assert not {"fastapi", "sqlalchemy"} & await pool.run(jobs.modules)
