"""The app as a player has stored it, with its server stopped."""

import json

import pytest
from playwright.sync_api import expect

from capicua import VARIANTS
from capicua.daily import deal
from capicua.notation import read_record
from capicua.progress.entries import read_entries
from capicua.progress.history import Progress
from tests.support.browser import PHONE, visitor
from tests.support.local import APP, DAILY_ROUND_MS, PLAY_TO_THE_END, Device, play_until, pyodide
from tests.support.servers import serve, wait_for
from tests.support.table_page import set_speed

# Gives the text of every table, from the deal to the end of the first round.
FIRST_ROUND = """async (query) => {
  const script = document.querySelector("script[src$='/site/install.js']").src;
  const { callEngine } = await import(new URL("../local/engine.js", script));
  const { code } = await callEngine("match.start", { query, seed: 1 });
  const tables = (await callEngine("match.open", {}, code)).tables;
  while (!tables.at(-1).sheet.length) {
    const { seat, seq, view: { legal_actions: legal } } = tables.at(-1);
    const action = legal[seq % legal.length];
    tables.push(...(await callEngine("match.act", { seat, seq, action }, code)));
  }
  return tables.map(({ view, previous }) => JSON.stringify([view, previous]));
}"""
MATCHES = """new Promise((resolve) => {
  indexedDB.open("capicua").onsuccess = ({ target: { result } }) => {
    const counting = result.transaction("texts").objectStore("texts").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""
HAND = "[...document.querySelectorAll('[data-held]')].map((tile) => tile.dataset.held)"


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    """It turned the switch on, and then had the server's home page open when the server died."""
    with (
        serve(tmp_path_factory.mktemp("server"), pyodide=pyodide()) as server,
        visitor(browser, PHONE, base_url=server.url, **APP) as page,
    ):
        set_speed(page.context, "instant")
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto("/")
        expect(page.locator("#keep")).to_contain_text("about 9 MB")
        assert [url for url in asked if url.startswith(f"{server.url}/app")] == []
        page.get_by_role("switch", name="Keep for offline play").check()
        expect(page.locator("#keep progress")).to_be_visible()
        # People do not wait for a bar.
        page.goto("/learn")
        page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        page.goto("/")
        page.wait_for_selector("html[data-offline=ready]")
        server.kill()
        yield page


@pytest.fixture
def page(phone):
    with phone.context.new_page() as page:
        yield page


def play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_selector("[data-action]")


def move(page):
    """Until the next turn, or the end of the round."""
    laid = page.locator("[data-laid]").count()
    play_until(page, f"document.querySelectorAll('[data-laid]').length !== {laid}")
    page.wait_for_selector("[data-action], #summary[open]")


def test_play_on_a_page_that_lost_its_server_deals_on_the_device(phone):
    expect(phone.get_by_role("radio", name="Master")).to_be_attached()
    play(phone)
    assert "/local/table?match=" in phone.url
    phone.goto("about:blank")


