"""Nothing covers what must be tapped or read, on the smallest phone either way up."""


N = itertools.count(10)
from functools import cache

import pytest
from playwright.sync_api import expect

from capicua import Round, rules
from tests.support.browser import PHONE, SMALL_LANDSCAPE
from tests.support.table_page import random_round

NAMES = ["Ana", "Alejandro", "María José", "Christopher", "Wilhelmina", "Bo", "Guadalupe", "Łukasz"]
# Each set of words that the rules can offer, and how many buttons it needs beside the boneyard.
WORDS = [(["draw", "muggins"], 1), (["claim", "stop"], 2), (["yield"], 1)]

# What lets taps through still hides what is under it, so here everything takes them.
COVERED = """() => {
  const solid = document.querySelectorAll(".seat, .boneyard");
  for (const each of solid) each.style.pointerEvents = "auto";
  const board = document.querySelector(".board").getBoundingClientRect();
  const wanted = ".held, .dock button, .corners button, .board-tools button, .end, .target, .seat";
  const found = [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility());
  const faults = found.flatMap((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const onCloth = each.closest(".board");
    const points = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]]
      .map(([across, down]) => [x + across * width, y + down * height])
      .filter(([x, y]) => !onCloth || (x > board.left + 1 && x < board.right - 1
        && y > board.top + 1 && y < board.bottom - 1));
    // Marks on the cloth may overlap each other: the nearest takes the tap.
    const over = points.map((point) => document.elementFromPoint(...point))
      .filter((top) => !(onCloth ?? each).contains(top));
    return over.length ? `${each.className} under ${over[0]?.outerHTML.slice(0, 60)}` : [];
  });
  for (const each of solid) each.style.pointerEvents = "";
  return faults;
}"""
UNREADABLE = """() => [...document.querySelectorAll(".table *")].flatMap((each) => {
  const own = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!own || !each.checkVisibility() || each.closest(".visually-hidden, .avatar, svg")) return [];
  const cloth = each.closest(".board-cloth");
  const zoom = cloth ? new DOMMatrix(getComputedStyle(cloth).transform).a : 1;
  const size = parseFloat(getComputedStyle(each).fontSize) * zoom;
  if (size < 11.9) return `${each.textContent}: ${size}px`;
  const plate = each.closest(".seat, .scoreboard, .key, .prompt-heading");
  const range = document.createRange();
  range.selectNodeContents(each);
  const spills = plate && range.getBoundingClientRect().right > plate.getBoundingClientRect().right;
  const cut = plate && each.clientWidth && each.scrollWidth > each.clientWidth;
  return spills || cut ? `${each.textContent}: clipped` : [];
})"""

pytestmark = [
    pytest.mark.parametrize("screen", [PHONE, SMALL_LANDSCAPE], ids=["upright", "sideways"]),
    pytest.mark.parametrize("locale", ["en", "es"]),
]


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


def faults(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        page.screenshot(
            path="/tmp/shots/"
            + os.environ["PYTEST_CURRENT_TEST"].split("::")[1].split()[0]
            + str(next(N))
            + ".png"
        )
    return page.evaluate(COVERED) + page.evaluate(UNREADABLE)


def test_the_zoom_keys_cover_no_end(stage, screen, locale):
    table = stage(crowded_feet()[0], screen, locale=locale, reduced_motion="reduce")
    for round_ in crowded_feet():
        show(table, round_)
        assert faults(table.page) == []
        table.page.locator(".zoom-in").click()
        assert faults(table.page) == []
        table.page.locator(".zoom-all").click()
        assert faults(table.page) == []


def test_words_leave_the_hand_clear(stage, screen, locale):
    game = rules("muggins", claims=True)
    tiles = [str(tile) for tile in game.tiles]
    rounds = [Round.setup(game, [tiles[:n], tiles[25:27]], line="6-6", turn=0) for n in (14, 6)]
    table = stage(rounds[0], screen, locale=locale, reduced_motion="reduce")
    for round_ in rounds:
        for actions, words in WORDS:
            show(table, round_, legal_actions=actions)
            expect(table.page.locator(".words button")).to_have_count(words)
            assert faults(table.page) == [], actions


@pytest.mark.parametrize("game", ["all-fives", "mexican-train"])
def test_a_table_of_four_is_clear_with_the_guide_and_the_counts_on(stage, screen, locale, game):
    round_ = random_round(game, 2, lambda r: len(r.laid) > 12 and r.turn == 0, players=4)
    table = stage(round_, screen, query="?guide=1", locale=locale, reduced_motion="reduce")
    expect(table.page.locator(".coach:not(.advice)")).to_be_visible()
    assert faults(table.page) == []
    table.page.locator('[data-opens="tracker"]').click()
    table.page.locator("#tracker [type=checkbox]").check()
    table.page.keyboard.press("Escape")
    assert faults(table.page) == []


def test_eight_names_and_scores_can_be_read(stage, screen, locale):
    round_ = random_round("mexican-train", 1, lambda r: len(r.laid) > 45, players=8)
    table = stage(round_, screen, locale=locale, reduced_motion="reduce")
    show(table, round_, scores=[888] * 8)
    expect(table.page.locator(".seat-score")).to_have_text(["888"] * 7)
    assert faults(table.page) == []
    for seat, name in zip(table.table["seats"], NAMES, strict=True):
        seat |= {"kind": "human", "bot": None, "name": name}
    show(table, round_, scores=[888] * 8)
    expect(table.page.locator(".seat-name")).to_have_text(NAMES[1:])
    assert faults(table.page) == []
