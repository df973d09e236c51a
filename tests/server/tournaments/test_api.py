import asyncio
import json

import pytest

from capicua.server import limits
from capicua.server.tournaments import store
from capicua.server.tournaments.log import TournamentLog
from capicua.tournaments import events
from tests.support.clients import open_site
from tests.support.tournaments import room

pytestmark = pytest.mark.anyio


def code_of(path):
    return path.rpartition("/")[2]


async def test_an_evening_with_its_mishaps_replays_from_the_log(site):
    path, olga = await room(site, 5, rounds=1, margin="capped", minutes=30)
    first = (await olga.ok("POST", f"{path}/rounds"))["rounds"][0]
    assert await olga.ok("POST", f"{path}/entrants", name=" Late  pair ") == {"id": 6}
    await olga.ok("POST", f"{path}/rounds/1/tables", sides=[first["byes"], [6]])
    for action in ({"action": "start"}, {"action": "pause"}, {"action": "extend", "minutes": 5}):
        timed = await olga.ok("POST", f"{path}/rounds/1/clock", **action)
    assert timed["rounds"][0]["seconds_left"] == pytest.approx(35 * 60, abs=1)
    await olga.ok("PUT", f"{path}/rounds/1/tables/1", scores=[215, 120])
    assert "table 2 of round 1" in await olga.refused(409, "POST", f"{path}/rounds")
    await olga.ok("PUT", f"{path}/rounds/1/tables/2", scores=[160, 140])
    await olga.ok("PUT", f"{path}/rounds/1/tables/3", absent=[6])
    assert "add a round" in await olga.refused(409, "POST", f"{path}/rounds")
    await olga.ok("PATCH", path, rounds=2)
    await olga.ok("POST", f"{path}/rounds")
    await olga.ok("DELETE", f"{path}/rounds/2")
    await olga.ok("PATCH", f"{path}/entrants/6", withdrawn=True, name="Gone")
    await olga.ok("POST", f"{path}/rounds")
    await olga.ok("POST", f"{path}/rounds/2/swap", first=1, second=2)
    await olga.ok("PUT", f"{path}/rounds/1/tables/2", scores=[10, 400])
    ended = await olga.ok("PATCH", path, finished=True)
    standings = {each["id"]: each for each in ended["standings"]}
    winner = standings[first["tables"][1]["sides"][1][0]]
    assert (winner["played"], winner["margin"] - 100 * winner["byes"]) == (1, 190)
    assert (standings[6]["name"], standings[6]["margin"]) == ("Gone", -200)
    assert (await olga.ok("PATCH", path, finished=False))["status"] == "playing"

    log = await olga.ok("GET", f"{path}/log")
    assert [each["seq"] for each in log] == list(range(ended["seq"] + 2))
    assert {each["by"] for each in log} == {"Olga"}
    cold = await TournamentLog(site.services.context).get(code_of(path))
    assert cold == await site.services.tournaments.get(code_of(path))


async def test_two_helpers_and_a_double_tap_lose_and_repeat_nothing(site, db_url):
    path, olga = await room(site, 12)
    helper, key = await site.guest("Hugo"), (await olga.ok("GET", path))["you"]["helper_key"]
    await helper.ok("POST", f"{path}/helpers", key=key)

    async def race(helper):
        await asyncio.gather(
            *(who.ok("POST", f"{path}/rounds", round=1) for who in [olga, helper] * 2)
        )
        await asyncio.gather(
            *(
                (olga, helper)[m % 2].ok("PUT", f"{path}/rounds/1/tables/{m}", scores=[200, m])
                for m in [*range(1, 7), 1, 2]
            )
        )
        return await helper.ok("GET", path)

    if site.services.context.db.shared:
        async with open_site(db_url) as other:
            seen = await race(helper.at(other))
    else:
        seen = await race(helper)
    (round,) = seen["rounds"]
    assert [table["scores"] for table in round["tables"]] == [[200, m] for m in range(1, 7)]
    kinds = [each["kind"] for each in await olga.ok("GET", f"{path}/log")]
    assert (kinds.count("paired"), kinds.count("scored")) == (1, 6)


async def test_a_transaction_that_fails_leaves_nothing_in_the_cache(site):
    path, olga = await room(site, 2)
    log, code = site.services.tournaments.log, code_of(path)

    async def fail():
        async with log.db.write() as transaction:
            for event in (events.Paired(1, (((1,), (2,)),)), events.TableOpened(1, 1, "MATCH")):
                await log.append(transaction, code, lambda _, event=event: [event])
            assert tuple(await store.place_of_match(transaction, "MATCH")) == (code, 1, 1)
            raise OverflowError

    with pytest.raises(OverflowError):
        await fail()
    assert (await olga.ok("GET", path))["rounds"] == []


