"""The replay, its review, the upload form and the hint, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from capicua import rules
from capicua.notation import read_record, write_record
from tests.support.axe import violations
from tests.support.browser import DESKTOP, PHONE
from tests.support.records import NOTED, WHOLE, random_match, record_of
from tests.support.table_page import (
    MY_MOVE,
    open_table,
    play_by_clicking,
    rectangles,
    set_speed,
    tiles,
)

NAMES = ("Ana", "<b>Ben</b>")
MATCH = record_of(random_match(rules("draw", hand_size=5, target=15), 4, 400), NAMES)


def reviewed(page):
    expect(page.locator(".players")).to_be_attached(timeout=180_000)
    expect(page.locator(".progress")).to_have_attribute("hidden", "")


def shows(page, index, move, seat):
    """The table is as that seat saw it."""
    view = MATCH.rounds[index].view(seat, move)
    expect(page).to_have_url(re.compile(f"#round={index + 1}&move={move}&seat={seat}"))
    assert set(tiles(page, "laid")) == set(map(str, view.laid))
    assert set(tiles(page, "held")) == set(map(str, view.hand))


@pytest.fixture
def replay(visit):
    def opened(screen=DESKTOP, at="", **options):
        page = visit(screen, reduced_motion="reduce", **options)
        code = page.request.post("/api/v1/replays", data=write_record(MATCH)).json()["code"]
        page.goto(f"/replay/{code}{at}")
        reviewed(page)
        return page

    return opened


def test_keys_links_and_buttons_step_through_the_match_from_any_seat(replay):
    page = replay(at="#round=2&move=3&seat=1")
    shows(page, 1, 3, 1)
    for key, index, move in (("ArrowRight", 1, 4), ("Shift+ArrowLeft", 1, 0), ("Home", 0, 0)):
        page.keyboard.press(key)
        shows(page, index, move, 1)
    page.get_by_label("Whose view").select_option("As Ana")
    page.locator(".round-moves a").nth(1).click()
    shows(page, 0, 2, 0)
    expect(page.get_by_role("log")).to_contain_text(NAMES[MATCH.rounds[0].actions[1][0]])
    page.get_by_role("button", name="Previous move").click()
    shows(page, 0, 1, 0)

    hidden = ", ".join(map(str, MATCH.rounds[0].hands(1)[1]))
    expect(page.locator(".seat")).not_to_contain_text(hidden)
    page.get_by_role("button", name="Show every hand").click()
    expect(page.locator(".seat")).to_contain_text(hidden)
    expect(page.locator(".seat-name")).to_have_text(NAMES[1])
    assert violations(page) == []

    with page.expect_download() as download:
        page.locator(".report > a").click()
    assert read_record(download.value.path().read_bytes()) == MATCH


def test_on_a_phone_a_mistake_is_explained_and_can_be_tried_again(replay):
    page = replay(PHONE, locale="es-PR")
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"Precisión sobre 100: Ana\s\(\d"))
    page.get_by_role("button", name="El informe").click()
    expect(page.locator(".players")).to_contain_text("Precisión")
    assert violations(page) == []
    page.locator(".faults a").first.click()
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"mejor.*Costó.*±"))
    page.locator(".verdict-notes p").first.evaluate("p => p.append(' palabra'.repeat(9))")
    assert page.locator(".verdict").evaluate("card => card.scrollHeight <= card.clientHeight")
    (hand,), (study,) = rectangles(page, ".hand"), rectangles(page, ".study")
    assert hand["bottom"] <= study["top"] + 1
    number, move = map(int, re.findall(r"\d+", page.url.partition("#")[2])[:2])
    shows(page, number - 1, move, 0)
    page.get_by_role("button", name="Ver la mejor").click()
    expect(page.locator(".board-ghosts .tile-ghost")).to_be_in_viewport()
    assert violations(page) == []

    page.get_by_role("button", name="Probar otra").click()
    page.wait_for_url("**/t/*")
    page.wait_for_selector(MY_MOVE)
    view = MATCH.rounds[number - 1].view(0, move - 1)
    assert set(tiles(page, "held")) == set(map(str, view.hand))


@pytest.mark.parametrize("locale", ["en-GB", "es-PR"])
def test_the_example_is_a_record_with_a_hand_unknown(visit, locale):
    page = visit(locale=locale)
    page.goto("/replay")
    page.click("#use-example")
    page.click("#upload button")
    reviewed(page)
    expect(page.locator(".accuracy dd")).to_have_text([re.compile(r"\d"), "–"])


def test_a_phone_is_told_why_a_record_that_breaks_off_has_no_grades(visit):
    page = visit(PHONE)
    code = page.request.post("/api/v1/replays", data=NOTED).json()["code"]
    page.goto(f"/replay/{code}#move=4")
    expect(page.locator(".verdict")).to_contain_text("not over")


def test_a_wrong_record_is_pointed_at_and_the_text_is_kept(page):
    wrong = WHOLE.replace("José: 3-1", "José: 5-5")
    page.goto("/replay")
    box, alert = page.locator("textarea"), page.get_by_role("alert")
    file = {"name": "game.dom", "mimeType": "text/plain"}
    page.set_input_files("[type=file]", file | {"buffer": wrong.encode("utf-16")})
    expect(alert).to_contain_text("Line 10")
    expect(box).to_have_value(wrong)
    assert box.evaluate("b => b.value.slice(b.selectionStart, b.selectionEnd)") == "José: 5-5"

    box.fill(wrong + "# mine")
    page.set_input_files("[type=file]", file | {"buffer": b"#" * 70_000})
    expect(alert).to_contain_text("64 KB")
    page.click("#upload button")
    expect(alert).to_contain_text("Line 10")
    assert violations(page) == []
    page.reload()
    expect(box).to_have_value(wrong + "# mine")


def test_a_game_against_the_computer_has_a_hint_a_map_and_then_a_review(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    code = open_table(page, "block", hand_size=3, target=None)
    page.wait_for_selector(MY_MOVE)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice p")).to_contain_text("Your chance to win", timeout=180_000)
    expect(page.locator(".hinted")).to_have_count(1)
    assert violations(page) == []
    page.locator(".advice-map").click()
    expect(page.locator("#whereabouts h3")).to_have_text(
        [re.compile("Computer"), re.compile("Asleep")]
    )
    assert violations(page) == []
    page.keyboard.press("Escape")
    play_by_clicking(page).get_by_role("button", name="Review").click()
    page.wait_for_url(f"**/replay/{code}*")
    reviewed(page)
