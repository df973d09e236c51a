import asyncio
from collections import Counter

import pytest

from capicua import Match, rules
from capicua.server import limits
from capicua.server.services.lanes import Lanes
from capicua.server.services.thinkers import COSTS
from tests.support.clients import open_site

pytestmark = pytest.mark.anyio


async def served(lanes, jobs):
    """The order in which `jobs` get the worker, when all are waiting at once."""
    order = []

    async def job(lane, owner):
        async with lanes.turn(lane, owner):
            await asyncio.sleep(0)
            order.append((lane, owner))

    await asyncio.gather(*(job(*each) for each in jobs))
    return order


async def test_an_expert_passes_every_master_and_hint_that_is_waiting():
    jobs = [(lane, owner) for lane in ("master", "hint") for owner in range(16)]
    order = await served(Lanes(1, COSTS), [*jobs, ("expert", 0)])
    assert order.index(("expert", 0)) == 1


async def test_busy_lanes_share_the_time_and_an_idle_one_saves_none_up():
    lanes = Lanes(1, {"quick": 1, "slow": 10})
    await served(lanes, [("slow", 0)] * 50)
    order = await served(lanes, [("quick", 0)] * 100 + [("slow", 0)] * 10)
    assert Counter(lane for lane, _ in order[:55]) == {"quick": 51, "slow": 4}


async def test_one_players_many_tables_do_not_come_before_anothers_one():
    order = await served(Lanes(1, COSTS), [("master", "ana")] * 9 + [("master", "beto")])
    assert [owner for _, owner in order[:4]] == ["ana", "ana", "beto", "ana"]


async def test_no_worker_is_lost_to_work_that_fails_or_is_cancelled():
    lanes, inside = Lanes(2, COSTS), []

    async def hold(number):
        async with lanes.turn("hint", number):
            inside.append(number)
            await asyncio.Future()

    with pytest.raises(ZeroDivisionError):
        async with lanes.turn("hint", None):
            raise ZeroDivisionError
    tasks = [asyncio.create_task(hold(number)) for number in range(6)]
    await asyncio.sleep(0)
    assert (inside, lanes.waiting("hint")) == ([0, 1], 4)
    for number in (2, 0):
        tasks[number].cancel()
    await asyncio.wait([tasks[0], tasks[2]])
    await asyncio.sleep(0)
    assert (inside, lanes.waiting("hint")) == ([0, 1, 3], 2)
    for task in tasks:
        task.cancel()


async def test_a_full_lane_takes_no_new_table_and_a_move_that_is_due_waits(sqlite_url, monkeypatch):
    monkeypatch.setitem(limits.SEARCHES_WAITING, "master", 1)
    match, finish = Match.start(rules("block", lead="lot"), seed=1), asyncio.Event()

    async def run(work, level=None, view=None):
        if level == "master":
            await finish.wait()
        return level

    async with open_site(sqlite_url, search_workers=2) as site:
        ana, thinkers = await site.guest(), site.services.thinkers
        monkeypatch.setattr(thinkers, "run", run)
        waiting = (await ana.create("me", "open"))["code"]
        await thinkers.ready()
        busy = [
            asyncio.create_task(thinkers.choose("master", match.view(match.turn), n))
            for n in range(4)
        ]
        await asyncio.sleep(0)

        seats = {"variant": "block", "seats": ["me", "bot:master"]}
        assert "busy" in await ana.refused(429, "POST", "/tables", **seats)
        await ana.refused(429, "POST", f"/tables/{waiting}/seats", occupant="bot:master")
        await ana.post(waiting, "seats", occupant="bot:easy")
        late = asyncio.create_task(thinkers.choose("master", match.view(match.turn), 9))
        await asyncio.sleep(0)
        finish.set()

        assert await asyncio.gather(*busy, late) == ["master"] * 5
        await ana.ok("POST", "/tables", **seats)
