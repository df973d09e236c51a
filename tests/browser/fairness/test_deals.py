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


def test_a_pledge_binds_only_the_table_that_has_its_promise_or_its_entropy(arrive, api):
    page = arrive("/healthz")
    promise = api(page, "POST", "/guests")["player"]["commitment"]
    opening = {"variant": "block", "seats": ["me", "open"]}
    kept, other = [api(page, "POST", "/tables", **opening) for _ in range(2)]
    held_to = """async ([promise, kept, other]) => {
        const { entropyFor, Commitments } = await import("/static/js/fairness/commitments.js");
        const entropy = entropyFor(promise);
        const held = (table, used) =>
            new Commitments(table).pledgeFor({ round: 1, entropy: [used, ""] }, 0);
        const found = { unrelated: held(other, ""), dropped: held(kept, "") };
        found.changed = held(other, entropy);
        // A second tab sends the same promise, which only one table can get.
        entropyFor(promise);
        return { ...found, raced: held(other, entropy), entropy };
    }"""

    held = page.evaluate(held_to, [promise, kept, other])

    assert held["unrelated"] == held["raced"] == {"promise": other["deal"]["next"]}
    assert held["changed"]["promise"] == held["dropped"]["promise"] == promise
    assert (held["dropped"]["entropy"], held["dropped"]["taken"]) == (held["entropy"], True)
