"""Ways of farming a leaderboard, and an honest club."""

from datetime import UTC, datetime
from itertools import combinations

import pytest

from capicua.server.ratings import counting, profiles
from capicua.table.events import Acted
from capicua.table.state import DAY
from tests.support.club import member, registered, visit
from tests.support.site import Page

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]


async def beat(site, winner, loser, whole_round=True):
    """The loser resigns: at once, or when the first round is over."""
    code = (await winner.create("me", "open", variant="all-fives", rated=True))["code"]
    await loser.post(code, "join")
    cache = site.services.cache

    def first_action(cached):
        table = cached.table
        action = str(table.view(table.turn).actions[0])
        return Acted(seq=table.seq + 1, at=site.clock(), seat=table.turn, action=action)

    while whole_round and not (await cache.change(code, first_action)).sheet:
        pass
    await loser.post(code, "resign")


async def standing(player):
    boards = (await player.ok("GET", "/me/export"))["leaderboards"]
    return boards.get("all-fives", {"rating": 1500, "matches": 0})


async def regulars(site):
    """Four accounts, each of which has met the others, at the start of the next month."""
    site.clock.time = datetime(2031, 1, 20, tzinfo=UTC).timestamp()
    club = [await member(site, name) for name in ("ana", "beto", "caro", "dani")]
    for one, other in combinations(club, 2):
        await beat(site, one, other)
    site.clock.time += 12 * DAY
    return club


@pytest.fixture(autouse=True)
def listed_after_one_match(monkeypatch):
    monkeypatch.setattr(profiles, "PROVISIONAL_GAMES", 1)


async def test_throwaway_guests_and_accounts_move_no_leaderboard(lite):
    ana, *_ = await regulars(lite)
    before = (await ana.ok("GET", "/me/profile"))["games"][0]["rating"]
    await beat(lite, ana, await lite.guest())
    await beat(lite, ana, await member(lite, "fresh"))
    # New accounts that vouch for each other.
    ring = [await member(lite, f"ring{n}") for n in range(3)]
    for one, other in (*combinations(ring, 2), *((ana, each) for each in ring), (ana, ring[0])):
        await beat(lite, one, other)
    # An old one that has met nobody else, and a guest who farms first and registers later.
    aged, guest = await member(lite, "aged"), await lite.guest()
    lite.clock.time += counting.REGULAR_DAYS * DAY
    for _ in range(2):
        await beat(lite, ana, aged)
    await beat(lite, guest, await lite.guest())
    await registered(lite, guest, "late")

    assert await ana.ok("GET", "/leaderboards/all-fives") == []
    assert (await ana.ok("GET", "/me/profile"))["games"][0]["rating"] > before


async def test_an_accomplice_is_soon_used_up_and_instant_resignations_give_nothing(site):
    ana, beto, caro, _ = await regulars(site)
    await beat(site, ana, caro, whole_round=False)
    assert await standing(ana) == {"rating": 1500, "matches": 0}
    assert (await standing(caro))["rating"] < 1500

    for _ in range(counting.MATCHES_A_MONTH):
        await beat(site, ana, beto)
    full = await standing(ana)
    await beat(site, ana, beto)
    assert await standing(ana) == full
    assert full["matches"] == counting.MATCHES_A_MONTH
    site.clock.time += 28 * DAY
    await beat(site, ana, beto)
    assert (await standing(ana))["matches"] == counting.MATCHES_A_MONTH + 1


async def test_a_club_of_four_fills_a_leaderboard_in_order_of_results(lite):
    club = await regulars(lite)
    assert "count so far: 0" in (await visit(club[0], "/leaderboards?game=all-fives")).text
    for one, other in combinations(club, 2):
        await beat(lite, one, other)
    leaders = await lite.passer_by.ok("GET", "/leaderboards/all-fives")
    assert [(each["username"], each["matches"]) for each in leaders] == [
        (name, 3) for name in ("ana", "beto", "caro", "dani")
    ]
    page = Page(await visit(lite.passer_by, "/leaderboards?game=all-fives"))
    assert f"1 ana @ana 3 {leaders[0]['rating']}" in page.text
