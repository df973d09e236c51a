"""A hint and a review's card each list every move that is close to their best."""

from playwright.sync_api import expect

from capicua import rules
from capicua.notation import write_record
from tests.support.browser import PHONE
from tests.support.records import random_match, record_of
from tests.support.table_page import MY_MOVE, open_table, set_speed


def changed(change):
    """Answers as the server does, but for what `change` does to the JSON."""

    def answer(route):
        response = route.fetch(timeout=180_000)
        change(sent := response.json())
        route.fulfill(response=response, json=sent)

    return answer


def test_both_list_the_close_moves(visit):
    def hint_has_two(hint):
        best = hint["options"][0]
        hint["options"][1:] = [best | {"action": word} for word in ("draw", "pass")]

    def each_has_two(review):
        for decision in (each for round_ in review["rounds"] for each in round_["decisions"]):
            decision["also_close"] = ["6-5", "4-0"]

    page = visit(PHONE, reduced_motion="reduce")
    set_speed(page, "instant")
    page.route("**/hint", changed(hint_has_two))
    open_table(page, "block", hand_size=3, target=None)
    page.wait_for_selector(MY_MOVE)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice p")).to_contain_text("About as good: Draw, Pass.", timeout=180_000)

    page = visit(PHONE, reduced_motion="reduce")
    record = record_of(random_match(rules("block", hand_size=2, lead="lot", target=None), 1, 40))
    code = page.request.post("/api/v1/replays", data=write_record(record)).json()["code"]
    page.route("**/review", changed(each_has_two))
    page.goto(f"/replay/{code}#round=1&move=1")
    expect(page.locator(".verdict-notes")).to_contain_text(
        "Close to the best: 6-5, 4-0.", timeout=180_000
    )
