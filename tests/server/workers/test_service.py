"""Who gets the search when it is busy, and what a server without it says."""

import asyncio
import sys
from types import SimpleNamespace

import pytest

from capicua import Match, rules, search
from capicua.bots import bot
from capicua.server import limits
from capicua.server.workers import process
from capicua.server.workers.pool import WorkerPool
from tests.support.clients import eventually, open_site, play, remote
from tests.support.records import WHOLE
from tests.support.servers import CAPICUA, serve
from tests.support.site import Page

pytestmark = pytest.mark.anyio

MATCH = Match.start(rules("block", lead="lot"), seed=1)
VIEW = MATCH.view(MATCH.turn)
MASTER = {"variant": "block", "seats": ["me", "bot:master"]}


@pytest.fixture
async def busy(sqlite_url, monkeypatch):
    """A server with one worker, which answers nothing until `finish` is set."""
    finish, jobs = asyncio.Event(), []

    async def run(_, work, *args):
        jobs.append(args[0] if work is process.choose else work.__name__)
        await finish.wait()
        return str(args[1].legal_actions()[0]) if work is process.choose else ((), {})

    monkeypatch.setattr(WorkerPool, "run", run)
    async with open_site(sqlite_url, search_workers=1) as site:
        workers = site.services.workers

        async def queued(kind, count):
            async def reached():
                return sum(map(len, workers._queue._kinds[kind].waiting.values())) == count

            await eventually(reached)

        yield SimpleNamespace(site=site, workers=workers, finish=finish, jobs=jobs, queued=queued)


async def hint_path(player):
    code = (await player.create("me", "bot:easy"))["code"]
    await player.turn(code)
    return f"/tables/{code}/hint"


async def test_thirty_hints_at_once_are_all_answered(busy):
    players = [await busy.site.guest() for _ in range(30)]
    paths = [await hint_path(player) for player in players]
    asked = asyncio.gather(*(p.ok("GET", path) for p, path in zip(players, paths, strict=True)))
    await busy.queued("hint", 29)
    busy.finish.set()
    assert len(await asked) == len(busy.jobs) == 30


async def test_one_guest_fills_the_hint_lane_for_nobody_else(busy, monkeypatch):
    monkeypatch.setitem(limits.SEARCHES_WAITING, "hint", 5)
    ana, beto = await busy.site.guest(), await busy.site.guest()
    hers, his = await hint_path(ana), await hint_path(beto)
    flood = asyncio.gather(*(ana.ok("GET", hers) for _ in range(6)))
    await busy.queued("hint", 5)
    await ana.refused(429, "GET", hers)
    one = asyncio.create_task(beto.ok("GET", his))
    await busy.queued("hint", 6)
    busy.finish.set()
    await asyncio.gather(flood, one)


async def test_one_guest_fills_the_master_lane_for_nobody_else(busy, monkeypatch):
    monkeypatch.setitem(limits.SEARCHES_WAITING, "master", 2)
    ana, beto = await busy.site.guest(), await busy.site.guest()
    her_id = (await busy.site.services.players.by_token(ana.token)).id
    flood = asyncio.gather(*(busy.workers.choose("master", VIEW, her_id) for _ in range(20)))
    await busy.queued("master", 19)
    seats = f"/tables/{(await ana.create('me', 'open'))['code']}/seats"
    assert "busy" in await ana.refused(429, "POST", seats, occupant="bot:master")
    await beto.ok("POST", "/tables", **MASTER)
    busy.finish.set()
    await flood


async def test_a_full_lane_takes_no_new_seat_and_master_still_makes_its_own_moves(
    busy, monkeypatch
):
    monkeypatch.setitem(limits.SEARCHES_WAITING, "master", 2)
    ana = await busy.site.guest()
    waiting = (await ana.create("me", "open"))["code"]
    options = {"lead": "lot", "hand_size": 14, "target": None}
    code = (await ana.ok("POST", "/tables", **MASTER, options=options))["code"]
    others = asyncio.gather(*(busy.workers.choose("master", VIEW, -n) for n in range(3)))
    playing = asyncio.create_task(play(code, [ana]))
    await busy.queued("master", 3)

    assert "busy" in await ana.refused(429, "POST", "/tables", **MASTER)
    await ana.refused(429, "POST", f"/tables/{waiting}/seats", occupant="bot:master")
    await ana.post(waiting, "seats", occupant="bot:easy")
    seq = (await ana.get(code))["seq"]
    busy.site.clock.time += 600
    await busy.site.services.scheduler.sweep()
    assert (await ana.get(code))["seq"] == seq

    busy.finish.set()
    await asyncio.gather(others, playing)
    assert set(busy.jobs) == {"master"}
    await ana.ok("POST", "/tables", **MASTER)


