"""Whole games against the real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LANDSCAPE, PHONE, visitor
from tests.support.servers import serve
from tests.support.table_page import MY_MOVE, open_table, play_by_clicking, set_speed, tiles


def table_of(page, code):
    return page.request.get(f"/api/v1/tables/{code}").json()


def test_a_whole_match_by_clicking_and_a_rematch(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    code = open_table(page, "block", target=30)
    while (next_round := play_by_clicking(page).get_by_role("button", name="Next round")).count():
        next_round.click()

    table = table_of(page, code)
    assert table["status"] == "finished"
    won = table["winners"] == [0]
    heading = "You win the match!" if won else "The match goes to Computer"
    expect(page.locator("#summary h2")).to_have_text(heading)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Score sheet").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(len(table["sheet"]))
    expect(page.locator(".sheet tfoot td")).to_have_text(list(map(str, table["view"]["scores"])))

    page.reload()
    page.locator("#summary").get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda url: code not in url)
    expect(page.locator("[data-held]")).to_have_count(7)


def test_a_summary_outlasts_a_reload_until_it_is_dismissed(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    open_table(page, "block", hand_size=2)
    heading = play_by_clicking(page).locator("h2").text_content()
    page.reload()
    expect(page.locator("#summary h2")).to_have_text(heading)
    page.locator("#summary").get_by_role("button", name="Next round").click()
    expect(page.get_by_role("log")).to_contain_text("Round 2.")
    page.reload()
    page.wait_for_selector(MY_MOVE)
    expect(page.locator("#summary")).to_be_hidden()


def test_the_deal_is_seen_though_the_computer_has_already_led(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    # The highest double leads, so the computer does on about every other deal.
    while not page.locator("[data-laid]").count():
        open_table(page, "block")
        page.wait_for_selector(MY_MOVE)
    page.reload()
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"^Round 1\..*Computer played"))


def test_a_whole_match_by_keyboard(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    code = open_table(page, "muggins", target=40, claims=True)
    page.wait_for_selector(MY_MOVE)
    ready = f":is({MY_MOVE}, .target, .words button, #summary .key-primary):focus"
    for _ in range(10):
        if not page.locator(ready).count():
            page.keyboard.press("Tab")
    # From here on, the focus comes to whatever is to be done next.
    while page.wait_for_selector(ready).text_content() != "Rematch":
        page.keyboard.press("Enter")
    assert table_of(page, code)["status"] == "finished"


@pytest.mark.parametrize(
    ("variant", "viewport", "options"),
    [
        ("all-fives", LANDSCAPE, {}),
        ("mexican-train", PHONE, {"max_pip": 9, "hand_size": 6, "rounds": 1}),
        ("chicken-foot", DESKTOP, {"max_pip": 6, "hand_size": 4, "rounds": 1}),
    ],
)
def test_a_round_of_each_layout(visit, variant, viewport, options):
    page = visit(viewport)
    set_speed(page, "instant")
    code = open_table(page, variant, ["me", "bot:easy", "bot:easy"], **options)
    play_by_clicking(page)
    final = table_of(page, code)["previous"]
    assert sorted(tiles(page, "laid")) == sorted(each["tile"] for each in final["layout"])
    assert sorted(tiles(page, "held")) == sorted(final["hand"])


def test_the_guide_gives_tips_until_it_is_dismissed(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    open_table(page, "block", query="?guide=1", hand_size=3)
    expect(page.get_by_label("Guide", exact=True)).to_contain_text(
        "Be the first to play all your tiles."
    )
    page.get_by_role("button", name="End the guide").click()
    play_by_clicking(page)
    expect(page.get_by_label("Guide", exact=True)).to_be_hidden()
    assert "guide" not in page.url


def test_a_resumed_game_keeps_its_guide_and_goes_on_from_the_same_tip(stage, fork):
    table = stage(fork, query="?guide=1")
    page, guide = table.page, table.page.get_by_label("Guide", exact=True)
    address = page.url.partition("?")[0]
    expect(guide).to_contain_text("Match an end")
    page.goto(address)
    expect(guide).to_contain_text("Match an end")
    table.send(view=table.view() | {"round": 2})
    expect(guide).to_contain_text("6-3 fits more than one end")
    page.get_by_role("button", name="End the guide").click()
    page.goto(address)
    page.wait_for_selector(MY_MOVE)
    expect(guide).to_be_hidden()


def test_resigning_loses_the_match(visit):
    page = visit(PHONE)
    set_speed(page, "instant")
    code = open_table(page, "block", query="?guide=1")
    expect(page.locator(".tip-card:not(.advice)")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    page.locator("#resign").get_by_role("button", name="Resign").click()
    expect(page.locator("#summary")).to_contain_text("The match was forfeited.")
    expect(page.locator(".tip-card:not(.advice)")).to_be_hidden()
    assert table_of(page, code)["winners"] == [1]


def test_a_second_window_takes_the_seat_and_the_first_can_take_it_back(visit):
    page = visit(PHONE)
    open_table(page, "block")
    page.wait_for_selector(MY_MOVE)
    second = page.context.new_page()
    second.goto(page.url)
    page.get_by_role("button", name="Play here").click()
    expect(second.get_by_role("alert")).to_have_text("This table is open in another window.")
    expect(page.locator(".trouble p")).to_be_empty()


def test_a_lost_connection_shows_and_a_move_made_meanwhile_arrives(browser, tmp_path):
    with serve(tmp_path) as server, visitor(browser, PHONE, base_url=server.url) as page:
        set_speed(page, "instant")
        code = open_table(page, "block")
        page.wait_for_selector(MY_MOVE)
        moves = len(table_of(page, code)["view"]["moves"])
        server.kill()
        expect(page.get_by_role("alert")).to_have_text("Connection lost. Reconnecting…")
        page.locator(MY_MOVE).first.click()
        if page.locator(".target").count():
            page.locator(".target").first.click()
        expect(page.locator(".announcer")).to_contain_text("Your move is not sent yet.")
        server.start()
        expect(page.locator(".trouble p")).to_be_empty()
        page.wait_for_selector(MY_MOVE)
        assert table_of(page, code)["view"]["moves"][moves]["seat"] == 0


def test_a_first_visit_is_small_and_stays_at_home(visit, server):
    page = visit(PHONE, real_files=True, locale="es")
    open_table(page, "mexican-train")
    page.wait_for_selector(MY_MOVE)
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(
        """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map(({ name, transferSize }) => [name, transferSize])"""
    )
    assert [url for url, _ in fetched if not url.startswith(server.url)] == []
    assert 20_000 < sum(size for _, size in fetched) <= 200_000
