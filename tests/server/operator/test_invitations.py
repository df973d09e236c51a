import asyncio
import re

import pytest
from sqlalchemy import func, select

from capicua.server import app
from capicua.server.db.schema import players
from capicua.server.http import admission
from capicua.server.operator import invitations
from capicua.server.operator.log import Actor
from capicua.table.state import DAY
from tests.support.clients import Guest, open_site
from tests.support.club import PASSWORD, member, registered, submit, visit
from tests.support.site import Page

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]


async def invite(site, uses=1, days=1):
    return await invitations.create(site.services.context.db, Actor(None, site.clock()), uses, days)


async def accepted(site, code):
    return Guest(site, (await site.passer_by.ok("POST", f"/invitations/{code}/accept"))["token"])


async def population(site):
    return (await site.services.context.db.row(select(func.count(players.c.id))))[0]


async def test_no_route_lets_a_stranger_in_or_shows_them_the_club(sqlite_url):
    async with open_site(sqlite_url, invitation_only=True) as site:
        ana = await accepted(site, await invite(site))
        code = (await ana.create("me", "open"))["code"]
        modules = (*app.PUBLIC_API, *app.PRIVATE_API, *app.PAGES)
        routes = [r for module in modules for r in module.router.routes if hasattr(r, "methods")]
        account = {"form": "register", "name": "Eva", "username": "eva", "password": PASSWORD}
        closed = set()
        for route in routes:
            path = re.sub(r"\{.*?\}", code, route.path)
            is_open = route.endpoint in admission._OPEN
            for method in route.methods - ({"GET"} if is_open else set()):
                answer = await visit(site.passer_by, path, method, **account)
                if not is_open:
                    assert answer.status_code in (401, 403), path
                    assert "by invitation" in answer.text, path
                    closed.add(route.path)
        assert {"/", "/t/{code}", "/leaderboards", "/api/v1/tables/{code}", "/operator"} <= closed
        await site.passer_by.refused(403, "POST", "/guests")
        await ana.refused(403, "POST", "/guests")
        assert (await visit(site.passer_by, "/account", "POST", form="name", name="Eva")).is_error
        assert await population(site) == 1

        for path in ("/healthz", "/privacy", "/learn", "/sign-in", "/static/css/lib/base.css"):
            assert (await visit(site.passer_by, path)).status_code == 200, path
        for stranger in (site.passer_by, Guest(site, "stale")):
            async with stranger.socket(code) as socket:
                assert await socket.close_code() == 4401
        async with ana.socket(code) as socket:
            assert (await socket.next())["code"] == code


async def test_an_invitation_has_its_uses_its_days_and_can_be_revoked(db_url):
    async with open_site(db_url, invitation_only=True) as site:
        boss = await registered(site, await accepted(site, await invite(site)), "boss", True)
        page = await submit(boss, "/operator/invitations", uses="2", days="3", note="Thursday")
        code = page.rpartition("/")[2]
        assert f"/invitation/{code}" in (await visit(boss, page)).text
        typed = f"/invitation?code={code[:4].lower()}+{code[4:]}"
        assert Page(await visit(site.passer_by, typed)).all("form", action=f"/invitation/{code}")
        accept = f"/invitations/{code}/accept"
        await site.passer_by.refused(422, "POST", accept, name="x" * 31)
        answers = await asyncio.gather(*(site.passer_by.ask("POST", accept) for _ in range(5)))
        assert sorted(each.status_code for each in answers) == [200, 200, 422, 422, 422]
        assert await population(site) == 3

        revoked, late = await invite(site), await invite(site)
        await submit(boss, f"/operator/invitations/{revoked}/revoke")
        site.clock.time += DAY
        for each, why in ((code, "used up"), (revoked, "revoked"), (late, "expired")):
            assert why in await site.passer_by.refused(422, "POST", f"/invitations/{each}/accept")
            assert why in Page(await visit(site.passer_by, f"/invitation/{each}")).text
        for uses in ("0", "1001", "many", "9" * 5000):
            refused = await visit(boss, "/operator/invitations", "POST", uses=uses, days="1")
            assert "1 to 1000 people" in refused.text


async def test_when_the_mode_is_turned_on_accounts_stay_and_guests_need_an_invitation(sqlite_url):
    async with open_site(sqlite_url) as site:
        await member(site, "ana")
        beto = await site.guest("Beto")
        code = (await beto.create("me", "open"))["code"]
    async with open_site(sqlite_url, invitation_only=True) as site:
        beto, credentials = beto.at(site), {"username": "ana", "password": PASSWORD}
        assert (
            await submit(site.passer_by, f"/sign-in?next=/t/{code}", **credentials) == f"/t/{code}"
        )
        assert await submit(site.passer_by, "/sign-in?next=//a/b", **credentials) == "/profile"
        await beto.refused(403, "GET", f"/tables/{code}")
        register = {"form": "register", "username": "beto", "password": PASSWORD}
        assert (await visit(beto, "/account", "POST", **register)).status_code == 403
        assert (await beto.ok("GET", "/me/export"))["username"] is None

        invitation = await invite(site, uses=2)
        await asyncio.gather(*(submit(beto, f"/invitation/{invitation}") for _ in range(2)))
        assert (await invitations.find(site.services.context.db, invitation)).used == 1
        assert (await beto.get(code))["seat"] == 0
        await submit(beto, "/account", **register)
