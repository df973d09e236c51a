import re

import pytest
from playwright.sync_api import expect

from capicua.server.http import worlds
from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.table_page import Stage, random_round

CLOTH = "getComputedStyle(document.documentElement).getPropertyValue('--cloth')"


@pytest.fixture
def page(visit):
    return visit(PHONE, real_files=True, reduced_motion="reduce")


def open_picker(page):
    page.locator("[data-open-worlds]:visible").first.click()
    picker = page.get_by_role("dialog", name="Where shall we play?")
    expect(picker).to_be_visible()
    return picker


def worlds_fetched(page):
    """A set that fills with the worlds whose files the page asks for."""
    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"/worlds/(.+)/", request.url)))
    return fetched


def test_previews_are_the_real_worlds_and_load_only_when_asked_for(page):
    fetched = worlds_fetched(page)
    page.goto("/")
    assert fetched == {"classic"}
    picker = open_picker(page)
    for world in worlds.discover():
        preview = picker.locator(f"[data-preview={world.id}]")
        for part in (".vista", ".surface", ".tile-back"):
            expect(preview.locator(part)).to_have_css(
                "background-image", re.compile(f"/{world.id}/")
            )
    assert picker.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    assert violations(page) == []


def test_choices_apply_at_once_and_are_remembered(page):
    page.goto("/")
    felt = page.evaluate(CLOTH)
    picker = open_picker(page)
    picker.get_by_role("radio", name="Classic Felt").press("ArrowRight")
    expect(page.locator("#world")).to_have_attribute("data-world", "arabian-nights")
    assert page.evaluate(CLOTH) != felt
    picker.get_by_label("Numerals").check()
    picker.get_by_label("Volume").fill("0.3")
    picker.get_by_label("Sound").uncheck()
    picker.get_by_label("Vibration").uncheck()
    picker.get_by_role("button", name="Done").click()
    expect(picker).to_be_hidden()

    fetched = worlds_fetched(page)
    page.reload()
    assert "classic" not in fetched, "the wrong world flashed"
    expect(page.locator("html")).to_have_attribute("data-pips", "numerals")
    picker = open_picker(page)
    expect(picker.get_by_role("radio", name="Arabian Nights")).to_be_checked()
    expect(picker.get_by_label("Volume")).to_have_value("0.3")
    expect(picker.get_by_label("Sound")).not_to_be_checked()
    expect(picker.get_by_label("Vibration")).not_to_be_checked()


def test_a_world_that_fails_to_load_leaves_the_old_one_and_says_so(page):
    page.route("**/worlds/colosseum/*", lambda route: route.abort())
    page.goto("/")
    felt = page.evaluate(CLOTH)
    picker = open_picker(page)
    picker.get_by_role("radio", name="Roman Colosseum").click()
    expect(picker.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(picker.get_by_role("radio", name="Classic Felt")).to_be_checked()
    assert page.evaluate(CLOTH) == felt


def test_without_a_connection_the_faces_and_the_sound_can_be_set(page):
    Stage(page, random_round("block", 1, until=lambda round_: len(round_.view(0).layout) == 4))
    page.context.set_offline(True)
    page.get_by_role("button", name="Menu").click()
    picker = open_picker(page)
    expect(picker.get_by_role("alert")).to_be_in_viewport()
    picker.get_by_label("Numerals").check()
    expect(page.locator("html")).to_have_attribute("data-pips", "numerals")
    picker.get_by_label("Sound").uncheck()
    page.context.set_offline(False)
    picker.get_by_role("radio", name="Jade Court").check()
    expect(picker.locator("[data-preview] .surface")).to_have_count(len(worlds.discover()))
    expect(picker.get_by_role("alert")).to_be_hidden()


def test_the_world_changes_in_mid_game_without_disturbing_it(page):
    Stage(page, random_round("block", 1, until=lambda round_: len(round_.view(0).layout) == 4))
    tiles = page.locator("[data-laid] .tile")
    expect(tiles).to_have_count(4)
    first = tiles.first.element_handle()
    page.get_by_role("button", name="Menu").click()
    open_picker(page).get_by_role("radio", name="Jade Court").check()
    for part in (page.locator(".scene"), page.locator(".table > .surface"), tiles.first):
        expect(part).to_have_css("background-image", re.compile("/jade-court/"))
    assert first.evaluate("tile => tile.isConnected")


def test_a_page_restored_by_going_back_catches_up(page):
    page.goto("/")
    page.evaluate("""
      document.cookie = "world=pirate-cove";
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    """)
    expect(page.locator("#world")).to_have_attribute("data-world", "pirate-cove")
