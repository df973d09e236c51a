"""An export on the plainest of hosts, under a sub-path."""

import pytest
from playwright.sync_api import expect

from capicua.server.local.export import export_site
from tests.support.browser import PHONE, visitor
from tests.support.local import APP, PLAY_TO_THE_END, play_until, pyodide, static_host
from tests.support.servers import wait_for
from tests.support.table_page import set_speed
from tests.support.webdriver import firefox, webkit

FIRST_START_MS = 120_000
VERSIONS = """[...new Set(performance.getEntriesByType("resource")
  .flatMap(({ name }) => name.match(/\\/app\\/([0-9a-f]{12})\\//)?.[1] ?? []))]"""
STORED = """caches.match(new URL("../current", location).href)
  .then(async (pointer) => (await pointer.json()).version)"""


def test_a_first_game_then_an_upgrade_in_the_middle_of_it_then_no_host(browser, tmp_path):
    folder = tmp_path / "club" / "dominoes"
    export_site(folder, None, pyodide())
    with (
        static_host(tmp_path) as (host, stop),
        visitor(browser, PHONE, locale="es-MX", **APP) as page,
    ):
        set_speed(page.context, "instant")
        site, asked = f"{host}/club/dominoes/", []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(f"{site}new.html?house=Casa&game=block&hand_size=6&v=1", wait_until="commit")
        # Tapped at once, while the engine is still on its way.
        page.get_by_role("button", name="Jugar", exact=True).click()
        page.wait_for_selector("[data-action]", timeout=FIRST_START_MS)
        page.wait_for_selector("html[data-offline=ready]")
        [old] = page.evaluate(VERSIONS)
        held = page.locator("[data-held]").count()
        assert held == 6

        export_site(folder, "https://example.org/", pyodide())
        other = page.context.new_page()
        other.goto(f"{site}es/learn.html")
        menu = other.locator(".masthead nav a").all()
        assert len({link.bounding_box()["y"] for link in menu}) == 1
        new = wait_for(lambda: (now := other.evaluate(STORED)) != old and now, seconds=120)
        stop()
        assert other.evaluate(VERSIONS)[0] == old

        # The open table has not been touched, and what it loads late is of its own version.
        page.get_by_role("button", name="Menú").click()
        page.locator("#menu [data-open-worlds]").click()
        page.locator("[name=world][value=jade-court]").check()
        expect(page.locator("#world")).to_have_attribute("data-world", "jade-court")
        page.keyboard.press("Escape")
        play_until(page, f"document.querySelectorAll('[data-held]').length !== {held}")
        page.wait_for_selector("[data-action], #summary[open]")
        assert page.evaluate(VERSIONS) == [old]

        page.reload()
        expect(page.locator("[data-held]")).to_have_count(held - 1)
        assert page.evaluate(VERSIONS) == [new]
        play_until(page, "document.querySelector('#summary[open]')")
        assert [url for url in asked if not url.startswith((site, "data:"))] == []


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_an_offline_game_in_the_other_engines(tmp_path, launch):
    export_site(tmp_path / "site", None, pyodide())
    with static_host(tmp_path) as (host, stop), launch(tmp_path) as browser:
        browser.goto(f"{host}/site/")
        browser.evaluate("localStorage.setItem('capicua.speed', 'instant')")
        wait_for(lambda: browser.evaluate("document.documentElement.dataset.offline"), seconds=180)
        stop()
        browser.goto(f"{host}/site/new.html?game=block&level=hard&hand_size=3&target=single")
        browser.wait_for("document.querySelector('[value=single]:checked') && true")
        browser.evaluate("document.querySelector('#chooser .primary').scrollIntoView()")
        browser.click("#chooser .primary")
        browser.wait_for("document.querySelector('[data-held]') && true")
        browser.evaluate(PLAY_TO_THE_END)
        browser.wait_for("document.querySelector('[data-status=finished]') && true")
        assert browser.evaluate("document.querySelectorAll('[data-laid]').length") > 0
