"""Leaving as people do: by the menu, by Back, by a reload, a second tab or a lost signal."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.reach import either_way_up, faults
from tests.support.servers import wait_for
from tests.support.table_page import MY_MOVE, play_by_clicking


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def resign(page):
    press(page, "Menu")
    press(page, "Resign", "#menu")
    press(page, "Resign", "#resign")


def test_the_offer_of_a_rematch_outlives_a_reload_but_not_leaving(pair, api):
    ana, beto, code = pair(rated=True, clock=600)
    api(beto, "POST", f"/tables/{code}/resign")
    press(ana, "Rematch", "#summary")
    expect(beto.locator("#summary")).to_contain_text("Ana wants a rematch.")
    rematch = "/tables/" + api(beto, "GET", f"/tables/{code}")["rematch"]
    expect(ana.locator("#room")).to_be_visible()
    ana.wait_for_load_state()
    with ana.expect_response("**/offer"):
        ana.reload()
    assert api(ana, "GET", rematch)["seat"] == 0

    ana.get_by_role("link", name="Learn", exact=True).click()

    wait_for(lambda: api(ana, "GET", rematch)["ending"] == "abandoned")
    expect(beto.locator("#summary")).to_contain_text("Ana withdrew the offer of a rematch.")
    expect(beto.locator("#summary .key-primary")).to_have_text("Rematch")


def test_back_leaves_the_queue(arrive, api):
    ana, beto = arrive("/online?game=fives-and-threes"), arrive("/healthz")
    api(beto, "POST", "/guests")
    press(ana, "Find a match")
    ana.wait_for_url("**/queue")
    ana.go_back()
    assert api(beto, "POST", "/queue", variant="fives-and-threes")["status"] == "waiting"
    ana.go_forward()
    ana.wait_for_url("**/t/*")


def test_a_refusal_on_the_quick_match_form_goes_with_the_next_choice(arrive):
    page = arrive("/online?game=block")
    page.locator("#chooser [name=name]").evaluate("(field) => field.value = 'x'.repeat(99)")
    press(page, "Find a match")
    expect(page.locator("#problem")).not_to_be_empty()
    page.wait_for_load_state()
    page.get_by_label("Game", exact=True).select_option("draw")
    expect(page.locator("#problem")).to_be_empty()


def test_a_partner_is_told_of_a_cancel(arrive):
    ana = arrive("/online?game=jamaican&company=friend")
    press(ana, "Find a match")
    beto = arrive(ana.get_by_label("Link to share").input_value(), PHONE)
    press(beto, "Team up and find a match")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Looking for players")
    press(beto, "Cancel")
    expect(ana.get_by_text("Your partner left the queue.")).to_be_visible()


def test_every_page_tells_of_a_match_that_waits(pair, api):
    ana, beto, code = pair(rated=True, clock=600, beto_has={"viewport": PHONE})
    practice = api(beto, "POST", "/tables", variant="block", seats=["me", "bot:easy"])["code"]
    for path in ("/learn", f"/t/{practice}"):
        beto.goto(path)
        expect(beto.locator("#awaited a")).to_be_in_viewport()
        assert violations(beto) == []
    for screen in either_way_up(beto):
        assert faults(beto) == [], screen
    resign(beto)
    expect(beto.locator("#summary #awaited a")).to_be_visible()
    assert violations(beto) == []
    beto.locator("#summary").get_by_role("link", name="Go to the table").click()
    beto.wait_for_url(f"**/t/{code}")
    for page in (ana, beto):
        expect(page.locator("#awaited a")).to_be_hidden()


def test_the_notice_of_a_match_with_no_clock_can_be_closed(pair, api):
    ana, beto, code = pair()
    table = api(ana, "GET", f"/tables/{code}")
    mover = ana if table["view"]["turn"] == table["seat"] else beto
    notice = mover.locator("#awaited a")
    mover.goto("/learn")
    expect(notice).to_be_visible()
    mover.locator("#awaited").get_by_role("button", name="Close").click()
    expect(notice).to_be_hidden()
    for path, shown in (("/online", 0), (f"/t/{code}", 0), ("/learn", 1)):
        mover.goto(path, wait_until="networkidle")
        expect(mover.locator("#awaited a:visible")).to_have_count(shown)


def test_a_waiting_room_in_two_tabs_can_be_taken_back(pair):
    ana, _, _ = pair(seats=["me", "open", "open"])
    second = ana.context.new_page()
    second.goto(ana.url)
    press(ana, "Play here")
    expect(second.get_by_role("button", name="Play here")).to_be_visible()
    expect(ana.get_by_role("button", name="Play here")).to_be_hidden()


def test_a_replaced_tab_shows_no_move_that_it_cannot_send(arrive, api):
    page = arrive("/healthz")
    api(page, "POST", "/guests")
    code = api(page, "POST", "/tables", variant="block", seats=["me", "bot:easy"])["code"]
    page.goto(f"/t/{code}")
    page.wait_for_selector(MY_MOVE)
    page.context.new_page().goto(page.url)
    expect(page.get_by_role("button", name="Play here")).to_be_visible()
    before = page.locator(".dock").inner_text(), page.locator("[data-held]").count()
    page.locator(MY_MOVE).first.click(force=True)
    assert (page.locator(".dock").inner_text(), page.locator("[data-held]").count()) == before
    expect(page.locator(".target")).to_have_count(0)
    expect(page.locator(".take-back")).to_have_js_property("inert", True)


def test_no_socket_is_tried_until_the_server_answers(arrive, api):
    page, sockets, probes = arrive("/healthz"), [], []
    api(page, "POST", "/guests")
    code = api(page, "POST", "/tables", variant="block", seats=["me", "open"])["code"]
    page.route_web_socket("**/live*", lambda socket: sockets.append(socket))
    page.route(f"**/tables/{code}", lambda route: probes.append(route.abort()))
    page.goto(f"/t/{code}")
    wait_for(lambda: page.wait_for_timeout(10) or sockets)
    sockets[0].close(code=1012)
    wait_for(lambda: page.wait_for_timeout(10) or len(probes) > 1)
    assert len(sockets) == 1
    page.unroute(f"**/tables/{code}")
    wait_for(lambda: page.wait_for_timeout(10) or len(sockets) > 1)


def test_resigning_between_rounds_ends_the_match_on_screen(arrive, api):
    page = arrive("/healthz")
    api(page, "POST", "/guests")
    table = {"variant": "block", "options": {"hand_size": 2}, "seats": ["me", "bot:easy"]}
    page.goto("/t/" + api(page, "POST", "/tables", **table)["code"])
    play_by_clicking(page)
    page.keyboard.press("Escape")
    resign(page)
    expect(page.locator("#summary[open] h2")).to_contain_text("The match goes to")
    page.keyboard.press("Escape")
    page.locator(".scoreboard").click()
    expect(page.locator("#sheet")).not_to_contain_text("in play")
    expect(page.locator("#sheet")).to_contain_text("not finished")


def test_resigning_among_four_gives_a_summary_and_the_bot_is_named(pair, autoplay):
    in_spanish = {"viewport": PHONE, "locale": "es"}
    ana, beto, _ = pair(seats=["me", "open", "bot:easy", "bot:easy"], beto_has=in_spanish)
    resign(ana)
    expect(ana.locator("#summary[open] h2")).to_have_text("You forfeited the match")
    said = ana.get_by_text("You resigned. A bot took over the seat.")
    expect(said.filter(visible=True)).to_have_count(1)
    press(ana, "Keep watching", "#summary")
    expect(ana.locator("#summary")).to_be_hidden()
    expect(beto.locator(".announcer")).to_contain_text("Se rindió Ana.")
    assert faults(beto) == []

    autoplay(beto)
    expect(beto.locator("#summary[open]")).to_be_visible()
    expect(ana.locator("#summary[open]")).to_be_visible()
    ana.keyboard.press("Escape")
    press(ana, "Menu")
    press(ana, "Moves")
    expect(ana.locator("#moves")).to_contain_text("Bot (Ana) played")
    expect(ana.locator("#moves")).not_to_contain_text("You played")
