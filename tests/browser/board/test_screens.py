"""What the table shows, and the faults that other dominoes software has had on screen."""

from functools import cache
from itertools import combinations, count, islice

import pytest
from playwright.sync_api import expect

from capicua import Round, rules
from tests.support.axe import violations
from tests.support.browser import LANDSCAPE, PHONE, SCREENS, resized
from tests.support.table_page import (
    held,
    is_within,
    laid,
    least_board,
    middle,
    overlap,
    random_round,
    rectangles,
    tiles,
)

SET = [str(tile) for tile in rules("draw").tiles]
IN_SIGHT = """(name) => {
  const [tile, board, cover] = [`[data-laid="${name}"]`, ".board", "#summary"]
    .map((selector) => document.querySelector(selector).getBoundingClientRect());
  const clear = tile.bottom <= cover.top || tile.right <= cover.left;
  return clear && tile.top >= board.top && tile.left >= board.left;
}"""


def holding(size):
    return Round.setup(rules("draw"), [SET[:size], SET[25:27]], line="6-6", turn=0)


@cache
def full_lines():
    rounds = (random_round("draw", seed, lambda each: len(each.laid) == 25) for seed in count())
    return list(islice((each for each in rounds if not each.result), 3))


def show(table, round_):
    table.round = round_
    table.send()
    expect(table.page.locator("[data-held]")).to_have_count(len(round_.hands[0]))
    expect(table.page.locator("[data-laid]")).to_have_count(len(round_.laid))


def test_every_tile_of_a_big_hand_can_be_reached(stage):
    table = stage(holding(1))
    for screen in resized(table.page):
        [window] = rectangles(table.page, ".table")
        for size in (8, 11, 16, 17, 21):
            show(table, holding(size))
            [board], least = rectangles(table.page, ".board"), least_board(screen, size)
            assert board["width"] >= least["width"]
            assert board["height"] >= least["height"]
            buttons = rectangles(
                table.page, "[data-held], .dock .key:visible, .boneyard, .corners button"
            )
            assert all(is_within(each, window) for each in buttons)
            assert min(min(each["width"], each["height"]) for each in buttons) >= 44
            assert not any(overlap(*pair) for pair in combinations(buttons, 2))


def test_turning_the_phone_lays_the_table_and_the_hand_out_afresh(stage, fork):
    page = stage(fork, LANDSCAPE).page
    page.set_viewport_size(PHONE)
    page.wait_for_function(
        """() => [...document.querySelectorAll("[data-held], [data-laid]")]
            .every((tile) => tile.getBoundingClientRect().right <= innerWidth)"""
    )
    assert len({each["top"] for each in rectangles(page, "[data-held]")}) == 1


def test_a_full_table_fits_at_a_readable_size(stage):
    table = stage(holding(1))
    for screen in resized(table.page):
        for round_ in full_lines():
            show(table, holding(1))
            show(table, round_)
            [board], lying = rectangles(table.page, ".board"), rectangles(table.page, "[data-laid]")
            ends = rectangles(table.page, ".end")
            assert len(ends) == 2
            assert all(is_within(each, board) for each in lying + ends), screen
            assert min(min(each["width"], each["height"]) for each in lying) >= 16, screen
            assert not any(overlap(*pair) for pair in combinations(lying, 2))


@pytest.mark.parametrize("screen", SCREENS)
def test_the_last_tile_stays_in_sight_and_the_summary_reopens(stage, screen):
    hands = ["5-3", "6-4 2-2", "1-0", "6-6 4-1"]
    round_ = Round.setup(rules("puerto-rican"), hands, line="[3|1]-[1|5]", turn=0)
    table = stage(round_, SCREENS[screen])
    page, summary = table.page, table.page.locator("#summary")
    table.table["seats"][2] |= {"kind": "human", "bot": None, "name": "W" * 30}
    table.end_round("5-3@B")
    expect(summary.locator("h2")).to_have_text("Domino! You went out")
    expect(summary).to_contain_text("14 + 17 + 1 = 32")
    expect(summary).to_contain_text("Us +100 Capicúa: the last tile fits both ends")
    expect(summary.get_by_role("img", name="6-6, 4-1")).to_be_visible()
    assert tiles(page, "held") == []
    page.wait_for_function(IN_SIGHT, arg="5-3")
    [window] = rectangles(page, ".table")
    assert [is_within(each, window) for each in rectangles(page, ".seat")] == [True] * 3
    # The sums are what the summary is for, so none is left to be scrolled to.
    [body] = rectangles(page, "#summary .panel-body")
    sums = rectangles(page, ".summary-awards li")
    assert all(is_within(each, body) for each in sums)
    summary.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Summary").click()
    summary.get_by_role("button", name="Next round").click()
    expect(page.locator("[data-held]")).to_have_count(7)
    expect(laid(page, "5-3")).to_have_count(0)


