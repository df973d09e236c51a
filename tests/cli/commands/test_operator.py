import json

from tests.support.commands import capicua
from tests.support.site import site


def test_the_first_operator_of_an_invitation_only_server(tmp_path):
    db = ("--db", f"sqlite:///{tmp_path}/site.db")
    with site(tmp_path, invitation_only=True) as browser:
        assert "1 to 365 days" in capicua("accounts", "invite", "--days", 0, *db).refusal
        link = capicua("accounts", "invite", *db).out.strip()
        assert browser.post(link.removeprefix("http://127.0.0.1:8000")).status_code == 303
        browser.post("/api/v1/me/account", json={"username": "ana", "password": "doble seis"})
        for command, status in (("demote", 403), ("promote", 200), ("demote", 403)):
            assert capicua("accounts", command, "Ana", *db).status == 0
            assert browser.get("/operator").status_code == status


def test_backups_beyond_the_latest_are_deleted_only_after_a_new_one_is_made(tmp_path):
    db, folder = ("--db", f"sqlite:///{tmp_path}/site.db"), tmp_path / "backups"
    folder.mkdir()
    dated = [f"capicua-{year}0101-043000.db" for year in (2001, 2002, 2003)]
    for name in (*dated, "capicua-before-upgrade.db"):
        (folder / name).touch()
    assert "no database" in capicua("backup", folder, "--keep", 2, *db).refusal
    with site(tmp_path):
        assert "needs a folder" in capicua("backup", tmp_path / "typo", "--keep", 2, *db).refusal
        report = json.loads(capicua("backup", folder, "--keep", 2, "--json", *db).out)
    kept = {report["file"], str(folder / dated[2]), str(folder / "capicua-before-upgrade.db")}
    assert set(map(str, folder.iterdir())) == kept
    assert report["removed"] == [dated[1], dated[0]]
