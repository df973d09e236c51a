"""A tournament's desk and a table's phone, in a real browser."""

from playwright.sync_api import expect

from tests.support.browser import PHONE


def test_a_result_sent_after_a_lost_signal_leaves_the_typing_at_the_desk_alone(visit):
    desk, phone = visit(), visit(PHONE)
    desk.goto("/tournaments/new?game=dominican&title=Friday")
    desk.get_by_role("button", name="Create the tournament").click()
    desk.get_by_role("link", name="Paste a list").click()
    desk.fill("textarea", "Ana y Beto\nCaro y Dani\nEva y Fito\nGil y Hugo")
    desk.get_by_role("button", name="Enter them").click()
    desk.get_by_role("button", name="Pair round 1").click()
    boxes = desk.locator(".score")
    boxes.first.click()
    desk.keyboard.type("205\n1")

    path = "/tournaments/" + desk.url.rpartition("/")[2]
    key = desk.request.get(f"/api/v1{path}").json()["rounds"][0]["tables"][1]["key"]
    phone.goto(f"{path}/rounds/1/tables/2?key={key}")
    phone.get_by_role("button", name="+25").first.click()
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Send the result").click()
    expect(phone.locator("[name=score-0]")).to_have_value("25")
    phone.fill("[name=score-1]", "200")
    phone.get_by_role("button", name="Send to the desk").click()
    expect(phone.locator("#result-waiting")).to_be_visible()
    phone.context.set_offline(False)

    expect(boxes.last).to_have_value("200")
    # The first Enter saves table 1, and the second confirms table 2.
    desk.keyboard.type("20\n\n")
    expect(desk.get_by_role("button", name="Pair round 2")).to_be_visible()
    assert [box.input_value() for box in boxes.all()] == ["205", "120", "25", "200"]
    expect(phone.locator("#live")).to_contain_text("Confirmed: 25–200.")
