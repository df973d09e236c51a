"""The pages round the table, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from capicua.server.http import worlds
from tests.support.axe import violations
from tests.support.browser import DESKTOP, PHONE, visitor
from tests.support.servers import serve

AT_A_TABLE = re.compile(r"/t/\w+$")
# One of each kind of page, and of each state of the form.
PAGES = (
    "/",
    "/new?game=partnership&players=pairs&lead=lot",
    "/new?game=mexican-train&players=8&max_pip=6&rounds=5",
    "/learn",
    "/replay",
    "/rules/dominican",
    "/learn/strategy",
    "/learn/glossary",
    "/nowhere",
    "/offline",
)
COVERED = """[...document.querySelectorAll("a, button, select, summary, label")]
  .filter((each) => each.checkVisibility() && !each.matches(".skip-link, .visually-hidden"))
  .filter((each) => {
    each.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = each.getClientRects()[0];
    return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }).map((each) => each.outerHTML)"""


def tables(page):
    return page.request.get("/api/v1/tables").json()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url(AT_A_TABLE, wait_until="commit")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


# Spanish on a phone is the tight fit; a desktop only rearranges the same parts.
@pytest.mark.parametrize(
    ("screen", "locale", "paths"), [(PHONE, "es-PR", PAGES), (DESKTOP, "en-GB", ("/", "/nowhere"))]
)
def test_each_page_is_accessible_fits_and_asks_no_other_host(visit, server, screen, locale, paths):
    page = visit(screen, real_files=True, locale=locale)
    for _ in range(3):
        page.request.post("/new", form={}, headers={"Origin": server.url}, max_redirects=0)
    asked, failed = set(), set()
    page.on("request", lambda request: asked.add(request.url))
    page.on("response", lambda response: response.status < 400 or failed.add(response.url))
    for path in paths:
        page.goto(path)
        assert page.locator("html").get_attribute("lang") == locale[:2]
        assert violations(page) == [], path
        assert not overflows(page), path
        assert page.evaluate(COVERED) == [], path
    assert {url for url in asked if not url.startswith((f"{server.url}/", "data:"))} == set()
    assert failed == {f"{server.url}/nowhere"}


def test_the_home_page_is_accessible_in_every_world(visit):
    page = visit(PHONE, real_files=True)
    page.goto("/")
    for world in worlds.discover():
        switch = "(id) => import('/static/js/site/worlds.js').then(({setWorld}) => setWorld(id))"
        assert page.evaluate(switch, world.id)
        assert violations(page) == [], world.id


def test_diagrams_of_every_layout_are_legible_and_inside_their_figures(visit):
    page = visit(PHONE, locale="es")
    for path in (
        "/rules/all-fives",
        "/rules/mexican-train",
        "/rules/chicken-foot",
        "/learn/strategy",
    ):
        page.goto(path)
        figures = page.locator(".figure-table").evaluate_all("""figures => figures.map(figure => {
            const frame = figure.getBoundingClientRect();
            const boxes = [...figure.querySelectorAll(".tile")].map(t => t.getBoundingClientRect());
            return [figure.ariaLabel, boxes.filter(box => box.left >= frame.left
              && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom
              && Math.min(box.width, box.height) >= 16).length];
        })""")
        assert figures
        assert [drawn for _, drawn in figures] == [label.count("-") for label, _ in figures], path
        assert not overflows(page), path


def test_a_game_is_one_tap_from_the_first_screen_and_waits_there_afterwards(visit):
    page = visit(PHONE)
    page.goto("/")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    play(page)
    page.wait_for_selector("[data-held]")
    address = page.url
    page.go_back()
    page.get_by_role("link", name=re.compile("Block Computer")).click()
    expect(page).to_have_url(address)


def test_any_game_is_found_under_its_family(visit):
    page = visit(PHONE)
    page.goto("/")
    page.get_by_text("Mexican Train, Chicken Foot").click()
    page.get_by_role("link", name="Chicken Foot").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    play(page)
    assert [table["rules"]["variant"] for table in tables(page)] == ["chicken-foot"]


def test_the_home_page_offers_the_table_sizes_of_the_chosen_game(page):
    page.goto("/")
    page.get_by_label("Game", exact=True).select_option("mexican-train")
    choose(page, "8")
    choose(page, "Easy")
    play(page)
    assert [seat["bot"] for seat in tables(page)[0]["seats"]] == [None] + ["easy"] * 7


def test_every_choice_is_a_fingertip_wide_on_a_phone(visit):
    page = visit(PHONE, locale="es")
    page.goto("/new?game=mexican-train")
    assert len({link.bounding_box()["y"] for link in page.locator(".masthead nav a").all()}) == 1
    for row in page.locator(".chooser .segments").all():
        boxes = [choice.bounding_box() for choice in row.locator("label").all()]
        assert min(box["width"] for box in boxes) >= 44
        assert len({box["y"] for box in boxes}) == 1


def test_the_card_follows_the_form_and_focus_stays_put(page):
    page.goto("/new?game=muggins")
    card, number = page.locator(".rules-card"), page.get_by_label("How many?")
    choose(page, "3")
    expect(card).to_contain_text("First to 200")
    expect(page.get_by_role("radio", name="3", exact=True)).to_be_focused()

    choose(page, "Other")
    page.keyboard.type("100")
    expect(card).to_contain_text("First to 100,")
    page.keyboard.type("0")
    expect(card).to_contain_text("First to 1000,")
    expect(number).to_be_focused()

    page.get_by_label("Claim your points").check()
    expect(card).to_contain_text("may call “muggins”")
    page.locator(".language-menu summary").click()
    page.get_by_role("link", name="Español").click()
    expect(card).to_contain_text("llegar a 1000")
    expect(page.get_by_label("Canta tus puntos")).to_be_checked()


def test_the_language_menu_fits_a_phone_and_closes_as_menus_do(visit):
    page = visit(PHONE)
    page.goto("/learn")
    summary, spanish = page.locator(".language-menu summary"), page.get_by_text("Español")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(4, 400)):
        summary.click()
        expect(spanish).to_be_in_viewport(ratio=1)
        assert violations(page) == []
        close()
        expect(spanish).to_be_hidden()


def test_a_clash_shows_at_once_and_clears_when_it_is_put_right(visit):
    page = visit(PHONE)
    page.goto("/new?game=chicken-foot")
    choose(page, "8")
    choose(page, "6-6")
    expect(page.get_by_role("alert")).to_contain_text("the deal takes 40 tiles of 27")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Tiles in a hand").fill("3")
    expect(page.locator(".rules-card")).to_contain_text("8 players. Double-six set, 3 tiles each.")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_version_sets_its_options(page):
    page.goto("/new?game=partnership")
    page.get_by_role("link", name="International (FID)").click()
    expect(page.get_by_role("radio", name="200")).to_be_checked()
    expect(page.get_by_label("The winner scores")).to_have_value("all")
    expect(page.locator(".versions [aria-current]")).to_have_text("International (FID)")


def test_a_chosen_target_outlasts_a_change_of_table(page):
    page.goto("/new?game=muggins&players=2")
    choose(page, "200")
    for players in "32":
        choose(page, players)
        expect(page.locator(".rules-card")).to_contain_text(f"{players} players")
    expect(page.locator(".rules-card")).to_contain_text("First to 200")


def test_what_was_chosen_for_one_game_does_not_follow_to_the_next(page):
    page.goto("/new?game=block&players=2")
    for choice in ("9-9", "6-6", "Other"):
        choose(page, choice)
    page.keyboard.type("77")
    expect(page.locator(".rules-card")).to_contain_text("First to 77")
    page.get_by_label("Game", exact=True).focus()
    page.get_by_label("Game", exact=True).select_option("mexican-train")
    expect(page.get_by_role("radio", name="12-12")).to_be_checked()
    play(page)
    started = tables(page)[0]["rules"]
    assert (started["variant"], started["max_pip"], started["rounds"]) == ("mexican-train", 12, 13)


@pytest.mark.parametrize("answered", [True, False])
def test_choices_made_while_the_network_lags_are_kept(page, answered):
    page.goto("/new?game=block&players=2")
    late = []
    page.route("**/new?*", lambda route: late.append(route))
    page.get_by_label("Game", exact=True).select_option("draw")
    choose(page, "150")
    choose(page, "3")
    if answered:
        page.unroute("**/new?*")
        expect(page).to_have_url(re.compile("game=draw.*players=3"))
        expect(page.locator(".rules-card")).to_contain_text("First to 150")
    play(page)
    started = tables(page)[0]["rules"]
    assert (started["variant"], started["players"], started["target"]) == ("draw", 3, 150)


def test_a_double_tap_deals_one_game(page):
    page.goto("/")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.locator("#chooser").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
    page.wait_for_url(AT_A_TABLE, wait_until="commit")
    # Each start begins by asking for the promise of its deal.
    assert sum(url.endswith("/api/v1/me") for url in asked) == 1
    assert len(tables(page)) == 1


def test_a_game_starts_without_scripts(visit):
    page = visit(java_script_enabled=False)
    page.goto("/")
    page.get_by_label("Game", exact=True).select_option("cuban")
    play(page)
    assert len(tables(page)[0]["seats"]) == 4


def test_scripts_translate_with_plurals_and_placeholders(visit):
    page = visit(locale="es")
    page.goto("/learn")
    said = page.evaluate("""import("/static/js/lib/i18n.js").then(({tn, tp}) =>
        [tp("train", "Yours"), tp("x", "Hi {a}", {a: "$& {a}"}), tn("a tile", "{n} tiles", 2)])""")
    assert said == ["El tuyo", "Hi $& {a}", "2 tiles"]


def test_with_the_server_gone_our_own_page_says_so(browser, tmp_path):
    with (
        serve(tmp_path) as server,
        visitor(browser, base_url=server.url, service_workers="allow") as page,
    ):
        page.goto("/")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.kill()
        page.goto("/learn")
        expect(page.get_by_role("heading")).to_have_text("No connection")
        expect(page.locator("body")).to_have_css("display", "grid")
