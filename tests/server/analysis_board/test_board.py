"""The analysis board, through its routes."""

import asyncio
from urllib.parse import urlsplit

import pytest
from limits import parse

from capicua.notation import read_record
from capicua.server import limits
from capicua.server.analysis_board import service
from capicua.server.workers.pool import WorkerPool
from tests.support.clients import play
from tests.support.records import NOTED

pytestmark = pytest.mark.anyio

PROBLEM = "game=block&line=5332B26B&hands=655411-xxx&passed=-4&at=0"
# Ends 5 and 6. After 6-1 South goes out with 1-1 or 5-1, and after 5-1 North goes out first.
OPEN = "game=block&line=5332B26B&hands=6151-60&at=0"


@pytest.fixture(autouse=True)
def jobs(monkeypatch):
    """What was sent to the workers. It runs here, not in a new process."""
    sent = []

    async def run(_, work, *args):
        sent.append(args)
        return await asyncio.to_thread(work, *args)

    monkeypatch.setattr(WorkerPool, "run", run)
    monkeypatch.setattr("capicua.review.advice.BUDGET", 100_000)
    return sent


async def board(site, link, **change):
    return await site.passer_by.ok("POST", "/board", link=link, change=change or None)


async def test_an_impossible_position_opens_in_the_editor_whole_and_says_why(lite):
    link = PROBLEM.replace("passed=-4", "passed=4")
    shown = await board(lite, link)
    assert shown["editing"]
    assert "South" in shown["problem"]
    assert "5-4" in shown["problem"]
    assert shown["link"] == link.replace("at=0", "edit=1&at=0")
    mended = await board(lite, shown["link"], kind="passed", number=4)
    assert mended["problem"] is None
    assert not (await board(lite, mended["link"], kind="analyse"))["editing"]


async def test_values_rest_on_one_view_whatever_else_the_board_knows(lite, jobs):
    links = [PROBLEM.replace("xxx", hand) for hand in ("xxx", "666160", "220010")]
    answers = [await lite.passer_by.ok("POST", "/board/advice", link=link) for link in links]
    assert answers[0] == answers[1] == answers[2]
    assert jobs[-1] == jobs[-2] == jobs[-3]
    assert {each["action"] for each in answers[0]["options"]} == {"6-5@A", "6-5@B", "5-4@A"}
    assert answers[0]["options"][0]["reason"]
    assert answers[0]["tiles"]["6-4"] == [0, 0]


async def test_a_hidden_hand_gets_no_values_but_the_tiles_keep_their_chances(lite):
    after = await board(lite, PROBLEM, kind="play", text="6-5@A")
    answer = await lite.passer_by.ok("POST", "/board/advice", link=after["position"])
    assert (after["near"], answer["seat"], answer["options"]) == (0, 0, [])
    assert sum(chances[1] for chances in answer["tiles"].values()) == pytest.approx(3, abs=0.02)


async def test_each_move_of_the_variations_names_the_end_that_it_joins(lite):
    shown = await board(lite, PROBLEM.replace("at=0", "moves=065A161A.1_1p011A.0_065B&at=0"))
    ends = [[move["end"] and move["end"]["pip"] for move in line] for line in shown["lines"]]
    assert ends == [[5, 6], [5, None, None], [6]]


async def test_the_end_of_a_round_says_who_scored_and_for_what(lite):
    shown = await board(lite, "game=block&line=5332B26B&hands=61-60&moves=061B&at=1")
    assert shown["outcome"] == ["South +6. Pips left"]


async def test_a_lead_can_be_made_with_no_tile_known(lite):
    shown = await board(lite, "game=all-fives&at=0")
    assert (len(shown["choices"]), shown["view"]["hand"]) == (28, [])


async def test_the_exact_result_or_why_there_is_none(lite, monkeypatch):
    def refused(link):
        return lite.passer_by.refused(422, "POST", "/board/exact", link=link)

    assert (await lite.passer_by.ok("POST", "/board/exact", link=OPEN))["values"] == [
        {"action": "6-1@B", "points": 6},
        {"action": "5-1@A", "points": -7},
    ]
    assert "North has tiles that are not known" in await refused(PROBLEM)
    assert "left to draw" in await refused(OPEN.replace("block", "draw"))
    monkeypatch.setattr(service, "SOLVER_NODES", 50)
    dealt = "game=partnership&hands=66554433221100-65544332211060-64534231205061-63524130406251"
    assert "too large to solve" in await refused(dealt)


