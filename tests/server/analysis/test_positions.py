"""An uploaded position is replayed, reviewed and played out at a table."""

import asyncio
import json

import pytest

from capicua.notation import read_record
from capicua.notation.positions import position_at
from capicua.server.workers.pool import WorkerPool
from capicua.table.deals import StartPosition
from capicua.table.stored import position_json, read_position
from tests.support.clients import eventually, play
from tests.support.typed_positions import kept

pytestmark = pytest.mark.anyio

PLAYED = """\
Variant: block
Players: Ana, Ben
Score: 10, 20
Line: 5-3 3-2
Hand Ana: 5-1 2-1
Hand Ben: 2 tiles
Passed Ben: 1, 2
Ana: 5-1
Ben: pass
Ana: 2-1@2
Left Ben: 6-6 4-0
"""


async def test_it_is_replayed_reviewed_and_tried_again(lite, monkeypatch):
    monkeypatch.setattr(WorkerPool, "run", lambda _, work, *args: asyncio.to_thread(work, *args))
    code = (await lite.http.post("/api/v1/replays", content=PLAYED)).json()["code"]
    path, ana = f"/replays/{code}", await lite.guest()

    async def reviewed():
        review = await ana.ok("GET", f"{path}/review")
        return review["status"] == "done" and review

    (round_,) = (await ana.ok("GET", path))["rounds"]
    assert (round_["from_position"], round_["scores"]) == (True, [26, 20])
    first = (await ana.ok("GET", f"{path}/rounds/1"))["steps"][0]
    assert (first["laid"], first["view"]["voids"]) == (2, [[], [1, 2]])
    await ana.ok("POST", f"{path}/review")
    assert (await eventually(reviewed))["rounds"][0]["decisions"][0]["at"] == 0

    table = await ana.ok("POST", f"{path}/tables", round=1, at=0)
    assert (len(table["view"]["layout"]), table["view"]["voids"]) == (2, [[], [1, 2]])
    await play(table["code"], [ana], until=lambda table: len(table["sheet"]) == 2)
    record = read_record((await ana.ask("GET", f"/tables/{table['code']}/record")).content)
    start = record.rounds[0].start
    assert (start.layout, start.scores, start.passed[1]) == (
        read_record(PLAYED).rounds[0].start.layout, (10, 20), {1, 2}
    )  # fmt: skip
    assert [each.verified for each in record.rounds[:2]] == [None, True]


@pytest.mark.parametrize("name", ["spanish", "spinner", "trains", "feet"])
def test_a_table_s_start_is_stored_whole(name):
    round_ = position_at(read_record(kept(name)).rounds[0]).open(1)
    round_ = round_.apply(round_.legal_actions()[0])
    stored = json.loads(json.dumps(position_json(StartPosition.of(round_))))
    assert read_position(stored).replay(round_.rules) == round_
