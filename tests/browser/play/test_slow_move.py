"""What a player is told when the computer does not move."""

import sys

from playwright.sync_api import expect

from tests.support.browser import PHONE, visitor
from tests.support.servers import CAPICUA, serve

# As if its tables had been opened on a machine that has Numba.
WITHOUT_NUMBA = f"""
import sys
sys.modules["numba"] = None
from capicua.server.workers.service import Workers
Workers.check_seatable = lambda *_: None
{CAPICUA[-1]}
"""
TABLE = {"variant": "block", "seats": ["me", "bot:master"], "options": {"lead": "lot"}}


def test_a_master_that_cannot_move_says_what_is_missing(browser, tmp_path):
    with (
        serve(tmp_path, command=[sys.executable, "-c", WITHOUT_NUMBA]) as server,
        visitor(browser, PHONE, base_url=server.url) as page,
    ):

        def post(path, body):
            answer = page.request.post(f"/api/v1{path}", data=body, headers={"Origin": server.url})
            return answer.json()

        post("/guests", {"name": "Ana"})
        while (table := post("/tables", TABLE))["view"]["turn"] == 0:
            pass
        page.goto(f"/t/{table['code']}")
        heard = page.locator(".announcer")
        expect(heard).to_contain_text("still thinking", timeout=30_000)
        expect(page.locator(".toast.refusal")).to_contain_text("need Numba")
