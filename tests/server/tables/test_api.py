import asyncio
import json
import re

import pytest

from capicua import VARIANTS, rules
from capicua.core.round import first_round
from capicua.core.shuffle import Deal, shuffle
from capicua.notation import read_record
from capicua.server.errors import Conflict
from capicua.server.tables import cache, event_log
from capicua.table.deals import StartPosition
from tests.support.clients import first_action, on_turn, open_site, play

pytestmark = pytest.mark.anyio

ONE_ROUND = {"target": None}


async def test_a_match_against_a_bot_is_played_to_its_end_and_rematched(site):
    ana = await site.guest()
    code = (await ana.create("me", "bot:hard", options={"target": 20}))["code"]
    assert [table["code"] for table in await ana.ok("GET", "/tables")] == [code]

    table = await play(code, [ana])

    [winner] = table["winners"]
    assert table["view"]["scores"][winner] >= 20
    assert table["sheet"][-1]["scores"] == table["view"]["scores"]
    assert [seat["result"] == "win" for seat in table["seats"]] == [winner == 0, winner == 1]
    assert await ana.ok("GET", "/tables") == []
    again = await ana.post(code, "rematch")
    assert (again["status"], again["rules"]) == ("playing", table["rules"])
    assert (await ana.post(code, "rematch"))["code"] == again["code"] != code


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_game_replays_from_its_log_as_it_was_played(lite, variant):
    ana = await lite.guest()
    bots = ["bot:random"] * (rules(variant).players - 1)
    code = (await ana.create("me", *bots, variant=variant, options={"rounds": 2}))["code"]
    await play(code, [ana], until=lambda table: table["seq"] > 32)
    live = await lite.services.tables.get(code)

    lite.services.cache.tables.clear()

    assert await lite.services.tables.get(code) == live


async def test_an_action_is_checked_for_seat_then_repeat_then_seq_then_legality(site):
    code, players = await site.friends()
    mover, table = await on_turn(code, players)
    [waiter] = [player for player in players if player is not mover]
    path, move = f"/tables/{code}/actions", first_action(table)
    nonsense = move | {"seq": 99, "action": "9-9"}

    await site.passer_by.refused(401, "POST", path, **move)
    await (await site.guest()).refused(403, "POST", path, **nonsense)
    await mover.refused(409, "POST", path, **nonsense)
    assert "pass" in await mover.refused(422, "POST", path, **move | {"action": "pass"})
    assert await waiter.refused(422, "POST", path, **move) == "it is not your turn"
    after = await mover.ok("POST", path, **move)
    site.services.cache.tables.clear()
    repeated = await mover.ok("POST", path, **nonsense)

    assert repeated == after
    assert after["seq"] == table["seq"] + 1
    # An id is each player's own.
    assert (await waiter.move(await waiter.get(code), id=move["id"]))["seq"] == after["seq"] + 1


async def test_of_many_actions_for_one_seq_exactly_one_is_taken(site):
    code, players = await site.friends()
    mover, table = await on_turn(code, players)
    tries = [mover.ask("POST", f"/tables/{code}/actions", **first_action(table)) for _ in range(8)]
    answers = await asyncio.gather(*tries)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


@pytest.mark.parametrize("variant", ["block", "draw"])
async def test_a_table_names_only_the_laid_tiles_and_the_readers_own(lite, variant):
    code, players = await lite.friends(variant=variant, options=ONE_ROUND)
    while not (state := await lite.services.tables.get(code)).ending:
        round_ = state.match.round
        for seat, reader in [*enumerate(players), (None, lite.passer_by)]:
            text = json.dumps(await reader.get(code))
            text += (await reader.ask("GET", f"/tables/{code}/record")).text.partition("Round")[2]
            allowed = {*round_.laid, *(() if seat is None else round_.hands[seat])}
            assert set(re.findall(r"\b\d-\d\b", text)) == set(map(str, allowed))
            assert state.proofs[0].secret not in text
            assert state.secret not in text
        await players[state.turn].move(await players[state.turn].get(code))


