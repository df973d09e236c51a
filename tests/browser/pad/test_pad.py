"""The score pad, in a real browser."""

from playwright.sync_api import expect

from capicua.notation import read_record
from tests.support.axe import violations
from tests.support.browser import PHONE, SMALL_LANDSCAPE, resized

FIVES = "/score-pad/sheet?game=all-fives&name1=Ana&name2=Ben"
# Headless browsers have no screen to keep on.
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => {
  locks += 1;
  return { released: false, release: async () => { locks -= 1; } };
};"""
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return !each.contains(document.elementFromPoint(x + width / 2, y + height - 4));
}).map((each) => each.outerHTML)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys):
    for key in keys:
        page.locator(f'[data-key="{key}"]').click()


def scores(page):
    return expect(page.locator("[data-score]"))


def test_a_match_from_the_form_to_its_record(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.add_init_script(WAKE_LOCK)
    page.goto("/score-pad?game=puerto-rican&target=200")
    for number, name in enumerate(("Ana", "Ben", "Cy", "Dee"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    button(page, "Start a sheet").click()
    button(page, "End round 1").click()
    page.get_by_role("radio", name="Ben").check()
    press(page, 1, 2, "+", 7, "next", 9, "next", 0)
    expect(page.locator(".preview")).to_contain_text("Ben and Dee +128")
    assert (violations(page), page.evaluate("locks")) == ([], 1)

    page.reload()
    button(page, "End round 1").click()
    expect(page.get_by_role("textbox", name="Ana")).to_have_value("12+7")
    button(page, "Save").click()
    expect(page.locator(".next")).to_contain_text("Ben leads")
    assert violations(page) == []

    button(page, "Correct round 1").click()
    button(page, "Correct the count").click()
    press(page, 3)
    button(page, "Close").click()
    button(page, "Correct round 1").click()
    button(page, "Correct the count").click()
    page.get_by_role("checkbox", name="capicúa").check()
    button(page, "Save").click()
    expect(page.locator(".outcome")).to_have_text("Winners: Ben and Dee")
    page.wait_for_function("() => locks === 0")

    button(page, "Menu").click()
    with page.expect_download() as download:
        button(page, "Download the record").click()
    record = read_record(download.value.path().read_bytes())
    assert (record.scores, record.winners) == ((0, 228), (1,))
    upload = page.context.new_page()
    upload.goto("/replay")
    upload.locator("[type=file]").set_input_files(download.value.path())
    expect(upload.get_by_role("table")).to_contain_text("228")

    page.get_by_role("link", name="Your sheets").click()
    expect(page.locator("#past li")).to_contain_text("0\N{EN DASH}228")
    page.locator("#past li button").click()
    page.locator("#delete .primary").click()
    expect(page.locator("#past")).to_be_hidden()


def test_quick_taps_all_count_through_a_lost_signal_a_reload_and_a_second_tab(visit):
    page = visit(PHONE, double_taps=True, reduced_motion="reduce")
    page.goto(FIVES)
    five = button(page, "+5").first
    five.click(click_count=4)
    scores(page).to_have_text(["20", "0"])
    expect(page.locator(".made")).to_have_text("5 5 5 5")

    page.context.route("**/local/engine", lambda route: route.abort())
    five.click(click_count=2)
    expect(page.locator("#unsent")).to_be_visible()
    scores(page).to_have_text(["30", "0"])
    address = page.url
    page.goto("/healthz")
    page.context.unroute("**/local/engine")
    page.goto(address)
    expect(page.locator(".made")).to_have_text("5 5 5 5 5 5")

    other = page.context.new_page()
    other.goto(address)
    button(other, "Undo").click(click_count=2)
    scores(page).to_have_text(["20", "0"])
    expect(other.locator("#undone")).to_have_text("Undone: Ana +5")

    button(other, "End round 1").click()
    other.get_by_role("radio", name="Ben").check()
    other.locator('[data-key="1"]').click(click_count=3)
    expect(other.locator(".preview")).to_contain_text("111, rounded to 110")

    button(page, "End round 1").click()
    button(other, "Save").click()
    expect(page.locator("#refused")).to_contain_text("entered in another tab")
    expect(page.locator("#count")).to_be_hidden()


def test_a_round_is_saved_only_with_each_side_counted_and_then_waits_for_a_signal(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.goto("/score-pad/sheet?game=dominican")
    button(page, "End round 1").click()
    page.get_by_role("radio", name="Player 1").check()
    page.keyboard.type("12\n5")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("5")
    press(page, "erase")
    button(page, "Save").click()
    expect(page.locator("#count")).to_be_visible()
    page.get_by_role("textbox", name="Player 3").fill("5")

    page.context.route("**/local/engine", lambda route: route.abort())
    button(page, "Save").click()
    expect(page.locator("#unsent")).to_contain_text("Keep for offline play")
    button(page, "Undo").click(force=True)
    button(page, "End round 1").click()
    page.context.unroute("**/local/engine")
    expect(button(page, "End round 2")).to_be_visible()
    scores(page).to_have_text(["17", "0"])
    expect(page.locator("#count")).to_be_hidden()


def test_large_scores_are_larger_and_leave_the_keys_in_sight(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.goto(FIVES)
    for _ in resized(page, {"upright": PHONE, "on its side": SMALL_LANDSCAPE}):
        sizes = []
        for _ in range(2):
            sizes.append(page.locator("[data-score]").first.bounding_box()["height"])
            assert page.evaluate(OUT_OF_SIGHT, ".keys button, .controls button") == []
            button(page, "Large scores").click()
        assert sizes[1] > sizes[0]


def test_eight_players_are_entered_from_a_keyboard_and_fit_a_phone(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.goto("/score-pad/sheet?game=chicken-foot&players=8&lang=es")
    sizes = {"upright": PHONE, "on its side": SMALL_LANDSCAPE}
    button(page, "Anotar mano 1").click()
    for _ in resized(page, sizes):
        assert page.evaluate(OUT_OF_SIGHT, "[data-mode=pips] .amount, .keypad button") == []
    page.keyboard.type("6-4\n")
    press(page, "blank")
    page.keyboard.type("\n2\n3\n4\n5\n999\n\n")
    scores(page).to_have_text(["10", "50", "2", "3", "4", "5", "999", "0"])
    expect(page.locator(".paper .warning")).to_contain_text("suman solo 545")
    expect(page.locator(".next")).to_contain_text("Mano 2 · 8-8")
    for _ in resized(page, sizes):
        assert page.evaluate(OUT_OF_SIGHT, ".side, .controls button") == []
    page.emulate_media(media="print")
    expect(page.locator("tfoot")).to_contain_text("999")
    expect(page.locator("tbody th:visible")).to_have_count(10)


def test_a_finish_a_named_winner_a_lone_blank_and_a_rare_score(visit):
    page = visit(PHONE, reduced_motion="reduce")
    page.goto("/score-pad/sheet?game=brazilian&name1=Ana&name2=Ben")
    for number, choices in enumerate((["Blocked", "Tied"], ["Ben", "lá-e-lô"]), 1):
        button(page, f"End round {number}").click()
        for choice in choices:
            page.locator("#count .segments label:visible", has_text=choice).first.click()
        button(page, "Save").click()
    scores(page).to_have_text(["0", "4"])
    button(page, "Correct round 2").click()
    button(page, "Correct the count").click()
    expect(page.get_by_role("radio", name="lá-e-lô")).to_be_checked()

    page.goto("/score-pad/sheet?game=kozel&players=pairs&name1=Ana")
    button(page, "End round 1").click()
    page.get_by_role("radio", name="Ana", exact=True).check()
    press(page, 8, "next", "blank")
    button(page, "Save").click()
    scores(page).to_have_text(["0", "33"])

    page.goto("/score-pad/sheet?game=five-up&players=3")
    for _ in range(2):
        page.get_by_label("A higher score").last.select_option(label="+9")
    scores(page).to_have_text(["0", "0", "18"])
    assert page.evaluate(OUT_OF_SIGHT, ".keys > *, .controls > *") == []
    assert violations(page) == []
