"""What the server does for local play."""

import pytest

from capicua.server import limits
from tests.support.local import pyodide
from tests.support.site import Page, site


def call(client, name, saved="", **values):
    body = {"name": name, "language": "en", "values": values, "saved": saved}
    return client.post("/local/engine", json=body)


def test_its_engine_keeps_nothing_and_makes_no_guest(reader):
    started = call(reader, "match.start", query="game=draw")
    opened = call(reader, "match.open", started.json()["saved"]["text"]).json()
    assert len(opened["answer"]["tables"][-1]["view"]["hand"]) == 7
    assert not reader.cookies


def test_a_match_may_be_longer_than_other_requests_but_has_a_limit(reader):
    assert "damaged" in call(reader, "match.open", "x" * 2 * limits.BODY_BYTES).json()["detail"]
    too_long = call(reader, "match.open", "x" * limits.LONGER_BODIES["/local/engine"])
    assert (too_long.status_code, "at most" in too_long.json()["detail"]) == (413, True)


def test_only_the_worker_may_run_webassembly(tmp_path):
    with site(tmp_path, pyodide=pyodide()) as client:
        index = client.get("/app.json").json()
        stored = client.get(index["texts"]).json()
        policies = {path: each["Content-Security-Policy"] for path, (_, each) in stored.items()}
        worker = f"app/{index['version']}/static/js/local/worker.js"
        assert [path for path, policy in policies.items() if "unsafe" in policy] == [worker]
        assert client.get(worker).headers["Content-Security-Policy"] == policies[worker]
        assert "'unsafe-" not in policies[worker]
        for path, size in index["sizes"].items():
            assert len(client.get(path).content) == size
        plain = client.get(worker, headers={"Accept-Encoding": "identity"})
        assert ("Content-Encoding" in plain.headers, plain.text) == (False, stored[worker][0])
        assert client.get("/app/000000000000/engine.zip").status_code == 404


def test_without_pyodide_the_player_and_the_operator_are_told(tmp_path, caplog):
    with site(tmp_path, pyodide=tmp_path / "missing.tgz") as client:
        answer = client.get("/app.json")
        assert (answer.status_code, "offline play" in answer.json()["detail"]) == (503, True)
        assert "missing.tgz" in caplog.records[-1].cause
        assert "code" in call(client, "match.start", query="shared=on").json()["answer"]


@pytest.mark.parametrize("path", ["/", "/rules/draw", "/pass-and-play"])
def test_a_shared_link_has_a_title_and_a_picture(reader, path):
    page = Page(reader.get(path))
    tags = {each["property"]: each["content"] for each in page.all("meta") if "property" in each}
    assert "Capicúa" in tags["og:title"]
    assert tags["og:image"].startswith("http://testserver/")
    assert reader.get(tags["og:image"]).headers["Content-Type"] == "image/png"
