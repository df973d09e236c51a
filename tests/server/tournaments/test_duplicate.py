"""Duplicate deals on a server: the same deals, their seal, their proofs and their comparison."""

import re
from hashlib import sha256

import pytest
from fastapi.routing import iter_route_contexts

from capicua.core.proof import Proof
from capicua.core.rules import Rules
from capicua.notation import read_record
from capicua.server.tournaments.online.timing import ARRIVAL_SECONDS
from capicua.table.record import table_record
from capicua.table.seal import SealedError
from capicua.table.stored import deal_json
from capicua.table.table_json import deals_json, table_json
from tests.support.clients import on_turn, open_site, play
from tests.support.online_tournaments import online
from tests.support.site import Page

pytestmark = pytest.mark.anyio

SEALED = "stays sealed until all of them have finished it"
SHORT = {"players": 2, "hand_size": 3}
TILE = re.compile(r"(?<![\w-])(\d\d?)-(\d\d?)(?![\w-])")


async def begun(site, count=4, deals=2, options=SHORT, **body):
    cup = await online(site, count, deals=deals, options=options, rounds=1, **body)
    return cup, await cup.start()


async def play_deals(cup, table, deals):
    await cup.sit(table)
    return await play(table["code"], cup.at(table), lambda seen: len(seen["sheet"]) >= deals)


async def play_otherwise(cup, table):
    """To the end, by the last legal action where the other helpers take the first."""
    await cup.sit(table)
    while True:
        player, seen = await on_turn(table["code"], cup.at(table))
        if seen["status"] == "finished":
            return seen
        await player.move(seen, action=seen["view"]["legal_actions"][-1])


async def percentages(cup, table):
    shares = {each["id"]: each["matchpoints"] for each in (await cup.get())["standings"]}
    return [shares[side[0]] for side in table["sides"]]


async def fetch(player, path):
    player.site.http.cookies.clear()
    return await player.site.http.get(path, headers=player.headers)


def get_paths(app, codes):
    """Every GET route, with each code and the first two numbers wherever it takes one."""
    for route in iter_route_contexts(app.routes):
        # These are the same for everyone, and slow to make.
        if "GET" not in (route.methods or ()) or route.path.startswith(("/app", "/openapi")):
            continue
        for code in codes if "{" in route.path else codes[:1]:
            for number in "12" if "{code}" in route.path else "2":
                path = re.sub(r"\{(number|k|m)\}", number, route.path.replace("{n}", "1"))
                query = f"round={number}&code={code}&table={code}&q={code}&after=-1"
                yield re.sub(r"\{.*?\}", code, path) + "?" + query


async def walk(reader, paths):
    """What each path answers. A redirect may carry a position."""
    answers = {path: await fetch(reader, path) for path in paths}
    assert not [path for path, answer in answers.items() if answer.status_code in (429, 500)]
    return {path: each.text + each.headers.get("location", "") for path, each in answers.items()}


def tiles_in(text):
    return ["-".join(sorted(each, key=int, reverse=True)) for each in TILE.findall(text)]


def shows_hand(text, hand):
    found, wanted = tiles_in(text), set(map(str, hand))
    return any(set(found[at : at + len(hand)]) == wanted for at in range(len(found)))


@pytest.fixture
async def unlimited(sqlite_url):
    """Past the limit on wrong codes every route refuses, and a walk would prove nothing."""
    async with open_site(sqlite_url, rate_limits=False) as opened:
        yield opened


async def test_no_route_shows_a_sealed_deal(unlimited):
    options = {"players": 2, "max_pip": 9, "hand_size": 5}
    cup, (fast, slow) = await begun(unlimited, options=options, listed=True)
    paths = sorted(set(get_paths(unlimited.app, (fast["code"], cup.code))))
    # Lessons and emblems have tiles of their own.
    before = await walk(cup.organiser, paths)
    await play_deals(cup, fast, 2)
    held = await unlimited.services.cache.get(fast["code"])
    secrets = [proof.secret for proof in held.proofs]
    first, second = (each.dealt.hands[1] for each in held.match.rounds)
    readers = (unlimited.passer_by, cup.at(slow)[0], cup.organiser)
    usual = {tile for text in before.values() for tile in tiles_in(text)}
    assert {str(tile) for tile in first} - usual

    for reader in readers:
        for path, text in (await walk(reader, paths)).items():
            expected = tiles_in(before[path]) if "/api/" in path else usual
            assert set(tiles_in(text)) <= set(expected), path
            assert not any(secret in text for secret in secrets), path

    await play_deals(cup, slow, 1)
    named = [path for path in paths if re.match(f"[^?]*({fast['code']}|{cup.code}|/me)", path)]
    for reader in readers:
        texts = await walk(reader, named)
        assert not [
            p for p, text in texts.items() if secrets[1] in text or shows_hand(text, second)
        ]
        # The same search finds the deal that is open.
        assert sum(shows_hand(text, first) for text in texts.values()) >= 8
        assert any(secrets[0] in text for text in texts.values())
    for text in (await walk(cup.at(fast)[0], named)).values():
        assert secrets[1] not in text


