"""Online tournaments run themselves."""

import asyncio

import pytest

from capicua.core.proof import Proof, commitment
from capicua.core.rules import Rules
from capicua.notation import read_record
from capicua.server.operator.log import Actor
from capicua.server.tournaments.online import calls
from capicua.server.tournaments.online.timing import ARRIVAL_SECONDS, DEFAULT_CLOCK, PAUSE_SECONDS
from capicua.table import snapshots
from tests.support.clients import on_turn, open_site, play
from tests.support.online_tournaments import online
from tests.support.site import Page

pytestmark = pytest.mark.anyio

LONG = {"options": {"players": 2, "target": 500}}
PAIRS = {"variant": "dominican", "options": {"target": 100}}


def first_table(tournament, round=1):
    return tournament["rounds"][round - 1]["tables"][0]


async def test_it_starts_on_time_pauses_between_rounds_and_finishes(site):
    cup = await online(site, 3, starts_at=site.clock.time + 100)
    assert (await cup.wait(90))["status"] == "coming"
    shown = await cup.wait(11)
    assert (shown["status"], shown["planned_rounds"]) == ("playing", 2)
    match = await cup.play(first_table(shown))
    shown = await cup.wait(PAUSE_SECONDS - 2)
    assert len(shown["rounds"]) == 1
    assert first_table(shown)["scores"] == match["view"]["scores"]
    assert first_table(shown)["winners"] == match["winners"]
    await cup.play(first_table(await cup.wait(2), 2))
    assert (await cup.wait(0))["status"] == "finished"


async def test_it_waits_past_its_time_for_entrants_enough(lite):
    cup = await online(lite, 1, starts_at=lite.clock.time + 1)
    assert (await cup.wait(60))["status"] == "coming"
    await cup.enter("Late")
    assert first_table(await cup.wait(0))["code"]


async def test_the_first_deal_is_promised_before_the_players_add_to_it(lite):
    cup = await online(lite, 2)
    (table,) = await cup.start()
    code, players = table["code"], cup.at(table)
    promised = (await players[0].get(code))["deal"]["next"]
    for player, entropy in zip(players, "ab", strict=True):
        await player.post(code, "join", entropy=entropy)
    rules = Rules(**(await play(code, players))["rules"])
    (deal,) = await cup.organiser.ok("GET", f"/tables/{code}/deals")
    assert (commitment(deal["secret"]), deal["entropy"]) == (promised, ["a", "b"])
    hands = Proof(deal["secret"], ("a", "b")).deal(rules, 1).hands
    assert [list(map(str, hand)) for hand in hands] == deal["hands"]


async def test_the_seats_are_the_draws_and_there_is_no_help_or_rematch(lite):
    cup = await online(lite, 2)
    (table,) = await cup.start()
    path, (first, second) = f"/tables/{table['code']}", cup.at(table)
    await first.post(table["code"], "join")
    assert (await first.post(table["code"], "leave"))["seats"][0]["reserved"]
    assert "by the draw" in await cup.organiser.refused(403, "POST", f"{path}/join")
    await second.refused(403, "POST", f"{path}/join", seat=0)
    await first.refused(403, "POST", f"{path}/seats", occupant="bot:easy")
    await cup.sit(table)
    mover, shown = await on_turn(table["code"], [first, second])
    assert (shown["takeback"], shown["practice"]) == (None, False)
    await mover.refused(403, "GET", f"{path}/hint")
    await play(table["code"], [first, second])
    assert "no rematch" in await first.refused(409, "POST", f"{path}/rematch")


@pytest.mark.parametrize("present", [0, 1])
async def test_whoever_does_not_come_forfeits(lite, present):
    cup = await online(lite, 2, **LONG)
    (table,) = await cup.start()
    await cup.sit(table, cup.at(table)[:present])
    assert first_table(await cup.wait(ARRIVAL_SECONDS - 1))["scores"] is None
    scored = first_table(await cup.wait(1))
    assert scored["absent"] == sorted(side[0] for side in table["sides"][present:])
    assert (scored["scores"], scored["winners"]) == ([500 * present, 0], [0] * present)


async def test_a_pair_forfeits_without_one_partner_and_half_a_pair_is_not_drawn(lite):
    cup = await online(lite, 2, pairs=True, **PAIRS)
    await cup.enter("Alone")
    (table,) = await cup.start()
    assert (await cup.get())["rounds"][0]["byes"] == []
    assert (await cup.players[3][0].ok("GET", f"{cup.path}/seat"))["status"] == "no-partner"
    seats = (await cup.organiser.get(table["code"]))["seats"]
    (one,), (other,) = table["sides"]
    assert [seat["name"] for seat in seats] == [f"P{one}", f"P{other}", f"Q{one}", f"Q{other}"]
    await cup.sit(table, cup.at(table)[1:])
    scored = first_table(await cup.wait(ARRIVAL_SECONDS))
    assert (scored["absent"], scored["winners"]) == ([one], [1])


