from dataclasses import replace

import pytest

from capicua import VARIANTS, rules
from capicua.core.rules import OPTIONS
from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import translator_for
from capicua.i18n.rules import summary

# For each option, a game in which it matters and another value for it.
CHANGES = {
    "players": ("block", 3),
    "teams": ("partnership", False),
    "max_pip": ("block", 9),
    "hand_size": ("block", 6),
    "drop_blank": ("block", True),
    "redeal": ("block", "no-double"),
    "lead": ("block", "lot"),
    "later_leads": ("block", "winner"),
    "lead_after_tie": ("cuban", "afresh"),
    "may_yield": ("jamaican", False),
    "layout": ("muggins", "spinner"),
    "draw": ("draw", "one"),
    "reserve": ("draw", 2),
    "chain": ("mexican-train", True),
    "must_cover": ("mexican-train", True),
    "scoring": ("muggins", "headers"),
    "claims": ("muggins", True),
    "pase_corrido": ("dominican", 30),
    "both_out": ("partnership", True),
    "block_winner": ("partnership", "player"),
    "tied_block": ("partnership", "leader"),
    "payout": ("block", "point"),
    "collect": ("block", "difference"),
    "round_to": ("block", 10),
    "double_blank": ("chicken-foot", 25),
    "capicua": ("dominican", 30),
    "chuchazo": ("dominican", 25),
    "prizes": ("puerto-rican", (50,)),
    "target": ("block", 150),
    "rounds": ("chicken-foot", 4),
    "finish": ("muggins", "round"),
    "resets": ("jamaican", False),
}


def card(game_rules, language="en"):
    return dict(summary(translator_for(language), game_rules))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_shows_on_the_card(language):
    assert CHANGES.keys() == OPTIONS.keys()
    for option, (game, value) in CHANGES.items():
        changed = replace(rules(game), **{option: value})
        assert card(changed, language) != card(rules(game), language), option


def test_the_card_ignores_the_games_name():
    for game in VARIANTS:
        assert card(replace(rules(game), variant="house")) == card(rules(game))


def test_the_card_for_dominican():
    assert card(rules("dominican")) == {
        "The deal": "Two pairs. Double-six set, 7 tiles each.",
        "The lead": "The highest double must be led. After that the last round’s winner leads.",
        "A turn": "Match either end of the line. If no tile fits, pass.",
        "End of a round": "The winner scores the pips left in every hand. "
        "If blocked, the lightest single hand wins for its pair. A tie goes to the leader.",
        "Bonuses": "Capicúa (your last tile fits both ends): 25. "
        "Pase corrido (everyone else passes): 25.",
        "To win": "First to 200.",
    }


def test_one_round_says_nothing_of_later_ones():
    one_round = card(rules("partnership", target=None))
    assert one_round["The lead"] == "The highest double must be led."
    assert one_round["To win"] == "One round."
