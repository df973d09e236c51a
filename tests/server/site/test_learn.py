import re

import pytest

from capicua import VARIANTS
from capicua.i18n import LANGUAGES
from capicua.server.http.template_files import SERVER
from capicua.server.site.diagrams import EXAMPLES, figure
from tests.support.site import Page

# What the captions say, worked out by hand.
POINTS = {
    "out": 14,
    "blocked": 13,
    "count": 10,
    "count-double": 10,
    "rounded": 15,
    "spinner": 5,
    "spinner-arms": 15,
    "threes": 2,
    "fifteen": 8,
    "double-header": 2,
    "triple-header": 3,
    "pair-out": 18,
    "pair-blocked": 22,
    "cuban-blocked": 26,
    "capicua": 206,
    "pase-corrido": 25,
    "dominican-blocked": 41,
    "jamaican-blocked": 1,
    "five-up": 2,
    "five-up-spinners": 2,
    "five-up-out": 3,
    "sniff": 15,
    "all-threes": 2,
    "all-threes-out": 3,
    "matador-blocked": 17,
    "batida": 1,
    "carroca": 2,
    "la-e-lo": 3,
    "cruzada": 4,
    "kozel-out": 33,
    "fish": 32,
    "gaple-out": 24,
    "gaple-blocked": 28,
    "international-out": 37,
}
PLAYABLE = {
    "match": {"5-5", "6-3"},
    "draw": {"5-1"},
    "nines": {"9-8", "7-3"},
    "trains": {"9-1", "7-7", "7-2"},
    "sevens": {"5-0", "3-1"},
    "matador": {"4-4", "6-1"},
    "long-suit": {"6-4", "6-1"},
    "last-of-suit": {"4-0", "5-3"},
    "squeeze": {"6-5"},
}
DUE = {"train-double": [7], "centre": [9], "foot": [5]}


def test_the_engine_agrees_with_the_captions():
    assert {name: figure(name).points for name in EXAMPLES if figure(name).points} == POINTS
    assert {name: set(map(str, figure(name).playable)) for name in PLAYABLE} == PLAYABLE
    assert {name: [e.pip for e in figure(name).round.ends if e.due] for name in DUE} == DUE
    assert sum(4 in tile for tile in figure("last-of-suit").round.laid) == 6
    assert len(figure("matador").round.legal_actions()) == 5
    assert figure("sniff-tip").sum == "4 + 5 + 2 + 3"
    assert figure("fish").round.result.weights == (8, 16, 12, 16)
    assert figure("gaple-blocked").round.result.seat == 0
    assert figure("international-tied").round.result.weights == (3, 10, 18, 11)


def test_every_example_is_shown_somewhere():
    source = "".join(
        path.read_text("utf-8") for path in (SERVER / "site/templates/learn").rglob("*.html")
    )
    assert set(re.findall(r'figure\("([\w-]+)"', source)) == EXAMPLES.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_has_its_rules_with_diagrams_and_a_card(reader, language):
    for game in VARIANTS:
        page = Page(reader.get(f"/rules/{game}?lang={language}"))
        assert len(page.all("figure")) >= 2, game
        assert page.all("dl", **{"class": "rules-card"})
        assert page.all("a", href=f"/new?game={game}")
        assert not re.search(r"[{}|]|&\w+;|<\w", page.text), game


def test_a_caption_shows_the_engines_sum(reader):
    text = Page(reader.get("/rules/puerto-rican")).text
    assert "The hands (10 + 8 + 13), the prize and the capicúa come to 206." in text


def test_a_game_is_also_headed_by_its_other_names(reader):
    page = Page(reader.get("/rules/kozel"))
    assert "Козёл" in page.text
    assert page.all("i", lang="ru")


def test_every_link_between_these_pages_leads_somewhere(reader):
    pages, wanted = {}, {"/"}
    while unread := {link.partition("#")[0] for link in wanted} - pages.keys():
        for path in unread:
            response = reader.get(path)
            assert response.status_code == 200, path
            pages[path] = Page(response)
            links = {link["href"] for link in pages[path].all("a")}
            wanted |= {link for link in links if link.startswith(("/learn", "/rules"))}
            wanted |= {path + link for link in links if link.startswith("#")}
    assert len(pages) >= len(VARIANTS) + 4
    for path, _, fragment in (link.partition("#") for link in wanted if "#" in link):
        assert any(a.get("id") == fragment for _tag, a in pages[path].elements), (path, fragment)
