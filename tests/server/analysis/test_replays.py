"""What a replay tells of how its record came out, and where it leads, through the API."""

import asyncio
import re
from pathlib import Path

import pytest

from capicua.server.workers.pool import WorkerPool
from tests.support.clients import play
from tests.support.records import NOTED, WHOLE

pytestmark = pytest.mark.anyio

ONE_HAND = WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", "")
TO_PLAY = NOTED.removesuffix("North: 2-0\n")
PROVED = (Path(__file__).parents[2] / "notation/data/format-1.dom").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    """Here, not in a new process."""

    async def run(_, work, *args):
        return await asyncio.to_thread(work, *args)

    monkeypatch.setattr(WorkerPool, "run", run)
    monkeypatch.setattr("capicua.review.advice.BUDGET", 300_000)


async def brought(site, text):
    site.http.cookies.clear()
    answer = await site.http.post("/api/v1/replays", content=text.encode())
    return f"/replays/{answer.json()['code']}"


async def replay_of(site, text):
    return await site.passer_by.ok("GET", await brought(site, text))


@pytest.mark.parametrize(
    ("last_line", "scores", "winners"),
    [("Left Begoña: 5-4 2-2", [13, 0], [0]), ("Score: 13, 0", [13, 0], [0]), ("", None, None)],
)
async def test_a_round_with_one_hand_known_has_its_ending(lite, last_line, scores, winners):
    path = await brought(lite, ONE_HAND + last_line)
    replay = await lite.passer_by.ok("GET", path)
    (round_,) = replay["rounds"]
    assert (round_["ending"], round_["scores"], replay["winners"]) == ("out", scores, winners)
    assert round_["unsure_points"] == ([] if scores else [0])
    *earlier, last = (await lite.passer_by.ok("GET", f"{path}/rounds/1"))["steps"]
    assert [step["view"]["result"] for step in earlier] == [None] * 5
    assert (last["view"]["result"]["ending"], last["view"]["result"]["seat"]) == ("out", 0)
    assert last["view"]["scores"] == (scores or [0, 0])


async def test_a_forfeit_is_told_with_its_winner(lite):
    replay = await replay_of(lite, NOTED + "Forfeit: South")
    assert (replay["forfeits"], replay["winners"]) == ([1], [0])


async def test_a_failed_proof_is_told_in_the_readers_language(lite):
    path = await brought(lite, re.sub("Secret: ", "Secret: 0", PROVED, count=1))
    first, second, *_ = (await lite.passer_by.ok("GET", path))["rounds"]
    assert (first["verified"], second["verified"], second["fault"]) == (False, True, None)
    assert "not the hash" in first["fault"]
    assert "secreto" in (await lite.passer_by.ok("GET", f"{path}?lang=es"))["rounds"][0]["fault"]


async def test_an_unfinished_round_gets_advice_from_the_movers_view_alone(lite):
    async def advice(text):
        return await lite.passer_by.ok("GET", f"{await brought(lite, text)}/advice")

    given = await advice(TO_PLAY)
    assert given["seat"] == 0
    assert {option["action"][:3] for option in given["options"]} == {"6-3", "3-2", "2-0"}
    told = TO_PLAY.replace("North: 6-6\n", "Hand South: 5-4 5-3 5-1 5-0 4-3 4-2 4-0\nNorth: 6-6\n")
    assert await advice(told) == given


async def test_a_refusal_of_advice_says_what_is_lacking(lite):
    for text, cause in ((NOTED, "up to your turn"), (WHOLE, "round 1 is over")):
        path = await brought(lite, text)
        assert cause in await lite.passer_by.refused(422, "GET", f"{path}/advice")


async def test_a_table_in_play_gets_no_advice_through_its_replay(lite):
    code, players = await lite.friends(options={"target": 500, "hand_size": 3})
    await players[0].refused(409, "GET", f"/replays/{code}/advice")
    await play(code, players, until=lambda table: table["view"]["round"] == 2)
    assert "is over" in await players[0].refused(422, "GET", f"/replays/{code}/advice")


async def test_a_table_with_no_finished_round_has_a_page_that_says_so_and_leads_on(lite):
    code, players = await lite.friends()
    page = await lite.http.get(f"/replay/{code}")
    assert (page.status_code, "Nothing to review yet" in page.text) == (200, True)
    await players[0].post(code, "resign")
    page = await lite.http.get(f"/replay/{code}")
    assert page.status_code == 200
    for part in ("forfeited.", "before any round was played out", f'href="/t/{code}"'):
        assert part in page.text


@pytest.mark.parametrize("text", [WHOLE, ONE_HAND], ids=["whole", "one hand"])
async def test_asking_twice_to_try_again_opens_one_table(site, text):
    path, ana, ben = await brought(site, text), await site.guest(), await site.guest()

    def again(player, at=2):
        return player.ok("POST", f"{path}/tables", round=1, at=at)

    first, *others = await asyncio.gather(*(again(ana) for _ in range(4)))
    assert {table["code"] for table in [*others, await again(ana)]} == {first["code"]}
    assert (await again(ana, at=0))["code"] != first["code"] != (await again(ben))["code"]
    await ana.move(first)
    assert (await again(ana))["code"] != first["code"]


async def test_a_position_that_only_looks_the_same_gets_a_table_of_its_own(lite):
    ana = await lite.guest()
    paths = [await brought(lite, text) for text in (WHOLE, WHOLE.replace("2-2", "5-2"))]
    first, second = [await ana.ok("POST", f"{path}/tables", round=1, at=2) for path in paths]
    assert first["view"] == second["view"]
    assert first["code"] != second["code"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_a_refused_file_comes_back_as_text_with_its_line(lite, encoding):
    wrong = WHOLE.replace("José: 3-1", "José: 5-5")
    answer = await lite.http.post("/api/v1/replays", content=wrong.encode(encoding))
    assert (answer.status_code, answer.json()["line"], answer.json()["text"]) == (422, 10, wrong)


async def test_a_picture_does_not_come_back_as_text(lite):
    answer = await lite.http.post("/api/v1/replays", content=b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81")
    assert (answer.status_code, answer.json()["text"]) == (422, None)
