"""The chat key and the clock take no room from anything else."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.reach import either_way_up, faults


@pytest.mark.parametrize(("locale", "players"), [("en", 2), ("es", 4), ("es", 8)])
def test_nothing_is_covered_at_a_table_of_people(arrive, api, autoplay, locale, players):
    ana, beto = arrive("/healthz", PHONE, locale=locale), arrive("/healthz")
    api(ana, "POST", "/guests", name="Ana")
    api(beto, "POST", "/guests", name="Beto")
    table = {"variant": "block" if players < 8 else "mexican-train", "clock": 60}
    table |= {
        "options": {"players": players},
        "seats": ["me", "open"] + ["bot:easy"] * (players - 2),
    }
    code = api(ana, "POST", "/tables", **table)["code"]
    api(beto, "POST", f"/tables/{code}/join")
    ana.goto(f"/t/{code}")
    expect(ana.locator(".corners button:visible")).to_have_count(4)
    autoplay(ana)
    expect(ana.locator(".seat:has-text('Beto') .clock")).to_be_visible()
    # A player who has just passed says so over the cloth, for a moment.
    expect(ana.locator(".bubble")).to_have_count(0)
    for screen in either_way_up(ana):
        assert faults(ana) == [], screen
