"""Nothing covers what must be tapped or read, on the smallest phone either way up."""

from functools import cache

import pytest
from playwright.sync_api import expect

from capicua import Round, rules
from tests.support.reach import either_way_up, faults
from tests.support.table_page import random_round

NAMES = ["Ana", "Alejandro", "María José", "Christopher", "Wilhelmina", "Bo", "Guadalupe", "Łukasz"]
# Each set of words that the rules can offer, and how many buttons it needs beside the boneyard.
WORDS = [(["draw", "muggins"], 1), (["claim", "stop"], 2), (["yield"], 1)]

pytestmark = pytest.mark.parametrize("locale", ["en", "es"])


@cache
def crowded_feet():
    """Late in a round, with the player on turn."""
    rounds = (
        random_round("chicken-foot", seed, lambda r: len(r.laid) > 30 and r.turn == 0, players=4)
        for seed in range(4)
    )
    return [each for each in rounds if not each.result]


def show(table, round_, **view):
    table.round = round_
    table.send(view=table.view() | view | {"round": table.table["seq"] + 2})
    expect(table.page.locator("[data-laid]")).to_have_count(len(round_.laid))
    expect(table.page.locator("[data-held]")).to_have_count(len(round_.hands[0]))


def test_the_zoom_keys_cover_no_end(stage, locale):
    table = stage(crowded_feet()[0], locale=locale, reduced_motion="reduce")
    for screen in either_way_up(table.page):
        for round_ in crowded_feet():
            show(table, round_)
            assert faults(table.page) == [], screen
            table.page.locator(".zoom-in").click()
            assert faults(table.page) == [], screen
            table.page.locator(".zoom-all").click()
            assert faults(table.page) == [], screen


def test_words_leave_the_hand_clear(stage, locale):
    game = rules("muggins", claims=True)
    tiles = [str(tile) for tile in game.tiles]
    rounds = [Round.setup(game, [tiles[:n], tiles[25:27]], line="6-6", turn=0) for n in (14, 6)]
    table = stage(rounds[0], locale=locale, reduced_motion="reduce")
    for screen in either_way_up(table.page):
        for round_ in rounds:
            for actions, words in WORDS:
                show(table, round_, legal_actions=actions)
                expect(table.page.locator(".words button")).to_have_count(words)
                assert faults(table.page) == [], (screen, actions)


@pytest.mark.parametrize("game", ["all-fives", "mexican-train"])
def test_a_table_of_four_is_clear_with_the_guide_and_the_counts_on(stage, locale, game):
    round_ = random_round(game, 2, lambda r: len(r.laid) > 12 and r.turn == 0, players=4)
    table = stage(round_, query="?guide=1", locale=locale, reduced_motion="reduce")
    expect(table.page.locator(".tip-card:not(.advice)")).to_be_visible()
    for screen in either_way_up(table.page):
        assert faults(table.page) == [], screen
    table.page.locator('[data-opens="tracker"]').click()
    table.page.locator("#tracker [type=checkbox]").check()
    table.page.keyboard.press("Escape")
    for screen in either_way_up(table.page):
        assert faults(table.page) == [], screen


def test_eight_names_and_scores_can_be_read(stage, locale):
    round_ = random_round("mexican-train", 1, lambda r: len(r.laid) > 45, players=8)
    table = stage(round_, locale=locale, reduced_motion="reduce")
    show(table, round_, scores=[888] * 8)
    expect(table.page.locator(".seat-score")).to_have_text(["888"] * 7)
    for screen in either_way_up(table.page):
        assert faults(table.page) == [], screen
    for seat, name in zip(table.table["seats"], NAMES, strict=True):
        seat |= {"kind": "human", "bot": None, "name": name}
    show(table, round_, scores=[888] * 8)
    expect(table.page.locator(".seat-name")).to_have_text(NAMES[1:])
    for screen in either_way_up(table.page):
        assert faults(table.page) == [], screen
