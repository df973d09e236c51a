"""A house game's link, on a server and in the engine that a static site runs."""

from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

import pytest

from capicua import rules
from capicua.server.tables.new_game.form import read_choice
from tests.support.local import Device
from tests.support.site import Page

NAME = '"><i>Двор & 100%'
RULES = "game=draw&players=3&no_double=heaviest&target=150"
PLAYED = rules("draw", players=3, no_double="heaviest", target=150)


def link(name=NAME, rules=RULES, end="&v=1"):
    return f"{urlencode({'house': name})}&{rules}{end}"


@pytest.fixture(params=["server", "engine"])
def opened(request):
    def by_engine(query):
        return Page(SimpleNamespace(text=Device().call("form", path="/new", query=query)))

    if request.param == "engine":
        return by_engine
    reader = request.getfixturevalue("reader")
    return lambda query: Page(reader.get(f"/new?{query}"))


@pytest.mark.parametrize("end", ["&v=1", "&v=1.", "&v=1&fbclid=abc"])
def test_a_link_opens_with_its_rules_and_its_name_as_text(opened, end):
    page = opened(link(end=end))
    assert f"House game {NAME}" in page.text
    assert "This link" not in page.text.replace("This link opens", "")
    assert (read_choice(page.fields).rules(), page.fields["house"]) == (PLAYED, NAME)
    assert page.all("input", name="house", data_rules=RULES)


@pytest.mark.parametrize(
    ("query", "said", "played"),
    [
        (link(name="x" * 3000), "too long to be a game’s: the limit is 2000", rules("block")),
        (link(rules="game=chess"), "there is no game called 'chess'", rules("block")),
        (link(end="&v=2"), "made by a newer Capicúa", rules("block")),
        (link(end=""), "was cut short", PLAYED),
        (link(end="&chain=on&v=1"), "left out: chain.", PLAYED),
        (link(name="x" * 31), "shortened to 30 characters", PLAYED),
    ],
    ids=["long", "game", "format", "cut", "option", "name"],
)
def test_a_bad_link_says_what_is_wrong_above_a_form_that_works(opened, query, said, played):
    page = opened(query)
    assert said in page.text
    assert read_choice(page.fields).rules() == played


def test_the_name_outlasts_a_change_of_rules_but_not_of_game(reader):
    fields = Page(reader.get(f"/new?{link()}")).fields
    assert read_choice(fields | {"target": "100"}).name == NAME
    assert read_choice(fields | {"game": "cuban"}).name == ""
    assert reader.post("/new", data=fields).status_code == 303
    assert f"House game: {NAME}" in Page(reader.get("/")).text


def test_a_saved_game_replaces_all_but_the_level_even_before_it_is_drawn(reader):
    fields = Page(reader.get("/new?game=cuban&level=hard&tens=on")).fields
    choice = read_choice(fields | {"saved": link()})
    assert (choice.rules(), choice.name, choice.level) == (PLAYED, NAME, "hard")
    assert read_choice(dict(parse_qsl(choice.query()))) == choice
