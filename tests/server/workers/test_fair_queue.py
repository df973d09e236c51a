import asyncio
from collections import Counter

import pytest

from capicua.server.workers.fair_queue import FairQueue
from capicua.server.workers.service import COSTS

pytestmark = pytest.mark.anyio


async def served(lanes, jobs):
    """The order in which `jobs` get the worker, when all are waiting at once."""
    order = []

    async def job(lane, owner):
        await lanes.acquire(lane, owner)
        await asyncio.sleep(0)
        order.append((lane, owner))
        lanes.release()

    await asyncio.gather(*(job(*each) for each in jobs))
    return order


async def test_an_expert_passes_every_master_hint_and_review_that_is_waiting():
    jobs = [(lane, owner) for lane in ("master", "hint", "review") for owner in range(16)]
    order = await served(FairQueue(1, COSTS), [*jobs, ("expert", 0)])
    assert order.index(("expert", 0)) == 1


async def test_busy_lanes_share_the_time_and_an_idle_one_saves_none_up():
    lanes = FairQueue(1, {"quick": 1, "slow": 10})
    await served(lanes, [("slow", 0)] * 50)
    order = await served(lanes, [("quick", 0)] * 100 + [("slow", 0)] * 10)
    assert Counter(lane for lane, _ in order[:55]) == {"quick": 51, "slow": 4}


async def test_one_players_many_tables_do_not_come_before_anothers_one():
    order = await served(FairQueue(1, COSTS), [("master", "ana")] * 9 + [("master", "beto")])
    assert [owner for _, owner in order[:4]] == ["ana", "ana", "beto", "ana"]


async def test_no_worker_is_lost_to_a_job_cancelled_before_or_as_it_is_called():
    lanes = FairQueue(2, COSTS)
    tasks = [asyncio.create_task(lanes.acquire("hint", number)) for number in range(6)]
    await asyncio.sleep(0)
    assert lanes.owners("hint") == 4
    tasks[4].cancel()
    await asyncio.wait([tasks[4]])
    assert (lanes.owners("hint"), lanes.waiting("hint", 4)) == (3, 0)
    lanes.release()
    tasks[2].cancel()
    await tasks[3]
    assert not tasks[5].done()
    lanes.release()
    await tasks[5]
