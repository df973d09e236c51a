from playwright.sync_api import expect

from tests.support.browser import PHONE

NAME = "<b>Pub</b> & co"


def test_a_house_game_is_saved_shared_offered_on_the_pad_renamed_and_deleted(visit):
    page = visit(PHONE)
    page.goto("/new?game=draw")
    page.get_by_label("No double?").check()
    page.get_by_role("button", name="Save or share").click()
    page.get_by_label("What do you call it?").fill(NAME)
    page.keyboard.press("Enter")
    link = page.get_by_label("This link opens").input_value()

    friend = visit(PHONE, locale="es-CU")
    friend.goto(link)
    expect(friend.locator(".house-name strong")).to_have_text(NAME)
    expect(friend.get_by_label("¿Sin dobles?")).to_be_checked()
    expect(friend.locator("[name=game] option").first).to_have_text("Cubano")

    page.goto("/score-pad")
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_role("button", name=NAME).click()
    expect(page.locator(".rules-card")).to_contain_text("the heaviest tile takes its place")
    expect(page.get_by_label("Player 1")).to_have_value("Ana")

    home = page.context.new_page()
    home.goto("/")
    home.get_by_role("button", name=f"Edit: {NAME}").click()
    home.get_by_label("What do you call it?").fill("Club")
    home.get_by_role("button", name="Rename").click()
    expect(page.locator(".saved-games button")).to_have_text(["Club"])
    home.get_by_role("button", name="Delete").click()
    expect(page.locator(".saved-games")).to_be_hidden()