def test_a_block_says_who_won_it_and_why(stage):
    round_ = Round.setup(rules("partnership"), ["2-0", "5-4", "5-5 4-3 3-0", "5-3 1-1"], line="6-6")
    table = stage(round_.apply("pass").apply("pass").apply("pass"))
    table.end_round("pass")
    why = "The lighter pair wins: Them, with 9 + 10 = 19 against 2 + 20 = 22."
    expect(table.page.locator("#summary")).to_contain_text(why)


def test_the_lowest_total_ranks_first_where_points_are_penalties(stage):
    round_ = Round.setup(
        rules("mexican-train", players=3), ["12-1", "0-0", "5-4"], scores=[45, 120, 0], turn=0
    )
    table = stage(round_)
    table.end_round("12-1@A")
    expect(table.page.locator(".standings li")).to_have_text(["Bot B 9", "You 45", "Bot A 120"])


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_eight_players_fit_round_the_table_and_on_the_score_sheet(stage, screen):
    round_ = Round.deal(rules("mexican-train", players=8), 1)
    table = stage(round_, SCREENS[screen], locale="es")
    page = table.page
    table.send(view=table.view() | {"scores": [888] * 8})
    expect(page.locator(".seat-score")).to_have_text(["888"] * 7)
    assert not any(
        overlap(*pair) for pair in combinations(rectangles(page, ".seat, .corners button"), 2)
    )
    page.locator(".scoreboard").click()
    [sheet], totals = rectangles(page, "#sheet .panel-body"), rectangles(page, ".sheet tfoot td")
    assert [is_within(each, sheet) for each in totals] == [True] * 8


def test_ten_players_fit_on_a_phones_score_sheet(stage):
    table = stage(Round.deal(rules("block", players=10), 1), PHONE)
    table.send(view=table.view() | {"scores": [888] * 10})
    page = table.page
    page.locator(".scoreboard").click()
    expect(page.locator(".sheet tfoot td")).to_have_text(["888"] * 10)
    [sheet], totals = rectangles(page, "#sheet .panel-body"), rectangles(page, ".sheet tfoot td")
    assert [is_within(each, sheet) for each in totals] == [True] * 10


def test_the_score_sheet_adds_up_when_a_game_starts_midway(stage):
    round_ = Round.setup(rules("block"), ["6-1", "1-0"], line="6-6", scores=[30, 12], number=4)
    page = stage(round_).page
    page.get_by_role("button", name="Score sheet").click()
    expect(page.locator(".sheet tbody tr")).to_have_text(["Before3012", "4 · in play––"])


def test_closed_ends_look_closed_and_say_why(stage):
    round_ = Round.setup(rules("mexican-train"), ["12-7 7-7 2-2", "12-3 12-4 7-1"], turn=0)
    for action in ("12-7@A", "12-3@B", "7-7@A", "pass"):
        round_ = round_.apply(action)
    page = stage(round_, PHONE, seat=1).page
    expect(page.locator(".end-closed")).to_have_count(2)
    expect(page.locator(".marker")).to_have_count(1)
    x, y = middle(page.locator('[data-end="C"]'))
    page.mouse.click(x - 21, y - 21)
    expect(page.locator(".refusal")).to_have_text("The double 7-7 must be covered first.")


def test_a_folded_train_unfolds(stage):
    round_ = random_round("mexican-train", 3, lambda each: len(each.laid) > 40)
    page = stage(round_, PHONE).page
    assert page.locator("[data-laid]:visible").count() < len(round_.laid)
    page.locator(".fold").first.click()
    expect(page.locator("[data-laid]:visible")).to_have_count(len(round_.laid))


