"""Tapping, dragging and keys, on chosen positions."""

from playwright.sync_api import expect

from capicua import Round, rules
from tests.support.browser import PHONE
from tests.support.table_page import held, laid, middle, tiles


def drag(page, locator, to):
    page.mouse.move(*middle(locator))
    page.mouse.down()
    page.mouse.move(*to, steps=4)
    page.mouse.up()


def test_a_tile_that_fits_two_ends_waits_for_the_choice(stage, fork):
    table = stage(fork, PHONE, has_touch=True)
    held(table.page, "6-3").tap()
    expect(table.page.locator(".tile-ghost")).to_have_count(2)
    assert table.actions == []
    table.page.get_by_role("button", name="Play 6-3 on 6").tap()
    assert table.sent() == "6-3@B"


def test_the_keyboard_chooses_an_end_or_thinks_again(stage, fork):
    table = stage(fork)
    keys = table.page.keyboard
    held(table.page, "6-3").focus()
    keys.press("Enter")
    keys.press("Escape")
    expect(held(table.page, "6-3")).to_be_focused()
    for key in ("Enter", "ArrowRight", "Enter"):
        keys.press(key)
    assert table.sent() == "6-3@B"


def test_a_move_shows_at_once_and_is_taken_back_if_refused(stage, fork):
    table = stage(fork, speed="fast")
    page, order = table.page, tiles(table.page, "held")
    held(page, "6-1").click()
    expect(laid(page, "6-1")).to_be_visible()
    expect(held(page, "6-1")).to_have_count(0)
    table.refuse("Your time ran out.")
    expect(page.locator(".refusal")).to_have_text("Your time ran out.")
    expect(laid(page, "6-1")).to_have_count(0)
    assert tiles(page, "held") == order
    held(page, "6-1").click()
    assert table.sent() == "6-1@B"


def test_a_tile_that_does_not_fit_says_why(stage, fork):
    table = stage(fork)
    held(table.page, "5-5").click(force=True)
    expect(table.page.locator(".refusal")).to_have_text("5-5 does not fit: you need a 3 or 6.")
    assert table.actions == []


def test_a_tile_can_be_dropped_on_either_of_two_equal_ends(stage):
    table = stage(Round.setup(rules("block"), ["6-1 2-2", "1-0"], line="6-6", turn=0))
    assert table.view()["legal_actions"] == ["6-1@A"]
    drag(table.page, held(table.page, "6-1"), middle(table.page.locator('[data-end="B"]')))
    assert table.sent() == "6-1@B"


def test_the_hand_keeps_its_order_and_flips_on_reload(stage, fork):
    table = stage(fork)
    page = table.page
    drag(page, held(page, "6-1"), middle(held(page, "4-1")))
    held(page, "6-3").press("Shift+ArrowRight")
    page.get_by_role("button", name="Arrange your tiles").click()
    held(page, "4-1").click()
    page.reload()
    expect(held(page, "4-1").locator(".tile")).to_have_attribute("data-left", "1")
    assert tiles(page, "held") == ["5-5", "6-3", "4-1", "6-1"]

    page.get_by_role("button", name="Arrange your tiles").click()
    page.get_by_role("button", name="Sort").click()
    assert tiles(page, "held") == ["6-3", "6-1", "5-5", "4-1"]
    page.get_by_role("button", name="Sort").click()
    assert tiles(page, "held") == ["5-5", "6-3", "6-1", "4-1"]
    assert table.actions == []


def test_the_boneyard_offers_the_draw_and_then_the_pass(stage):
    table = stage(Round.setup(rules("draw"), ["1-1", "6-1"], boneyard="2-2", line="6-6", turn=0))
    table.page.get_by_role("button", name="Draw (Boneyard: 1 tile)").click()
    table.accept()
    expect(table.page.get_by_role("log")).to_contain_text("You drew 2-2.")
    table.page.get_by_role("button", name="Pass (Boneyard: 0 tiles)").click()
    assert table.sent() == "pass"


def test_with_claims_the_count_is_hidden_until_it_is_claimed(stage):
    game = rules("muggins", claims=True)
    table = stage(Round.setup(game, ["6-4 1-1", "6-1 2-2"], line="[1|2]-[2|6]", turn=0))
    held(table.page, "6-4").click()
    table.accept()
    expect(table.page.locator(".prompt")).to_have_text("Did that score? You played 6-4.")
    table.page.get_by_role("button", name="Claim").click()
    table.accept()
    expect(table.page.get_by_role("log")).to_contain_text("You +5. Fives, 1 + 4 = 5.")
