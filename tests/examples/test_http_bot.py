import subprocess
import sys

import httpx

from capicua.notation import read_record
from tests.support.programs import ROOT
from tests.support.servers import serve


def run(*arguments):
    command = [sys.executable, ROOT / "examples/http_bot.py", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_the_http_bot_plays_whole_matches(tmp_path):
    with serve(tmp_path) as server, httpx.Client(base_url=f"{server.url}/api/v1") as client:
        token = client.post("/guests", json={"name": "Host"}).json()["token"]
        table = {"variant": "draw", "seats": ["open", "bot:easy"]}
        made = client.post("/tables", json=table, headers={"Authorization": f"Bearer {token}"})
        for code in ([], [made.json()["code"]]):
            out, err = run(server.url, *code).communicate(timeout=120)
            assert err == ""
            watch, final = out.splitlines()
            record = read_record(client.get(f"/tables/{watch.split('/')[-1]}/record").content)
            assert final == "Final score: {} {}".format(*record.scores)
            assert record.winners is not None
            assert all(round_.verified for round_ in record.rounds)
        assert run(server.url, "NOSUCH00").communicate(timeout=60)[1].startswith("404: ")
