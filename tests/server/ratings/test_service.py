import asyncio

import pytest

from capicua import rules
from capicua.server.ratings import profiles, service
from capicua.server.ratings.service import NEWCOMER, new_skills, shown
from capicua.table.state import Seat, Setup, Table
from tests.support.clients import play

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]


def finished(rules, winners, quitter=None):
    seats = tuple(
        Seat(forfeited="resigned" if n == quitter else None) for n in range(rules.players)
    )
    return Table(setup=Setup(1, "", rules, None, 30, True), seats=seats, winners=winners)


def changes(table):
    return [shown(mu) - 1500 for mu, _ in new_skills(table, [NEWCOMER] * len(table.seats))]


def test_winners_gain_losers_lose_and_a_draw_among_equals_changes_nothing():
    first, second = changes(finished(rules("block"), (0,)))
    assert first == -second > 0
    assert changes(finished(rules("block"), ())) == [0, 0]


def test_a_quitter_loses_rating_even_when_their_partner_wins():
    quitter, rival, partner, _ = changes(finished(rules("partnership"), (0,), quitter=0))
    assert quitter < 0 < partner
    assert rival < 0
    assert changes(finished(rules("block", players=3), (0,), quitter=0))[0] < 0


def test_quitting_a_thousand_matches_ranks_below_winning_a_hundred():
    quitter = winner = NEWCOMER
    for _ in range(1000):
        quitter = new_skills(finished(rules("block"), (1,), quitter=0), [quitter, NEWCOMER])[0]
    for _ in range(100):
        winner = new_skills(finished(rules("block"), (0,)), [winner, NEWCOMER])[0]
    assert shown(quitter[0]) < 1500 < shown(winner[0])


async def test_a_rated_match_is_rated_exactly_once(site):
    code, players = await site.friends(rated=True)
    await asyncio.gather(*(each.ask("POST", f"/tables/{code}/resign") for each in players * 2))
    await players[0].post(code, "rematch")
    site.services.cache.tables.clear()

    for seat, player in zip((await players[0].get(code))["seats"], players, strict=True):
        [game] = (await player.ok("GET", "/me/profile"))["games"]
        assert (game["rated_matches"], game["provisional"]) == (1, True)
        assert game["rating"] == seat["rating"] == 1500 + seat["rating_change"]
        assert (seat["rating_change"] > 0) == (seat["result"] == "win") == (game["wins"] == 1)


async def test_a_match_played_out_is_rated_only_if_its_table_was(lite):
    for rated in (False, True):
        code, players = await lite.friends(variant="draw", rated=rated)
        await play(code, players)
        [game] = (await players[0].ok("GET", "/me/profile"))["games"]
        assert (game["matches"], game["rounds"], game["rated_matches"]) == (1, 1, rated)


async def test_history_pages_and_the_leaderboard(site, monkeypatch):
    monkeypatch.setattr(profiles, "PROVISIONAL_GAMES", 3)
    monkeypatch.setattr(profiles, "PAGE", 2)

    async def every_seat(_transaction, _table, ids):
        return range(len(ids))

    # test_counting.py has the rules for which matches count.
    monkeypatch.setattr(service, "counted_seats", every_seat)
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    await ana.ok("POST", "/me/account", username="ana", password="dos y tres")
    codes = []
    for _ in range(3):
        assert await ana.ok("GET", "/leaderboards/block") == []
        codes.append((await ana.create("me", "open", rated=True))["code"])
        await beto.post(codes[-1], "join")
        await beto.post(codes[-1], "resign")

    assert [row["username"] for row in await ana.ok("GET", "/leaderboards/block")] == ["ana"]
    await beto.ok("POST", "/me/account", username="beto", password="dos y tres")
    first, second = await ana.ok("GET", "/leaderboards/block")
    assert (first["rank"], first["name"], second["name"]) == (1, "Ana", "Beto")
    assert await ana.ok("GET", "/leaderboards/draw") == []
    page = await ana.ok("GET", "/players/ANA")
    older = await ana.ok("GET", f"/players/ana?before={page['older']}")
    assert [match["code"] for match in page["history"] + older["history"]] == codes[::-1]
    assert older["older"] is None
    public = await ana.ok("GET", "/players/beto")
    assert [(m["code"], m["result"]) for m in public["history"]] == [(None, "loss")] * 2
    assert (public["games"][0]["losses"], public["games"][0]["forfeits"]) == (3, 3)


def test_the_lowest_total_gains_most_and_equal_totals_share(monkeypatch):
    monkeypatch.setattr(Table, "scores", (40, 104, 40, 77))
    first, last, level, third = changes(finished(rules("gaple"), (0, 2)))
    assert first == level > 0 > third > last
