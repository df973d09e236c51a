"""Nobody is put in a match unawares, and whoever is awaited is told."""

import pytest

from capicua.server import limits
from capicua.table.state import AWAY_SECONDS, RATED_REMATCH_EXPIRES
from tests.support.clients import on_turn
from tests.support.site import Page

pytestmark = pytest.mark.anyio


async def offered(site):
    """A rated match that is over, and the rematch that Ana has asked for."""
    code, (ana, beto) = await site.friends(rated=True)
    await beto.post(code, "resign")
    return code, (await ana.post(code, "rematch"))["code"], ana, beto


async def page_text(player, code):
    return Page(await player.site.http.get(f"/t/{code}", headers=player.headers)).text


async def test_a_rematch_does_not_begin_while_the_one_who_asked_is_away(site):
    code, rematch, ana, beto = await offered(site)
    await ana.post(rematch, "away")
    assert (await beto.post(code, "rematch"))["status"] == "waiting"

    await site.wait(AWAY_SECONDS + 1)

    assert (await beto.get(rematch))["closed"]["why"] == "left"
    assert "Ana withdrew the offer of a rematch." in await page_text(beto, rematch)
    assert (await beto.post(code, "rematch"))["code"] not in (code, rematch)


async def test_one_who_comes_back_in_time_keeps_their_offer(lite):
    code, rematch, ana, beto = await offered(lite)
    await ana.post(rematch, "away")
    await ana.post(rematch, "join")
    await lite.wait(AWAY_SECONDS + 1)
    assert (await beto.post(code, "rematch"))["status"] == "playing"


async def test_a_declined_or_lapsed_rematch_is_explained(lite):
    _, rematch, ana, beto = await offered(lite)
    await beto.post(rematch, "leave")
    assert "Beto declined the rematch." in await page_text(ana, rematch)
    await lite.wait(RATED_REMATCH_EXPIRES + 1)
    assert "The offer expired" in await page_text(ana, rematch)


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


async def test_one_who_has_left_the_queues_page_is_not_matched(site):
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    await ana.ok("POST", "/queue", variant="block")
    await ana.ok("POST", "/queue/away")
    assert (await beto.ok("POST", "/queue", variant="block"))["status"] == "waiting"
    # Other pages do not bring the ticket back.
    await site.http.get("/online", headers=ana.headers)
    await ana.ok("GET", "/me/awaited")
    await site.wait(AWAY_SECONDS + 1)
    await site.services.queue.expire()
    assert (await ana.ok("GET", "/queue"))["status"] == "none"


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
