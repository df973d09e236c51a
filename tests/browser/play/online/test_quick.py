"""Quick match, and the pages round it. Each test queues for a game of its own."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE


def search(page):
    page.get_by_role("button", name="Find a match").click()


def test_two_strangers_are_matched_and_their_first_deal_is_verified(arrive, autoplay):
    ana, beto = arrive("/online?game=block"), arrive("/online?game=block", PHONE, secure=True)
    search(ana)
    expect(ana.get_by_role("heading", level=1)).to_have_text("Looking for an opponent")
    ana.reload()
    search(beto)
    for page in (ana, beto):
        page.wait_for_url("**/t/*")
        autoplay(page)
    for page in (ana, beto):
        expect(page.locator("#deals .verdicts .deal-badge").last).to_have_text("Deal verified")


def test_cancelling_leaves_the_queue_before_any_script_has_run(arrive, api):
    page = arrive("/online?game=bergen")
    page.route("**/queue.js", lambda route: route.abort())
    search(page)
    expect(page.locator("#queue")).to_be_visible()
    page.wait_for_load_state()
    with page.expect_navigation():
        page.get_by_role("button", name="Cancel", exact=True).click()
    assert api(page, "GET", "/queue")["status"] == "none"


def test_one_who_plays_the_computer_meanwhile_is_found_in_the_lobby(arrive):
    ana, beto = arrive("/online?game=muggins", secure=True), arrive("/online", PHONE)
    search(ana)
    offer = ana.get_by_role("button", name="Play the computer (Medium)")
    expect(offer).to_be_visible()
    assert violations(ana) == []
    offer.click()
    expect(ana.locator(".seat-title")).to_have_text("ComputerMedium")
    paused = ana.url

    beto.locator(".listing", has_text="Muggins").get_by_role("button", name="Join").click()
    beto.wait_for_url("**/t/*")
    ana.wait_for_url("**/t/" + beto.url.rpartition("/")[2])
    ana.go_back()
    expect(ana).to_have_url(paused)
    expect(ana.locator("[data-status=playing]")).to_be_visible()


def test_the_search_ends_at_another_match_with_a_clock(arrive, api):
    ana, beto = arrive("/online?game=sniff", PHONE, locale="es"), arrive("/healthz")
    expect(ana.locator(".launch .primary")).to_be_in_viewport(ratio=1)
    ana.locator(".launch .primary").click()
    ana.get_by_role("button", name="computadora").click()
    ana.wait_for_url("**/t/*")
    api(beto, "POST", "/guests")
    code = api(beto, "POST", "/tables", variant="block", seats=["me", "open"], clock=120)["code"]
    api(ana, "POST", f"/tables/{code}/join")
    with ana.expect_response(lambda answer: answer.request.method == "DELETE"):
        ana.goto(f"/t/{code}")
    assert api(ana, "GET", "/queue")["status"] == "none"


def test_the_other_pages_are_accessible_and_fit_a_phone(arrive, api):
    page = arrive("/profile", PHONE, locale="es")
    api(page, "POST", "/guests", name="W" * 30)
    table = api(page, "POST", "/tables", variant="cuban", seats=["me", *["bot:easy"] * 3])
    api(page, "POST", f"/tables/{table['code']}/resign")
    for path in ("/join?code=x", "/friends", "/profile", "/account", "/sign-in", "/leaderboards"):
        page.goto(path)
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
