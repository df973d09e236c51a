"""Tapping, dragging and keys, on chosen positions."""

from playwright.sync_api import expect

from capicua import Match, Round, rules
from tests.support.browser import PHONE
from tests.support.table_page import held, laid, middle, tiles


def drag(page, locator, to):
    page.mouse.move(*middle(locator))
    page.mouse.down()
    page.mouse.move(*to, steps=4)
    page.mouse.up()


def swipe(page, *fingers):
    """Real touches: each finger goes from one point to another."""
    session = page.context.new_cdp_session(page)
    for step in range(5):
        points = [
            {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4, "id": finger}
            for finger, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_fingers_pinch_the_table_and_drag_a_tile_to_an_end(stage, fork):
    table = stage(fork, has_touch=True, is_mobile=True)
    page = table.page
    before = laid(page, "3-2").bounding_box()["width"]
    swipe(page, ((160, 200), (140, 200)), ((200, 200), (220, 200)))
    expect(page.get_by_role("button", name="Show the whole table")).to_be_visible()
    assert laid(page, "3-2").bounding_box()["width"] > 1.3 * before
    page.get_by_role("button", name="Show the whole table").tap()
    swipe(page, (middle(held(page, "6-3")), middle(page.locator('[data-end="B"]'))))
    assert table.sent() == "6-3@B"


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
    expect(table.page.locator(".refusal")).to_have_text("5-5 does not match 3 or 6.")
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
    expect(table.page.locator(".boneyard")).to_be_in_viewport(ratio=1)
    table.page.get_by_role("button", name="Claim").click()
    table.accept()
    expect(table.page.get_by_role("log")).to_contain_text("You +5. Fives, 1 + 4 = 5.")


def test_the_lead_can_be_left_to_a_partner(stage):
    match = Match.start(rules("partnership", later_leads="out", may_yield=True), 1)
    while "yield" not in map(str, match.legal_actions()):
        match = match.apply(match.legal_actions()[0])
    table = stage(match.round, seat=match.turn)
    table.page.get_by_role("button", name="Let partner lead").click()
    assert table.sent() == "yield"
    table.accept()
    expect(table.page.locator(".prompt-detail")).to_have_text("You gave up the lead.")
    expect(table.page.locator(".seat[aria-current]")).to_contain_text("Partner")


def test_muggins_is_offered_beside_the_boneyard(stage):
    game = rules("muggins", claims=True)
    round_ = Round.setup(game, ["4-1 1-1", "6-4 2-2"], boneyard="5-5", line="[1|2]-[2|6]", turn=1)
    table = stage(round_.apply("6-4@B"))
    table.play("stop")
    expect(table.page.locator(".prompt")).to_have_text("Your turn Computer played 6-4.")
    expect(table.page.locator(".boneyard")).to_be_visible()
    table.page.get_by_role("button", name="Muggins!").click()
    table.accept()
    expect(table.page.get_by_role("log")).to_contain_text("You +5. Muggins: a missed score")
