from playwright.sync_api import expect

from capicua import Round, rules
from tests.browser.board.test_input import drag
from tests.support.table_page import held, middle


def test_a_matador_is_laid_either_way_round_by_tap_drag_or_key(stage):
    hands, line = ["3-2 6-1", "1-0"], "[3|6][1|5][2|0]"
    table = stage(Round.setup(rules("matador"), hands, boneyard="5-5 2-2 1-1", line=line, turn=0))
    page = table.page
    expect(page.locator("[data-end]")).to_have_text(["+4", "★"])
    expect(page.locator(".prompt")).to_have_text("Play, or draw You need 4 or ★.")
    expect(page.locator('[data-action="draw"]')).to_be_visible()
    expect(held(page, "6-1")).to_have_accessible_name("6-1, a matador, playable")

    def expect_sent(action):
        assert table.sent() == action
        table.refuse("Try another way.")
        expect(held(page, "6-1")).to_be_visible()

    for action in ("6-1@A>6", "6-1@A>1", "6-1@B>6", "6-1@B>1"):
        held(page, "6-1").click()
        expect(page.locator("[data-action]")).to_have_count(4)
        page.locator(f'[data-action="{action}"]').click()
        expect_sent(action)

    held(page, "6-1").click()
    place = middle(page.locator('[data-action="6-1@B>1"]'))
    drag(page, held(page, "6-1"), place)
    expect_sent("6-1@B>1")

    held(page, "6-1").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("Play 6-1 on 3: end of 6-3, leaving 6")
    page.keyboard.press("Enter")
    assert table.sent() == "6-1@A>6"


def test_what_the_ends_take_is_not_cut_off_on_a_phone_in_portuguese(stage):
    hands, line = ["6-6 5-5", "2-1"], "[3|6][1|5]"
    round_ = Round.setup(rules("matador"), hands, boneyard="1-1 2-2 3-3", line=line, turn=0)
    page = stage(round_, locale="pt-BR").page
    expect(page.locator(".prompt")).to_contain_text("4")
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert page.locator(".prompt *").evaluate_all(cut) == 0