async def test_a_key_gives_only_its_own_right(lite):
    path, olga = await room(lite)
    drawn = await olga.ok("POST", f"{path}/rounds")
    one, two = (table["key"] for table in drawn["rounds"][0]["tables"])
    stranger, table = await lite.guest("Sam"), f"{path}/rounds/1/tables/1"
    public = json.dumps(await stranger.ok("GET", path))
    assert not any(
        key in public for key in (one, *(drawn["you"][f"{k}_key"] for k in ("helper", "entry")))
    )
    for method, where, body in [
        ("PUT", table, {"scores": [1, 2]}),
        ("PUT", f"{table}/report", {"scores": [1, 2], "key": two}),
        ("POST", f"{path}/rounds", {}),
        ("POST", f"{path}/entrants", {"name": "Sam"}),
        ("POST", f"{path}/entrants", {"key": one}),
        ("POST", f"{path}/helpers", {"key": drawn["you"]["entry_key"]}),
        ("PATCH", f"{path}/entrants/1", {"withdrawn": True}),
        ("DELETE", f"{path}/entrants/1", {}),
        ("PATCH", path, {"finished": True}),
        ("GET", f"{path}/log", {}),
        ("DELETE", f"{path}/helpers", {}),
        ("DELETE", path, {}),
    ]:
        await stranger.refused(403, method, where, **body)
    sent = await lite.passer_by.ok("PUT", f"{table}/report", scores=[200, 7], key=one)
    assert sent["rounds"][0]["tables"][0]["report"]["scores"] == [200, 7]
    assert sent["rounds"][0]["tables"][0]["scores"] is None
    await olga.ok("DELETE", f"{table}/result")
    await olga.ok("POST", f"{path}/rounds/1/swap", first=1, second=2)
    await olga.ok("DELETE", f"{path}/rounds/1")
    await olga.ok("POST", f"{path}/rounds")
    await lite.passer_by.refused(403, "PUT", f"{table}/report", scores=[200, 7], key=one)

    assert await stranger.ok("POST", f"{path}/entrants", key=drawn["you"]["entry_key"]) == {"id": 5}
    await stranger.refused(403, "PATCH", f"{path}/entrants/5", next_round="bye")
    await stranger.ok("POST", f"{path}/helpers", key=drawn["you"]["helper_key"])
    await stranger.ok("PUT", table, scores=[1, 2])
    await olga.ok("DELETE", f"{path}/helpers")
    await stranger.refused(403, "PUT", table, scores=[2, 1])
    await stranger.refused(403, "POST", f"{path}/helpers", key=drawn["you"]["helper_key"])


async def test_online_players_enter_themselves_and_can_be_erased(site):
    path, olga = await room(site, 0, venue="online", listed=True)
    await room(site, 0)
    assert [t["code"] for t in await site.passer_by.ok("GET", "/tournaments")] == [code_of(path)]
    ana, beto, caro = [await site.guest(name) for name in ("Anastasia", "Beto", "Caro")]
    assert [await ana.ok("POST", f"{path}/entrants") for _ in range(2)] == [{"id": 1}] * 2
    key = (await ana.ok("GET", path))["you"]["partner_key"]
    assert await beto.ok("POST", f"{path}/entrants", key=key) == {"id": 1}
    assert "no room" in await caro.refused(422, "POST", f"{path}/entrants", key=key)
    await olga.ok("PATCH", path, entries_open=False)
    assert "closed" in await caro.refused(403, "POST", f"{path}/entrants")
    assert [t["code"] for t in await beto.ok("GET", "/me/tournaments")] == [code_of(path)]
    (exported,) = (await ana.ok("GET", "/me/export"))["tournaments"]
    assert exported["standing"]["name"] == "Anastasia / Beto"

    await ana.ok("POST", "/me/delete")
    seen = await olga.ok("GET", path)
    assert "Anastasia" not in json.dumps([seen, await olga.ok("GET", f"{path}/log")])
    cold = await TournamentLog(site.services.context).get(code_of(path))
    assert cold == await site.services.tournaments.get(code_of(path))
    for player in (olga, beto):
        await player.ok("POST", "/me/delete")
    await caro.refused(404, "GET", path)


async def test_a_reader_who_waits_is_told_of_a_change(lite):
    path, olga = await room(lite, 2)
    waiting = asyncio.create_task(lite.services.tournaments.log.wait(code_of(path), 2, 600))
    await olga.ok("POST", f"{path}/rounds")
    assert (await asyncio.wait_for(waiting, 60)).state.seq == 3
    assert (await olga.ok("GET", f"{path}?after=2"))["seq"] == 3


async def test_bad_input_and_limits_are_refused_with_the_cause(lite, monkeypatch):
    path, olga = await room(lite, 1)
    new = {"name": "Cup", "variant": "block"}
    for status, method, where, body, reason in [
        (422, "POST", "/tournaments", new | {"name": "\u2800"}, "a name is needed"),
        (422, "POST", "/tournaments", new | {"rounds": 0}, "from 1 to 100"),
        (422, "POST", "/tournaments", new | {"deals": 4}, "online only"),
        (422, "POST", "/tournaments", new | {"clock": 1}, "seconds a turn"),
        (422, "POST", "/tournaments", new | {"starts_at": 1e15}, "a year"),
        (422, "POST", "/tournaments", new | {"options": {"target": "x"}}, "target"),
        (422, "POST", f"{path}/entrants", {"name": "x" * 65}, "64 characters"),
        (409, "POST", f"{path}/entrants", {"name": "PAIR 1"}, "already entered"),
        (409, "POST", f"{path}/rounds", {}, "at least 2"),
        (404, "PUT", f"{path}/rounds/1/tables/1", {"scores": [1, 2]}, "not been drawn"),
        (404, "PATCH", f"{path}/entrants/{10**30}", {"withdrawn": True}, "no entrant"),
        (404, "GET", "/tournaments/NOSUCH", {}, "no tournament"),
    ]:
        assert reason in await olga.refused(status, method, where, **body)
    for limit in ("ENTRANTS", "OPEN_TOURNAMENTS", "TOURNAMENT_EVENTS"):
        monkeypatch.setattr(limits, limit, 1)
    assert "at most 1 entrants" in await olga.refused(429, "POST", f"{path}/entrants", name="B")
    assert "1 unfinished" in await olga.refused(429, "POST", "/tournaments", **new)
    assert "only be finished" in await olga.refused(429, "PATCH", path, name="New")
    await olga.ok("PATCH", path, finished=True)
    await olga.ok("POST", "/tournaments", **new)
    await olga.ok("DELETE", path)
    await olga.refused(404, "GET", path)
