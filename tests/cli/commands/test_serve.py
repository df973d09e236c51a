import json
import socket
import subprocess
import sys

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from capicua.cli import main
from capicua.server import run
from capicua.server.settings import Settings, read_settings
from tests.support.clients import first_action
from tests.support.servers import serve, wait_for


@pytest.fixture
def capicua(capsys, monkeypatch):
    """Runs the command in this process. Gives its status, output and errors."""
    monkeypatch.setattr(run, "set_up_logs", lambda settings: None)

    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, arguments)))
        return stopped.value.code, *capsys.readouterr()

    return command


def refusal(result):
    status, _, errors = result
    assert (status, errors.count("\n")) == (2, 1), errors
    return errors


def test_a_served_match_outlives_sigkill_and_the_operator_can_work_meanwhile(tmp_path, capicua):
    with (
        serve(tmp_path, log_format="json", log_level="info") as server,
        httpx2.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=90) as client,
    ):
        token = client.post("/guests", json={"name": "Ana"}).json()["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        body = {"variant": "draw", "seats": ["me", "bot:hard"], "options": {"target": 500}}
        code = client.post("/tables", json=body).json()["code"]

        def my_turn():
            table = client.get(f"/tables/{code}").json()
            return table["view"]["legal_actions"] and table

        move = first_action(wait_for(my_turn))
        acknowledged = client.post(f"/tables/{code}/actions", json=move).json()
        server.kill()
        server.start()

        table = wait_for(my_turn)
        moves = acknowledged["view"]["moves"]
        assert table["view"]["moves"][: len(moves)] == moves != []

        db = ("--db", server.db)
        assert "another server" in refusal(capicua("serve", "--port", 0, *db))
        client.post("/me/account", json={"username": "ana", "password": "doble seis"})
        saved = capicua("backup", tmp_path / "saved.db", "--json", *db)
        assert json.loads(saved[1])["tables"] == 1
        assert capicua("restore", tmp_path / "saved.db", "--db", f"{server.db}2")[0] == 0
        password = capicua("accounts", "reset-password", "ana", *db)[1].split()[-1]
        credentials = {"username": "ana", "password": password}
        for command, status in (("ban", 403), ("unban", 200)):
            assert capicua("accounts", command, "ana", *db)[0] == 0
            assert client.post("/sessions", json=credentials).status_code == status
        assert "no player called 'bob'" in refusal(capicua("accounts", "ban", "bob", *db))

        with connect(f"ws://127.0.0.1:{server.port}/api/v1/tables/{code}/live", proxy=None) as live:
            live.recv()
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                live.recv()

    entries = [json.loads(line) for line in server.output().splitlines()[1:]]
    assert {"route": "/api/v1/tables/{code}", "status": 200}.items() <= entries[0].items()
    assert {entry["level"] for entry in entries} == {"info"}
    assert not any(secret in server.output() for secret in (code, token, password))


def test_what_cannot_start_says_why_in_one_line(tmp_path, capicua, monkeypatch):
    (tmp_path / "notes.txt").write_text("not a database, though long enough to be one " * 9)
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        port, closed = busy.getsockname()[1], silent.getsockname()[1]
        monkeypatch.setenv("CAPICUA_DB", f"sqlite:///{tmp_path}/new.db")
        monkeypatch.setenv("CAPICUA_PORT", "0")
        for arguments, reason in [
            (("serve", "--port", port), f"port {port} is already in use"),
            (("serve", "--port", 70000), "bad port"),
            (("serve", "--port", "x"), "--port"),
            (("serve", "--db", "mysql://x"), "must be sqlite:///PATH"),
            (("serve", "--db", f"sqlite:///{tmp_path}/notes.txt"), "not a database"),
            (("serve", "--db", f"sqlite:///{tmp_path}"), "cannot use the database"),
            (
                ("serve", "--db", f"postgresql://me:hunter2@127.0.0.1:{closed}/x"),
                "PostgreSQL|me:***",
            ),
            (("backup", tmp_path / "copy.db"), "there is no database"),
            (("restore", tmp_path / "notes.txt"), "not a database"),
            (("accounts", "ban", "ana"), "there is no database"),
            (("shuffle",), "shuffle"),
        ]:
            errors = refusal(capicua(*arguments))
            assert any(words in errors for words in reason.split("|")), errors
            assert "hunter2" not in errors
    assert not (tmp_path / "new.db").exists()


def test_flags_beat_the_environment_which_beats_the_defaults(monkeypatch):
    monkeypatch.setenv("CAPICUA_PORT", "9000")
    monkeypatch.setenv("CAPICUA_RATE_LIMITS", "off")
    settings = read_settings(port=None, host=None)
    assert (settings.host, settings.port, settings.rate_limits) == ("127.0.0.1", 9000, False)
    assert read_settings(port=9001).port == 9001


def test_the_home_network_address_is_printed_when_it_can_be_used(capsys, monkeypatch):
    monkeypatch.setattr(run, "home_addresses", lambda: ["192.168.1.7"])
    for host, shown in (("0.0.0.0", True), ("127.0.0.1", False)):
        run.announce(Settings(host=host, no_browser=True), 8000)
        assert ("http://192.168.1.7:8000" in capsys.readouterr().out) == shown


def test_the_command_line_loads_no_server_until_it_serves():
    heavy = "{'fastapi', 'sqlalchemy', 'numpy', 'pydantic'}"
    code = f"import sys, capicua.cli; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
