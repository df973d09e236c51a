import csv
import json
import re
from urllib.parse import urlencode, urlsplit

import pytest

from capicua.server.http import links
from capicua.server.tournaments.pages import log_words
from capicua.tournaments import events
from tests.support.clients import Guest, open_site
from tests.support.club import id_of, member, submit
from tests.support.online_tournaments import Cup
from tests.support.site import Page
from tests.support.tournaments import room

pytestmark = pytest.mark.anyio


@pytest.fixture
async def site(sqlite_url):
    async with open_site(sqlite_url) as site:
        yield site


async def get(reader, path):
    return await reader.site.http.get(path, headers=reader.headers)


async def post(reader, path, files=None, **fields):
    return await reader.site.http.post(path, data=fields, files=files, headers=reader.headers)


async def text_of(reader, path):
    answer = await get(reader, path)
    assert answer.status_code == 200, Page(answer).text
    return Page(answer).text


async def desk(reader, path, do, **fields):
    """The refusal, if there is one."""
    return (await post(reader.on_page(), path, do=do, **fields)).json().get("detail")


async def result_form(reader, path, table, round=1):
    """The fields of that table's form, as the desk shows it now."""
    html = (await get(reader, f"{path}?show=round&round={round}")).text
    form = re.search(rf'<form id="result-{round}-{table}".*?</form>', html, re.DOTALL)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))


def scores(*typed):
    return {f"score-{side}": text for side, text in enumerate(typed)}


async def table_link(reader, path, table=1):
    sheets = Page(await get(reader, f"{path}/print/sheets?table={table}"))
    return next(a["href"] for a in sheets.all("a") if "key=" in a["href"])


def local(link):
    return "{0.path}?{0.query}".format(urlsplit(link))


async def test_the_form_creates_a_tournament_with_house_rules_and_a_local_start(site):
    olga = await site.guest("Olga")
    form = Page(await get(olga, "/tournaments/new?game=mexican-train&players=5&rounds=4")).fields
    typed = {"title": "Trains", "round_count": "3", "starts": "2020-01-02T19:30", "offset": "240"}
    refused = await post(olga, "/tournaments/new", **form | typed | {"minutes": "lots"})
    assert (refused.status_code, Page(refused).fields["title"]) == (422, "Trains")
    path = (await post(olga, "/tournaments/new", **form | typed)).headers["location"]
    made = await olga.ok("GET", path)
    assert (made["rules"]["players"], made["rules"]["rounds"], made["planned_rounds"]) == (5, 4, 3)
    assert (made["starts_at"], made["clock"]) == (1578007800, None)
    assert "Trains" in await text_of(olga, "/tournaments")


async def test_the_form_seats_a_train_game_by_fours_unless_another_size_is_chosen(site):
    olga = await site.guest("Olga")
    assert Page(await get(olga, "/")).all("a", href="/tournaments")

    async def form(**fields):
        return Page(await get(olga, f"/tournaments/new?{urlencode(fields)}")).fields

    block, trains = await form(game="block"), await form(game="mexican-train")
    assert (block["players"], trains["players"]) == ("2", "4")
    assert (await form(**block | {"game": "chicken-foot"}))["players"] == "4"
    assert (await form(**trains | {"game": "block"}))["players"] == "2"
    two = await form(**trains | {"players": "2"})
    assert (await form(**two))["players"] == "2"
    undrawn = block | {"game": "mexican-train", "title": "Trains"}
    path = (await post(olga, "/tournaments/new", **undrawn)).headers["location"]
    assert (await olga.ok("GET", path))["rules"]["players"] == 4


async def test_finishing_with_rounds_to_come_asks_first(site):
    """A second tap on "Add a round" lands on that button."""
    path, olga = await room(site, 2, rounds=1)
    await olga.ok("POST", f"{path}/rounds")
    await olga.ok("PUT", f"{path}/rounds/1/tables/1", scores=[200, 0])
    assert await desk(olga, path, "add-round", round="2") is None
    (finish,) = Page(await get(olga, path)).all("button", value="finish")
    assert finish["data-confirm"]


async def test_an_operators_rename_reaches_the_standings(site):
    boss = await member(site, "boss", True)
    online, olga = await room(site, 0, venue="online")
    cup = Cup(site, online.rpartition("/")[2], olga)
    await cup.enter("Ana", "Rude")
    rude = cup.players[1][1]
    hall, host = await room(site, 1, variant="block")
    key = (await site.services.tournaments.get(hall.rpartition("/")[2])).entry_key
    await rude.ok("POST", f"{hall}/entrants", name="Very / rude", key=key)
    await host.ok("PATCH", hall, finished=True)
    await submit(boss, f"/operator/players/{await id_of(rude)}/rename", name=" Pair 1 ")
    names = [[e["name"] for e in (await olga.ok("GET", at))["standings"]] for at in (online, hall)]
    assert names == [["Ana / Pair 1"], ["Pair 1", "Pair 1 2"]]


