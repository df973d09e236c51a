import asyncio
import re

import pytest

from capicua.server.operator import invitations, log, moderation, pages, reports
from capicua.table.state import DAY
from tests.support.clients import eventually, open_site
from tests.support.club import PASSWORD, id_of, member, submit, visit
from tests.support.site import Page

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]


async def logged(site):
    rows = await log.latest(site.services.context.db, None, 100)
    return [(row.operator, row.action, row.detail) for row in reversed(rows)]


async def test_every_route_is_for_operators_alone(lite):
    db = lite.services.context.db
    boss, former = await member(lite, "boss", True), await member(lite, "former", True)
    assert (await visit(former, "/operator")).status_code == 200
    await moderation.set_operator(db, "former", False)
    others = [lite.passer_by, await lite.guest(), await member(lite, "ana"), former]
    table, (_, beto) = await lite.friends()
    invitation = await invitations.create(db, log.Actor(None, lite.clock()), 1, 1)
    before = await logged(lite)

    requests = []
    for route in pages.router.routes:
        code = table if "/tables" in route.path else invitation
        path = route.path.format(code=code, player_id=await id_of(beto), report=1)
        requests += [(path, method) for method in route.methods]
    assert len(requests) >= 16
    fields = {"name": "X", "uses": "1", "days": "1"}
    for path, method in requests:
        for other in others:
            assert (await visit(other, path, method, **fields)).status_code == 403, path
    assert await logged(lite) == before
    for path, method in requests:
        answer = await visit(boss, path, method, **fields)
        assert answer.status_code == (200 if method == "GET" else 303), path


async def test_a_report_keeps_the_chat_as_it_was(site):
    boss = await member(site, "boss", True)
    code, (ana, beto) = await site.friends()
    await beto.post(code, "chat", text="<b>tramposa</b>")
    await ana.post(code, "chat", phrase="oops")
    subject = {"table": code, "player": await id_of(beto)}
    await ana.ok("POST", "/me/blocks", **subject)
    report = dict(subject, reason="chat", note="<i>rude</i>")
    await asyncio.gather(*(ana.ok("POST", "/reports", **report) for _ in range(2)))
    await beto.post(code, "chat", text="afterwards")
    await beto.ok("POST", "/me/delete")

    page = Page(await visit(boss, "/operator"))
    assert len(page.all("article")) == 1
    assert "<i>rude</i> Beto <b>tramposa</b> Ana Oops!" in page.text
    assert "afterwards" not in page.text
    assert [each["note"] for each in (await ana.ok("GET", "/me/export"))["reports"]] == [
        "<i>rude</i>"
    ]
    for _ in range(2):
        await submit(boss, "/operator/reports/1/close")
    assert "tramposa" not in (await visit(boss, "/operator")).text
    assert "tramposa" in (await visit(boss, "/operator?closed=1")).text
    assert (await logged(site))[1:] == [("boss", "close-report", "#1 Beto")]


async def test_renaming_and_closing_reach_the_table_and_are_logged_once(site):
    boss = await member(site, "boss", True)
    code, (ana, beto) = await site.friends(rated=True)
    assert code in (await visit(boss, "/operator/tables")).text
    found = Page(await visit(boss, "/operator/players?q=BET"))
    assert len(found.all("article")) == 1
    assert not Page(await visit(boss, "/operator/players?q=%25%00")).all("article")
    rename = f"/operator/players/{await id_of(beto)}/rename"
    assert (await visit(boss, rename, "POST", name="x" * 31)).status_code == 422
    await asyncio.gather(*(submit(boss, rename, name="Roberto") for _ in range(2)))
    await asyncio.gather(*(submit(boss, f"/operator/tables/{code}/close") for _ in range(2)))

    site.services.cache.tables.clear()
    table = await ana.get(code)
    assert (table["ending"], table["closed"]["why"]) == ("abandoned", "operator")
    assert [(s["name"], s["rating"]) for s in table["seats"]] == [("Ana", None), ("Roberto", None)]
    assert await logged(site) == [
        (None, "promote", "boss (@boss)"),
        ("boss", "rename", "Beto → Roberto"),
        ("boss", "close-table", code),
    ]


async def test_a_ban_closes_sockets_on_another_server_at_once(cluster):
    url = cluster.new_database()
    async with open_site(url) as one, open_site(url) as other:
        heard = []
        other.services.context.notifications.on("hello", lambda: heard.append(True))
        for each in (one, other):
            each.services.context.spawn(each.services.context.notifications.run())

        async def listening():
            one.services.context.notifications.publish("hello")
            return heard

        await eventually(listening)
        boss, beto, ana = (
            await member(one, "boss", True),
            await member(one, "beto"),
            await one.guest(),
        )
        code = (await ana.create("me", "open"))["code"]
        await beto.post(code, "join")
        async with beto.at(other).socket(code) as socket:
            await socket.next("table")
            await submit(boss, f"/operator/players/{beto.id}/ban")
            assert await socket.close_code() == 4401
        await beto.at(other).refused(401, "GET", "/me")
        assert (await ana.get(code))["ending"] == "forfeit"
        credentials = {"username": "beto", "password": PASSWORD}
        await other.passer_by.refused(403, "POST", "/sessions", **credentials)
        await submit(boss, f"/operator/players/{beto.id}/unban")
        await other.passer_by.ok("POST", "/sessions", **credentials)
        assert (await visit(boss, f"/operator/players/{boss.id}/ban", "POST")).status_code == 409


async def test_the_clubs_name_and_notice_are_text(site):
    boss = await member(site, "boss", True)
    await submit(
        boss, "/operator/club", name="<b>Peña</b> {x}", notice="Jueves\r\n<script>1</script>"
    )
    home = await visit(site.passer_by, "/")
    assert "<b>Peña</b> {x} Jueves <script>1</script>" in Page(home).text
    refused = await visit(boss, "/operator/club", "POST", name="Kept", notice="x" * 501)
    assert (refused.status_code, Page(refused).fields["name"]) == (422, "Kept")
    await submit(boss, "/operator/club", name="", notice="")
    assert "club-notice" not in (await visit(site.passer_by, "/")).text


async def test_things_are_kept_for_as_long_as_the_privacy_page_says(site):
    db, start = site.services.context.db, site.clock.time
    beto, ana, idle = await member(site, "beto", True), await site.guest(), await site.guest()
    await ana.ok("POST", "/reports", username="beto", player=beto.id, reason="name")
    await invitations.create(db, log.Actor(None, start), 1, 1)
    text = Page(await visit(site.passer_by, "/privacy")).text

    async def known(player):
        return (await player.ask("GET", "/me")).is_success

    checks = [
        (r"forgotten after (\d+) days", 0, lambda: known(idle)),
        (r"Until (\d+) days after they expire", 1, lambda: invitations.listed(db, 0, 9)),
        (r"Reports ?For (\d+) days", 0, lambda: reports.count_open(db)),
        (r"logged for (\d+) days", 0, lambda: logged(site)),
        (r"until (\d+) days pass", 0, lambda: known(beto)),
    ]
    for pattern, extra, kept in checks:
        due = start + (int(re.search(pattern, text)[1]) + extra) * DAY
        for site.clock.time in (due - 600, due + 600):
            await site.services.players.expire()
            await site.services.operations.expire()
            assert bool(await kept()) == (site.clock.time < due), pattern
