"""The daily deal, from the home page to the result that is shared."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE
from tests.support.local import DAILY_ROUND_MS, PLAY_TO_THE_END


def far_zone():
    """One whose date is not that of UTC now."""
    utc = datetime.now(ZoneInfo("UTC"))
    return "Pacific/Kiritimati" if utc.hour >= 10 else "Pacific/Pago_Pago"


def test_the_days_deal_is_left_carried_on_finished_and_shared(arrive):
    zone = far_zone()
    page = arrive("/", PHONE, timezone_id=zone)
    page.get_by_role("link", name="Daily deal").click()
    expect(page.locator("[data-day]")).to_have_attribute(
        "data-day", str(datetime.now(ZoneInfo(zone)).date())
    )
    page.get_by_role("link", name="Play the deal").click()
    page.wait_for_selector("[data-action]")
    table = page.url
    page.go_back()
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_selector("[data-action]")
    assert page.url == table

    # The result is made while the account is out of reach, and sent from the next page.
    page.route("**/api/v1/**", lambda route: route.abort())
    page.evaluate(PLAY_TO_THE_END)
    result = page.get_by_role("button", name="See your result").first
    result.wait_for(timeout=DAILY_ROUND_MS)
    page.unroute("**/api/v1/**")
    result.click()
    expect(page.locator(".verdict")).to_contain_text("the computer")
    expect(page.locator(".streak h2")).to_have_text("1 day in a row")
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    expect(page.locator(".sharing textarea")).to_have_value(re.compile("/daily$"))
    page.get_by_role("button", name="Copy").click()
    status = page.locator(".sharing [role=status]")
    expect(status).not_to_be_empty()
    # As when the account's answer fills the page again.
    status.evaluate("e => { e.textContent = ''; document.dispatchEvent(new Event('pagefill')) }")
    expect(status).not_to_be_empty()
    assert violations(page) == []
    page.goto("/progress")
    expect(page.get_by_role("link", name="1 Daily streak")).to_be_visible()
    assert violations(page) == []
