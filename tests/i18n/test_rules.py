from contextlib import suppress
from dataclasses import replace
from typing import Literal, get_args, get_origin

import pytest

from capicua import VARIANTS, RulesError, rules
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
    "no_double": ("draw", "heaviest"),
    "sporting": ("jamaican", True),
    "turned_up": ("block", True),
    "centre_from": ("mexican-train", "hand"),
    "matadors": ("draw", True),
    "draw_freely": ("draw", True),
    "open_tips": ("all-fives", True),
    "own_train_first": ("mexican-train", True),
    "centre_arms": ("chicken-foot", 6),
    "opening_pass": ("dominican", 25),
    "tips_count": ("all-fives", True),
    "divided": ("muggins", True),
    "first_score": ("muggins", 10),
    "round_each": ("muggins", True),
    "tens": ("cuban", True),
    "lone_blank": ("gaple", 25),
    "lone_in": ("kozel", "suit"),
    "out_point": ("fives-and-threes", 0),
    "carroca": ("brazilian", 3),
    "la_e_lo": ("brazilian", 4),
    "cruzada": ("brazilian", 6),
    "carry_ties": ("jamaican", True),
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


@pytest.mark.parametrize("option", [o for o in OPTIONS if get_origin(OPTIONS[o]) is Literal])
def test_every_value_of_an_option_reads_differently_in_some_game(option):
    values, told_apart = get_args(OPTIONS[option]), set()
    for game in VARIANTS:
        cards = {}
        for value in values:
            with suppress(RulesError):
                cards[value] = card(replace(rules(game), **{option: value}))
        told_apart |= {a for a in cards if list(cards.values()).count(cards[a]) == 1 < len(cards)}
    assert told_apart == set(values)


@pytest.mark.parametrize(
    ("game", "options", "heading", "text"),
    [
        (
            "kozel",
            {},
            "To win",
            "The match ends when someone reaches 101. The lowest total wins. "
            "While your total is 0, any score below 13 is not written down.",
        ),
        (
            "kozel",
            dict(players=4),
            "A turn",
            "Match either end of the line. If no tile fits, pass.",
        ),
        (
            "kozel",
            {},
            "The lead",
            "1-1 must be led, or else the next double up, with 0-0 last. "
            "If nobody has a double, the heaviest tile takes its place. "
            "After that, whoever laid the last tile leads.",
        ),
        (
            "block",
            dict(turned_up=True),
            "The lead",
            "An undealt tile is turned up to start the line. "
            "Whoever holds the highest double plays first.",
        ),
        (
            "gaple",
            dict(players=5),
            "The deal",
            "5 players. Double-six set, 5 tiles each. 2 tiles stay face down. "
            "If a hand has five doubles, deal again.",
        ),
        (
            "mexican-train",
            dict(centre_from="highest"),
            "The lead",
            "Whoever holds the highest double lays it in the centre, and plays first. "
            "If nobody has a double, deal again.",
        ),
        (
            "all-threes",
            {},
            "End of a round",
            "The winner scores the opponents’ pips. Each hand is rounded to the nearest 3. "
            "Every 3 pips make 1 point. If blocked, the lightest hand wins. A tie scores nothing.",
        ),
    ],
)
def test_the_card_is_true_where_options_meet(game, options, heading, text):
    assert card(rules(game, **options))[heading] == text
