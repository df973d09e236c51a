import json
import socket
import subprocess
import sys
from functools import partial

import pytest

from capicua import rules
from capicua.arena import compare, round_robin, workers
from capicua.notation import read_records
from tests.support.commands import capicua
from tests.support.programs import ROOT

CHATTY = """\
import random

class Chatty:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def choose(self, view):
        if not view.moves:
            print("thinking")
        return self.dice.choice(view.legal_actions())

class Broken:
    def choose(self, view):
        return view.legal_actions()[0] if len(view.hand) > 1 else view.hands
"""


def command(folder, *arguments):
    start = [sys.executable, "-P", "-c", "from capicua.cli import main; main()", "arena"]
    return subprocess.run([*start, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_report():
    game = "greedy random --variant draw --players 3 -o reserve=2 --deals 30 --seed 4 --workers 1"
    report = compare("greedy", "random", rules("draw", players=3, reserve=2), 30, seed=4, workers=1)
    assert json.loads(capicua("arena", *game.split(), "--json").out) == report.as_dict()
    out = capicua("arena", *game.split()).out
    assert f"{report.margin.mean:+.2f} ±{report.margin.error:.2f} for greedy" in out
    assert "30 deals, 90 rounds" in out


def test_three_bots_play_a_round_robin(tmp_path):
    mine = f"{ROOT / 'examples/my_bot.py'}:DoublesFirst"
    job = ("arena", "greedy", mine, "random", "--deals", 3, "--seed", 4, "--workers", 1)
    ranking = round_robin(["greedy", mine, "random"], rules("block"), 3, seed=4, workers=1)
    assert json.loads(capicua(*job, "--json").out) == ranking.as_dict()
    assert capicua(*job, "--save", tmp_path / "all.dom").out == f"{ranking}\n"
    assert "exists already" in capicua(*job, "--save", tmp_path / "all.dom").refusal
    records = read_records((tmp_path / "all.dom").read_bytes())
    assert (len(records), records[0].players) == (18, (mine, "greedy"))


def test_the_example_bot_is_ten_lines_and_beats_random():
    example = ROOT / "examples/my_bot.py"
    ran = capicua("arena", f"{example}:DoublesFirst", "random", "--sequential", "--workers", 1)
    assert "DoublesFirst is stronger" in ran.out
    assert len(example.read_text().splitlines()) == 10


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--variant chess", "no game called"),
        ("-o target", "write it as target=150"),
        ("-o target=0", "target must be"),
        ("--deals 0", "deals must be"),
        ("--players 11", "clash"),
        ("easy --sequential", "--sequential is for two bots"),
        ("easy ace", "no level called 'ace'"),
        ("--save .", "that is a folder"),
    ],
)
def test_bad_input(arguments, reason):
    assert reason in capicua("arena", "greedy", "random", *arguments.split()).refusal


def test_a_users_bot_fails_in_a_worker_with_one_line(tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY)
    ran = command(tmp_path, "mine:Broken", "greedy", "--workers", "2")
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1), ran.stderr
    assert "no attribute 'hands' (mine.py, line 14). Position: round 1" in ran.stderr


@pytest.fixture
def namesakes(tmp_path, monkeypatch):
    """Two bots in files of one name, which is also that of a module already imported."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    for level in ("greedy", "random"):
        (tmp_path / level).mkdir()
        (tmp_path / level / "json.py").write_text(
            f"from capicua.bots import bot\ndef Mine(seed): return bot({level!r}, seed)"
        )
    return [f"{tmp_path / level / 'json.py'}:Mine" for level in ("greedy", "random")]


def test_two_files_of_one_name_are_two_bots(namesakes):
    mine = compare(*namesakes, rules("block"), 20, workers=1)
    assert mine.margin == compare("greedy", "random", rules("block"), 20, workers=1).margin
    assert mine.margin.error > 0


def test_a_cluster_cannot_hold_two_files_of_one_name(namesakes):
    assert "two names" in capicua("arena", *namesakes, "--cluster", "").refusal


def test_a_file_needs_its_class():
    assert "mine.py:MyBot" in capicua("arena", "mine.py", "greedy").refusal


def test_a_cluster_gives_the_same_result(tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    (tmp_path / "mine.py").write_text(CHATTY)
    job = ("mine:Chatty", "greedy", "--sequential", "--json")
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=2, host="127.0.0.1", scheduler_port=0,
            dashboard_address="127.0.0.1:0", local_directory=str(tmp_path / "dask"),
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):  # fmt: skip
        ran = command(tmp_path, *job, "--cluster", cluster.scheduler_address)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
        field = {"first": lambda view: view.legal_actions()[0], "a": "greedy", "b": "random"}
        rate = partial(round_robin, field, rules("block"), 3)
        spread = rate(cluster=cluster.scheduler_address, save=tmp_path / "spread.dom")
    assert spread == rate(workers=1, save=tmp_path / "alone.dom")
    assert (tmp_path / "spread.dom").read_bytes() == (tmp_path / "alone.dom").read_bytes()
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    alone = json.loads(capicua("arena", *job, "--workers", 1).out)
    assert (json.loads(ran.stdout), ran.stderr) == (alone, "")
    assert alone["deals"] < 1000
    assert [count > 0 for count in tasks.values()] == [True, True]


def test_a_task_that_kills_its_workers_ends_the_run(monkeypatch, tmp_path):
    from distributed import KilledWorker, LocalCluster
    from distributed.client import Future

    def killed(future):
        raise KilledWorker(future.key, None, 3)

    monkeypatch.setattr(Future, "result", killed)
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", scheduler_port=0,
        dashboard_address="127.0.0.1:0", local_directory=str(tmp_path),
    ) as cluster:  # fmt: skip
        job = ("greedy", "random", "--deals", 2, "--cluster", cluster.scheduler_address)
        assert "process died" in capicua("arena", *job).refusal


def test_a_cluster_that_is_not_there(monkeypatch):
    monkeypatch.setattr(workers, "CLUSTER_WAIT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{closed.getsockname()[1]}", "nonsense://"):
            assert (
                "no Dask scheduler"
                in capicua("arena", "easy", "easy", "--cluster", address).refusal
            )
