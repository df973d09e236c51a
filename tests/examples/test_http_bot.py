import runpy
import sys
import time

import httpx2
import pytest

from capicua.notation import read_record
from tests.support.programs import ROOT
from tests.support.servers import serve


def test_the_http_bot_plays_whole_matches(tmp_path, monkeypatch, capsys):
    def run(*arguments, sleep=time.sleep):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["http_bot.py", *arguments])
            patch.setattr(time, "sleep", lambda seconds: sleep(seconds / 50))
            runpy.run_path(str(ROOT / "examples/http_bot.py"), run_name="__main__")
        return capsys.readouterr().out

    with serve(tmp_path) as server, httpx2.Client(base_url=f"{server.url}/api/v1") as client:
        token = client.post("/guests", json={"name": "Host"}).json()["token"]
        table = {"variant": "draw", "seats": ["open", "bot:easy"], "options": {"target": 30}}
        made = client.post("/tables", json=table, headers={"Authorization": f"Bearer {token}"})
        for code in ([], [made.json()["code"]]):
            watch, final = run(server.url, *code).splitlines()
            record = read_record(client.get(f"/tables/{watch.split('/')[-1]}/record").content)
            assert final == "Final score: {} {}".format(*record.scores)
            assert record.winners is not None
            assert all(round_.verified for round_ in record.rounds)
        with pytest.raises(SystemExit, match=r"^404: "):
            run(f"{server.url}/", "NOSUCH00")
    with pytest.raises(SystemExit, match=r"^Cannot reach"):
        run(server.url)
