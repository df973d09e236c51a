"""Replays, reviews and hints, through the API."""

import asyncio
from functools import partial
from unittest.mock import AsyncMock

import pytest

from capicua import Match, rules
from capicua.notation import read_record, write_record
from capicua.review.match import collect_review, review_round, round_tasks
from capicua.server import limits
from capicua.server.analysis import reviews
from capicua.server.analysis.store import reviews as store
from capicua.server.workers.pool import SearchFailed, WorkerPool
from tests.support.clients import PATIENCE, eventually, open_site, play
from tests.support.records import NOTED, WHOLE, as_noted_by, random_match, record_of

pytestmark = pytest.mark.anyio

MATCH = record_of(random_match(rules("block", hand_size=4, target=20), 4, 400))
TEXT = write_record(MATCH)
EFFORT = 0.02


@pytest.fixture(autouse=True)
def reviewed(monkeypatch):
    """The rounds that were reviewed. The search runs briefly and here, not in a new process."""
    numbers = []

    async def run(_, work, *args):
        if work is collect_review:
            numbers.append(args[0].number)
        return await asyncio.to_thread(work, *args)

    monkeypatch.setattr(WorkerPool, "run", run)
    monkeypatch.setattr(reviews, "round_tasks", partial(round_tasks, effort=EFFORT))
    return numbers


async def upload(site, text):
    content = text if isinstance(text, bytes) else text.encode()
    site.http.cookies.clear()
    return await site.http.post("/api/v1/replays", content=content)


async def brought(site, text=TEXT):
    return f"/replays/{(await upload(site, text)).json()['code']}"


async def settled(site, path, status="done"):
    async def ready():
        review = await site.passer_by.ok("GET", f"{path}/review")
        return review["status"] == status and review

    return await eventually(ready)


async def test_an_upload_is_replayed_reviewed_once_and_given_back(site, reviewed):
    path, reader = await brought(site), site.passer_by
    assert await brought(site, TEXT.encode("utf-16")) == path
    steps = (await reader.ok("GET", f"{path}/rounds/2"))["steps"]
    assert len(steps) == len(MATCH.rounds[1].actions) + 1
    assert steps[0]["hands"] == [list(map(str, hand)) for hand in MATCH.rounds[1].deal.hands]
    assert read_record((await reader.ask("GET", f"{path}/record")).content) == MATCH

    assert (await reader.ok("GET", f"{path}/review"))["status"] == "none"
    await asyncio.gather(*(reader.ok("POST", f"{path}/review") for _ in range(3)))
    review = await settled(site, path)
    assert await reader.ok("POST", f"{path}/review") == review
    assert (
        reviewed
        == [each.number for each in MATCH.rounds]
        == [r["number"] for r in review["rounds"]]
    )
    assert review["players"][0]["accuracy"] > 0
    assert await reader.ok("GET", f"{path}/review?lang=es") != review


async def test_a_wrong_record_is_refused_with_its_line_in_the_readers_language(lite):
    wrong = WHOLE.replace("José: 3-1", "José: 5-5")
    assert (await upload(lite, wrong)).json()["detail"].startswith("line 10, 'José: 5-5'")
    lite.http.headers["Accept-Language"] = "es"
    assert (await upload(lite, wrong)).json()["detail"].startswith("línea 10")
    for junk, status in ((b"", 422), (b"\0\xff" * 9, 422), (b"#" * (limits.BODY_BYTES + 1), 413)):
        assert (await upload(lite, junk)).status_code == status
    await lite.passer_by.refused(404, "GET", f"/replays/{'0' * 20}")