async def test_with_rotating_partners_only_the_one_who_resigns_forfeits(lite):
    cup = await online(lite, 4, format="rotating", **PAIRS)
    (table,) = await cup.start()
    await cup.sit(table)
    match = await cup.at(table)[0].post(table["code"], "resign")
    assert (match["ending"], match["winners"]) == ("forfeit", [1])
    standings = (await cup.get())["standings"]
    assert [each["id"] for each in standings if not each["wins"]] == table["sides"][0][:1]


async def test_at_a_table_of_several_the_others_play_without_a_no_show(lite):
    cup = await online(lite, 3, options={"players": 3, "rounds": 1, "target": None})
    (table,) = await cup.start()
    await cup.sit(table, cup.at(table)[1:])
    await cup.wait(ARRIVAL_SECONDS)
    match = await play(table["code"], cup.at(table)[1:])
    scored = first_table(await cup.get())
    assert [seat["kind"] for seat in match["seats"]] == ["bot", "human", "human"]
    assert (scored["absent"], scored["scores"]) == (table["sides"][0], match["view"]["scores"])
    assert 0 not in scored["winners"]


async def test_two_forfeits_running_withdraw(lite):
    cup = await online(lite, 2, rounds=5)
    (table,) = await cup.start()
    await cup.play(table)
    for number in (2, 3):
        shown = await cup.wait()
        assert not any(each["withdrawn"] for each in shown["entrants"])
        await cup.sit(first_table(shown, number), cup.players[1])
        shown = await cup.wait(ARRIVAL_SECONDS)
    assert [each["withdrawn"] for each in shown["entrants"]] == [False, True]
    assert shown["status"] == "finished"


async def test_a_player_who_stops_moving_forfeits_on_the_default_clock(lite):
    cup = await online(lite, 2, **LONG)
    (table,) = await cup.start()
    await cup.sit(table)
    present = cup.at(table)[0]
    while not (match := await present.get(table["code"]))["ending"]:
        if match["view"]["legal_actions"]:
            await present.move(match)
        else:
            await lite.wait(match["clock"]["left"] + 1)
    assert match["clock"]["seconds"] == DEFAULT_CLOCK
    assert first_table(await cup.get())["absent"] == table["sides"][1]


async def test_at_the_time_limit_the_hand_is_finished_and_the_leaders_win(site, monkeypatch):
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 4)
    cup = await online(site, 2, minutes=1, clock=600, **LONG)
    (table,) = await cup.start()
    code, players = table["code"], cup.at(table)
    await cup.sit(table)
    match = await play(code, players, until=lambda t: t["sheet"] and len(t["view"]["moves"]) > 5)
    assert 0 < match["tournament"]["seconds_left"] <= 60
    await cup.organiser.refused(409, "POST", f"{cup.path}/rounds/1/clock", action="pause")
    await cup.wait(60)
    site.services.cache.tables.clear()
    assert (await players[0].get(code))["status"] == "playing"
    match = await play(code, players)
    scores = match["view"]["scores"]
    assert (len(match["sheet"]), match["tournament"]["on_time"]) == (2, True)
    assert match["winners"] == [scores.index(max(scores))]
    assert first_table(await cup.get())["winners"] == match["winners"]
    site.services.cache.tables.clear()
    assert (await players[0].get(code))["winners"] == match["winners"]
    record = read_record((await cup.organiser.ask("GET", f"/tables/{code}/record")).text)
    assert list(record.winners) == match["winners"]
    replay = await cup.organiser.ok("GET", f"/replays/{code}")
    assert (replay["winners"], replay["on_time"]) == (match["winners"], True)


async def test_a_result_that_the_staff_enter_stops_the_match_and_stands(site):
    cup = await online(site, 2, rounds=2)
    (table,) = await cup.start()
    await cup.sit(table)
    await cup.organiser.ok("PUT", f"{cup.path}/rounds/1/tables/1", scores=[7, 9])
    assert first_table(await cup.wait())["scores"] == [7, 9]
    assert (await cup.organiser.get(table["code"]))["closed"]["why"] == "decided"


async def test_a_reopened_tournament_stays_open_for_corrections(lite):
    cup = await online(lite, 2)
    await cup.play(*await cup.start())
    assert (await cup.wait(0))["status"] == "finished"
    await cup.organiser.ok("PATCH", cup.path, finished=False)
    assert (await cup.wait())["status"] == "playing"
    await cup.organiser.ok("PATCH", cup.path, rounds=2)
    await cup.play(first_table(await cup.wait(), 2))
    assert (await cup.wait(0))["status"] == "finished"


