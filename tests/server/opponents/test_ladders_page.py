"""The page of the ladders, from a server and from the engine."""

import re
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from capicua.bots.opponents import LADDERS, OPPONENTS
from capicua.i18n import ENGLISH
from capicua.progress.entries import write_entries
from capicua.server.http import worlds
from capicua.server.http.static_files import STATIC
from capicua.server.opponents.page_values import values
from capicua.server.progress.visit import Visit
from capicua.server.tables.new_game.form import read_choice
from tests.support.local import Device
from tests.support.progress import match, send
from tests.support.site import Page


def shown(page):
    return [a["data-ladder"] for a in page.all("div") if "data-ladder" in a and "hidden" not in a]


def offered(page):
    return {a["value"] for a in page.all("input", name="level")}


def next_up(page):
    return [a.get("data-opponent") for a in page.all("div", **{"class": "card next-up"})]


def on_device(*beaten):
    progress = write_entries([match(opponent=name) for name in beaten])
    return Page(SimpleNamespace(text=Device().call("page", path="/opponents", progress=progress)))


def test_every_opponent_has_a_light_portrait_that_the_policy_allows():
    files = {f"portraits/{path.name}": path for path in (STATIC / "portraits").iterdir()}
    assert set(files) == {each.portrait for each in OPPONENTS.values()}
    assert set(LADDERS) <= {world.id for world in worlds.discover()}
    for name, path in files.items():
        text = path.read_text("utf-8")
        ids = {element.get("id") for element in ElementTree.fromstring(text).iter()}
        assert set(re.findall(r'(?:href="|url\()#?([^")]*)', text)) <= ids, name
        assert len(text) < 3500, name
        assert "style" not in text, name


def test_nothing_is_locked_and_each_form_asks_for_its_home_game(reader):
    page = Page(reader.get("/opponents"))
    assert page.text.count("Computer · ") == len(OPPONENTS) + len(LADDERS)
    assert offered(page) == set(OPPONENTS)
    inputs = [a for a in page.all("input") if a["name"] in ("level", "game", "players", "target")]
    for start in range(0, len(inputs), 4):
        choice = read_choice({a["name"]: a["value"] for a in inputs[start : start + 4]})
        assert choice.rules() == LADDERS[OPPONENTS[choice.level].world].rules()


@pytest.mark.parametrize(
    ("query", "expected"),
    [("", "jade-court"), ("?world=colosseum", "colosseum"), ("?world=<b>", "jade-court")],
)
def test_the_readers_world_is_shown_unless_another_is_asked_for(reader, query, expected):
    reader.cookies.set("world", "jade-court")
    assert shown(Page(reader.get(f"/opponents{query}"))) == [expected]


def test_a_world_with_no_ladder_shows_the_first():
    assert values(Visit(ENGLISH, world="moon-base"))["shown"] == "classic"


@pytest.mark.anyio
async def test_only_a_clean_win_marks_a_rung(lite):
    ana = await lite.guest()
    await send(
        ana,
        match(opponent="kiko"),
        match(opponent="simsim", outcome="loss"),
        match(opponent="minimus", taken_back=True),
    )
    page = Page(await lite.http.get("/opponents", headers=ana.headers))
    assert [a["data-opponent"] for a in page.all("li", **{"class": "rung beaten"})] == ["kiko"]
    assert next_up(page)[:3] == ["perla", "simsim", "minimus"]


def test_with_no_server_the_network_plays_each_top_rung_and_the_page_says_so():
    page = on_device("kiko", "perla", "don-pancho", "dona-ines")
    assert offered(page) == set(OPPONENTS)
    assert next_up(page)[:2] == ["abuela-carey", "simsim"]
    assert page.text.count("Advanced") == page.text.count("Has learned") == len(LADDERS) + 1
    assert re.search("Expert|plays ahead", page.text) is None


def test_after_every_ladder_there_is_no_other_world_to_try():
    page = on_device(*OPPONENTS)
    assert page.text.count("You have beaten them all") == len(LADDERS)
    assert "Try another world" not in page.text