async def test_swapping_hidden_tiles_changes_no_answer(lite):
    block, ana = rules("block"), await lite.guest()
    player = await lite.services.players.by_token(ana.token)
    deals = (shuffle(block, 1, str(key)) for key in range(99))
    deal = next(deal for deal in deals if (6, 6) in deal.hands[0])
    swapped = Deal((deal.hands[0], deal.rest[:7]), deal.hands[1] + deal.rest[7:], deal.lot)
    answers = []
    for each in (deal, swapped):
        position = StartPosition(first_round(block, each).opening, each, [])
        table = await lite.services.tables.open(
            player, block, ["me", "bot:easy"], position=position
        )
        seen = [await reader.get(table.code) for reader in (ana, lite.passer_by)]
        answers.append([answer | {"code": "", "deal": ""} for answer in seen])
    assert answers[0] == answers[1]
    assert answers[0][0]["view"]["legal_actions"] == ["6-6"]
    assert answers[0][1]["view"]["hand"] == answers[0][1]["view"]["legal_actions"] == []


async def test_the_record_holds_the_finished_rounds_and_no_more(lite):
    code, players = await lite.friends(options={"target": 500})
    table = await play(code, players, until=lambda table: table["view"]["round"] == 3)
    text = (await lite.passer_by.ask("GET", f"/tables/{code}/record")).text
    assert len(read_record(text).rounds) == len(table["sheet"]) == 2
    assert table["previous"]["round"] == 2
    assert table["previous"]["result"]["points"] == table["sheet"][1]["points"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"variant": "chess"}, "no game called 'chess'"),
        ({"seed": 1}, "'seed'"),
        ({"options": {"seed": 1}}, "no option called 'seed'"),
        ({"options": {"players": 3}}, "for 3 players, but there are 2 seats"),
        ({"options": {"target": -1}}, "target must be"),
        ({"seats": ["me", "bot:god"]}, "cannot be 'bot:god'"),
        ({"seats": ["me", "me"]}, "only one seat"),
        ({"seats": ["bot:easy", "bot:easy"]}, "at least one person"),
        ({"seats": ["me"]}, "'seats'"),
        ({"clock": 0}, "from 3 to 600 seconds"),
        ({"entropy": "a:b"}, "'entropy'"),
        ({"rated": True}, "people only"),
        ({"rated": True, "seats": ["me", "open"], "options": {"target": 5}}, "default rules"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_with_the_reason(lite, body, reason):
    body = {"variant": "block", "seats": ["me", "bot:easy"]} | body
    assert reason in await (await lite.guest()).refused(422, "POST", "/tables", **body)


async def test_a_bot_whose_turn_it_was_carries_on_after_a_restart(db_url):
    async with open_site(db_url) as before:
        before.services.cache.on_change.clear()
        ana = await before.guest()
        table = await ana.create("me", "bot:easy")
        table = await ana.move(table) if table["view"]["turn"] == 0 else table
    async with open_site(db_url) as after:
        await after.wait(event_log.LEASE_SECONDS + 1)
        assert (await ana.at(after).get(table["code"]))["seq"] == table["seq"] + 1


async def test_the_cache_is_bounded(lite, monkeypatch):
    monkeypatch.setattr(cache, "UNUSED_TABLES_KEPT", 3)
    ana = await lite.guest()
    tables = [await ana.create("me", "open") for _ in range(6)]
    assert len(lite.services.cache.tables) == 3
    assert await ana.get(tables[0]["code"].lower()) == tables[0]
    lite.clock.time += cache.IDLE_SECONDS + 1
    await lite.services.cache.reconcile()
    assert not lite.services.cache.tables


async def test_a_subscriber_shares_the_transaction_that_ends_a_match(site):
    ended, subscribers = [], site.services.event_log.on_match_ended

    async def note(_transaction, table):
        ended.append((table.code, table.ending))

    async def refuse(_transaction, _table):
        raise Conflict("not yet")

    code, (ana, _) = await site.friends(rated=True)
    subscribers.append(refuse)
    await ana.refused(409, "POST", f"/tables/{code}/resign")
    assert (await ana.get(code))["status"] == "playing"
    subscribers[-1] = note
    await ana.post(code, "resign")
    await ana.post(code, "rematch")
    assert ended == [(code, "forfeit")]
    assert (await ana.ok("GET", "/me/profile"))["games"][0]["rated_matches"] == 1