async def test_a_table_is_sealed_unless_the_server_has_found_it_open(lite):
    cup, (fast, slow) = await begun(lite, deals=1)
    await play_deals(cup, fast, 1)
    await play_deals(cup, slow, 1)
    unchecked = await lite.services.cache.get(fast["code"])
    assert deals_json(unchecked) == []
    assert "Round 1" not in table_record(unchecked)
    with pytest.raises(SealedError):
        table_json(unchecked, None, None, previous=True, now=0, resumed_at=0)


async def test_totals_wait_for_the_round_and_the_refused_are_told_why(lite, cheap_passwords):
    cup, (fast, slow) = await begun(lite)
    player, stranger, code = cup.at(fast)[0], lite.passer_by, fast["code"]
    await player.ok("POST", "/me/account", username="fast", password="a long password")
    ended = await play_deals(cup, fast, 2)
    assert any(ended["view"]["scores"])
    assert ended["previous"]["result"]["hands"]
    assert ended["deal"]["proof"] is None
    assert "no rematch" in await player.refused(409, "POST", f"/tables/{code}/rematch")

    shown = (await cup.get())["rounds"][0]["tables"][0]
    assert (shown["finished"], shown["scores"], shown["winners"]) == (True, None, None)
    scored = (await cup.organiser.ok("GET", f"{cup.path}/log"))[-1]
    assert (scored["kind"], scored["data"]["result"]) == ("scored", {"absent": []})
    stored = await lite.services.tournaments.get(cup.code)
    assert stored.state.rounds[0].tables[0].result.scores == (0, 0)
    assert (await stranger.ok("GET", "/players/fast"))["history"] == []
    assert SEALED in await stranger.refused(403, "GET", f"/tables/{code}")
    async with stranger.socket(code) as socket:
        assert SEALED in (await socket.next())["detail"]
    for path in (f"/t/{code}", f"/replay/{code}", f"{cup.path}/rounds/1/deals/1"):
        page = Page(await fetch(stranger, path))
        assert "This page will open by itself" in page.text
        assert page.all("a", href=f"{cup.path}?show=round&round=1")

    await play_deals(cup, slow, 2)
    assert (await cup.get())["rounds"][0]["tables"][0]["scores"] == ended["view"]["scores"]
    assert len((await stranger.ok("GET", "/players/fast"))["history"]) == 1
    async with stranger.socket(code, seq=ended["seq"] - 3) as socket:
        assert (await socket.next())["seq"] == ended["seq"] - 2
    assert (await stranger.get(code))["deal"]["proof"]["round"] == 2


async def test_the_deals_are_the_same_and_can_be_redone_from_the_proofs(site):
    cup = await online(site, deals=3, options=SHORT | {"later_leads": "winner"}, rounds=1)
    path, (ana,), (beto,) = f"{cup.path}/rounds/1", cup.players[1], cup.players[2]
    promised = await ana.ok("GET", f"{path}/deals")
    assert (promised["takes_entropy"], promised["secrets"]) == (True, [])
    for player, sent, kept in ((beto, "b", "b"), (ana, "a", "a"), (ana, "again", "a")):
        assert await player.ok("PUT", f"{path}/entropy", entropy=sent) == {"entropy": kept}
    await cup.organiser.refused(403, "PUT", f"{path}/entropy", entropy="x")
    await ana.refused(422, "PUT", f"{path}/entropy", entropy="a:b")
    one, other = await cup.start()
    await cup.players[3][0].refused(409, "PUT", f"{path}/entropy", entropy="late")

    rules = Rules(**(await cup.play(one))["rules"])
    await play_otherwise(cup, other)
    proofs = await ana.ok("GET", f"{path}/deals")
    assert [sha256(each.encode()).hexdigest() for each in proofs["secrets"]] == promised[
        "commitments"
    ]
    entropy = (sha256(b"a:b").hexdigest(), "")
    for number, secret in enumerate(proofs["secrets"], 1):
        (group,) = (await ana.ok("GET", f"{path}/deals/{number}"))["groups"]
        assert deal_json(Proof(secret, entropy).deal(rules, number)).items() <= group.items()
    records = [
        read_record((await ana.ask("GET", f"/tables/{table['code']}/record")).text)
        for table in (one, other)
    ]
    for here, there in zip(*(record.played for record in records), strict=True):
        assert (here.deal, here.actions[0][0]) == (there.deal, there.actions[0][0])
        assert here.proof
        assert not here.proof_error


