"""The analysis board, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.records import NOTED
from tests.support.table_page import set_speed, tiles


def advice(action, chance):
    option = {"action": action, "chance": chance, "chance_error": 0.01, "close": True}
    options = [option | {"points": 2, "points_error": 0.5, "reason": "It blocks"}]
    return {"seat": 0, "options": options, "tiles": {}}


def test_setting_up_branching_and_coming_back_on_a_phone(visit):
    page = visit(PHONE, reduced_motion="reduce")
    set_speed(page, "instant")
    searches = []
    page.route("**/board/advice", lambda route: searches.append(route))
    page.goto("/analysis")

    def pick(*chosen):
        for tile in chosen:
            page.click(f'.editor [data-tile="{tile}"]')

    pick("5-3", "3-2", "6-2")
    page.click('.targets [data-target="0"]')
    pick("6-5", "5-4", "1-1", "2-2")
    page.click("[data-undo]")
    page.click('.editor [data-opens="details"]')
    page.click('[data-seat="0"][data-pip="4"]')
    expect(page.locator("#details .warning")).to_contain_text("5-4")
    page.click('[data-seat="0"][data-pip="4"]')
    page.keyboard.press("Escape")
    expect(page.locator(".instruction")).to_have_text("Tap the tiles that South holds.")
    assert violations(page) == []

    with page.expect_request("**/board/advice"):
        page.click('[data-change="analyse"]')
    page.click('[data-held="5-4"]')
    expect(page.locator(".values h2")).to_have_text("What does North do?")
    page.click('[data-play="pass"]')
    expect(page.locator(".values h2")).to_have_text("On what South can know")
    # The first position's answer comes late. It must wait for its own position.
    assert len(searches) == 1
    with page.expect_request("**/board/advice"):
        searches[0].fulfill(json=advice("6-5@A", 0.615))
    expect(page.locator(".values")).not_to_contain_text("61.5%")
    page.keyboard.press("Home")
    expect(page.locator(".play.best")).to_contain_text("61.5% ±1.0")
    assert violations(page) == []

    page.click(".play.best")
    expect(page).to_have_url(re.compile(r"moves=054A1p\.0_065A&at=1\.1$"))
    page.reload()
    page.click('button[data-tab="moves"]')
    expect(page.locator('.tabs [aria-pressed="true"]')).to_have_text("Variations (2)")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".tabs [data-tab=plays]")).to_have_text("Plays")
    expect(page.locator('[data-laid="5-4"]')).to_be_visible()
    assert "6-5" not in tiles(page, "laid")
    for key, laid in [("ArrowLeft", 3), ("ArrowRight", 4), ("ArrowLeft", 3)]:
        page.keyboard.press(key)
        expect(page.locator("[data-laid]")).to_have_count(laid)
    page.go_back()
    expect(page.locator(".editor")).to_be_visible()
    assert set(tiles(page, "held")) == {"6-5", "5-4", "1-1"}


def test_from_a_replay_through_a_draw_to_a_table(visit):
    page = visit(reduced_motion="reduce")
    set_speed(page, "instant")
    page.route("**/advice", lambda route: route.abort())
    code = page.request.post("/api/v1/replays", data=NOTED).json()["code"]
    page.goto(f"/replay/{code}#round=1&move=1&seat=0")
    expect(page.locator("[data-laid]")).to_have_count(1)
    page.click(".transport .to-board")
    page.click('[data-play="draw"]')
    page.click('#drawing [data-tile="6-4"]')
    expect(page.locator(".move[aria-current]")).to_contain_text("Draw 6-4")
    page.click('[data-play^="6-4"]')
    expect(page.locator(".values")).to_contain_text("The server could not be reached")
    page.click('[data-opens="play-on"]')
    page.click("#play-on .key-primary")
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator("[data-laid]")).to_have_count(2)
    assert set(tiles(page, "held")) == {"6-3", "5-5", "4-1", "3-2", "2-0", "1-1"}


def test_a_long_label_wraps_between_words_and_never_inside_a_tile(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.route("**/board/advice", lambda route: None)
    page.goto("/analysis?game=matador&line=6341B60B&hands=4432-xxx&turn=1")
    named = page.locator(".possible .play-name .unbroken")
    expect(named.first).to_have_css("white-space", "nowrap")
    assert set(named.evaluate_all("(all) => all.map((each) => each.getClientRects().length)")) == {
        1
    }