async def test_nothing_of_a_round_in_play_is_replayed_reviewed_or_exported(lite, reviewed):
    code, players = await lite.friends(options={"target": 500})
    path, ana = f"/replays/{code}", players[0]
    for method, part in (
        ("GET", ""),
        ("GET", "/rounds/1"),
        ("GET", "/record"),
        ("POST", "/review"),
    ):
        await ana.refused(409, method, path + part)
    await play(code, players, until=lambda t: t["view"]["round"] == 2 and t["view"]["moves"][2:])
    # Resigning leaves the second round unfinished for good.
    for _ in range(2):
        assert len((await ana.ok("GET", path))["rounds"]) == 1
        await ana.refused(404, "GET", f"{path}/rounds/2")
        await ana.refused(404, "POST", f"{path}/tables", round=2, at=1)
        assert len(read_record((await ana.ask("GET", f"{path}/record")).content).rounds) == 1
        await ana.ok("POST", f"{path}/review")
        await settled(lite, path)
        await ana.post(code, "resign")
    assert reviewed == [1]


async def test_an_uploaded_round_that_is_not_over_is_replayed_but_not_reviewed(lite):
    path = await brought(lite, NOTED)
    last = (await lite.passer_by.ok("GET", f"{path}/rounds/1"))["steps"][-1]
    assert last["hands"][1] == [None] * 7
    assert "finished" in await lite.passer_by.refused(409, "POST", f"{path}/review")
    await (await lite.guest()).refused(422, "POST", f"{path}/tables", round=1, at=3)


async def test_a_review_grows_with_its_match(lite, reviewed):
    code, players = await lite.friends(options={"target": 500, "hand_size": 3})
    for number in (2, 3):
        await play(code, players, until=lambda table, n=number: table["view"]["round"] == n)
        await players[0].ok("POST", f"/replays/{code}/review")
        assert (await settled(lite, f"/replays/{code}"))["total"] == number - 1
    assert reviewed == [1, 2]


async def test_a_review_carries_on_after_a_restart(db_url, reviewed, monkeypatch):
    working = WorkerPool.run

    async def stall(self, work, round_, *args):
        if work is collect_review and round_.number == 2:
            stalled.set()
            await asyncio.Event().wait()
        return await working(self, work, round_, *args)

    stalled = asyncio.Event()
    monkeypatch.setattr(WorkerPool, "run", stall)
    async with open_site(db_url) as site:
        path = await brought(site)
        await site.passer_by.ok("POST", f"{path}/review")
        await asyncio.wait_for(stalled.wait(), PATIENCE)
        assert len((await settled(site, path, "working"))["rounds"]) == 1
    monkeypatch.setattr(WorkerPool, "run", working)
    async with open_site(db_url) as site:
        if site.services.context.db.shared:
            await site.services.reviews.work()
            assert reviewed == [1]
            site.clock.time += 2 * reviews.LEASE_SECONDS
        await site.services.reviews.work()
        await settled(site, path)
    assert reviewed == [each.number for each in MATCH.rounds]


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
async def test_two_servers_review_each_round_once(db_url, reviewed):
    async with open_site(db_url) as one, open_site(db_url, one.clock) as other:
        path = await brought(one)
        await asyncio.gather(*(s.passer_by.ok("POST", f"{path}/review") for s in (one, other)))
        assert await settled(one, path) == await settled(other, path)
    assert reviewed == [each.number for each in MATCH.rounds]


