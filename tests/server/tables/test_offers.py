"""Nobody is put in a match unawares, and whoever is awaited is told."""

import asyncio

import pytest

from capicua.server import limits
from capicua.server.tables.offers import SILENT_SECONDS
from capicua.table.state import RATED_REMATCH_EXPIRES
from tests.support.clients import eventually, on_turn, open_site
from tests.support.site import Page

pytestmark = pytest.mark.anyio


async def offered(site, from_page=False):
    """A rated match that is over, and the rematch that Ana has asked for."""
    code, (ana, beto) = await site.friends(rated=True)
    await beto.post(code, "resign")
    ana = ana.on_page() if from_page else ana
    return code, (await ana.post(code, "rematch"))["code"], ana, beto


async def page_text(player, code):
    return Page(await player.site.http.get(f"/t/{code}", headers=player.headers)).text


async def standing(player, code):
    rematch = await player.ok("GET", f"/tables/{code}/rematch")
    return rematch["text"], rematch["button"]


async def pass_time(site, seconds):
    await site.wait(seconds)
    await site.services.offers.expire()


async def test_a_rematch_does_not_begin_if_the_page_that_asked_has_just_been_left(site):
    code, rematch, ana, beto = await offered(site, from_page=True)
    accepting = asyncio.create_task(beto.post(code, "rematch"))
    assert not (await asyncio.wait([accepting], timeout=0.3))[0]

    site.clock.time += SILENT_SECONDS + 1

    own = await accepting
    assert (own["status"], own["host"], own["code"] in (code, rematch)) == ("waiting", True, False)
    assert "Ana withdrew the offer of a rematch." in await page_text(beto, rematch)
    assert "You withdrew the offer" in await page_text(ana, rematch)


async def test_a_rematch_begins_once_the_page_polls_on_whichever_server(cluster):
    db = cluster.new_database()
    async with open_site(db) as one, open_site(db, one.clock) as two:
        code, rematch, ana, beto = await offered(one, from_page=True)
        accepting = asyncio.create_task(beto.at(two).post(code, "rematch"))

        async def poll():
            await ana.post(rematch, "offer")
            return accepting.done()

        await eventually(poll)
        assert (await accepting)["status"] == "playing"


async def test_a_reload_keeps_the_offer_and_a_program_needs_no_page(lite):
    _, by_page, ana, _ = await offered(lite, from_page=True)
    _, by_program, _, _ = await offered(lite)
    for _ in range(2):
        await pass_time(lite, SILENT_SECONDS - 1)
        assert "Waiting for the rematch" in await page_text(ana, by_page)
    await pass_time(lite, SILENT_SECONDS + 1)
    assert [(await ana.get(c))["ending"] for c in (by_page, by_program)] == ["abandoned", None]


async def test_one_who_accepted_and_left_is_asked_again(lite):
    code, (ana, beto, caro) = await lite.friends(3)
    for player in (beto, caro):
        await player.post(code, "resign")
    rematch = (await ana.post(code, "rematch"))["code"]
    await beto.on_page().post(rematch, "join")
    assert await standing(beto, code) == ("You accepted the rematch.", "go")
    await pass_time(lite, SILENT_SECONDS + 1)
    assert (await caro.post(code, "rematch"))["status"] == "waiting"
    assert await standing(beto, code) == ("Ana wants a rematch.", "accept")


async def test_a_declined_or_lapsed_rematch_is_explained(lite):
    code, rematch, ana, beto = await offered(lite)
    await beto.post(rematch, "leave")
    room = await lite.http.get(f"/t/{rematch}", headers=ana.headers)
    assert "Beto declined the rematch</h1>" in room.text
    assert Page(room).all("a", href=f"/t/{code}")
    assert await standing(beto, code) == ("You declined the rematch.", "accept")
    await lite.wait(RATED_REMATCH_EXPIRES + 1)
    assert "The offer of a rematch has expired." in await page_text(ana, rematch)


