"""The lobby lists who is really there, and nothing private."""

import asyncio
import re

import pytest

from capicua.server.lobby.service import HOST_GONE_SECONDS, IDLE_SECONDS, SHARED_SECONDS
from capicua.server.operator import invitations
from capicua.server.operator.log import Actor
from tests.support.clients import Guest, open_site
from tests.support.club import id_of
from tests.support.site import Page, opened

pytestmark = pytest.mark.anyio

EMPTY = {"tables": [], "queues": [], "playing": [], "tournaments": []}


async def codes(reader, kind="tables"):
    return [table["code"] for table in (await reader.ok("GET", "/lobby"))[kind]]


async def page(reader, path):
    reader.site.http.cookies.clear()
    return await reader.site.http.get(path, headers=reader.headers)


async def test_a_public_table_is_listed_then_watched_and_then_gone(site):
    assert await site.passer_by.ok("GET", "/lobby") == EMPTY
    assert "Nobody is waiting right now" in Page(await page(site.passer_by, "/online")).text
    ana, beto = await site.guest("<b>Ana"), await site.guest("Beto")
    code = (await ana.create("me", "open", public=True, clock=60, options={"target": 77}))["code"]

    site.clock.time += SHARED_SECONDS
    shown = Page(await page(beto, "/online/lobby"))
    assert "Block <b>Ana Rating 1500? 1 v 1 · Unrated · 60 s a turn Join" in shown.text
    assert re.search(r"House rules [^.]*77[^.]*\. The deal", shown.text)
    assert "1 game is waiting" in (await page(beto, "/online/glance")).text
    assert "Nobody is waiting" in (await page(ana, "/online/glance")).text

    await beto.ok("POST", f"/lobby/{code}/join", entropy="b")
    assert (await codes(beto), await codes(beto, "playing")) == ([], [code])
    site.clock.time += IDLE_SECONDS + 1
    assert await beto.ok("GET", "/lobby") == EMPTY


async def test_a_table_is_listed_only_while_its_host_is_there(lite):
    ana, beto = await lite.guest(), await lite.guest("Beto")
    code = (await ana.create("me", "open", public=True))["code"]

    async def with_socket():
        async with ana.socket(code) as socket:
            await socket.next("table")
            await lite.services.lobby.check_hosts()

    for sign in (with_socket, lambda: ana.get(code), lambda: ana.ok("GET", "/me/awaited")):
        lite.clock.time += HOST_GONE_SECONDS + 1
        await beto.get(code)
        assert await codes(beto) == []
        assert "has gone" in await beto.refused(409, "POST", f"/lobby/{code}/join", entropy="b")
        await sign()
        assert await codes(beto) == [code]


async def test_of_two_who_tap_the_last_seat_on_two_servers_one_is_told(cluster):
    url = cluster.new_database()
    async with open_site(url) as one, open_site(url, one.clock) as other:
        ana, *rivals = await one.guest(), await one.guest("Beto"), await other.guest("Caro")
        code = (await ana.create("me", "open", public=True))["code"]
        one.clock.time += HOST_GONE_SECONDS + 1
        await ana.at(other).get(code)
        assert [await codes(each) for each in rivals] == [[code], [code]]
        taps = (each.ask("POST", f"/lobby/{code}/join", entropy="e") for each in rivals)
        won, lost = sorted(await asyncio.gather(*taps), key=lambda answer: answer.status_code)
        assert (won.status_code, lost.status_code) == (204, 409)
        assert lost.json()["detail"] == "someone took the last seat just before you"


async def test_no_private_code_can_be_reached_from_the_lobby(lite, cheap_passwords):
    private, (ana, beto) = await lite.friends()
    await ana.ok("POST", "/me/account", username="ana", password="a long password")
    await ana.post(private, "resign")
    rematch = await ana.post(private, "rematch")
    await beto.post(private, "rematch")
    challenge = await beto.ok("POST", "/challenges", username="ana")
    await ana.ok("POST", "/queue", variant="draw")
    secret = {
        private,
        rematch["code"],
        (await ana.create("me", "open"))["code"],
        (await ana.create("me", "bot:easy"))["code"],
        (await ana.ok("POST", f"/challenges/{challenge['id']}/accept"))["table"],
        (await beto.ok("POST", "/queue", variant="draw"))["table"],
        (await (caro := await lite.guest()).ok("POST", "/queue", friend=True))["invite"],
    }
    await (await lite.guest()).ok(
        "POST", "/queue", invite=(await caro.ok("GET", "/queue"))["invite"]
    )
    first = (await ana.create("me", "open", public=True))["code"]
    await beto.post(first, "join")
    await beto.post(first, "resign")
    second = (await ana.post(first, "rematch"))["code"]
    assert await codes(lite.passer_by) == []
    assert (await beto.post(first, "rematch"))["public"]
    waiting = (await ana.create("me", "open", public=True))["code"]

    async def read(*paths):
        return "".join([(await page(lite.passer_by, path)).text for path in paths])

    text = await read("/", "/online", "/online/lobby", "/online/glance", "/api/v1/lobby")
    assert second in text
    assert waiting in text
    text += await read("/players/ana", "/api/v1/players/ana")
    for code in (first, second, waiting):
        routes = (f"/api/v1/tables/{code}{end}" for end in ("", "/rematch", "/chat", "/record"))
        text += await read(f"/t/{code}", f"/replay/{code}", *routes)
    assert len(secret - {None}) == 7
    assert [code for code in secret if code in text] == []


