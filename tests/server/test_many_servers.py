"""Two real server processes on one real PostgreSQL, and what happens when each is killed."""

import asyncio
import time
from collections import Counter
from types import SimpleNamespace

import httpx2
import pytest
from websockets import ConnectionClosed, InvalidMessage

from tests.support.clients import PATIENCE, eventually, first_action, on_turn, open_site, remote
from tests.support.servers import Server

pytestmark = pytest.mark.anyio

LONG = {"variant": "draw", "options": {"target": 5000}}
ONE_HAND = {"variant": "block", "options": {"players": 2, "rounds": 1, "target": None}}


@pytest.fixture(scope="module")
def processes(cluster, tmp_path_factory):
    url, folder = cluster.new_database(), tmp_path_factory.mktemp("servers")
    servers = [Server(folder, url, rate_limits="off") for _ in range(2)]
    try:
        # Together, so that both try to migrate the empty database.
        for server in servers:
            server.start(wait=False)
        yield [server.ready() for server in servers]
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
async def pair(processes):
    async with remote(processes[0].url) as east, remote(processes[1].url) as west:
        yield SimpleNamespace(east=east, west=west)


async def test_players_on_different_servers_share_a_table(pair):
    code, (ana, beto) = await pair.east.friends(**LONG)
    async with ana.socket(code) as east, beto.at(pair.west).socket(code) as west:
        for _ in range(30):
            tables = [await east.next("table"), await west.next("table")]
            assert tables[0]["seq"] == tables[1]["seq"]
            assert tables[0]["view"]["layout"] == tables[1]["view"]["layout"]
            turn = tables[0]["view"]["turn"]
            await (east, west)[turn].send(**first_action(tables[turn]))
        await east.send(type="chat", text="¿me oyes?")
        assert (await west.next("chat"))["messages"][0]["text"] == "¿me oyes?"
        async with ana.at(pair.west).socket(code):
            assert await east.close_code() == 4001


async def test_a_race_between_servers_has_one_winner(pair):
    code, players = await pair.east.friends(**LONG)
    for _ in range(10):
        mover, table = await on_turn(code, players)
        devices = [mover, mover.at(pair.west)] * 2
        tries = (d.ask("POST", f"/tables/{code}/actions", **first_action(table)) for d in devices)
        answers = await asyncio.gather(*tries)
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


async def test_a_rush_on_both_servers_seats_everyone_once(pair):
    players = [await site.guest() for site in (pair.east, pair.west) * 4]
    await asyncio.gather(*(player.ok("POST", "/queue", variant="bergen") for player in players))
    for player in players:
        assert len(await eventually(lambda player=player: player.ok("GET", "/tables"))) == 1


async def test_a_timeout_fires_once(pair):
    code, (ana, beto) = await pair.east.friends(clock=3, options={"max_pip": 9, "hand_size": 20})
    async with ana.socket(code, seq=1) as east, beto.at(pair.west).socket(code, seq=1) as west:
        for socket in (east, west):
            while (table := await socket.next("table"))["seq"] < 2:
                pass
            assert (table["seq"], table["last"]["kind"]) == (2, "timeout")
        # The next change is the other player's timeout, a whole turn later.
        after = await east.next("table")
    assert (after["last"]["kind"], after["last"]["seat"]) == ("timeout", table["view"]["turn"])
    assert [seat["timeouts"] for seat in after["seats"]] == [1, 1]


async def keep_playing(code, players, sites, acknowledged):
    """As a client would: on any failure, the same move with the same id to the next server."""

    async def insist(player, method, path, **body):
        while True:
            try:
                answer = await player.at(sites[0]).ask(method, path, **body)
                if answer.status_code != 503:
                    assert answer.status_code == 200, answer.text
                    return answer.json()
            except httpx2.TransportError:
                pass
            sites.reverse()
            await asyncio.sleep(0.05)

    table = await insist(players[0], "GET", f"/tables/{code}")
    while True:
        mover = players[table["view"]["turn"]]
        move = first_action(await insist(mover, "GET", f"/tables/{code}"))
        table = await insist(mover, "POST", f"/tables/{code}/actions", **move)
        acknowledged.append((table["seq"], move["id"]))


