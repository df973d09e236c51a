import pytest

from capicua.table import apply as events
from capicua.table.state import PLAYING_EXPIRES, WAITING_EXPIRES
from tests.support.clients import on_turn, open_site, play

pytestmark = pytest.mark.anyio

# Nobody goes out within a test, and nobody has to draw.
LONG = {"max_pip": 9, "hand_size": 13}


async def test_a_plain_move_is_made_once_when_the_time_runs_out(site):
    code, players = await site.friends(clock=30)
    late, table = await on_turn(code, players)
    assert table["clock"] == {"seconds": 30, "left": 30 + events.DEAL_SECONDS}

    await site.wait(32)
    assert (await late.get(code))["seq"] == table["seq"]
    await site.wait(2)
    await site.wait(5)

    after = await late.get(code)
    assert after["seq"] == table["seq"] + 1
    assert (after["last"]["kind"], after["last"]["seat"]) == ("timeout", table["seat"])
    assert after["last"]["action"] in table["view"]["legal_actions"]
    assert after["seats"][table["seat"]]["timeouts"] == 1


async def test_three_timeouts_in_a_row_forfeit_and_a_move_clears_the_count(site):
    code, (ana, beto) = await site.friends(clock=10, options=LONG)
    counts = []
    for present in (False, False, True, False, False, False):
        table = await play(code, [ana, beto], until=lambda table: table["seat"] == 0)
        await (ana.move(table) if present else site.wait(30))
        counts.append((table := await ana.get(code))["seats"][0]["timeouts"])

    assert counts == [1, 2, 0, 1, 2, 2]
    assert (table["ending"], table["winners"]) == ("forfeit", [1])
    assert table["seats"][0]["forfeited"] == "timeouts"
    assert (table["view"]["turn"], table["view"]["legal_actions"]) == (None, [])


async def test_one_timeout_covers_all_the_draws_of_a_turn(lite):
    code, players = await lite.friends(variant="draw", clock=10, options={"target": 1000})
    table = await play(code, players, until=lambda t: t["view"]["legal_actions"] == ["draw"])
    await lite.wait(60)
    after = await lite.passer_by.get(code)
    assert after["seq"] >= table["seq"] + 2
    assert after["seats"][table["seat"]]["timeouts"] == 1


async def test_the_clock_allows_for_the_round_summary(lite):
    code, players = await lite.friends(clock=10, options={"target": 500})
    table = await play(code, players, until=lambda table: table["view"]["round"] == 2)
    assert table["clock"]["left"] == 10 + events.SUMMARY_SECONDS


async def test_a_rivals_move_does_not_cut_short_the_time_for_the_summary(lite):
    code, players = await lite.friends(clock=15, options={"target": 500})
    table = await play(code, players, until=lambda table: table["view"]["round"] == 2)
    await lite.wait(2)
    after = await players[table["seat"]].move(table)
    assert after["view"]["turn"] != table["seat"]
    assert after["clock"]["left"] == 15 + events.SUMMARY_SECONDS - 2


@pytest.mark.parametrize("moves", [0, 1])
async def test_a_rated_match_in_which_a_player_never_moved_is_called_off(site, moves):
    code, players = await site.friends(rated=True)
    table = await play(code, players, until=lambda table: len(table["view"]["moves"]) == moves)
    await site.wait(40)

    for player in players:
        after = await player.get(code)
        assert (after["ending"], after["winners"]) == ("abandoned", None)
        assert after["closed"] == {"why": "no-show", "seat": table["seat"]}
        profile = await player.ok("GET", "/me/profile")
        assert (profile["games"], profile["history"]) == ([], [])


async def test_one_who_has_moved_in_a_rated_match_forfeits_it_by_walking_away(lite):
    code, (ana, beto) = await lite.friends(rated=True)
    table = await play(code, [ana, beto], until=lambda table: len(table["view"]["moves"]) == 2)
    while table["status"] == "playing":
        await lite.wait(60)
        table = await ana.get(code)
    assert table["ending"] == "forfeit"
    assert all(seat["rating_change"] for seat in table["seats"])


async def test_a_bot_finishes_for_one_who_resigns_and_it_counts_as_their_loss(site):
    code, (ana, *rest) = await site.friends(4, variant="partnership", options={"target": None})
    table = await ana.post(code, "resign")
    assert (table["status"], table["seats"][0]["bot"]) == ("playing", events.REPLACEMENT_LEVEL)
    assert await ana.ok("GET", "/tables") == []

    table = await play(code, rest)

    assert table["ending"] == "played"
    assert table["seats"][0]["result"] == "loss"
    assert (table["seats"][2]["result"] == "win") == (table["winners"] == [0])


async def test_the_match_ends_when_a_whole_side_or_every_person_has_gone(lite):
    code, (ana, _, caro, _) = await lite.friends(4, variant="partnership")
    await ana.post(code, "resign")
    assert (await caro.post(code, "resign"))["winners"] == [1]

    alone = await ana.create("me", "bot:easy", "bot:easy")
    assert (await ana.post(alone["code"], "resign"))["winners"] == [1, 2]


async def test_clocks_start_afresh_after_an_outage(db_url):
    async with open_site(db_url) as before:
        code, _ = await before.friends(clock=30)
    before.clock.time += 3600
    async with open_site(db_url, before.clock) as site:
        await site.wait(1)
        table = await site.passer_by.get(code)
        assert (table["seq"], table["clock"]["left"]) == (1, 29)

        # A laptop that was shut: the process lives, but has not looked at the time.
        site.clock.time += 3600
        await site.sweep()
        assert (await site.passer_by.get(code))["seq"] == 1
        await site.wait(31)
        assert (await site.passer_by.get(code))["seq"] == 2


async def test_the_players_of_a_server_that_died_get_time_to_reach_another(cluster):
    url = cluster.new_database()
    async with open_site(url) as site:
        code, _ = await site.friends(clock=30)
        await site.wait(25)
        async with open_site(url, site.clock) as dying:
            await dying.services.scheduler.heartbeat()
        await site.wait(5)
        await site.services.scheduler.heartbeat()
        await site.wait(20)
        assert (await site.passer_by.get(code))["seq"] == 1
        await site.wait(10)
        assert (await site.passer_by.get(code))["seq"] == 2


async def test_abandoned_tables_expire(site):
    playing, (ana, _) = await site.friends()
    waiting = (await ana.create("me", "open"))["code"]

    await site.wait(WAITING_EXPIRES + 1)
    assert [table["code"] for table in await ana.ok("GET", "/tables")] == [playing]
    await site.wait(PLAYING_EXPIRES)

    for code in (waiting, playing):
        table = await ana.get(code)
        assert (table["ending"], table["winners"]) == ("abandoned", None)
    assert (await ana.ok("GET", "/me/profile"))["history"] == []
