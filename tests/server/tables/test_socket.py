import asyncio

import pytest
from websockets.exceptions import InvalidStatus

from capicua.server import limits
from capicua.server.tables import followers as live
from capicua.server.tables import socket as route
from tests.support.clients import eventually, first_action, on_turn, play

pytestmark = pytest.mark.anyio


async def test_a_match_over_the_socket_shows_every_change_in_order(site):
    ana = await site.guest()
    code = (await ana.create("me", "bot:easy", options={"rounds": 2}))["code"]
    async with ana.socket(code) as socket:
        seen = [await socket.next("table")]
        while seen[-1]["status"] != "finished":
            if seen[-1]["view"]["legal_actions"]:
                await socket.send(**first_action(seen[-1]))
            seen.append(await socket.next("table"))

    assert [table["seq"] for table in seen] == list(range(seen[0]["seq"], seen[-1]["seq"] + 1))
    endings = [table for table in seen if table["previous"]]
    assert [table["previous"]["round"] for table in endings] == [1, 2]
    assert all(table["deal"]["proof"] for table in endings)
    assert endings[0]["view"]["round"] == 2


async def test_an_action_is_acknowledged_or_refused_and_the_socket_stays_open(lite):
    code, players = await lite.friends()
    mover, table = await on_turn(code, players)
    move = first_action(table)
    async with mover.socket(code) as socket, lite.passer_by.socket(code) as watcher:
        for bad in ("{", "[]", b"\xff", '{"type": "x"}', '{"type": "chat", "text": 1}'):
            await socket.connection.send(bad)
            assert (await socket.next("error"))["status"] == 422
        await socket.send(**move | {"seq": 0})
        assert (await socket.next("error")).items() >= {"id": move["id"], "status": 409}.items()
        await watcher.send(**move)
        assert (await watcher.next("error"))["status"] == 403
        for _ in range(2):
            await socket.send(type="action", **move)
            ack = await socket.next("ack")
            assert ack == {"type": "ack", "id": move["id"], "seq": table["seq"] + 1}
        public = (await watcher.next("table"))["view"]
        assert (public["hand"], len(public["layout"])) == ([], 1)
        await socket.send(type="chat", phrase="nice")
        assert (await watcher.next("chat"))["messages"][0]["phrase"] == "nice"
        await socket.send(type="ping")
        await socket.next("pong")


async def test_a_returning_player_gets_what_they_missed(site, monkeypatch):
    code, (ana, beto) = await site.friends(variant="draw")
    await beto.post(code, "chat", text="¿sigues ahí?")
    now = (await play(code, [ana, beto], until=lambda table: table["seq"] == 4))["seq"]

    async with ana.socket(code, seq=1) as socket:
        missed = [await socket.next() for _ in range(4)]
    assert [message.get("seq") for message in missed] == [2, 3, 4, None]
    assert [len(table["view"]["moves"]) for table in missed[:3]] == [1, 2, 3]
    assert missed[3]["messages"][0]["text"] == "¿sigues ahí?"

    monkeypatch.setattr(live, "MOST_RESENT", 2)
    for seq in (1, now, 999, "nonsense"):
        async with ana.socket(code, seq=seq) as socket:
            assert (await socket.next())["seq"] == now


async def test_the_newest_socket_has_the_seat(lite):
    code, (ana, beto) = await lite.friends()
    async with ana.socket(code) as old:
        await old.next()
        async with ana.socket(code) as new:
            assert await old.close_code() == live.REPLACED
            assert (await new.next())["seat"] == 0
            await beto.post(code, "resign")
            assert (await new.next())["status"] == "finished"


async def test_a_socket_is_closed_with_the_reason(site, monkeypatch):
    code, (ana, beto) = await site.friends()
    async with ana.socket("NOTATABLE") as socket:
        assert await socket.close_code() == 4404
    async with ana.socket(code) as socket:
        await socket.connection.send("x" * (limits.MESSAGE_BYTES + 1))
        assert await socket.close_code() == 1009
    monkeypatch.setattr(limits, "SPECTATORS", 1)
    async with site.passer_by.socket(code) as first:
        await first.next()
        async with site.passer_by.socket(code) as second, beto.socket(code) as player:
            assert "spectators" in (await second.next())["detail"]
            assert await second.close_code() == 4429
            await player.next("table")
            await beto.ok("DELETE", "/sessions/current")
            await site.services.followers.drop_signed_out()
            assert await player.close_code() == live.SIGNED_OUT


async def test_a_cookie_opens_a_socket_only_from_our_own_pages(lite):
    code, (ana, _) = await lite.friends()
    cookie = {"additional_headers": {"Cookie": f"capicua={ana.token}"}}
    ours = (await lite.socket_url()).replace("ws", "http")
    async with ana.socket(code, origin=ours, **cookie) as socket:
        assert (await socket.next())["seat"] == 0
    with pytest.raises(InvalidStatus, match="403"):
        async with ana.socket(code, origin="http://elsewhere.example", **cookie):
            pass


async def test_a_reader_who_has_stopped_is_dropped_and_holds_nobody_up(lite, monkeypatch):
    monkeypatch.setattr(route, "BACKLOG", 5)
    monkeypatch.setattr(route, "CLOSE_SECONDS", 60)
    code, players = await lite.friends(options={"rounds": 3})
    followers = lite.services.cache.tables[code].followers
    async with lite.passer_by.socket(code) as watcher:
        await watcher.next()
        [connection] = followers
        # As when the network's buffers are full.
        connection.socket.send_text = lambda text: asyncio.Future()

        assert (await play(code, players))["status"] == "finished"

        async def dropped():
            return not followers

        await eventually(dropped)
        assert await watcher.close_code() == route.TRY_AGAIN
