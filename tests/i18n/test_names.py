from capicua import VARIANTS
from capicua.i18n.catalogues import translator_for
from capicua.i18n.names import FAMILIES, GAMES
from capicua.i18n.regions import OTHER_NAMES, SUGGESTED, first_suggested, other_names
from tests.support.node import call

FIRST = {
    "pt-BR pt en-US en": "brazilian",
    "ru": "kozel",
    "uz-Latn-UZ": "kozel",
    "id-ID": "gaple",
    "es-CU es": "cuban",
    "es-DO": "dominican",
    "es-PR": "puerto-rican",
    "es-ES": "international",
    "es-419": "partnership",
    "en-JM": "jamaican",
    "en-GB": "block",
    "en-US ru": "draw",
    "en ru": "kozel",
    "de-DE de en-US en": None,
    "constructor": None,
}


def test_every_game_is_named_and_in_one_family():
    assert sorted(GAMES) == sorted(sum(FAMILIES.values(), ())) == sorted(VARIANTS)
    assert {*OTHER_NAMES, *sum(SUGGESTED.values(), ())} <= set(VARIANTS)


def test_a_game_is_not_also_called_by_its_own_title():
    assert other_names(translator_for("en"), "mexican-train")["Tren mexicano"] == "es"
    assert other_names(translator_for("es"), "mexican-train") == {"Trains": "en"}


def test_the_server_and_the_page_suggest_the_same_game_first():
    calls = [[SUGGESTED, tags.split()] for tags in FIRST]
    lists = dict(zip(FIRST, call("lib/suggestions.js", "suggestedGames", calls), strict=True))
    assert {tags: first_suggested(tags.split()) for tags in FIRST} == FIRST
    assert {tags: next(iter(games), None) for tags, games in lists.items()} == FIRST
    assert lists["en-US ru"] == ["draw", "kozel", "all-fives", "mexican-train"]
