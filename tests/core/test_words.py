import re

import pytest

from capicua import VARIANTS
from capicua.core.actions import WORDS
from capicua.core.spelling import plain_move
from capicua.core.words import LANGUAGES, en, phrases
from capicua.i18n import LANGUAGES as SPOKEN
from capicua.i18n.catalogues import translator_for
from capicua.i18n.names import GAMES, game_title
from capicua.notation.text.games import game_name

CAPTURING = ("hand labels", "position labels", "position sentences")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_the_sections_that_are_read(language):
    words = LANGUAGES[language]
    assert words.keys() <= en.WORDS.keys()
    assert words["actions"].keys() <= WORDS.keys()
    assert words["small words"].keys() <= en.WORDS["small words"].keys()
    for section in words.keys() - set(CAPTURING):
        assert not [each for _, each in phrases(section, (language,)) if re.compile(each).groups]


@pytest.mark.parametrize("language", SPOKEN)
def test_a_record_may_name_its_game_as_the_site_does(language):
    games = [game for game in VARIANTS if game in GAMES]
    assert [game_name(game_title(translator_for(language), game)) for game in games] == games


@pytest.mark.parametrize(
    "said", ["6-1 on 3 leaving 6", "6-1@3, leaving the six open", "6-1 por el 3 dejando el 6"]
)
def test_a_move_may_say_which_number_it_leaves_open(said):
    assert plain_move(said) == "6-1@3>6"
