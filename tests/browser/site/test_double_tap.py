"""A double tap does one thing."""

import pytest
from playwright.sync_api import expect

from capicua import Round, rules
from capicua.table.view_json import view_json
from tests.support.browser import PHONE
from tests.support.table_page import Stage, held, middle, random_round, set_speed

# The page goes by when the finger moved, so each tap is given its time, however slow the machine.
CLOCK = """["pointerdown", "click", "keydown"].map((type) => addEventListener(type, (event) => {
  const time = Number(sessionStorage.time ?? 0) - (Date.now() - performance.now());
  Object.defineProperty(event, "timeStamp", { value: time });
}, { capture: true }))"""
QUICK, DELIBERATE = 150, 700


@pytest.fixture
def page(visit):
    page = visit(PHONE, double_taps=True, has_touch=True, reduced_motion="reduce")
    page.add_init_script(CLOCK)
    set_speed(page, "instant")
    return page


def wait(page, milliseconds):
    page.evaluate(
        "(ms) => sessionStorage.time = Number(sessionStorage.time ?? 0) + ms", milliseconds
    )


def tap(page, place, after):
    wait(page, after)
    page.touchscreen.tap(*place)


def at_a_summary(page):
    """Every tile of the next hand can be led."""
    round_ = Round.setup(rules("partnership"), ["5-3", "6-4", "1-0", "6-6"], line="3-3", turn=0)
    table = Stage(page, round_)
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5", "4-4", "3-3"]
    dealt = view_json(Round.setup(round_.rules, hands, turn=0, number=2).view(0))
    table.play("5-3", previous=view_json(round_.apply("5-3").view(0)), view=dealt)
    button = page.locator("#summary").get_by_role("button", name="Next round")
    expect(button).to_be_focused()
    return table, button


def test_the_second_tap_on_next_round_plays_no_tile(page):
    table, button = at_a_summary(page)
    place = middle(button)
    tap(page, place, DELIBERATE)
    expect(page.locator(".held.playable")).to_have_count(7)
    tap(page, place, QUICK)
    assert page.locator("[data-held]").count() == 7
    tap(page, place, DELIBERATE)
    assert table.sent().startswith("6-")


def test_nor_does_a_second_enter(page):
    table, _ = at_a_summary(page)
    page.keyboard.press("Enter")
    expect(page.locator(".held:focus")).to_have_count(1)
    wait(page, QUICK)
    page.keyboard.press("Enter")
    assert page.locator("[data-held]").count() == 7
    wait(page, DELIBERATE)
    page.keyboard.press("Enter")
    assert table.sent().startswith("6-")


def test_a_tile_stays_chosen_and_its_neighbour_takes_a_quick_tap(page):
    hands = ["6-3 6-1 5-5", "1-0 5-4"]
    table = Stage(page, Round.setup(rules("draw"), hands, line="[3|2]-[2|6]", turn=0))
    for after in (DELIBERATE, QUICK):
        tap(page, middle(held(page, "6-3")), after)
    assert page.locator(".held.chosen").count() == 1
    tap(page, middle(held(page, "6-1")), QUICK)
    assert table.sent().startswith("6-1")


def test_a_zoom_key_takes_every_tap(page):
    Stage(page, random_round("chicken-foot", 3, lambda each: len(each.laid) > 30, players=4))
    tap(page, middle(page.locator(".zoom-all")), DELIBERATE)
    tile = page.locator('[data-laid="9-9"]')
    width = tile.bounding_box()["width"]
    for after in (DELIBERATE, QUICK):
        tap(page, middle(page.locator(".zoom-in")), after)
    assert tile.bounding_box()["width"] == pytest.approx(width * 1.5**2, rel=0.01)


def test_a_switch_flips_once(page):
    page.goto("/new?game=muggins")
    switch = page.get_by_label("Claim your points")
    switch.evaluate("box => box.scrollIntoView({block: 'center'})")
    for after in (DELIBERATE, QUICK):
        tap(page, middle(switch), after)
    assert switch.is_checked()


def test_the_second_tap_does_nothing_on_the_page_that_the_first_opened(page):
    page.goto("/")
    place = middle(page.locator(".masthead nav a").first)
    with page.expect_navigation():
        tap(page, place, DELIBERATE)
    page.evaluate(
        "window.heard = 0; addEventListener('click', (e) => (heard++, e.preventDefault()))"
    )
    tap(page, place, QUICK)
    assert page.evaluate("heard") == 0
    tap(page, place, DELIBERATE)
    assert page.evaluate("heard") == 1


def test_a_button_sends_nothing_more_while_it_waits_for_the_server(page):
    table = Stage(page, random_round("block", 1))
    table.send(status="finished", winners=[0], ending="played")
    waiting = []
    page.route("**/rematch", lambda route: waiting.append(route))
    button = page.locator("#summary").get_by_role("button", name="Rematch")
    for after in (DELIBERATE, QUICK, DELIBERATE):
        tap(page, middle(button), after)
    expect(button).to_be_disabled()
    page.evaluate("fetch('/healthz').then(() => {})")
    assert len(waiting) == 1