def test_a_due_foot_comes_into_view_and_the_table_pans(stage):
    def due(round_):
        return len(round_.laid) > 30 and any(end.due for end in round_.ends)

    page = stage(random_round("chicken-foot", 3, due, players=4), PHONE).page
    [board] = rectangles(page, ".board")
    toes = rectangles(page, ".end-due")
    assert toes
    assert all(is_within(toe, board) for toe in toes)
    assert not all(is_within(each, board) for each in rectangles(page, "[data-laid]"))
    page.get_by_role("button", name="Show the whole table").click()
    assert all(is_within(each, board) for each in rectangles(page, "[data-laid]"))
    for _ in range(2):
        page.get_by_role("button", name="Zoom in").click()
    x, y = middle(laid(page, "9-9"))
    page.mouse.move(100, 300)
    page.mouse.down()
    page.mouse.move(130, 320)
    page.mouse.up()
    assert middle(laid(page, "9-9")) == pytest.approx((x + 30, y + 20), abs=0.5)


def test_the_tracker_counts_from_the_players_view(stage):
    round_ = Round.setup(rules("block"), ["6-1 6-2", "1-0 5-4"], line="6-6", turn=1).apply("pass")
    page = stage(round_).page
    page.get_by_role("button", name="Tile tracker").click()
    expect(page.locator("#tracker")).to_contain_text("25 unseen tiles")
    expect(page.locator("#tracker")).to_contain_text("Computer: Could not play on 6. Holds no 6.")
    page.get_by_label("Show these numbers during play").check()
    page.reload()
    expect(page.locator(".surface .counts li").last).to_have_text("6×4")


def test_the_tracker_leaves_out_a_tile_that_the_game_does(stage):
    page = stage(Round.deal(rules("block", drop_blank=True), 1)).page
    page.get_by_role("button", name="Tile tracker").click()
    expect(page.locator("#tracker")).to_contain_text("20 unseen tiles")
    expect(page.locator(".unseen .tile")).to_have_count(27)


def test_a_spectator_sees_every_seat_and_no_hand(stage):
    round_ = random_round("partnership", 1, lambda each: len(each.laid) == 5)
    page = stage(round_, LANDSCAPE, seat=None).page
    expect(page.locator(".seat")).to_have_count(4)
    assert tiles(page, "held") == []
    assert page.locator(".tile:not(.tile-back)").count() == 5


MOVING = """() => {
  window.animated = new Set();
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    for (const frame of frames) for (const name in frame) animated.add(name);
    return animate.call(this, frames, timing);
  };
  addEventListener("transitionrun", (event) => animated.add(event.propertyName));
}"""


@pytest.mark.parametrize(
    ("motion", "animated"), [("no-preference", {"transform", "opacity"}), ("reduce", set())]
)
def test_only_transform_and_opacity_move_and_reduced_motion_stops_them(
    stage, fork, motion, animated
):
    table = stage(fork, speed="fast", reduced_motion=motion)
    table.page.evaluate(MOVING)
    held(table.page, "6-1").click()
    table.accept()
    table.play("1-0")
    expect(table.page.get_by_role("log")).to_contain_text("Computer played 1-0.Your turn.")
    assert set(table.page.evaluate("[...animated]")) - {"offset", "easing"} == animated


def test_axe_finds_nothing_serious_in_spanish_on_a_phone(stage):
    round_ = random_round("mexican-train", 3, lambda each: len(each.laid) > 25, players=4)
    table = stage(
        round_, PHONE, seat=round_.turn, query="?guide=1", locale="es", reduced_motion="reduce"
    )
    page = table.page
    expect(page.get_by_role("toolbar", name="Tus fichas")).to_be_visible()
    assert violations(page) == []
    for panel in ("menu", "rules", "moves", "sheet", "tracker"):
        if panel in ("rules", "moves"):
            page.locator('[data-opens="menu"]').click()
        page.locator(f'[data-opens="{panel}"]:visible').click()
        assert violations(page) == []
        page.keyboard.press("Escape")
    table.round = random_round("mexican-train", 3, players=4)
    table.send(status="finished", winners=[0], ending="played")
    expect(page.locator("#summary")).to_be_visible()
    assert violations(page) == []
