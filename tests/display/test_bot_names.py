import pytest

from capicua import rules
from capicua.bots import LEVELS
from capicua.display.bot_names import level_named, recorded_names
from capicua.display.score_sheet import ScoreSheet
from capicua.i18n.catalogues import translator_for

NAMES = ["Chat bot", "Easy bot", "hard bot 2"]


@pytest.mark.parametrize(
    ("language", "shown"), [("en", NAMES), ("pt", ["Chat bot", "Robô Fácil", "Robô Difícil 2"])]
)
def test_a_bots_name_is_shown_in_the_readers_language(language, shown):
    assert ScoreSheet(translator_for(language), rules("block", players=3), NAMES).seats == shown


@pytest.mark.parametrize("level", LEVELS)
def test_a_recorded_name_tells_its_level(level):
    assert {*map(level_named, recorded_names(level, 1) + recorded_names(level, 3))} == {level}
