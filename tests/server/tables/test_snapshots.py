"""Resuming a long match costs no more than resuming a short one."""

import pytest

from capicua.notation import read_record
from capicua.server.tables import event_log
from capicua.table import snapshots
from capicua.table.apply import apply_event
from tests.support.clients import first_action, on_turn, open_site, play

SHORT_ROUNDS = {"hand_size": 2, "target": 5000}


@pytest.mark.anyio
async def test_a_long_match_resumes_from_its_latest_snapshot(db_url, monkeypatch):
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 8)
    async with open_site(db_url) as before:
        code, players = await before.friends(options=SHORT_ROUNDS)
        mover, table = await on_turn(code, players)
        await mover.post(code, "actions", **(first := first_action(table)))
        await play(code, players, until=lambda table: table["seq"] >= 45)
        table, deals = await mover.get(code), await mover.ok("GET", f"/tables/{code}/deals")

    replayed = []
    monkeypatch.setattr(
        event_log, "apply_event", lambda *given: replayed.append(1) or apply_event(*given)
    )
    async with open_site(db_url, before.clock) as site:
        mover = mover.at(site)
        assert await mover.get(code) == table
        assert len(replayed) < 8
        assert (await mover.post(code, "actions", **first))["seq"] == table["seq"]
        async with mover.socket(code, table["seq"] - 7) as socket:
            seqs = [(await socket.next("table"))["seq"] for _ in range(7)]
        assert seqs == list(range(table["seq"] - 6, table["seq"] + 1))
        assert len(replayed) < 3 * 8

        assert await mover.ok("GET", f"/tables/{code}/deals") == deals
        record = read_record((await mover.ask("GET", f"/tables/{code}/record")).text)
        assert len(record.rounds) == len(table["sheet"]) > 4


@pytest.mark.anyio
async def test_a_socket_may_ask_for_only_the_new_lines_of_the_sheet(lite):
    code, players = await lite.friends(options=SHORT_ROUNDS)
    await play(code, players, until=lambda table: len(table["sheet"]) == 2)
    async with (
        lite.passer_by.socket(code, sheet=1) as brief,
        lite.passer_by.socket(code) as whole,
    ):
        table = await play(code, players, until=lambda table: len(table["sheet"]) == 4)
        lines = []
        while (frame := await whole.next("table"))["seq"] < table["seq"]:
            lines += (await brief.next("table"))["sheet"]
        lines += (await brief.next("table"))["sheet"]
    assert (frame["sheet"], lines) == (table["sheet"], table["sheet"][1:])