async def test_a_review_in_steps_is_the_librarys_and_a_move_waits_for_one_step(
    sqlite_url, monkeypatch
):
    working, order, moves = WorkerPool.run, [], []
    match = Match.start(rules("block", lead="lot"), seed=1)
    view = match.view(match.turn)

    async def run(self, work, *args):
        order.append("move" if args[0] == "expert" else "step")
        if order == ["step"]:
            moves.append(asyncio.create_task(site.services.workers.choose("expert", view, 0)))
        return await working(self, work, *args)

    monkeypatch.setattr(WorkerPool, "run", run)
    async with open_site(sqlite_url, search_workers=1) as site:
        path = await brought(site)
        await site.passer_by.ok("POST", f"{path}/review")
        await settled(site, path)
        replay = await site.services.replays.get(path.split("/")[-1])
        rounds = (await site.services.reviews.progress(replay)).review.rounds
    assert order[:3] == ["step", "move", "step"]
    assert rounds == tuple(review_round(each, True, EFFORT) for each in MATCH.rounds)


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
async def test_a_busy_server_keeps_its_round_however_long_it_takes(db_url, reviewed, monkeypatch):
    working, finish = WorkerPool.run, asyncio.Event()

    async def slow(self, *job):
        if self is one.services.workers.pool:
            await finish.wait()
        return await working(self, *job)

    async def leased():
        state = await store.state(one.services.context.db, path.split("/")[-1])
        return state.due_at > one.clock.time + reviews.LEASE_SECONDS / 2

    monkeypatch.setattr(WorkerPool, "run", slow)
    monkeypatch.setattr(reviews, "RENEW_SECONDS", 0.02)
    async with open_site(db_url) as one, open_site(db_url, one.clock) as other:
        path = await brought(one, WHOLE)
        await one.passer_by.ok("POST", f"{path}/review")
        await eventually(leased)
        one.clock.time += 10 * reviews.LEASE_SECONDS
        await eventually(leased)
        await other.services.reviews.work()
        assert reviewed == []
        finish.set()
        await settled(other, path)
    assert reviewed == [1]


@pytest.mark.parametrize("error", [ZeroDivisionError(), SearchFailed("failed")])
async def test_a_round_that_keeps_failing_is_given_up_until_it_is_asked_for_again(
    lite, monkeypatch, error
):
    path = await brought(lite, WHOLE)
    with monkeypatch.context() as patch:
        patch.setattr(WorkerPool, "run", AsyncMock(side_effect=error))
        await lite.passer_by.ok("POST", f"{path}/review")
        await settled(lite, path, "failed")
    await lite.passer_by.ok("POST", f"{path}/review")
    await settled(lite, path)


