import pytest

from capicua import RulesError, rules
from capicua.server.i18n import negotiate, translator_for
from tests.support.site import Page


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-PR,es;q=0.9,en;q=0.8", "es"),
        ("es-419", "es"),
        ("ES", "es"),
        ("en-GB, es", "en"),
        ("fr, en;q=0.2, es ; q=0.7", "es"),
        ("es;q=0", "en"),
        ("est, esperanto", "en"),
        ("*", "en"),
        (";;q=,=", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_best_known_language_is_chosen(header, language):
    assert negotiate(header) == language


def test_the_switch_beats_the_browser_and_is_remembered(reader):
    def language(path):
        response = reader.get(path, headers={"Accept-Language": "es"})
        return Page(response).all("html")[0]["lang"]

    paths = ("/", "/?lang=xx", "/learn?lang=en", "/")
    assert [language(path) for path in paths] == ["es", "es", "en", "en"]


def test_the_switch_keeps_the_choices_on_a_form(reader):
    page = Page(reader.post("/new", data={"game": "bergen", "target": "0"}))
    switched = Page(reader.get("/new" + page.all("a", hreflang="es")[0]["href"]))
    assert switched.fields == page.fields


def test_plurals_and_contexts():
    english, spanish = translator_for("en"), translator_for("es")
    assert (english("game|Draw"), spanish("game|Draw")) == ("Draw", "Con robo")
    rounds = [spanish.ngettext("One round.", "{n} rounds.", n) for n in (1, 13)]
    assert rounds == ["Una mano.", "13 manos."]


def test_an_error_inside_an_error_is_translated_too():
    with pytest.raises(RulesError) as refused:
        rules("block", teams=True, players=3)
    assert translator_for("en").error(refused.value) == str(refused.value)
    assert translator_for("es").error(refused.value) == (
        "estas opciones son incompatibles: teams=True, players=3: "
        "para jugar en parejas hacen falta cuatro"
    )


@pytest.mark.anyio
async def test_a_table_is_worded_for_its_reader_over_http_and_on_the_socket(lite):
    code, _players = await lite.friends()
    spanish = {"Accept-Language": "es-MX"}
    fetched = (await lite.http.get(f"/api/v1/tables/{code}", headers=spanish)).json()
    async with lite.passer_by.socket(code, additional_headers=spanish) as socket:
        pushed = await socket.next("table")
    for table in (fetched, pushed):
        assert table["view"]["refusals"]["out_of_turn"] == "No es tu turno."


def test_a_link_may_ask_for_a_language_with_its_region(reader):
    assert reader.get("/?lang=es-MX").headers["Content-Language"] == "es"
    assert reader.get("/learn").headers["Content-Language"] == "es"


@pytest.mark.parametrize("tag", ["pt-BR", "pt-PT"])
def test_portuguese_is_marked_as_brazilian_and_says_that_it_is_unchecked(reader, tag):
    page = Page(reader.get("/", headers={"Accept-Language": tag}))
    [html] = page.all("html")
    assert (html["lang"], html["data-language"]) == ("pt-BR", "pt")
    assert "nenhum falante nativo a revisou" in page.text
    assert [link["hreflang"] for link in page.all("a") if "hreflang" in link] == ["en", "es"]


def test_zero_is_plural_in_portuguese():
    counts = [translator_for("pt").ngettext("{n} tile", "{n} tiles", n) for n in (0, 1, 2)]
    assert counts == ["0 pedras", "1 pedra", "2 pedras"]