async def test_a_file_is_shown_before_it_is_entered_and_a_second_tap_adds_nothing(site):
    path, olga = await room(site, 1)
    data = "Lista;\r\nJugador 1;Jugador 2\r\nJosé;Peña\r\nPEÑA;josé\r\n<b>;Ana\r\n".encode("cp1252")
    page = Page(await post(olga, f"{path}/names", files={"file": ("list.csv", data)}))
    ticked = [box["value"] for box in page.all("input", name="name") if "checked" in box]
    assert ticked == ["José / Peña", "<b> / Ana"]
    assert "Line 4: twice in the list" in page.text
    assert (await olga.ok("GET", path))["entrant_count"] == 1
    for _ in range(2):
        assert (await post(olga, f"{path}/names", enter=1, name=ticked)).status_code == 303
    assert [each["name"] for each in (await olga.ok("GET", path))["entrants"]][1:] == ticked
    workbook = await post(olga, f"{path}/names", files={"file": ("list.xlsx", b"PK\x03\x04")})
    assert "save it as CSV" in Page(workbook).text


async def test_nobody_replaces_or_confirms_what_they_have_not_seen(site):
    path, olga = await room(site, 6)
    hugo, key = await site.guest("Hugo"), (await olga.ok("GET", path))["you"]["helper_key"]
    await post(hugo, f"{path}/help", key=key)
    await desk(olga, path, "pair", round=1)
    first, third = await result_form(olga, path, 1), await result_form(olga, path, 3)
    assert await desk(hugo, path, "score", **first, **scores(200, 10)) is None
    assert await desk(olga, path, "score", **first, **scores(200, 10)) is None
    assert "just entered 200–10" in await desk(olga, path, "score", **first, **scores(9, 200))
    assert "just entered 200–10" in await desk(olga, path, "clear", **first)
    assert (
        await desk(olga, path, "score", **await result_form(olga, path, 1), **scores(9, 200))
        is None
    )

    link, phone = local(await table_link(olga, path, 2)), Guest(site)
    await post(phone, link, **scores(210, 50))
    second = await result_form(olga, path, 2)
    await post(phone, link, **scores(50, 210))
    assert "sent another result" in await desk(olga, path, "confirm", **second)
    assert await desk(olga, path, "confirm", **await result_form(olga, path, 2)) is None
    assert "confirmed" in (await post(phone, link, **scores(1, 2))).json()["detail"]

    old_link, tables = (
        await table_link(olga, path, 3),
        (await olga.ok("GET", path))["rounds"][0]["tables"],
    )
    await desk(hugo, path, "enter", name="Late")
    await desk(hugo, path, "swap", round=1, first=tables[2]["sides"][0][0], second=7)
    assert "have changed" in await desk(olga, path, "score", **third, **scores(200, 0))
    assert (await get(phone, local(old_link))).status_code == 403
    assert [each["scores"] for each in tables] == [[9, 200], [50, 210], None]
    log = await text_of(olga, f"{path}?show=log")
    assert re.search(r"table 1: corrected from Pair \d 200, Pair \d 10 to Pair \d 9, .*? Olga", log)
    assert "changed places with Late. Hugo" in log


async def test_an_absence_does_not_turn_the_others_blank_scores_into_zeros(site):
    path, olga = await room(site, 4, variant="mexican-train")
    (table,) = (await olga.ok("POST", f"{path}/rounds"))["rounds"][0]["tables"]
    form = await result_form(olga, path, 1) | {"absent-1": table["sides"][0][0]}
    assert "for each side" in await desk(olga, path, "score", **form, **scores("", 5, "", 7))
    assert await desk(olga, path, "score", **form, **scores("", 5, 6, 7)) is None


async def test_only_the_staff_see_keys_or_change_anything(site):
    path, olga = await room(site)
    full, other = await olga.ok("POST", f"{path}/rounds"), await site.guest()
    keys = (
        full["you"]["helper_key"],
        full["you"]["entry_key"],
        full["rounds"][0]["tables"][0]["key"],
    )
    tabs = [f"?show={tab}" for tab in ("round", "standings", "entrants", "about", "log")]
    for page in (*tabs, "/projector", "/print/pairings", "/print/standings"):
        answer = await get(other, path + page)
        assert (answer.status_code, [key for key in keys if key in answer.text]) == (200, [])
    for page in (
        "/print/sheets",
        "/print/poster",
        "/names",
        "/join",
        "/help",
        "/rounds/1/tables/1",
    ):
        assert (await get(other, path + page)).status_code == 403
    form = await result_form(olga, path, 1) | scores(200, 0) | {"name": "X", "title": "X"}
    for do in ("score", "pair", "unpair", "enter", "start-clock", "settings", "finish", "delete"):
        assert "Only the organiser" in await desk(other, path, do, **form)
    assert "Only the organiser" in await desk(other, path, "withdraw", entrant=1)
    assert (await olga.ok("GET", path))["seq"] == full["seq"]


