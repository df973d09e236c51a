import pytest

from capicua.server import limits
from capicua.server.players import blocks
from tests.support.club import id_of, member, submit, visit
from tests.support.site import Page

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]


async def heard(player, code):
    return [each["text"] for each in await player.ok("GET", f"/tables/{code}/chat")]


async def test_a_blocked_players_chat_is_hidden_from_the_blocker_alone(site):
    code, (ana, beto, caro) = await site.friends(3)
    db, ids = site.services.context.db, [await id_of(each) for each in (ana, beto, caro)]
    await beto.post(code, "chat", text="before")
    for _ in range(2):
        await ana.ok("POST", "/me/blocks", table=code, player=ids[1])
    assert await blocks.either_blocks(db, ids[1], ids[0])
    assert await blocks.pairs_among(db, ids) == {frozenset(ids[:2])}
    assert not any(each["blocked"] for each in await beto.ok("GET", f"/me/others?table={code}"))

    async with ana.socket(code) as socket:
        await socket.next("table")
        await beto.post(code, "chat", text="during")
        await caro.post(code, "chat", text="hola")
        assert [each["text"] for each in (await socket.next("chat"))["messages"]] == ["hola"]
    assert await heard(ana, code) == ["hola"]
    assert await heard(caro, code) == ["before", "during", "hola"]

    [button] = Page(await visit(ana, "/account")).all("button", name="blocked")
    await submit(ana, "/account", form="unblock", blocked=button["value"])
    assert await heard(ana, code) == ["before", "during", "hola"]


async def test_a_block_is_exported_and_goes_with_either_player(site):
    ana, beto, caro = await member(site, "ana"), await site.guest(), await site.guest()
    for each in (beto, caro):
        await each.ok("POST", "/me/blocks", username="ANA", player=ana.id)
    assert [each["name"] for each in (await beto.ok("GET", "/me/export"))["blocked"]] == ["ana"]
    await beto.ok("POST", "/me/delete")
    assert await blocks.blockers_of(site.services.context.db, ana.id) == {await id_of(caro)}
    await ana.ok("POST", "/me/delete", password="dos y tres")
    assert await blocks.blockers_of(site.services.context.db, ana.id) == set()


async def test_only_someone_who_is_there_can_be_blocked_or_reported(lite, monkeypatch):
    code, (ana, beto) = await lite.friends()
    for path, more in (("/me/blocks", {}), ("/reports", {"reason": "chat"})):
        for player in (await id_of(ana), await id_of(await lite.guest()), 10**30):
            await ana.refused(404, "POST", path, table=code, player=player, **more)
        await ana.refused(422, "POST", path, player=await id_of(beto), **more)
        await lite.passer_by.refused(401, "POST", path, table=code, player=1, **more)
    report = dict(table=code, player=await id_of(beto), reason="other")
    assert "at most 500" in await ana.refused(422, "POST", "/reports", note="x" * 501, **report)
    monkeypatch.setattr(limits, "OPEN_REPORTS", 1)
    await ana.ok("POST", "/reports", **report)
    await ana.refused(429, "POST", "/reports", note="again", **report)


async def test_a_report_from_a_profile_has_the_last_table_together(lite):
    boss, beto, ana = (
        await member(lite, "boss", True),
        await member(lite, "beto"),
        await lite.guest(),
    )
    code = (await ana.create("me", "open"))["code"]
    await beto.post(code, "join")
    await beto.post(code, "chat", text="tramposa")
    assert Page(await visit(ana, "/players/beto")).all("details", data_username="beto")
    await ana.ok("POST", "/reports", username="beto", player=beto.id, reason="chat")
    assert "tramposa" in (await visit(boss, "/operator")).text