async def test_the_queue_the_rate_and_the_uploads_kept_are_bounded(site, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_UPLOADS", 2)
    first = await brought(site, WHOLE)
    await site.passer_by.ok("POST", f"{first}/review")
    await settled(site, first)
    second, _ = [await brought(site, WHOLE.replace("José", name)) for name in ("Ana", "Eva")]
    await site.passer_by.refused(404, "GET", f"{first}/review")

    monkeypatch.setattr(limits, "REVIEWS_WAITING", 0)
    assert "waiting" in await site.passer_by.refused(429, "POST", f"{second}/review")
    for name in ("REVIEWS", "UPLOADS"):
        monkeypatch.setattr(limits, name, limits.parse("0/hour"))
    assert "too many" in await site.passer_by.refused(429, "POST", f"{second}/review")
    assert (await upload(site, WHOLE)).status_code == 429


async def test_trying_again_seats_you_before_that_move_against_the_computer(lite):
    path, ana = await brought(lite), await lite.guest()
    round_ = MATCH.rounds[1]
    seat = round_.actions[2][0]
    table = await ana.ok("POST", f"{path}/tables", round=2, at=2)
    view = round_.view(seat, 2)
    assert (table["seat"], table["practice"], table["view"]["round"]) == (seat, True, 2)
    assert table["view"]["legal_actions"] == list(map(str, view.legal_actions()))
    assert table["view"]["scores"] == list(view.scores)
    await ana.move(table)
    await ana.refused(404, "POST", f"{path}/tables", round=2, at=-1)


async def test_your_own_hand_is_enough_to_try_again(lite):
    path, ana = await brought(lite, as_noted_by("Ana", TEXT)), await lite.guest()
    first, seats = MATCH.rounds[0], [seat for seat, _ in MATCH.rounds[0].actions]
    table = await ana.ok("POST", f"{path}/tables", round=1, at=seats.index(0))
    assert set(table["view"]["hand"]) == set(map(str, first.view(0, seats.index(0)).hand))
    await ana.move(table)
    theirs = {"round": 1, "at": seats.index(1)}
    assert "the hand" in await ana.refused(422, "POST", f"{path}/tables", **theirs)
    later = [seat for seat, _ in MATCH.rounds[1].actions].index(0)
    assert (await ana.ok("POST", f"{path}/tables", round=2, at=later))["view"]["round"] == 2


async def test_a_typed_record_can_be_tried_again_even_if_it_starts_in_mid_match(lite):
    ana = await lite.guest()
    for seats in ("José, Begoña", "Begoña, José"):
        by_lot = WHOLE.replace("target=10", "target=10 lead=lot").replace("José, Begoña", seats)
        table = await ana.ok("POST", f"{await brought(lite, by_lot)}/tables", round=1, at=2)
        assert table["view"]["hand"] == ["3-1", "1-0"]
    text = WHOLE.replace("Round 1", "Score: 0, 2\nRound 4").replace("=10", "=40")
    table = await ana.ok("POST", f"{await brought(lite, text)}/tables", round=4, at=2)
    assert (table["view"]["round"], table["view"]["scores"]) == (4, [0, 2])
    code = table["code"]
    await play(code, [ana], until=lambda table: len(table["sheet"]) == 2)
    record = read_record((await ana.ask("GET", f"/tables/{code}/record")).content)
    assert record.start == (0, 2)
    assert [(each.number, each.verified) for each in record.rounds[:2]] == [(4, None), (5, True)]


@pytest.mark.parametrize(
    ("variant", "count", "quitters"),
    [("block", 2, [1]), ("block", 3, [2, 0]), ("partnership", 4, [1, 0, 2])],
)
async def test_a_record_tells_who_resigned_and_who_won(lite, variant, count, quitters):
    code, players = await lite.friends(count, variant=variant)
    for seat in quitters:
        lite.clock.time += 1
        table = await players[seat].post(code, "resign")
    record = read_record((await players[0].ask("GET", f"/tables/{code}/record")).content)
    assert (list(record.forfeits), list(record.winners)) == (quitters, table["winners"])


async def test_hints_are_for_the_player_at_a_table_of_bots_and_nobody_else(lite, monkeypatch):
    ana = await lite.guest()
    code = (await ana.create("me", "bot:easy"))["code"]
    table = await ana.turn(code)
    hint = await ana.ok("GET", f"/tables/{code}/hint")
    assert {each["action"] for each in hint["options"]} == set(table["view"]["legal_actions"])
    assert not hint["tiles"].keys() & set(table["view"]["hand"])
    held = sum(chances[1] for chances in hint["tiles"].values())
    assert held == pytest.approx(table["view"]["hand_sizes"][1], abs=0.01)
    assert max(chances[1] for chances in hint["tiles"].values()) < 1

    await lite.passer_by.refused(401, "GET", f"/tables/{code}/hint")
    await (await lite.guest()).refused(403, "GET", f"/tables/{code}/hint")
    with monkeypatch.context() as patch:
        patch.setitem(limits.SEARCHES_WAITING, "hint", 0)
        await ana.refused(429, "GET", f"/tables/{code}/hint")
    await ana.post(code, "resign")
    await ana.refused(409, "GET", f"/tables/{code}/hint")


@pytest.mark.parametrize(("count", "rated"), [(2, False), (2, True), (3, False)])
async def test_there_are_no_hints_at_a_table_of_people_even_once_one_has_left(lite, count, rated):
    code, (ana, *others) = await lite.friends(count, rated=rated)
    await ana.refused(403, "GET", f"/tables/{code}/hint")
    await others[0].post(code, "resign")
    await ana.refused(403, "GET", f"/tables/{code}/hint")


@pytest.mark.parametrize("name", [r'"a\u0000b"', r'"\ud800"', "</script>", "{player}"])
@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
async def test_an_odd_name_stays_text(site, name):
    path = await brought(site, WHOLE.replace("José", "Seat 0").replace("Seat 0", name, 1))
    page = await site.http.get(path.replace("replays", "replay"))
    assert page.text.count("</script>") == page.text.count("<script") > 0
    assert (await site.passer_by.ok("GET", path))["seats"][0]["name"]
    await site.passer_by.ok("POST", f"{path}/review")
    await settled(site, path)
