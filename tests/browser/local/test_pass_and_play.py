"""One device for several people, on a home network over plain HTTP."""

import re

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE, SMALL_LANDSCAPE
from tests.support.local import play_until

HAND = "[...document.querySelectorAll('[data-held]')].map((tile) => tile.dataset.held)"
# Less the list of the set's tiles, which is the same for everyone.
EVERYTHING = """document.body.innerHTML.replace(/data-set="[^"]*"/, "")"""
# With nearly every tile dealt, the round is not blocked within a few turns.
THREE = "/local/table?shared=on&game=block&players=3&hand_size=9&name1=Ana&name2=Beto&bot3=on"


def uncover(page):
    page.get_by_role("button", name=re.compile("Show .*’s tiles")).click()
    page.wait_for_selector("[data-action]")
    return page.evaluate(HAND)


def take_turn(page):
    play_until(page, "!document.querySelector('[data-action]')")
    page.wait_for_selector(".cover button:visible, #summary[open]")


def test_from_the_home_page_to_a_result(arrive):
    page = arrive("/", PHONE)
    expect(page.locator("#keep")).to_contain_text("only over HTTPS")
    expect(page.get_by_role("switch")).to_have_count(0)
    with page.expect_response("**/local/engine"):
        page.get_by_role("link", name="Pass and play").click()
    page.get_by_label("Player 1").fill("Ana")
    page.keyboard.press("Enter")
    page.keyboard.type("<b>Beto")
    page.get_by_role("radio", name="One round").check()
    page.get_by_text("House rules").click()
    page.get_by_label("Tiles in a hand").fill("3")
    expect(page.locator(".slip")).to_contain_text("One round")
    assert violations(page) == []
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".cover h2")).to_have_text(re.compile("Pass to (Ana|<b>Beto)$"))
    assert violations(page) == []
    while not page.locator("#summary[open]").count():
        uncover(page)
        take_turn(page)
    expect(page.locator("#summary h2")).to_have_text(re.compile("goes to (Ana|<b>Beto)|tied"))
    page.locator("#summary").get_by_role("button", name="Play again").click()
    expect(page.locator("[data-status=playing] .cover")).to_be_visible()
    page.goto("/pass-and-play")
    expect(page.get_by_label("Player 2")).to_have_value("<b>Beto")


def test_between_turns_nothing_of_a_hand_is_in_the_page(arrive):
    page = arrive(THREE, PHONE)
    for turn in range(3):
        hand = uncover(page)
        # What was counted for this player, and said to them, would tell of their hand too.
        page.get_by_role("button", name="Tile tracker").click()
        page.keyboard.press("Escape")
        take_turn(page)
        laid = page.eval_on_selector_all("[data-laid]", "all => all.map((t) => t.dataset.laid)")
        html = page.evaluate(EVERYTHING)
        assert [tile for tile in hand if tile not in laid and tile in html] == []
        expect(page.locator("#tracker .tile, [data-held]")).to_have_count(0)
        if turn:
            expect(page.locator(".cover-moves li")).to_have_count(2)
    hand = uncover(page)
    page.reload()
    expect(page.locator(".cover")).to_be_visible()
    assert (page.evaluate(HAND), uncover(page)) == ([], hand)


def test_a_match_waits_on_the_home_page_until_it_is_deleted(arrive):
    page = arrive(THREE, PHONE)
    uncover(page)
    table = page.url
    page.goto("/")
    expect(page.locator(".resume")).to_contain_text("Ana, Beto, Computer (Medium)")
    page.get_by_role("link", name="Matches on this device").click()
    page.get_by_role("button", name="Delete").click()
    page.locator("#delete").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("There are none yet")).to_be_visible()
    page.goto(table)
    expect(page.get_by_text("not saved in this browser")).to_be_visible()


def test_with_storage_full_it_says_so_and_plays_on_and_catches_up(arrive):
    page = arrive("/healthz", PHONE)
    devtools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(THREE)
    expect(page.get_by_text("not saving the match")).to_be_visible()
    uncover(page)
    take_turn(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    uncover(page)
    take_turn(page)
    expect(page.get_by_text("not saving the match")).to_be_hidden()
    hand = uncover(page)
    page.reload()
    assert uncover(page) == hand


def test_a_move_that_the_server_did_not_hear_is_taken_back(arrive):
    page = arrive(THREE, PHONE)
    hand = uncover(page)
    page.context.route("**/local/engine", lambda route: route.abort())
    while not page.get_by_text("could not be reached").count():
        page.evaluate("document.querySelector('[data-action]')?.click()")
    expect(page.locator("[data-held]")).to_have_count(len(hand))
    page.context.unroute("**/local/engine")
    take_turn(page)
    expect(page.locator(".cover")).to_be_visible()


def test_a_second_tap_cannot_show_the_next_hand_and_the_keys_carry_on(arrive):
    page = arrive("/local/table?shared=on&game=draw&players=2", PHONE)
    uncover(page)
    # It taps the cover's button the moment that the button is there.
    page.evaluate("""new MutationObserver((_, watching) => {
      if (document.querySelector(".cover[hidden]")) return;
      document.querySelector(".cover button").click();
      watching.disconnect();
    }).observe(document.querySelector(".cover"), { attributes: true })""")
    take_turn(page)
    expect(page.locator(".cover button")).to_be_focused()
    assert page.evaluate(HAND) == []
    page.keyboard.press("Enter")
    expect(page.locator("[data-action]").first).to_be_focused()


def test_eight_long_names_stay_on_their_plates(arrive):
    names = "&".join(f"name{n}=María de los Ángeles Número {n}" for n in range(1, 9))
    page = arrive(f"/local/table?shared=on&game=mexican-train&players=8&{names}", PHONE)
    expect(page.locator(".seat")).to_have_count(7)
    spilt = """(plates) => plates.filter((plate) => plate.scrollWidth > plate.offsetWidth
      || plate.getBoundingClientRect().right > innerWidth).length"""
    for size in (PHONE, SMALL_LANDSCAPE):
        page.set_viewport_size(size)
        assert page.eval_on_selector_all(".seat", spilt) == 0


def test_one_who_resigns_is_named_and_the_others_play_on(arrive):
    page = arrive("/local/table?shared=on&game=block&players=3&hand_size=9", PHONE)
    uncover(page)
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("button", name="Resign").click()
    page.locator("#resign .key-primary").click()
    expect(page.locator(".toasts")).to_have_text(re.compile(r"Player \d resigned\. A bot took"))
    assert uncover(page)
