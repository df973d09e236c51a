"""Two requests of one player at once have one winner."""

import asyncio

import pytest
from sqlalchemy import select

from capicua.server.db.schema import messages, tickets
from tests.support.clients import Guest

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]

TRIES = 10


async def test_a_guest_registers_once(site):
    ana = await site.guest()
    answers = await asyncio.gather(
        *(ana.ask("POST", "/me/account", username=u, password="doble seis") for u in ("uno", "dos"))
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    winner = next(answer.json()["username"] for answer in answers if answer.is_success)
    assert (await ana.ok("GET", "/me"))["username"] == winner


async def test_a_password_is_changed_once(site):
    ana, old = await site.guest(), "doble seis"
    await ana.ok("POST", "/me/account", username="ana", password=old)
    session = await site.passer_by.ok("POST", "/sessions", username="ana", password=old)
    devices = {"first new": ana, "second new": Guest(site, session["token"])}
    answers = await asyncio.gather(
        *(d.ask("POST", "/me/password", password=old, new_password=p) for p, d in devices.items())
    )
    (winner,) = (new for new, answer in zip(devices, answers, strict=True) if answer.is_success)
    await site.passer_by.ok("POST", "/sessions", username="ana", password=winner)


async def test_nothing_that_a_player_does_meanwhile_outlives_their_deletion(site):
    async def later(delay, request):
        await asyncio.sleep(delay)
        assert (await request).status_code < 500

    for attempt in range(TRIES):
        code, (ana, beto) = await site.friends()
        waiting = (await beto.create("me", "open", "open"))["code"]
        meanwhile = [
            ana.ask("POST", f"/tables/{code}/chat", text="still here"),
            ana.ask("PATCH", "/me", name="Back again"),
            ana.ask("POST", "/queue", variant="block"),
            ana.ask("POST", f"/tables/{waiting}/join"),
        ]
        await asyncio.gather(
            ana.ok("POST", "/me/delete"), *(later(attempt * 0.003, each) for each in meanwhile)
        )

        for table in (messages, tickets):
            assert await site.services.context.db.rows(select(table)) == []
        assert (await beto.get(code))["seats"][0]["name"] == "?"
        assert [s["kind"] for s in (await beto.get(waiting))["seats"]] == ["human", "open", "open"]
