import asyncio

import pytest
from sqlalchemy import inspect

from capicua.server.db.backup import back_up, restore
from capicua.server.db.engines import database
from capicua.server.errors import SetupError
from tests.support.clients import open_site, play

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
async def test_a_backup_made_in_mid_match_restores_into_either_engine(
    site, db_url, engine, tmp_path, request
):
    file, target = tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored.db"
    if engine == "postgresql":
        target = request.getfixturevalue("cluster").new_database()
    done, (ana, beto) = await site.friends(rated=True)
    await beto.post(done, "chat", text="adiós")
    await beto.post(done, "resign")
    code, players = await site.friends(variant="draw", options={"target": 900})
    acknowledged = (await play(code, players, until=lambda table: table["seq"] > 3))["seq"]
    playing = play(code, players, until=lambda table: table["seq"] > 9)

    assert (await asyncio.gather(playing, back_up(db_url, file)))[1] == 2
    assert await restore(file, target) == 2

    async with open_site(target) as copy:
        for path in (f"/tables/{done}", f"/tables/{done}/chat", "/me/profile"):
            assert await ana.at(copy).ok("GET", path) == await ana.ok("GET", path)
        assert await ana.at(copy).ok("GET", "/me") != await ana.ok("GET", "/me")
        seq = (await copy.passer_by.get(code))["seq"]
        assert seq >= acknowledged
        await play(code, [each.at(copy) for each in players], until=lambda t: t["seq"] > seq)
        # The counters of ids have moved on too.
        other, (caro, _) = await copy.friends()
        await caro.post(other, "chat", text="hola")
    with pytest.raises(SetupError, match="not empty"):
        await restore(file, target)
    with pytest.raises(SetupError, match="already exists"):
        await back_up(db_url, file)
    assert not list(tmp_path.glob(".capicua-*")) + list(tmp_path.glob("backup.db?*"))


async def test_a_backup_changes_nothing_in_the_database_that_it_reads(cluster, tmp_path):
    url = cluster.new_database()
    with pytest.raises(SetupError, match="there is no database"):
        await back_up(url, tmp_path / "backup.db")
    db = database(url)
    assert await db.write_at_once(lambda connection: inspect(connection).get_table_names()) == []
    await db.close()
