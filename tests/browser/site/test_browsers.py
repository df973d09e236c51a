"""The other two engines play a game, and a browser that is too old is told."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.programs import ROOT
from tests.support.table_page import MY_MOVE
from tests.support.webdriver import PATIENCE, firefox, webkit

# Longer than a double tap.
PAUSE = 0.5
SUMMARY = "document.querySelector('#summary[open] h2')?.textContent"
NEXT_MOVE = f"['.target', {MY_MOVE!r}].find((selector) => document.querySelector(selector))"
LAID_IN_SIGHT = """[...document.querySelectorAll("[data-laid]")].some((tile) => {
  const { left, right, width, height } = tile.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && Math.min(width, height) >= 16;
})"""
WATCH = """["error", "unhandledrejection", "securitypolicyviolation"].map((type) =>
  addEventListener(type, (event) => (window.faults ??= []).push(`${type} ${event.message}`)))"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_short_game_from_the_form_to_the_result(server, tmp_path, launch):
    with launch(tmp_path) as browser:
        browser.goto(f"{server.url}/new?game=block&players=2&level=easy&hand_size=3&target=single")
        assert browser.evaluate("document.querySelector('.old-browser').offsetHeight") == 0
        browser.evaluate("localStorage.setItem('capicua.speed', 'fast')")
        browser.evaluate("document.querySelector('#chooser .primary').scrollIntoView()")
        browser.click("#chooser .primary")
        browser.wait_for("document.querySelector('.prompt-heading')?.textContent")
        browser.evaluate(WATCH)
        deadline = time.monotonic() + PATIENCE
        while not (heading := browser.evaluate(SUMMARY)):
            time.sleep(PAUSE)
            if move := browser.evaluate(NEXT_MOVE):
                browser.click(move)
            assert time.monotonic() < deadline, "the game never ended"
        assert heading in ("You win the match!", "The match goes to Computer", "The match is tied")
        assert browser.evaluate(LAID_IN_SIGHT)
        assert browser.evaluate("window.faults") is None


def test_a_browser_that_cannot_read_the_styles_is_told_which_can(visit):
    page = visit(PHONE, locale="es")
    page.goto("/")
    notice = page.get_by_text("demasiado antiguo")
    expect(notice).to_be_hidden()

    def without_has(route):
        styles = route.fetch().text().replace(":has(", ":unknown(")
        route.fulfill(body=styles, content_type="text/css")

    page.route("**/base.css", without_has)
    page.goto("/learn")
    expect(notice).to_be_in_viewport(ratio=1)
    versions = re.findall(r"\d[\d.]*\d", notice.text_content())
    stated = (ROOT / "docs" / "table.md").read_text("utf-8").partition("## Browsers")[2]
    assert [version in stated for version in versions] == [True] * 3