async def test_a_deal_opens_on_every_process_when_the_slowest_table_finishes_it(cluster):
    url = cluster.new_database()
    async with open_site(url) as first, open_site(url, first.clock) as second:
        cup, (fast, slow) = await begun(first, deals=3)
        await play_deals(cup, fast, 3)
        reader, path = second.passer_by, f"/tables/{fast['code']}"
        await reader.refused(403, "GET", f"{path}/deals")
        cup.players = {id: [each.at(second)] for id, (each,) in cup.players.items()}
        for number in (1, 2, 3):
            await play_deals(cup, slow, number)
            for site in (first, second):
                assert len(await site.passer_by.ok("GET", f"{path}/deals")) == number
        dealt = [await reader.ok("GET", f"/tables/{t['code']}/deals") for t in (fast, slow)]
        assert dealt[0] == dealt[1]


async def test_the_page_of_a_deal_compares_the_tables(lite):
    cup, tables = await begun(lite, 6, options={"players": 2})
    await play_deals(cup, tables[0], 2)
    await play_otherwise(cup, tables[1])
    await play_deals(cup, tables[2], 1)
    path, player = f"{cup.path}/rounds/1/deals", cup.at(tables[0])[0]
    (group,) = (await player.ok("GET", f"{path}/1"))["groups"]
    nets = [table["sides"][0]["net"] for table in group["tables"]]
    assert nets == sorted(nets, reverse=True)
    assert [sum(side["matchpoints"] for side in t["sides"]) for t in group["tables"]] == [4, 4, 4]
    page = Page(await fetch(player, f"{path}/1"))
    assert "of 4 matchpoints" in page.text
    own = next(table for table in group["tables"] if table["number"] == 1)
    assert ("Nobody did better" in page.text) == (own["sides"][0]["net"] == nets[0])
    (last,) = cup.players[group["tables"][-1]["sides"][0]["entrants"][0]]
    advice = f"See how table {group['tables'][0]['number']} made"
    assert advice in Page(await fetch(last, f"{path}/1")).text
    for table in tables:
        assert page.all("a", href=f"/replay/{table['code']}#round=1&move=0&seat=0&hands=open")
    await player.refused(403, "GET", f"{path}/2")
    await player.refused(404, "GET", f"{path}/3")


async def test_a_forfeit_keeps_the_deals_played_and_a_no_show_holds_up_nobody(lite):
    cup, (whole, left, empty) = await begun(lite, 6)
    await play_deals(cup, whole, 2)
    await play_deals(cup, left, 1)
    await cup.at(left)[0].post(left["code"], "resign")
    await cup.sit(empty, cup.at(empty)[:1])
    await lite.passer_by.refused(403, "GET", f"{cup.path}/rounds/1/deals/1")
    await cup.wait(ARRIVAL_SECONDS + 1)
    assert (await lite.passer_by.ok("GET", f"{cup.path}/rounds/1/deals/2"))["unplayed"] == [2, 3]
    # Both tables played the first deal alike.
    assert await percentages(cup, whole) == [50, 50]
    assert await percentages(cup, left) == [25, 55]
    assert await percentages(cup, empty) == [60, 0]


async def test_time_ends_a_slow_table_and_opens_the_deals_it_never_reached(lite):
    cup, (fast, slow) = await begun(lite, deals=3, minutes=1, clock=120)
    await play_deals(cup, fast, 3)
    await cup.sit(slow)
    await cup.wait(61)
    assert len((await play(slow["code"], cup.at(slow)))["sheet"]) == 1
    assert len(await lite.passer_by.ok("GET", f"/tables/{fast['code']}/deals")) == 3
    assert await percentages(cup, slow) == [50, 50]