async def test_the_hints_of_a_closed_page_are_not_worked_out(busy):
    ana = await busy.site.guest()
    path = await hint_path(ana)
    async with remote((await busy.site.socket_url()).replace("ws", "http", 1)) as page:
        asked = [asyncio.create_task(ana.at(page).ok("GET", path)) for _ in range(5)]
        await busy.queued("hint", 4)
        for each in asked:
            each.cancel()
        await busy.queued("hint", 0)

        # The one that had begun still has the worker.
        later = asyncio.create_task(ana.at(page).ok("GET", path))
        await busy.queued("hint", 1)
        busy.finish.set()
        await later
    assert busy.jobs == ["hint", "hint"]


async def test_a_thinking_bot_holds_up_no_other_table(busy):
    ana = await busy.site.guest()
    slow = asyncio.gather(*(busy.workers.choose("master", VIEW, 0) for _ in range(2)))
    await busy.queued("master", 1)
    other = await ana.create("me", "bot:hard", options={"target": None})
    assert (await play(other["code"], [ana]))["status"] == "finished"
    busy.finish.set()
    await slow


async def test_without_numba_the_network_plays_and_hints_and_a_review_says_what_is_missing(
    busy, monkeypatch, caplog
):
    site, ana = busy.site, await busy.site.guest()
    begun = (await ana.create("me", "bot:master", options={"lead": "lot", "hand_size": 14}))["code"]
    monkeypatch.setattr(search, "available", lambda: False)
    busy.finish.set()
    await busy.workers.warm_up()
    assert "the search is off" in caplog.text

    waiting = (await ana.create("me", "open"))["code"]
    played = (await ana.create("me", "bot:hard", options={"target": None}))["code"]
    assert (await play(played, [ana]))["status"] == "finished"
    upload = (await site.http.post("/api/v1/replays", content=WHOLE, headers=ana.headers)).json()
    for code in (played, upload["code"]):
        path = f"/replays/{code}/review"
        assert "need Numba" in await ana.refused(422, "POST", path)
        assert "necesitan Numba" in await ana.refused(422, "POST", f"{path}?lang=es")
    seated = await ana.ok("POST", f"/tables/{waiting}/seats", occupant="bot:expert")
    assert seated["seats"][1]["bot"] == "network"
    legal = (await ana.turn(begun))["view"]["legal_actions"]
    hint = await ana.ok("GET", f"/tables/{begun}/hint")
    assert (hint["options"][0]["action"] in legal, bool(hint["tiles"])) == (True, True)
    assert await busy.workers.choose("master", VIEW, 0) == str(bot("network").choose(VIEW))
    form = Page(await site.http.get("/?level=master"))
    assert (len(form.all("input", name="level")), form.fields["level"]) == (4, "network")
    await ana.ok("GET", f"/replays/{played}/rounds/1")
    await ana.ok("POST", f"/replays/{played}/tables", round=1, at=1)
    await ana.post(begun, "resign")


async def test_a_real_server_that_cannot_import_numba_starts_and_plays(tmp_path):
    command = [sys.executable, "-c", f"import sys; sys.modules['numba'] = None; {CAPICUA[-1]}"]
    with serve(tmp_path, command=command, warm_up="on") as server:
        async with remote(server.url) as site:
            ana = await site.guest()
            code = (await ana.create("me", "bot:master", options={"target": None}))["code"]
            assert (await play(code, [ana]))["status"] == "finished"
            for page in ("/", f"/t/{code}", f"/replay/{code}", f"/api/v1/replays/{code}/review"):
                assert (await site.http.get(page)).status_code == 200
    assert "the search is off" in server.output()
    assert "Traceback" not in server.output()