async def test_strangers_in_the_hall_of_a_closed_club_enter_and_send_results(db_url, monkeypatch):
    monkeypatch.setattr(links, "home_addresses", lambda: ["192.168.1.20"])
    async with open_site(db_url) as site:
        olga = await member(site, "Olga", operator=True)
    async with open_site(db_url, invitation_only=True, host="0.0.0.0") as site:
        olga, phone = olga.at(site), Guest(site)
        made = await olga.ok("POST", "/tournaments", name="Friday", variant="dominican")
        path, key = f"/tournaments/{made['code']}", made["you"]["entry_key"]
        assert (
            await post(phone, f"{path}/join", key="x", name="A", partner="B")
        ).status_code == 403
        for name, partner in (("Ana", "Beto"), ("Ana", "Beto"), ("Caro", "Dani")):
            joined = await post(phone, f"{path}/join", key=key, name=name, partner=partner)
            assert joined.status_code == 303
        await desk(olga, path, "pair", round=1)
        assert "Ana / Beto Against Caro / Dani" in await text_of(phone, path)
        link = await table_link(olga, f"http://127.0.0.1:8000{path}")
        assert link.startswith(f"http://192.168.1.20:8000{path}/")
        (dialog,) = Page(await get(phone, local(link))).all("dialog", id="send")
        seats = json.loads(dialog["data-sheet"])["names"]
        assert sorted([seats[0::2], seats[1::2]]) == [["Ana", "Beto"], ["Caro", "Dani"]]
        assert (await post(phone, local(link), **scores(200, 30))).status_code == 200
        assert "1 to confirm" in await text_of(olga, path)
        for page in ("/projector", "/changes?after=0", "/standings.csv"):
            assert (await get(phone, path + page)).status_code == 200
        online = await olga.ok("POST", "/tournaments", name="X", variant="draw", venue="online")
        for page in ("", "/projector", "/join", "/standings.csv", "/print/standings"):
            assert (await get(phone, f"/tournaments/{online['code']}{page}")).status_code == 403


async def test_online_a_player_enters_and_the_partner_follows_their_link(site):
    path, _ = await room(site, 0, venue="online")
    ana, beto = await site.guest("Ana"), await site.guest("Beto")
    await post(ana, f"{path}/join", name="Ana")
    (link,) = [each["value"] for each in Page(await get(ana, path)).all("input", readonly=None)]
    await post(beto, f"{path}/join", **Page(await get(beto, local(link))).fields)
    (pair,) = (await ana.ok("GET", path))["entrants"]
    assert (pair["name"], pair["accounts"]) == ("Ana / Beto", 2)


async def test_the_standings_explain_a_tie_and_export_names_as_text(site):
    path, olga = await room(site, 0)
    for name in ("=SUM(1)", "007", "Peña, José", "Eva"):
        await desk(olga, path, "enter", name=name)
    await desk(olga, path, "pair", round=1)
    await olga.ok("PUT", f"{path}/rounds/1/tables/1", scores=[215, 120])
    await olga.ok("PUT", f"{path}/rounds/1/tables/2", scores=[200, 190])
    assert "broken by margin: +95 to +10" in await text_of(olga, f"{path}?show=standings")
    file = (await get(olga, f"{path}/standings.csv")).content
    assert file.startswith(b"\xef\xbb\xbfPlace,Name,")
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert {row["Name"] for row in rows} == {"'=SUM(1)", "'007", "Peña, José", "Eva"}
    assert [row["Margin"] for row in rows] == ["95", "10", "-10", "-95"]


async def test_entrants_are_listed_by_name_whatever_the_accents_and_numbers(site):
    path, olga = await room(site, 0)
    await post(olga, f"{path}/names", enter=1, name=["Zoe", "Mesa 10", "Ángel", "mesa 2"])
    listed = re.findall("<bdi>(.*?)</bdi></li>", (await get(olga, f"{path}/projector")).text)
    assert listed == ["Ángel", "mesa 2", "Mesa 10", "Zoe"]


def test_the_log_has_words_for_every_kind_of_event():
    assert events.KINDS.keys() - log_words._SENTENCES.keys() == {"settings", "attendance"}
