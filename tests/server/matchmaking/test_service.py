import asyncio
from typing import NamedTuple

import pytest

from capicua.server.matchmaking import service as queue
from capicua.server.matchmaking.pairing import pair_up

pytestmark = pytest.mark.anyio


class Ticket(NamedTuple):
    rating: int
    pairs: bool = False
    invite: str | None = None
    variant: str = "block"
    created_at: float = 0
    player_id: int = 0


def tables(tickets, now=0):
    return [[ticket.rating for ticket in table] for table in pair_up(tickets, now)]


def test_the_closest_ratings_meet_and_the_gap_widens_with_the_wait():
    tickets = [Ticket(1500), Ticket(1590), Ticket(1520), Ticket(2000), Ticket(1500, variant="draw")]
    assert tables(tickets) == [[1500, 1520]]
    assert tables(tickets, now=30) == [[1500, 1520], [1590, 2000]]


def test_friends_stay_partners_and_strangers_make_even_pairs():
    alone = [Ticket(rating, pairs=True) for rating in (1500, 1510, 1520, 1530)]
    friends = [Ticket(1400, True, "A"), Ticket(1600, True, "A")]
    others = [Ticket(1401, True, "B"), Ticket(1601, True, "B")]
    assert tables(alone) == [[1500, 1510, 1530, 1520]]
    assert tables(friends + alone[:2]) == [[1400, 1500, 1600, 1510]]
    assert tables(alone[:1] + friends + others) == [[1400, 1401, 1600, 1601]]
    assert tables(friends[:1] + alone[:3]) == []


def test_two_who_are_kept_apart_never_share_a_table():
    def seated(tickets, *apart):
        return [{t.player_id for t in each} for each in pair_up(tickets, 0, {frozenset(apart)})]

    two = [Ticket(1500 + n, player_id=n) for n in range(3)]
    assert seated(two, 0, 1) == [{0, 2}]
    four = [Ticket(1500 + n, pairs=True, player_id=n) for n in range(5)]
    assert seated(four, 1, 2) == [{0, 1, 3, 4}]
    assert seated(four[:4], 1, 2) == []


def test_a_game_for_four_alone_waits_for_four():
    tickets = [Ticket(1500 + n, variant="gaple") for n in range(5)]
    assert tables(tickets[:3]) == []
    assert [sorted(table) for table in tables(tickets)] == [[1500, 1501, 1502, 1503]]


async def test_two_strangers_get_a_rated_table_with_a_clock(site):
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    assert (await ana.ok("POST", "/queue", variant="draw"))["status"] == "waiting"
    code = (await beto.ok("POST", "/queue", variant="draw"))["table"]

    assert (await ana.ok("GET", "/queue"))["table"] == code
    table = await ana.get(code)
    assert (table["status"], table["rated"], table["clock"]["seconds"]) == ("playing", True, 30)
    assert {seat["name"] for seat in table["seats"]} == {"Ana", "Beto"}
    assert (await ana.ok("DELETE", "/queue"))["table"] == code
    assert (await ana.ok("POST", "/queue", variant="block"))["table"] == code
    await ana.post(code, "resign")
    assert (await beto.ok("GET", "/queue"))["status"] == "none"
    assert (await ana.ok("POST", "/queue", variant="block"))["status"] == "waiting"


async def test_a_rush_seats_everyone_exactly_once(site):
    players = [await site.guest() for _ in range(8)]
    await asyncio.gather(*(player.ok("POST", "/queue", variant="block") for player in players))
    await site.services.queue.match()
    seated = [[table["code"] for table in await each.ok("GET", "/tables")] for each in players]
    assert all(len(codes) == 1 and seated.count(codes) == 2 for codes in seated)


async def test_a_friend_joins_as_partner_by_invitation(site):
    ana, beto, caro, dani = [await site.guest(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    place = await ana.ok("POST", "/queue", variant="cuban", friend=True)
    assert place["status"] == "waiting-for-friend"
    await caro.ok("POST", "/queue", variant="cuban", pairs=True)
    joined = await beto.ok("POST", "/queue", invite=place["invite"].lower())
    assert (joined["status"], joined["variant"], joined["friend"]) == ("waiting", "cuban", "Ana")
    await dani.refused(409, "POST", "/queue", invite=place["invite"])
    await dani.refused(404, "POST", "/queue", invite="22222222")

    code = (await dani.ok("POST", "/queue", variant="cuban", pairs=True))["table"]

    sides = {seat["name"]: seat["side"] for seat in (await ana.get(code))["seats"]}
    assert sides["Ana"] == sides["Beto"] != sides["Caro"] == sides["Dani"]


async def test_a_ticket_is_offered_a_bot_can_be_cancelled_and_expires(site):
    ana, beto = await site.guest(), await site.guest()
    assert not (await ana.ok("POST", "/queue", variant="block"))["offer_bot"]
    site.clock.time += queue.OFFER_BOT_SECONDS
    place = await ana.ok("GET", "/queue")
    assert (place["offer_bot"], place["table"]) == (True, None)
    assert (await ana.ok("DELETE", "/queue"))["status"] == "none"
    assert (await beto.ok("POST", "/queue", variant="block"))["status"] == "waiting"

    # Beto has closed the tab.
    site.clock.time += queue.PRESENT_SECONDS + 1
    assert (await ana.ok("POST", "/queue", variant="block"))["status"] == "waiting"
    site.clock.time += queue.EXPIRE_SECONDS - 1
    await site.services.queue.expire()
    statuses = [(await player.ok("GET", "/queue"))["status"] for player in (ana, beto)]
    assert statuses == ["waiting", "none"]


async def test_a_game_is_queued_only_as_it_is_played(lite):
    ana = await lite.guest()
    assert "only in pairs" in await ana.refused(422, "POST", "/queue", variant="cuban")
    reason = await ana.refused(422, "POST", "/queue", variant="mexican-train", pairs=True)
    assert "not played in pairs" in reason


async def test_a_long_match_keeps_its_tickets(site):
    ana, beto = await site.guest(), await site.guest()
    await ana.ok("POST", "/queue", variant="block")
    code = (await beto.ok("POST", "/queue", variant="block"))["table"]
    site.clock.time += queue.EXPIRE_SECONDS + 1
    await site.services.queue.expire()
    assert (await ana.ok("POST", "/queue", variant="draw"))["table"] == code is not None
