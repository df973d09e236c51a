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
    page.get_by_label("Seen by").select_option("As Ana")
    page.locator(".round-moves a").nth(1).click()
    shows(page, 0, 2, 0)
    expect(page.get_by_role("log")).to_contain_text(NAMES[MATCH.rounds[0].actions[1][0]])
    # A link is followed even if the page rewrites its address before it hears of it.
    for move in (1, 2):
        page.evaluate(
            "(to) => { const old = location.hash; location.hash = to;"
            " history.replaceState(null, '', old) }",
            f"#round=1&move={move}&seat=0",
        )
        shows(page, 0, move, 0)
    page.get_by_role("button", name="Previous move").click()
    shows(page, 0, 1, 0)

    hidden = ", ".join(map(str, MATCH.rounds[0].hands(1)[1]))
    expect(page.locator(".seat")).not_to_contain_text(hidden)
    page.get_by_role("button", name="Show every hand").click()
    expect(page.locator(".seat")).to_contain_text(hidden)
    expect(page.locator(".seat-name")).to_have_text(NAMES[1])
    assert violations(page) == []

    with page.expect_download() as download:
        page.locator(".report > a[download]").click()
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

    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    page.get_by_role("button", name="Probar otra").evaluate("b => { b.click(); b.click() }")
    page.wait_for_url("**/t/*")
    assert [url.rpartition("/")[2] for url in asked] == ["guests", "tables"]
    page.wait_for_selector(MY_MOVE)
    view = MATCH.rounds[number - 1].view(0, move - 1)
    assert set(tiles(page, "held")) == set(map(str, view.hand))


@pytest.mark.parametrize("locale", ["en-GB", "es-PR"])
def test_the_example_is_scored_and_reviewed_from_one_hand_and_what_was_left(visit, locale):
    page = visit(locale=locale)
    page.goto("/replay")
    page.click("#use-example")
    page.click("#upload button")
    page.wait_for_url("**/replay/*")
    reviewed(page)
    expect(page.locator(".accuracy dd")).to_have_text([re.compile(r"\d")] * 2)
    expect(page.locator(".report-result")).to_contain_text(re.compile(r"Ana\s12, Beto\s0"))


def show(page, text, at=""):
    code = page.request.post("/api/v1/replays", data=text).json()["code"]
    page.goto(f"/replay/{code}{at}")
    return page.locator(".verdict")


def test_a_phone_is_told_how_a_typed_record_came_out(visit):
    page, one_hand = visit(PHONE), WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", "")
    for text, at, said in (
        (one_hand, "", r"Round 1: José went out.*without the tiles of Begoña"),
        (one_hand + "Left Begoña: 5-4 2-2", "", r"match goes to José. Score: José\s13"),
        (one_hand + "Score: 13, 0", "#move=5", r"went out.*as written: José\s13.*goes to José"),
        (NOTED + "Forfeit: South", "#move=4", r"South forfeited. The match goes to North.$"),
        (WHOLE + "Hash: 00\nSecret: 11", "", r"The proof of round 1 fails"),
    ):
        expect(show(page, text, at)).to_contain_text(re.compile(said))
    show(page, one_hand, "#move=5")
    expect(page.locator(".scores")).to_contain_text("?")
    page.locator(".scoreboard").click()
    expect(page.locator("#sheet tbody tr")).to_have_text([re.compile(r"1.*\?")])


def test_a_record_that_breaks_off_opens_at_its_end_with_advice_or_the_reason_for_none(visit):
    page = visit(PHONE)
    card = show(page, NOTED.removesuffix("North: 2-0\n"))
    expect(card).to_contain_text(re.compile(r"Best for North now: \d-\d"), timeout=180_000)
    expect(page.locator(".hinted")).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(card).to_contain_text("not over")
    expect(show(page, NOTED)).to_contain_text("No advice. South is to play")


def test_on_a_phone_a_refused_review_is_in_sight_and_can_be_asked_for_again(visit):
    page = visit(PHONE)
    refusal = {"status": 429, "json": {"detail": "too many reviews are waiting"}}
    page.route("**/review", lambda route: route.fulfill(**refusal), times=1)
    card = show(page, WHOLE)
    expect(card.get_by_text("Too many reviews are waiting")).to_be_in_viewport(ratio=1)
    card.get_by_role("button", name="Ask again").click()
    reviewed(page)
    expect(card).not_to_contain_text("Too many")


def test_the_link_to_the_move_on_show_can_be_copied(visit):
    page = visit(PHONE, permissions=["clipboard-read", "clipboard-write"])
    show(page, WHOLE, "#move=2")
    page.get_by_role("button", name="Next move").click()
    page.locator("[data-opens=menu]").click()
    page.locator("#menu [data-opens=share]").click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#share")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url.partition("#")[0] + "#round=1&move=3&seat=0"
    assert violations(page) == []


def test_a_wrong_record_is_pointed_at_and_the_text_is_kept(visit):
    page = visit(PHONE)
    wrong = WHOLE.replace("José: 3-1", "José: 5-5")
    page.goto("/replay")
    box, alert = page.locator("textarea"), page.get_by_role("alert")
    file = {"name": "game.dom", "mimeType": "text/plain"}
    page.set_input_files("[type=file]", file | {"buffer": wrong.encode("utf-16")})
    expect(alert).to_contain_text("Line 10")
    expect(alert).to_be_in_viewport(ratio=1)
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
