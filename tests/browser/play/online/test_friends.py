"""From the link to the rematch, among friends on a home network."""

import re

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE

MARKUP = "<img src=x onerror=boom()>"


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def test_friends_join_by_code_choose_seats_and_play_a_verified_round(arrive, autoplay):
    ana = arrive("/friends?game=partnership")
    ana.get_by_label("Your name").fill("Ana")
    press(ana, "Open the table")
    press(ana, "Copy link")
    expect(ana.get_by_text("Link copied.")).to_be_visible()
    ana.get_by_label("Your message").press("Control+v")
    expect(ana.get_by_label("Your message")).to_have_value(ana.url)
    assert ana.get_by_alt_text("QR code").evaluate("image => image.decode().then(() => true)")

    beto = arrive("/", PHONE, secure=True, locale="es")
    beto.get_by_label("Escribe el código").fill(ana.locator(".invitation b").inner_text().lower())
    press(beto, "Entrar")
    beto.wait_for_url("**/t/*")
    beto.get_by_label("Tu nombre").fill(MARKUP)
    press(ana, "Add bot: seat 4")
    expect(beto.locator(".chair-bot")).to_contain_text("Bot · Medio")
    assert violations(beto) == []
    # What he had typed outlived that change.
    beto.get_by_label("Tu nombre").press("Enter")
    pairs = ana.locator(".pairs > div")
    expect(pairs.last).to_contain_text(MARKUP)
    press(beto, "Sentarme: asiento 3")
    expect(pairs.first).to_contain_text(MARKUP)
    assert violations(ana) == []

    ana.get_by_label("The computer’s level").select_option("easy")
    press(ana, "Fill with bots and start")
    expect(ana.locator(".seat-role")).to_have_text(["Medium", "Partner", "Easy"])
    expect(beto.locator("[data-held]")).to_have_count(7)
    for page in (ana, beto):
        autoplay(page)
    expect(ana.locator("#summary[open] .deal-badge")).to_have_text("Deal verified")
    expect(beto.locator("#summary[open] .deal-badge")).to_have_text("Reparto verificado")


def test_what_the_waiting_room_has_said_outlasts_a_change_of_seats(pair):
    ana, beto, _ = pair(seats=["me", "open", "open", "open"])
    press(ana, "Copy link")
    beto.route("**/join", lambda route: route.fulfill(status=409, json={"detail": "It is taken."}))
    press(beto, "Sit here: seat 3")
    expect(beto.locator("#refusal")).to_have_text("It is taken.")
    press(ana, "Add bot: seat 4")
    for page in (ana, beto):
        expect(page.locator(".chair-bot")).to_be_visible()
    expect(ana.locator(".copied")).to_have_text("Link copied.")
    expect(beto.locator("#refusal")).to_have_text("It is taken.")


def test_leaving_frees_a_seat_and_the_host_closes_the_table(pair):
    ana, beto, code = pair(seats=["me", "open", "open"])
    press(beto, "Leave the table")
    expect(ana.locator(".seating")).to_contain_text("A player has given up their seat.")
    beto.wait_for_url(re.compile(r"\d/$"))
    beto.goto(f"/t/{code}")
    press(ana, "Close the table")
    press(ana, "Keep waiting")
    expect(beto.get_by_role("heading", level=1)).to_have_text("Join Ana’s table")
    press(ana, "Close the table")
    press(ana, "Close it")
    expect(beto.get_by_role("heading", level=1)).to_have_text("This table has closed")


def test_chat_is_translated_stays_text_and_can_be_muted(pair, arrive):
    ana, beto, code = pair(beto_has={"viewport": PHONE, "locale": "es"})
    press(ana, "Chat")
    press(ana, "Good luck!")
    press(beto, "Chat: 1 nuevo")
    press(ana, "Chat")
    ana.get_by_label("Your message").fill(MARKUP)
    press(ana, "Send")
    heard = beto.locator(".chat-log p:visible")
    expect(heard).to_have_text(["Ana ¡Suerte!", f"Ana {MARKUP}"])
    assert violations(beto) == []

    sound = "import('/static/js/lib/sound_settings.js').then((sound) => {})"
    beto.evaluate(sound.format("sound.setMuted(true)"))
    beto.get_by_text("Silenciar").click()
    beto.get_by_role("checkbox", name="Ana").check()
    expect(heard).to_have_count(0)
    press(ana, "Oops!")
    beto.reload()
    expect(beto.locator(".chat-log p")).to_have_count(3)
    press(beto, "Chat")
    expect(heard).to_have_count(0)
    expect(beto.locator("#chat summary").first).to_contain_text("En silencio: Ana")
    assert beto.evaluate(sound.format("sound.isMuted()"))

    onlooker = arrive(f"/t/{code}")
    expect(onlooker.get_by_text("You are watching")).to_be_visible()
    expect(onlooker.locator("[data-held]")).to_have_count(0)
    press(onlooker, "Chat: 3 new ones")
    expect(onlooker.get_by_label("Your message")).to_be_hidden()


