"""The puzzle page, left and come back to as people do."""

from playwright.sync_api import expect

from capicua.puzzles import THEMES, index, load
from tests.support.axe import violations
from tests.support.browser import PHONE, SMALL_LANDSCAPE, resized
from tests.support.table_page import set_speed

ANSWERS = "**/puzzles/answer"


def on_show(page):
    page.wait_for_selector("[data-puzzle=question]:not([aria-busy])")
    return load(page.evaluate("new URLSearchParams(location.search).get('id')"))


def tap(page, action):
    page.locator(f'[data-held="{action.split("@")[0]}"]').click()
    if page.locator(".target").count():
        page.locator(f'.target[data-action="{action}"]').press("Enter")


def test_a_miss_with_no_signal_a_second_tab_a_success_and_back(visit):
    page = visit(PHONE, reduced_motion="reduce")
    set_speed(page.context, "instant")
    page.goto("/puzzles?game=block")
    first, heading, rating = on_show(page), page.locator("#puzzle-heading"), ".puzzle-rating"
    assert not any(THEMES[theme].lesson in page.content() for theme in first.themes)
    expect(page.locator(".puzzle-kind")).to_have_count(0)
    for _screen in resized(page, {"on its side": SMALL_LANDSCAPE, "upright": PHONE}):
        assert page.locator(".dock .hand").bounding_box()["width"] > 250
    assert page.context.cookies() == []
    page.get_by_role("button", name="Previous move").click()
    expect(page.locator("[data-action]")).to_have_count(0)
    page.locator("[data-held]").first.click(force=True)
    expect(page.locator("[data-laid]")).to_have_count(len(first.view().laid))

    page.route(ANSWERS, lambda route: route.abort())
    tap(page, first.plays[1].action)
    expect(heading).to_have_text("Not sent yet")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#puzzle-heading")).to_have_text("Not the best play")
    after_miss = other.locator(rating).inner_text()
    assert "\N{MINUS SIGN}" in after_miss
    other.close()
    page.unroute(ANSWERS)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(heading).to_have_text("Not the best play")
    expect(page.locator(rating)).to_have_text(after_miss)
    expect(page.locator("[data-play]")).to_have_count(len(first.plays))
    expect(page.locator(".puzzle-card")).to_contain_text(THEMES[first.themes[0]].lesson)
    assert violations(page) == []

    page.get_by_role("button", name="Themes").click()
    page.get_by_role("link", name="Mexican Train").click()
    second = on_show(page)
    assert second.game == "mexican-train"
    page.get_by_role("button", name="Show the answer").click()
    page.get_by_role("button", name="Next puzzle").click()
    assert on_show(page).id in {e.id for e in index() if e.game == second.game} - {second.id}

    page.go_back()
    expect(heading).to_have_text("The answer")
    page.go_back()
    expect(heading).to_have_text("Not the best play")
    page.get_by_role("button", name="Next puzzle").click()
    tap(page, on_show(page).solution)
    expect(heading).to_have_text("The best play!")
    earned = page.locator(rating).inner_text()
    page.reload()
    expect(page.locator(rating)).to_have_text(earned)
    assert "+" in earned