async def test_the_queue_shows_those_who_look_for_strangers_now(site):
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    await ana.ok("POST", "/queue", variant="cuban", pairs=True)
    await beto.ok("POST", "/queue", variant="cuban", friend=True)
    (queue,) = (await beto.ok("GET", "/lobby"))["queues"]
    assert (queue["variant"], queue["seats"], queue["waiting"]) == ("cuban", 4, 1)
    fields = Page(await page(beto, "/online/lobby")).fields
    assert (fields["game"], fields["company"]) == ("cuban", "pairs")
    assert await ana.ok("GET", "/lobby") == EMPTY
    site.clock.time += 11
    assert await beto.ok("GET", "/lobby") == EMPTY


async def test_a_quick_match_from_our_pages_can_be_watched(lite):
    players = [await lite.guest(), await lite.guest("Beto")]
    for each in players:
        await lite.http.post("/online", data={"game": "draw"}, headers=each.headers)
    for each in players:
        await each.ok("GET", "/queue")
    await lite.services.queue.match()
    assert await codes(lite.passer_by, "playing") == [(await each.ok("GET", "/queue"))["table"]]


async def test_one_host_cannot_fill_the_lobby_and_can_keep_someone_out(lite):
    ana, beto = await lite.guest(), await lite.guest("Beto")
    made = [(await ana.create("me", "open", "open", public=True))["code"] for _ in range(4)]
    assert await codes(beto) == made[1:]
    await beto.post(made[1], "join")
    await ana.post(made[1], "seats", seat=1, occupant="open")
    await beto.refused(403, "POST", f"/tables/{made[1]}/join")


async def test_a_block_keeps_two_apart_at_public_tables_and_in_the_queue(lite):
    played, (ana, beto) = await lite.friends()
    await ana.ok("POST", "/me/blocks", table=played, player=(await beto.ok("GET", "/me"))["id"])
    code = (await ana.create("me", "open", public=True))["code"]
    await ana.ok("POST", "/queue", variant="block")
    assert await beto.ok("GET", "/lobby") == EMPTY
    assert await codes(lite.passer_by) == [code]
    await beto.refused(403, "POST", f"/tables/{code}/join")
    assert (await beto.ok("POST", "/queue", variant="block"))["status"] == "waiting"


async def test_only_a_listed_tournament_is_shown(lite):
    ana = await lite.guest()
    await ana.ok("POST", "/tournaments", name="Secret", variant="block")
    cup = await ana.ok("POST", "/tournaments", name="Cup", variant="block", listed=True)
    assert await codes(lite.passer_by, "tournaments") == [cup["code"]]
    shown = Page(await page(lite.passer_by, "/online"))
    assert shown.all("a", href=f"/tournaments/{cup['code']}")
    assert "Cup Not begun Block · In person · 0 entrants" in shown.text


async def test_no_organiser_crowds_out_another_and_a_banned_one_is_not_listed(site, monkeypatch):
    monkeypatch.setattr("capicua.server.tournaments.service.LISTED", 3)
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    body = {"name": "Cup", "variant": "block", "listed": True}
    cups = [(await by.ok("POST", "/tournaments", **body))["code"] for by in (ana, ana, ana, beto)]
    assert await codes(beto, "tournaments") == [cups[0], cups[1], cups[3]]
    await site.services.operations.ban(Actor("boss", site.clock()), await id_of(ana))
    assert await codes(beto, "tournaments") == [cups[3]]


async def test_by_invitation_only_members_see_the_lobby_and_online_tournaments(sqlite_url):
    async with open_site(sqlite_url, invitation_only=True) as site:
        db = site.services.context.db
        invitation = await invitations.create(db, Actor(None, site.clock()), 1, 1)
        joined = await site.passer_by.ok("POST", f"/invitations/{invitation}/accept", name="Ana")
        ana = Guest(site, joined["token"])
        body = {"name": "Cup", "variant": "block", "listed": True, "venue": "online", "deals": 2}
        cup = "/tournaments/" + (await ana.ok("POST", "/tournaments", **body))["code"]
        parts = ("", "/changes?after=-1", "/projector", "/print/standings", "/standings.csv")
        for path in ("/online", "/online/lobby", "/tournaments", *(cup + part for part in parts)):
            answers = await page(site.passer_by, path), await page(ana, path)
            assert [answer.status_code for answer in answers] == [403, 200], path


def test_the_form_opens_a_private_table_unless_asked(reader):
    assert "public" not in Page(reader.get("/friends")).fields
    assert not opened(reader, game="block")["public"]
    assert opened(reader, game="block", public="on")["public"]
    assert "public" not in Page(reader.get("/friends")).fields
