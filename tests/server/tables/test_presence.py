import pytest

from capicua.server.tables.presence import ABSENT_SECONDS
from tests.support.clients import eventually, on_turn, open_site

pytestmark = pytest.mark.anyio


async def check(site, after=0):
    site.clock.time += after
    await site.services.presence.check()


async def test_the_table_hears_who_has_gone_and_that_a_move_brings_them_back(lite):
    code, players = await lite.friends()
    gone, table = await on_turn(code, players)
    async with players[1 - table["seat"]].socket(code) as socket:
        await socket.next("table")
        await check(lite)
        await check(lite, after=ABSENT_SECONDS + 1)
        assert await socket.next() == {"type": "absent", "seats": [table["seat"]]}

        await gone.move(table)
        await check(lite)
        assert (await socket.next("absent"))["seats"] == []


async def test_a_player_on_another_server_is_present(cluster):
    db = cluster.new_database()
    async with open_site(db) as one, open_site(db, one.clock) as two:
        for site in (one, two):
            site.services.context.spawn(site.services.context.notifications.run())
        code, (ana, beto, _) = await one.friends(3)
        async with ana.socket(code) as here, beto.at(two).socket(code) as there:
            for socket in (here, there):
                await socket.next("table")
            await check(one)
            one.clock.time += ABSENT_SECONDS + 1

            async def only_the_third_is_absent():
                await check(two)
                await check(one)
                return (await here.next("absent"))["seats"] == [2]

            await eventually(only_the_third_is_absent)