def test_resigning_moves_the_ratings_and_a_rematch_is_offered_declined_and_taken(pair, api):
    ana, beto, code = pair(rated=True, clock=600)
    press(ana, "Menu")
    press(ana, "Resign", "#menu")
    expect(ana.locator("#resign")).to_contain_text("the clock keeps running")
    press(ana, "Resign", "#resign")
    expect(beto.locator("#summary")).to_contain_text("Ana resigned.")
    loser, winner = api(ana, "GET", f"/tables/{code}")["seats"]
    for page, seat, sign in ((ana, loser, "−"), (beto, winner, "+")):
        change = f"{seat['rating']} {sign}{abs(seat['rating_change'])}"
        expect(page.locator(".new-ratings")).to_have_text(f"Your rating {change}")

    press(ana, "Rematch", "#summary")
    expect(ana.locator(".chair-open")).to_contain_text("Beto Has not answered yet")
    expect(beto.locator("#summary")).to_contain_text("Ana wants a rematch.")
    press(beto, "No, thanks")
    expect(ana.locator(".chair-open")).to_contain_text("Empty seat")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Beto declined the rematch")
    press(beto, "Accept the rematch", "#summary")
    for page in (ana, beto):
        expect(page.locator(".clock")).to_be_visible()
    assert code not in ana.url == beto.url

    api(ana, "POST", f"/tables/{ana.url[-8:]}/resign")
    ana.goto(f"/t/{code}")
    expect(ana.locator("#summary")).to_contain_text("The rematch is over.")
    expect(ana.locator("#summary .key-primary")).to_have_text("See the rematch")


def test_the_clock_timeouts_and_a_forfeit_are_shown_plainly(pair, api, wire):
    ana, _, code = pair(wire.tap, clock=600)
    expect(ana.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    table = api(ana, "GET", f"/tables/{code}")

    def say(seat, left, **changes):
        table["seq"] += 1
        table["view"]["turn"], table["clock"]["left"] = seat, left
        table["seats"][seat] |= changes
        wire.say(table)

    for absent, role in (([1], "Away"), ([], "")):
        wire.say({"type": "absent", "seats": absent})
        expect(ana.locator(".seat-role")).to_have_text(role)
    say(1, 500, timeouts=1)
    expect(ana.locator(".seat-role")).to_have_text("Away")
    expect(ana.locator(".seat .clock")).to_contain_text("8:")
    expect(ana.locator(".announcer")).to_contain_text("Beto ran out of time.")
    say(0, 9, timeouts=2)
    expect(ana.locator(".own-standing")).to_contain_text("One more and you forfeit.")
    expect(ana.locator(".announcer")).to_contain_text(re.compile(r"\d seconds? left"))
    say(0, None, forfeited="timeouts", bot="medium")
    expect(ana.locator(".own-standing")).to_contain_text("and forfeited. A bot took over")
    expect(ana.get_by_role("timer")).to_have_count(0)
    wire.say(table | {"seq": table["seq"] + 1, "status": "finished", "winners": [0]})
    expect(ana.locator("#summary h2")).to_have_text("You forfeited the match")


def test_signing_in_on_a_second_device_returns_to_the_seat(pair, api, arrive):
    ana, _, code = pair()
    hand = api(ana, "GET", f"/tables/{code}")["view"]["hand"]
    api(ana, "POST", "/me/account", username="two-devices", password="open sesame")
    phone = arrive("/sign-in", PHONE)
    phone.get_by_label("Username").fill("two-devices")
    phone.get_by_label("Password").fill("open sesame")
    press(phone, "Sign in")
    phone.wait_for_url("**/profile")
    phone.get_by_role("link", name="Play", exact=True).click()
    phone.locator(".resume").click()
    held = phone.locator("[data-held]")
    expect(held).to_have_count(7)
    assert set(held.evaluate_all("tiles => tiles.map((tile) => tile.dataset.held)")) == set(hand)
    expect(ana.get_by_text("This table is open in another window.")).to_be_visible()