def test_a_whole_match_with_house_rules_to_its_replay_and_record(page):
    page.goto("/")
    expect(page.get_by_text("out of reach")).to_be_visible()
    expect(page.get_by_text("more levels under Options")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option("all-fives")
    page.get_by_role("radio", name="Advanced").check()
    expect(page.locator("#chooser[aria-busy]")).to_have_count(0)
    page.get_by_role("link", name="Options").click()
    expect(page.locator(".slip")).to_contain_text("multiple of five")
    page.get_by_role("radio", name="One round").check()
    expect(page.locator(".slip")).to_contain_text("One round")
    play(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice b")).to_be_visible()
    page.locator(".advice").get_by_role("button", name="Who has what?").click()
    expect(page.locator(".likely li").first).to_contain_text("%")
    page.keyboard.press("Escape")
    page.evaluate(PLAY_TO_THE_END)
    page.wait_for_selector("[data-status=finished]")
    page.locator("#summary").get_by_role("button", name="Replay").click()
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("[data-laid]")).to_have_count(1)
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as download:
        page.locator("#menu").get_by_text("Download the record").click()
    record = read_record(download.value.path().read_bytes())
    assert (record.rules.variant, record.rules.target) == ("all-fives", None)
    assert (record.players[1], record.rounds[0].verified) == ("network bot", True)


def test_a_match_outlasts_a_reload_and_its_tab_and_two_tabs_agree(phone):
    with phone.context.new_page() as page:
        page.goto("/new?game=cuban&level=easy")
        play(page)
        move(page)
        hand, laid = page.evaluate(HAND), page.locator("[data-laid]").count()
        page.reload()
        expect(page.locator("[data-laid]")).to_have_count(laid)
        assert page.evaluate(HAND) == hand
    with phone.context.new_page() as first, phone.context.new_page() as second:
        for tab in (first, second):
            tab.goto("/")
            tab.locator(".resume", has_text="Cuban").click()
            tab.wait_for_selector("[data-action]")
            assert tab.evaluate(HAND) == hand
        # Both take the same turn at the same moment.
        race = """(at) => setTimeout(() => [0, 1].forEach(() =>
          document.querySelector('[data-action]')?.click()), at - Date.now())"""
        moment = first.evaluate("Date.now() + 500")
        for tab in (first, second):
            tab.evaluate(race, moment)
        for tab in (first, second):
            tab.wait_for_function("(at) => Date.now() > at + 100", arg=moment)
            tab.wait_for_selector("[data-action]")
        second.reload()
        second.wait_for_selector("[data-action]")
        expect(first.locator("[data-laid]")).to_have_count(second.locator("[data-laid]").count())
        assert first.evaluate(HAND) == second.evaluate(HAND)
        assert len(second.evaluate(HAND)) >= len(hand) - 1


def test_the_rules_the_guide_worlds_and_the_other_language_need_no_server(page):
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto("/rules/mexican-train")
    expect(page.locator(".figure-table .tile").first).to_be_visible()
    page.goto("/learn")
    page.get_by_role("button", name="Play a guided game").click()
    expect(page.get_by_label("Guide", exact=True)).to_contain_text("Be the first")
    page.get_by_role("button", name="Tile tracker").click()
    expect(page.locator("#tracker .tile")).to_have_count(28)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="World and sound").click()
    page.locator("[name=world][value=colosseum]").check()
    expect(page.locator("#world")).to_have_attribute("data-world", "colosseum")
    page.keyboard.press("Escape")
    hand = page.evaluate(HAND)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_role("button", name="Menú")).to_be_visible()
    page.wait_for_selector("[data-held]")
    assert page.evaluate(HAND) == hand
    expect(page.locator("#world")).to_have_attribute("data-world", "colosseum")
    page.goto("/online?lang=en")
    expect(page.get_by_role("link", name="Play on this device")).to_be_visible()
    page.wait_for_selector("html[data-offline=ready]")
    assert [url for url in failed if "/app/" in url] == []


def test_the_worker_and_cpython_give_the_same_views_in_every_game(page):
    page.goto("/local/matches?lang=en")
    for game in VARIANTS:
        query, device = f"game={game}&level=hard", Device()
        tables = device.start(query)
        while not tables[-1]["sheet"]:
            tables += device.act(tables[-1], tables[-1]["seq"])
        views = ([table["view"], table["previous"]] for table in tables)
        here = [json.dumps(each, separators=(",", ":"), ensure_ascii=False) for each in views]
        assert page.evaluate(FIRST_ROUND, query) == here, game


def test_the_daily_deal_counts_with_no_server_and_a_server_would_accept_it(page):
    page.goto("/practice?lang=en")
    expect(page.get_by_role("link", name="Analysis board")).to_have_count(0)
    page.get_by_role("link", name="Daily deal").click()
    page.get_by_role("link", name="Play the deal").click()
    page.wait_for_selector("[data-action]")
    page.evaluate(PLAY_TO_THE_END)
    page.get_by_role("button", name="See your result").first.click(timeout=DAILY_ROUND_MS)
    expect(page.locator(".streak h2")).to_have_text("1 day in a row")
    page.get_by_role("link", name="The day\N{RIGHT SINGLE QUOTATION MARK}s puzzle").click()
    page.get_by_role("button", name="Show the answer").click()
    page.get_by_role("link", name="Back to the daily deal").click()
    expect(page.get_by_role("link", name="Puzzle missed")).to_be_visible()
    page.goto("/progress")
    expect(page.get_by_role("link", name="1 Daily streak")).to_be_visible()
    [played] = Progress(
        read_entries(page.evaluate("localStorage['capicua.progress']"))
    ).days.values()
    assert deal.margin_after(deal.read_day(played.key), played.actions) == played.margin


def test_turning_it_off_frees_the_files_and_keeps_the_matches(page):
    """It comes last, as the others share what it removes."""
    page.goto("/local/table?game=block")
    page.wait_for_selector("[data-held]")
    page.goto("/?lang=en")
    page.wait_for_selector("#chooser:not([aria-busy])")
    page.get_by_role("switch").uncheck()
    expect(page.locator("html[data-offline]")).to_have_count(0)
    wait_for(lambda: page.evaluate("caches.keys()") == ["offline"])
    assert page.evaluate(MATCHES) > 0
