import asyncio

import pytest

from capicua.server.http import links as invitations
from capicua.table.state import RATED_REMATCH_EXPIRES
from tests.support.clients import open_site

pytestmark = pytest.mark.anyio


def names(table):
    return [seat["name"] or seat["bot"] for seat in table["seats"]]


async def test_friends_choose_partners_and_the_host_fills_the_rest(site):
    ana, beto, caro = [await site.guest(name) for name in ("Ana", "Beto", "Caro")]
    code = (await ana.create("me", "open", "open", "open", variant="cuban"))["code"]

    assert (await beto.post(code, "join"))["seat"] == 1
    moved = await beto.post(code, "join", seat=2)
    assert (names(moved), moved["status"]) == (["Ana", None, "Beto", None], "waiting")
    assert await beto.post(code, "join") == moved
    assert await caro.refused(409, "POST", f"/tables/{code}/join", seat=2) == "that seat is taken"
    await caro.refused(422, "POST", f"/tables/{code}/join", seat=4)
    await beto.refused(403, "POST", f"/tables/{code}/seats", occupant="bot:easy")
    table = await ana.post(code, "seats", occupant="bot:easy")

    assert (names(table), table["status"]) == (["Ana", "easy", "Beto", "easy"], "playing")
    assert [seat["kind"] for seat in table["seats"]] == ["human", "bot"] * 2
    assert [seat["side"] for seat in table["seats"]] == [0, 1] * 2
    assert not table["practice"]
    await caro.refused(409, "POST", f"/tables/{code}/join")
    await beto.refused(409, "POST", f"/tables/{code}/leave")


async def test_the_last_seat_goes_to_one_of_those_who_race_for_it(site):
    ana, *others = [await site.guest() for _ in range(5)]
    code = (await ana.create("me", "open"))["code"]
    answers = await asyncio.gather(*(each.ask("POST", f"/tables/{code}/join") for each in others))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


async def test_a_guest_may_leave_or_be_unseated_and_the_host_closes_the_table(site):
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    code = (await ana.create("me", "open", "open"))["code"]
    await beto.post(code, "join")
    assert names(await beto.post(code, "leave")) == ["Ana", None, None]
    await beto.post(code, "join")
    assert names(await ana.post(code, "seats", seat=1, occupant="open")) == ["Ana", None, None]
    assert await beto.ok("GET", "/tables") == []

    closed = await ana.post(code, "leave")

    assert (closed["status"], closed["ending"]) == ("finished", "abandoned")
    assert await beto.refused(409, "POST", f"/tables/{code}/join") == "this table has closed"


async def test_the_host_cannot_seat_a_bot_at_a_rated_table_or_in_every_seat(lite):
    ana = await lite.guest()
    for table in (await ana.create("me", "open", rated=True), await ana.create("open", "open")):
        await ana.refused(422, "POST", f"/tables/{table['code']}/seats", occupant="bot:easy")


async def test_a_rematch_keeps_the_seats_and_waits_for_everyone(site):
    code, (ana, beto) = await site.friends(clock=20)
    await ana.refused(409, "POST", f"/tables/{code}/rematch")
    await ana.post(code, "resign")

    offered = await beto.post(code, "rematch")

    assert (offered["status"], offered["seats"][0]["reserved"]) == ("waiting", True)
    assert (await ana.get(code))["rematch"] == offered["code"]
    stranger = await site.guest()
    await stranger.refused(409, "POST", f"/tables/{offered['code']}/join")
    await stranger.refused(403, "POST", f"/tables/{code}/rematch")
    again = await ana.post(code, "rematch")
    assert (again["code"], again["status"]) == (offered["code"], "playing")
    assert (names(again), again["clock"]["seconds"]) == (["Ana", "Beto"], 20)


async def test_a_rated_rematch_lapses_and_can_be_asked_for_again(lite):
    code, (ana, beto) = await lite.friends(rated=True)
    promise = (await ana.post(code, "resign"))["deal"]["next"]
    lapsed = (await ana.post(code, "rematch"))["code"]
    await lite.wait(RATED_REMATCH_EXPIRES + 1)
    assert (await ana.get(lapsed))["ending"] == "abandoned"
    # It holds the same secret, so a rematch of it too would show the deal of the next.
    await ana.refused(409, "POST", f"/tables/{lapsed}/rematch")

    offered = await beto.post(code, "rematch")

    assert (offered["status"], offered["code"] != lapsed) == ("waiting", True)
    begun = await ana.post(code, "rematch")
    assert (begun["code"], begun["deal"]["commitment"]) == (offered["code"], promise)
    # Its secret has now dealt, and must not deal again.
    await ana.post(begun["code"], "resign")
    assert (await ana.post(code, "rematch"))["code"] == begun["code"]


async def test_chat_is_text_from_the_players_for_the_table(site):
    code, (ana, beto) = await site.friends()
    other, _ = await site.friends()
    path, watcher = f"/tables/{code}/chat", await site.guest()
    await ana.ok("POST", path, text=" <b>hola</b>\n'); DROP TABLE events; --\x00\u202e")
    await beto.ok("POST", path, phrase="good-luck")

    said = [(m["name"], m["text"], m["phrase"]) for m in await watcher.ok("GET", path)]

    assert said == [
        ("Ana", "<b>hola</b> '); DROP TABLE events; --", None),
        ("Beto", None, "good-luck"),
    ]
    assert await ana.ok("GET", f"/tables/{other}/chat") == []
    await watcher.refused(403, "POST", path, text="psst")
    assert "300" in await ana.refused(422, "POST", path, text="x" * 301)
    await ana.refused(422, "POST", path, text="  ")
    await ana.post(code, "resign")
    assert await watcher.ok("GET", path) == []
    assert len(await beto.ok("GET", path)) == 2


@pytest.mark.parametrize(
    ("settings", "base"),
    [
        ({}, "http://127.0.0.1:8000"),
        ({"host": "0.0.0.0"}, "http://192.168.1.7:8000"),
        ({"public_url": "https://domino.example/"}, "https://domino.example"),
    ],
)
async def test_an_invitation_opens_on_another_device(sqlite_url, monkeypatch, settings, base):
    monkeypatch.setattr(invitations, "home_addresses", lambda: ["192.168.1.7"])
    async with open_site(sqlite_url, **settings) as site:
        site.http.headers["Host"] = "127.0.0.1:8000"
        ana = await site.guest()
        code = (await ana.create("me", "open"))["code"]
        assert f"{base}/t/{code}" in (await site.http.get(f"/t/{code}", headers=ana.headers)).text
        picture = await ana.ask("GET", f"/tables/{code}/qr.svg")
        assert picture.content == invitations.qr_svg(f"{base}/t/{code}")
        assert picture.headers["content-type"] == "image/svg+xml"
