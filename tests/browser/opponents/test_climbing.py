"""The ladders on a phone: choosing a world, playing, and coming back."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE


def test_another_worlds_ladder_is_chosen_played_and_found_again(arrive):
    page = arrive("/opponents", PHONE)
    play = page.locator(".next-up .primary:visible")
    expect(play).to_have_accessible_name("Play against Kiko")
    expect(play).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Cove").click()
    expect(play).to_have_accessible_name("Play against Biscuit")
    assert violations(page) == []

    play.click()
    page.wait_for_selector("[data-status=playing]")
    expect(page.locator("#world")).to_have_attribute("data-world", "pirate-cove")
    page.go_back()
    expect(play).to_have_accessible_name("Play against Biscuit")
    expect(page.locator(".ladder-tabs [aria-current]")).to_contain_text("Cove")
