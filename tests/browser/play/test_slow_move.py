"""What a player is told when the computer does not move."""

import sys

from playwright.sync_api import expect

from tests.support.browser import PHONE, visitor
from tests.support.servers import CAPICUA, serve

NEVER_MOVES = f"""
import asyncio
from capicua.server.workers.service import Workers
Workers.choose = lambda *_: asyncio.Future()
{CAPICUA[-1]}
"""
TABLE = {"variant": "block", "seats": ["me", "bot:master"], "options": {"lead": "lot"}}


def test_a_master_that_is_late_is_said_to_be_thinking(browser, tmp_path):
    with (
        serve(tmp_path, command=[sys.executable, "-c", NEVER_MOVES]) as server,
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
