"""A record with rounds that have only their points, in a real browser."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.records import MIXED

SIX = """\
Variant: mexican-train
Players: Ana, Benedicto, Cy, Dolores, Ed, Florencia
Points: 0 23 41 12 7 66
Points: 900 900 100 130 120 104
"""


def test_a_sheet_fits_a_phone_and_leads_to_the_moves(visit):
    page = visit(PHONE, reduced_motion="reduce")

    def upload(text):
        code = page.request.post("/api/v1/replays", data=text).json()["code"]
        page.goto(f"/replay/{code}")

    upload(SIX)
    assert page.locator(".score-card").evaluate("card => card.scrollWidth <= card.clientWidth")
    assert violations(page) == []

    upload(MIXED)
    page.get_by_role("link", name="See the moves").click()
    expect(page.locator(".verdict")).to_contain_text("Score: José 33, Begoña 9.")
    page.keyboard.press("End")
    expect(page.locator(".verdict")).to_contain_text("The rest of the match has only its points.")
