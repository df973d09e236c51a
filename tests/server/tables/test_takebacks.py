"""Taking back a move at a server's table."""

import asyncio

import pytest

from tests.support.clients import open_site, play

pytestmark = pytest.mark.anyio


async def at_a_choice(player):
    """Leading from a whole hand is a choice, and so is nearly any reply."""
    while True:
        table = await player.turn((await player.create("me", "bot:easy"))["code"])
        if len(table["view"]["legal_actions"]) > 1:
            return table


async def test_a_takeback_reaches_every_socket_and_outlasts_the_process(db_url):
    async with open_site(db_url) as site:
        ana = await site.guest()
        before = await at_a_choice(ana)
        code = before["code"]
        assert (before["takeback"], before["taken_back"]) == ({"seq": None}, False)
        choice = (await ana.move(before))["takeback"]
        await ana.turn(code)
        stranger = await site.guest("Beto")
        await stranger.refused(403, "POST", f"/tables/{code}/takeback", **choice)
        async with site.passer_by.socket(code) as watching:
            await watching.next("table")
            after = await ana.post(code, "takeback", **choice)
            seen = await watching.next("table")
        assert after["view"] == before["view"]
        assert after["deal"] == before["deal"]
        assert (seen["last"]["kind"], seen["taken_back"], seen["takeback"]) == (
            "takeback",
            True,
            None,
        )
        await ana.refused(422, "POST", f"/tables/{code}/takeback", **choice)
        page = await site.http.get(f"/t/{code}", headers=ana.headers)
        assert '"kind":"takeback"' in page.text
    async with open_site(db_url, site.clock) as again:
        assert await ana.at(again).get(code) == after


async def test_a_move_that_the_computer_was_thinking_of_is_dropped(lite, monkeypatch):
    ana = await lite.guest()
    before = await at_a_choice(ana)
    code, workers = before["code"], lite.services.workers
    thinking, may_answer, choose = asyncio.Event(), asyncio.Event(), workers.choose

    async def slowly(*asked):
        thinking.set()
        await may_answer.wait()
        return await choose(*asked)

    monkeypatch.setattr(workers, "choose", slowly)
    choice = (await ana.move(before))["takeback"]
    await thinking.wait()
    after = await ana.post(code, "takeback", **choice)
    may_answer.set()
    await lite.sweep()
    assert await ana.get(code) == after
    await ana.move(after)
    assert len((await ana.turn(code))["view"]["moves"]) == len(before["view"]["moves"]) + 2


async def test_there_is_none_between_people(lite):
    code, players = await lite.friends()
    table = await play(code, players, until=lambda table: table["seq"] > 5)
    assert table["takeback"] is None
    why = await players[0].refused(422, "POST", f"/tables/{code}/takeback", seq=table["seq"])
    assert why == "moves cannot be taken back at this table"


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
async def test_two_servers_asked_at_once_take_back_one_move(site, db_url):
    ana = await site.guest()
    before = await at_a_choice(ana)
    code, choice = before["code"], (await ana.move(before))["takeback"]
    await ana.turn(code)
    async with open_site(db_url, site.clock) as other:
        both = (ana, ana.at(other))
        answers = await asyncio.gather(
            *(each.ask("POST", f"/tables/{code}/takeback", **choice) for each in both)
        )
        assert sorted(answer.status_code for answer in answers) == [200, 422]
        assert [(await each.get(code))["view"] for each in both] == [before["view"]] * 2
