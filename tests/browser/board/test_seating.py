from playwright.sync_api import expect

from capicua import Round, rules


def test_a_latin_table_turns_to_the_right_until_the_player_prefers_the_left(stage):
    page = stage(Round.deal(rules("dominican"), 1)).page
    names = page.locator(".seats .seat-name")
    expect(names).to_have_text(["Bot C", "Bot B", "Bot A"])
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("radio", name="Left").check()
    expect(names).to_have_text(["Bot A", "Bot B", "Bot C"])
    page.reload()
    expect(names).to_have_text(["Bot A", "Bot B", "Bot C"])