async def test_a_rival_who_is_removed_or_replaced_is_told_so(lite):
    code, (ana, beto) = await lite.friends()
    await beto.post(code, "resign")
    rematch = (await ana.post(code, "rematch"))["code"]
    await ana.post(rematch, "seats", seat=1, occupant="open")
    assert await standing(beto, code) == ("Ana removed you from the rematch.", None)
    await ana.post(rematch, "seats", occupant="bot:easy")
    assert await standing(beto, code) == ("The rematch has begun without you.", "watch")
    assert await standing(ana, code) == ("The rematch has begun.", "go")


async def test_a_match_and_its_rematch_share_their_chat(site):
    code, rematch, ana, beto = await offered(site)
    async with ana.socket(rematch) as waiting:
        await waiting.next("table")
        await beto.post(code, "chat", text="one moment")
        assert (await waiting.next("chat"))["messages"][0]["text"] == "one moment"
    await ana.post(rematch, "chat", text="fine")
    for player, table in ((ana, rematch), (beto, code)):
        said = await player.ok("GET", f"/tables/{table}/chat")
        assert [message["text"] for message in said] == ["one moment", "fine"]
    # Only its players can read a finished match's chat, from whichever table.
    said = await site.passer_by.ok("GET", f"/tables/{rematch}/chat")
    assert [message["text"] for message in said] == ["fine"]


async def test_a_rematch_keeps_no_seat_for_a_deleted_player(site):
    code, (ana, beto) = await site.friends()
    await beto.ok("POST", "/me/delete")
    seat = (await ana.post(code, "rematch"))["seats"][1]
    assert (seat["kind"], seat["reserved"], seat["name"]) == ("open", False, None)

    code, rematch, ana, beto = await offered(site)
    await beto.ok("POST", "/me/delete")
    assert (await (await site.guest()).post(rematch, "join"))["status"] == "playing"


async def test_a_rematch_counts_against_the_limit_of_open_tables(lite, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 1)
    code, (ana, _) = await lite.friends()
    await ana.post(code, "resign")
    await ana.create("me", "open")
    assert "unfinished tables" in await ana.refused(429, "POST", f"/tables/{code}/rematch")
    assert (await ana.get(code))["rematch"] is None


async def test_a_page_in_the_queue_is_matched_only_if_it_polls_again(site):
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    await site.http.post("/online", data={"game": "block"}, headers=ana.headers)
    assert (await beto.ok("POST", "/queue", variant="block"))["status"] == "waiting"
    # Other pages do not count.
    await site.http.get("/online", headers=ana.headers)
    await ana.ok("GET", "/me/awaited")
    await site.services.queue.match()
    assert (await beto.ok("GET", "/queue"))["status"] == "waiting"

    await ana.ok("GET", "/queue")
    await site.services.queue.match()
    assert (await beto.ok("GET", "/queue"))["status"] == "matched"


async def test_one_who_missed_a_match_finds_that_it_was_called_off(lite):
    code, players = await lite.friends(rated=True)
    absent, _ = await on_turn(code, players)
    await lite.wait(60)
    for player in players:
        for path in ("/", "/profile"):
            page = Page(await lite.http.get(path, headers=player.headers))
            assert ("was called off" in page.text) == (player is absent)


async def test_a_player_is_told_of_the_matches_that_wait_for_them(lite):
    code, players = await lite.friends()
    mover, _ = await on_turn(code, players)
    other = players[1 - players.index(mover)]
    await other.create("me", "bot:easy")
    assert [t["code"] for t in (await mover.ok("GET", "/me/awaited"))["tables"]] == [code]
    assert await other.ok("GET", "/me/awaited") == {"tables": [], "soon": True}

    timed = (await mover.create("me", "open", clock=30))["code"]
    await other.post(timed, "join")
    assert [t["code"] for t in (await mover.ok("GET", "/me/awaited"))["tables"]] == [timed, code]
    assert [t["code"] for t in (await other.ok("GET", "/me/awaited"))["tables"]] == [timed]


async def test_a_friend_who_is_removed_from_a_seat_is_told(lite):
    ana, beto = await lite.guest("Ana"), await lite.guest("Beto")
    code = (await ana.create("me", "open", "open"))["code"]
    await beto.post(code, "join")
    await ana.post(code, "seats", seat=1, occupant="open")
    assert "The host removed you" in await page_text(beto, code)
    assert "The host removed you" not in await page_text(ana, code)
    assert not (await beto.post(code, "join"))["removed"]