async def test_killing_either_server_or_the_database_loses_nothing(pair, processes, cluster):
    code, players = await pair.east.friends(clock=600, **LONG)
    acknowledged, sites = [], [pair.east, pair.west]
    playing = asyncio.create_task(keep_playing(code, players, sites, acknowledged))

    async def play_goes_on():
        count = len(acknowledged) + 5

        async def moved():
            return playing.result() if playing.done() else len(acknowledged) >= count

        await eventually(moved)

    try:
        for server in processes:
            await play_goes_on()
            server.kill()
            await play_goes_on()
            await asyncio.to_thread(server.start)
        async with pair.east.passer_by.socket(code) as watcher:
            await watcher.next()
            cluster.crash()
            try:
                assert (await pair.east.http.get("/healthz")).status_code == 503
            finally:
                await asyncio.to_thread(cluster.start)
            sites[:] = [pair.west, pair.west]
            await play_goes_on()
            # The socket has outlived the database, and hears of moves made on the other server.
            latest = acknowledged[-1][0]
            while (await watcher.next("table"))["seq"] < latest:
                pass
    finally:
        playing.cancel()

    async with open_site(processes[0].db) as reader:
        table = await reader.services.tables.get(code)
        events = await reader.services.event_log.store.events(table.setup.id, after=1)
    assert [(event.seq, event.action_id) for event in events][: len(acknowledged)] == acknowledged
    assert table.status == "playing"
    assert {event.kind for event in events} == {"action"}


async def test_a_database_outage_longer_than_the_clock_times_nobody_out(cluster):
    async with open_site(cluster.new_database()) as site:
        code, _ = await site.friends(clock=10)
        cluster.crash()
        try:
            await site.wait(600)
        finally:
            await asyncio.to_thread(cluster.start)

        async def recovered():
            await site.wait(0)
            return not site.services.scheduler._database_away

        await eventually(recovered)
        table = await site.passer_by.get(code)
        assert (table["seq"], table["clock"]["left"]) == (1, 10)


async def test_a_lost_notice_is_made_up_for(cluster):
    url = cluster.new_database()
    # With no tasks, neither is listening.
    async with open_site(url) as east, open_site(url) as west:
        code, (ana, beto) = await east.friends()
        async with ana.socket(code) as socket:
            await socket.next()
            await beto.at(west).post(code, "resign")
            await east.services.cache.reconcile()
            assert (await socket.next())["status"] == "finished"


class Program:
    """Plays a tournament over the public API, and turns to the other server when one fails."""

    def __init__(self, guest, servers, path):
        self.guests, self.path = [guest.at(server) for server in servers], path
        self.moves = {}
        """By table: the `seq` of the last that was acknowledged."""

    async def play(self):
        while True:
            try:
                seat = await self.guests[0].ok("GET", f"{self.path}/seat?wait=true")
                if seat["status"] == "finished":
                    return
                if seat["table"]:
                    await self._play_match(self.guests[0], seat["table"])
            except (httpx2.TransportError, ConnectionClosed, InvalidMessage, OSError):
                self.guests.reverse()

    async def _play_match(self, guest, code):
        await guest.post(code, "join", entropy="program")
        async with guest.socket(code) as socket:
            while (table := await socket.next("table"))["status"] != "finished":
                if table["view"]["legal_actions"]:
                    await guest.move(table)
                    self.moves[code] = table["seq"] + 1


async def test_a_tournament_of_16_is_played_to_its_end_though_a_server_is_killed(processes, pair):
    organiser = await pair.west.guest("Olga")
    made = await organiser.ok(
        "POST", "/tournaments", name="Cup", venue="online", pause=1, clock=600, **ONE_HAND
    )
    path, programs = f"/tournaments/{made['code']}", []
    for number in range(16):
        guest = await pair.west.guest(f"Program {number}")
        await guest.ok("POST", f"{path}/entrants")
        programs.append(Program(guest, [pair.east, pair.west][:: (-1) ** number], path))
    await organiser.ok("PATCH", path, starts_at=time.time())

    async def in_second_round():
        return sum(len(program.moves) > 1 for program in programs) >= 4

    try:
        async with asyncio.timeout(3 * PATIENCE), asyncio.TaskGroup() as playing:
            for program in programs:
                playing.create_task(program.play())
            await eventually(in_second_round)
            processes[0].kill()
            at_the_kill = (await organiser.ok("GET", path))["rounds"]
    finally:
        processes[0].kill()
        await asyncio.to_thread(processes[0].start)

    assert len(at_the_kill) == 2
    assert any(table["scores"] is None for table in at_the_kill[1]["tables"])
    shown = await organiser.ok("GET", path)
    tables = [table for round in shown["rounds"] for table in round["tables"]]
    assert (shown["status"], len({frozenset(map(tuple, t["sides"])) for t in tables})) == (
        "finished",
        32,
    )
    assert {(each["played"], each["forfeits"]) for each in shown["standings"]} == {(4, 0)}
    kinds = Counter(each["kind"] for each in await organiser.ok("GET", f"{path}/log"))
    once = {"paired": 4, "table-opened": 32, "scored": 32, "finished": 1}
    assert {kind: kinds[kind] for kind in once} == once
    for table in tables:
        match = await organiser.get(table["code"])
        assert (match["view"]["scores"], match["winners"]) == (table["scores"], table["winners"])
        assert match["seq"] >= max(each.moves.get(table["code"], 0) for each in programs)
    assert "Traceback" not in processes[1].output()
