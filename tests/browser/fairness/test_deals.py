"""Provable deals on the page, where there is no `crypto.subtle`."""

from playwright.sync_api import expect

from tests.support.axe import violations


def start(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/t/*")


def test_a_game_started_from_the_home_page_is_verified_round_after_round(arrive, autoplay):
    page = arrive("/?game=block&players=2&level=easy&target=500")
    assert page.evaluate("crypto.subtle") is None
    start(page)
    autoplay(page)
    expect(page.locator("#summary[open] .deal-badge")).to_have_text("Deal verified")
    page.get_by_role("button", name="Next round").first.click()
    # What was promised and given outlives the page.
    page.reload()
    autoplay(page)
    second = page.locator("#deals .verdicts li", has_text="Round 2.")
    expect(second.locator(".deal-badge")).to_have_text("Deal verified")
    expect(page.locator(".deal-alarm")).to_be_hidden()


def test_a_tampered_proof_gets_a_warning_that_stays(arrive, autoplay, wire):
    def tamper(table):
        if table["deal"]["proof"]:
            table["deal"]["proof"]["secret"] = "00" * 32

    page = arrive("/?game=block&players=2&level=easy&target=500", secure=True)
    wire.edit = tamper
    wire.tap(page)
    start(page)
    timer = autoplay(page)
    expect(page.locator("#summary[open] .deal-badge")).to_contain_text("this deal failed its check")
    page.evaluate("(timer) => clearInterval(timer)", timer)

    page.locator("#summary").get_by_role("button", name="Next round").click()
    page.reload()
    page.get_by_role("button", name="A deal failed its check").click()
    expect(page.locator("#deals .verdicts")).to_contain_text("does not match the fingerprint")
    assert violations(page) == []


def test_a_changed_promise_is_a_fault_unless_another_start_here_explains_it(arrive, api):
    page = arrive("/healthz")
    promise = api(page, "POST", "/guests")["player"]["commitment"]
    opening = {"variant": "block", "seats": ["me", "open"]}
    kept, changed, raced = [api(page, "POST", "/tables", **opening) for _ in range(3)]
    held_to = """async ([table, promise, entropy]) => {
        const { carry, noteStart, Commitments } =
            await import("/static/js/fairness/commitments.js");
        noteStart({ promise, entropy });
        carry({ promise, entropy });
        return new Commitments(table).stored.pledges[1];
    }"""

    assert page.evaluate(held_to, [changed, promise, "a"])["promise"] == promise
    assert page.evaluate(held_to, [raced, promise, "b"]) == {"promise": raced["deal"]["next"]}
    assert page.evaluate(held_to, [kept, promise, "c"])["entropy"] == "c"
