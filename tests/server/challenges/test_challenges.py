"""Challenges: who may send and answer one, and what comes of it."""

import asyncio

import pytest

from capicua.server.challenges.challenge_json import OPEN_SECONDS
from capicua.server.challenges.service import KEPT_SECONDS
from tests.support.site import Page

pytestmark = pytest.mark.anyio


async def after_a_match(site):
    """Ana, Beto, and how she names him."""
    code, (ana, beto) = await site.friends()
    await ana.post(code, "resign")
    return ana, beto, {"table": code, "seat": 1}


async def send(sender, **body):
    return "/challenges/" + (await sender.ok("POST", "/challenges", **body))["id"]


async def statuses(player):
    return [each["status"] for each in await player.ok("GET", "/challenges")]


async def test_an_accepted_challenge_opens_one_private_table(site):
    ana, beto, him = await after_a_match(site)
    promises = [(await each.ok("GET", "/me"))["commitment"] for each in (ana, beto)]
    path, again = await asyncio.gather(*(send(ana, **him, rated=True) for _ in range(2)))
    assert path == again
    assert (await beto.ok("GET", "/me/awaited"))["challenges"]
    (seen,) = await beto.ok("GET", "/challenges")
    assert (seen["text"], seen["terms"]) == ("Ana challenges you.", "Block · Rated · 30 s a turn")
    await ana.refused(403, "POST", f"{path}/accept")
    await beto.refused(403, "DELETE", path)
    await (await site.guest()).refused(404, "POST", f"{path}/accept")

    first, second = await asyncio.gather(*(beto.ok("POST", f"{path}/accept") for _ in range(2)))
    (table,) = await ana.ok("GET", "/tables")
    assert first["table"] == second["table"] == table["code"]
    assert (table["status"], table["rated"], table["public"]) == ("playing", True, False)
    assert table["deal"]["commitment"] == "+".join(promises)
    assert await statuses(ana) == ["accepted"]
    assert (await ana.ok("DELETE", path))["table"] == table["code"]
    assert await statuses(ana) == await statuses(beto) == []


async def test_two_who_accept_each_other_at_once_get_one_match(site):
    ana, beto, him = await after_a_match(site)
    hers, his = await send(ana, **him), await send(beto, **him | {"seat": 0})
    answers = await asyncio.gather(
        ana.ask("POST", f"{his}/accept"), beto.ask("POST", f"{hers}/accept")
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(await ana.ok("GET", "/tables")) == 1


async def test_a_challenge_expires_and_nobody_can_be_pestered(lite):
    ana, beto, him = await after_a_match(lite)
    path = await send(ana, **him)
    lite.clock.time += OPEN_SECONDS
    assert (await statuses(ana), await statuses(beto)) == (["expired"], [])
    await beto.refused(409, "POST", f"{path}/accept")
    for _ in range(2):
        await ana.ok("DELETE", path := await send(ana, **him))
        await beto.refused(409, "POST", f"{path}/accept")
    await ana.refused(429, "POST", "/challenges", **him)

    lite.clock.time += KEPT_SECONDS
    await lite.services.challenges.forget_old()
    assert (await ana.ok("GET", "/me/export"))["challenges"] == []
    await beto.ok("POST", f"{await send(ana, **him)}/decline")
    assert await statuses(ana) == ["declined"]
    await ana.refused(429, "POST", "/challenges", **him)


async def test_who_cannot_be_challenged(lite):
    ana, beto, him = await after_a_match(lite)
    await (await lite.guest()).refused(403, "POST", "/challenges", **him)
    for status, body in (
        (422, him | {"seat": 0}),
        (404, him | {"seat": -1}),
        (404, {"username": "nobody"}),
        (422, {"variant": "block"}),
        (422, him | {"variant": "chess"}),
        (422, him | {"clock": 1}),
        (422, him | {"variant": "cuban", "rated": True}),
    ):
        await ana.refused(status, "POST", "/challenges", **body)

    path = await send(ana, **him)
    her_id = (await ana.ok("GET", "/me"))["id"]
    await beto.ok("POST", "/me/blocks", table=him["table"], player=her_id)
    assert await statuses(beto) == []
    await beto.refused(409, "POST", f"{path}/accept")
    await ana.refused(403, "POST", "/challenges", **him)
    await beto.ok("POST", "/me/delete", password="")
    assert await statuses(ana) == []
    await ana.refused(404, "POST", "/challenges", **him)


async def test_a_profile_leads_to_a_challenge_and_bots_make_up_a_four(lite, cheap_passwords):
    ana, beto = await lite.guest(), await lite.guest("Beto")
    await beto.ok("POST", "/me/account", username="beto", password="a long password")
    lite.http.cookies.clear()
    path = "/challenge?username=beto"
    assert Page(await lite.http.get("/players/beto")).all("a", href=path)
    fields = Page(await lite.http.get(f"{path}&game=cuban&rated=on", headers=ana.headers)).fields
    assert (await lite.http.post(path, data=fields, headers=ana.headers)).status_code == 303
    (seen,) = await beto.ok("GET", "/challenges")
    table = await beto.get((await beto.ok("POST", f"/challenges/{seen['id']}/accept"))["table"])
    seats = [(seat["kind"], seat["side"]) for seat in table["seats"]]
    assert seats == [("human", 0), ("human", 1), ("bot", 0), ("bot", 1)]


async def test_a_challenger_is_not_called_away_from_a_clock(lite):
    ana, beto, him = await after_a_match(lite)
    path = await send(ana, **him)
    code = (await ana.create("me", "open", clock=30))["code"]
    await (await lite.guest()).post(code, "join")
    refused = await beto.ask("POST", f"{path}/accept")
    assert (refused.status_code, await beto.ok("GET", "/tables")) == (409, [])
    assert "another match" in refused.text
    await ana.post(code, "resign")
    assert (await beto.ok("POST", f"{path}/accept"))["table"]