async def test_searches_are_limited_and_say_when_numba_is_missing(lite, monkeypatch):
    monkeypatch.setattr(lite.services.context.limiter, "enabled", True)
    monkeypatch.setattr(limits, "BOARD_SEARCHES", parse("1/hour"))
    await lite.passer_by.ok("POST", "/board/exact", link=OPEN)
    assert "too many tries" in await lite.passer_by.refused(429, "POST", "/board/advice", link=OPEN)
    monkeypatch.setitem(limits.SEARCHES_WAITING, "board", 0)
    guest = await lite.guest()
    assert "are waiting" in await guest.refused(429, "POST", "/board/advice", link=OPEN)
    monkeypatch.setattr("capicua.search.available", lambda: False)
    assert "need Numba" in await guest.refused(422, "POST", "/board/advice", link=OPEN)
    assert (await board(lite, OPEN))["choices"]


async def test_playing_it_out_starts_at_the_move_on_show(lite):
    guest = await lite.guest()
    link = PROBLEM.replace("at=0", "moves=065A161A011A&at=2")
    view = (await guest.ok("POST", "/board/tables", link=link, seat=0, level="easy"))["view"]
    assert (view["hand"], view["hand_sizes"], len(view["layout"])) == (["5-4", "1-1"], [2, 2], 5)
    assert "no seat 2" in await guest.refused(
        422, "POST", "/board/tables", link=link, seat=2, level="easy"
    )


async def test_the_record_comes_back_through_its_replay(lite):
    link = PROBLEM.replace("at=0", "moves=065A161A.0_054A&at=1")
    text = (await lite.http.get(f"/analysis/record?{link}")).text
    assert "Line:" in text
    assert len(read_record(text).played[0].actions) == 2
    code = (await lite.http.post("/api/v1/replays", content=text)).json()["code"]
    address = (await lite.http.get(f"/replay/{code}/board?round=1&move=1")).headers["location"]
    again, before = await board(lite, urlsplit(address).query), await board(lite, link)
    assert (again["view"]["ends"], again["at"]) == (before["view"]["ends"], 1)
    assert again["start"]["passed"] == [[], [4]]
    assert again["lines"] == before["lines"][:1]


async def test_the_board_shows_no_more_than_the_replay(lite):
    code = (await lite.http.post("/api/v1/replays", content=NOTED)).json()["code"]
    address = (await lite.http.get(f"/replay/{code}/board?round=1&move=0")).headers["location"]
    assert (await board(lite, urlsplit(address).query))["hands"][1] == [None] * 7
    guest = await lite.guest()
    code = (await guest.create("me", "bot:easy", options={"target": 500}))["code"]
    assert (await lite.http.get(f"/replay/{code}/board?round=1")).status_code == 409
    await play(code, [guest], until=lambda table: table["view"]["round"] > 1)
    assert (await lite.http.get(f"/replay/{code}/board?round=1")).status_code == 303
    assert (await lite.http.get(f"/replay/{code}/board?round=2")).status_code == 404


async def test_the_form_changes_the_game_and_keeps_the_position(lite):
    form = (await lite.http.get(f"/analysis/game?{PROBLEM}&target=150")).text
    assert 'name="target" value="150" checked' in form
    answer = await lite.http.post("/analysis/game", data={"game": "all-fives", "board": PROBLEM})
    kept = PROBLEM.replace("block", "all-fives").replace("at=0", "edit=1&at=0")
    assert answer.headers["location"] == f"/analysis?{kept}"


async def test_names_stay_text(lite):
    page = await lite.http.get(f"/analysis?{PROBLEM}&name=</script><b>&name=Round+1:")
    assert page.status_code == 200
    assert "</script><b>" not in page.text
    assert '"editing":false' in page.text