async def test_a_ban_an_erasure_and_a_closed_table_hold_nobody_up(site):
    cup = await online(site, 6, **LONG)
    tables = await cup.start()
    for table in tables:
        await cup.sit(table)
    (banned,), (erased,) = tables[0]["sides"][0], tables[1]["sides"][0]
    state = (await site.services.tournaments.get(cup.code)).state
    operator = Actor(None, site.clock())
    await site.services.operations.ban(operator, state.entrant(banned).players[0])
    await cup.players[erased][0].ok("POST", "/me/delete", password="")
    await site.services.operations.close_table(operator, tables[2]["code"])
    shown = await cup.wait()
    results = [(each["absent"], each["winners"]) for each in shown["rounds"][0]["tables"]]
    assert results == [([banned], [1]), ([erased], [1]), ([], [])]
    assert {each["id"] for each in shown["entrants"] if each["withdrawn"]} == {banned, erased}
    assert len(shown["rounds"][1]["tables"]) == 2


async def test_a_player_is_told_of_their_table(lite):
    cup = await online(lite, 2, rounds=2)
    player = cup.players[1][0]
    asked = asyncio.create_task(player.ok("GET", f"{cup.path}/seat?wait=true"))
    (table,) = await cup.start()
    await lite.wait(1)
    seat = await asked
    assert (seat["status"], seat["round"], seat["table"]) == ("play", 1, table["code"])
    assert (await player.ok("GET", "/me/awaited"))["tournament"]["table"] == table["code"]
    await cup.sit(table, [player])
    assert "tournament" not in await player.ok("GET", "/me/awaited")
    await cup.play(table)
    seat = await player.ok("GET", f"{cup.path}/seat")
    assert (seat["status"], round(seat["next_round_in"])) == ("wait", PAUSE_SECONDS)
    assert (await cup.organiser.ok("GET", f"{cup.path}/seat"))["status"] == "out"


async def page(site, guest, path):
    return await site.http.get(path, headers=guest.headers)


async def test_the_pages_lead_to_the_table_and_say_who_did_not_come(lite):
    cup = await online(lite, 2, rounds=2)
    (table,) = await cup.start()
    (first, second), path = cup.at(table), f"/t/{table['code']}"
    assert Page(await page(lite, first, cup.path)).all("div", data_own_table=table["code"])
    assert (await page(lite, first, f"{cup.path}/changes?after=0")).json()["table"] == table["code"]
    assert Page(await page(lite, first, path)).all("button", data_command="join")
    assert not Page(await page(lite, cup.organiser, path)).all("button", data_command="join")
    await cup.sit(table, [first])
    await cup.wait(ARRIVAL_SECONDS)
    won = f"Absent: P{table['sides'][1][0]}. You win the match!"
    assert won in Page(await page(lite, first, path)).text
    assert "You did not come in time" in Page(await page(lite, second, path)).text
    assert "Round 2 starts in 0:" in Page(await page(lite, first, cup.path)).text


async def test_the_last_round_promises_no_other_and_offers_no_entry(lite):
    cup = await online(lite, rounds=1)
    table, _ = await cup.start()
    await cup.play(table)
    lite.http.cookies.clear()
    done = Page(await lite.http.get(cup.path, headers=cup.at(table)[0].headers))
    assert "Waiting for the other tables to finish." in done.text
    assert "Enter the tournament" not in Page(await lite.http.get(cup.path)).text


async def test_tables_are_called_in_turn_and_other_pages_are_refreshed_in_turn(lite, monkeypatch):
    monkeypatch.setattr(calls, "CALL_SECONDS", 10)
    monkeypatch.setattr(calls, "REFRESH_SECONDS_AN_ENTRANT", 10)
    cup = await online(lite, 4)
    tables = await cup.start()
    stored = await lite.services.tournaments.get(cup.code)
    one, two = (stored.state.entrant(each["sides"][0][0]).players[0] for each in tables)

    async def told(*players):
        return [await lite.services.calls.for_page(stored, each, 0, 0.01) for each in players]

    await lite.wait(1)
    seq = stored.state.seq
    assert await told(one, two) == [(seq, tables[0]["code"]), (0, None)]
    await lite.wait(10)
    assert await told(two) == [(seq, tables[1]["code"])]
    assert await told(None, None, stored.state.organiser) == [(seq, None), (0, None), (seq, None)]


async def test_two_servers_that_race_draw_once_and_open_each_table_once(cluster):
    url = cluster.new_database()
    async with open_site(url) as one, open_site(url, one.clock) as two:
        cup = await online(one, 8, starts_at=one.clock.time)
        await asyncio.gather(*(each.services.director.advance(cup.code) for each in (one, two)))
        kinds = [each["kind"] for each in await cup.organiser.ok("GET", f"{cup.path}/log")]
        assert (kinds.count("paired"), kinds.count("table-opened")) == (1, 4)
        assert len(await one.services.operations.open_tables(20)) == 4
