"""Takebacks, forced moves and a ladder's opponent, each through a whole flow."""

from playwright.sync_api import expect

from capicua import Round, rules
from capicua.bots.opponents import LADDERS
from capicua.i18n import ENGLISH
from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.local import PLAY_TO_THE_END
from tests.support.table_page import tiles

FIRST, SECOND, *_ = LADDERS["pirate-cove"].opponents


def test_a_takeback_against_an_opponent_warns_once_and_shows_in_every_tab(arrive):
    address = f"/local/table?game=draw&level={FIRST.id}&players=2&lead=lot"
    page = arrive(address, PHONE)
    while (
        len(choices := page.wait_for_selector("[data-action]") and page.locator(".playable").all())
        < 2
    ):
        page.goto(address)
    expect(page.locator("#world")).to_have_attribute("data-world", "pirate-cove")
    expect(page.locator(".seat")).to_contain_text(f"{ENGLISH(FIRST.name)}Computer")
    before = tiles(page, "held"), tiles(page, "laid")
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("[data-action]")

    for first in (True, False):
        choices[0].click()
        if page.locator(".target").count():
            page.locator(".target").first.click()
        expect(other.locator("[data-held]")).to_have_count(6)
        page.wait_for_selector("[data-action]")
        page.get_by_role("button", name="Take back your move").click()
        if first:
            expect(page.locator("#take-back")).to_contain_text("will not count for the ladder")
            page.get_by_role("button", name="Take it back").click()
        for tab in (page, other):
            expect(tab.locator("[data-held]")).to_have_count(7)
            assert (tiles(tab, "held"), tiles(tab, "laid")) == before

    page.reload()
    expect(page.locator(".scoreboard .taken-back")).to_be_visible()
    assert page.evaluate("localStorage.getItem('capicua.world')") is None


def test_a_win_leads_to_the_next_rung_and_a_loss_to_another_try(arrive):
    page = arrive(f"/new?game=block&level={FIRST.id}&target=single&hand_size=2", PHONE)
    button = page.get_by_role("button", name="Play", exact=True)
    summary = page.locator("#summary")
    while not summary.locator(".ladder-won").count():
        with page.expect_navigation():
            button.click()
        page.evaluate(PLAY_TO_THE_END)
        page.wait_for_selector("[data-status=finished]")
        button = summary.get_by_role("button", name="Try again")
    expect(summary).to_contain_text("rung 1 of 5")
    assert violations(page) == []
    summary.get_by_role("button", name=f"Play {ENGLISH(SECOND.name)}").click()
    expect(page.locator(".seat-name")).to_have_text(ENGLISH(SECOND.name))

    page.go_back()
    summary.get_by_role("button", name="Opponents").click()
    suggestion = page.locator(".next-up .primary:visible")
    expect(suggestion).to_have_accessible_name(f"Play against {ENGLISH(SECOND.name)}")
    expect(suggestion).to_be_in_viewport(ratio=1)


def test_drawing_is_automatic_only_when_asked_for_and_stops_at_a_play(stage):
    stuck = Round.setup(rules("draw"), ["1-1", "5-4"], boneyard="4-4 6-0 2-2", line="[3|6]", turn=0)
    table = stage(stuck)
    page = table.page
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Pass and draw for me").check()
    page.wait_for_timeout(500)
    assert table.actions == []
    page.keyboard.press("Escape")
    for _ in range(2):
        assert table.sent() == "draw"
        table.accept()
    expect(page.get_by_role("log")).to_contain_text("Nothing fits, so you draw.")
    page.wait_for_timeout(500)
    assert table.actions == []
