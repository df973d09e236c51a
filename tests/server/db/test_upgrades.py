"""What a release stored opens in this version. `scripts/keep_database.py` wrote the data."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from capicua.notation import read_record
from capicua.server.db.backup import copy_rows
from capicua.server.db.migrate import open_database
from capicua.server.db.schema import metadata, tables
from capicua.table.events import KINDS
from tests.support.clients import Clock, Guest, open_site, play
from tests.support.kept import FOLDER, PASSWORD, answer
from tests.support.progress import stored

DUMPS = sorted(FOLDER.glob("*.sql"))


def loaded(dump, path):
    connection = sqlite3.connect(path)
    connection.executescript(dump.read_text("utf-8"))
    return closing(connection)


def as_before(now, before):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: as_before(now[key], before[key]) for key in before if key in now}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(as_before, now, before))
    return now


def corrected(version, answers):
    """Mend what a release is known to have answered wrongly."""
    if version == "0.1.0":
        # It counted a position tried again as a match: its latest, which was one round of Block.
        profile = answers["/me/profile"]
        del profile["history"][0]
        for count in ("matches", "wins", "rounds", "rounds_won"):
            profile["games"][0][count] -= 1
        profile["games"].sort(key=lambda game: (-game["matches"], game["variant"]))
    return answers


@pytest.mark.anyio
@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_an_old_database_is_migrated_read_whole_and_played_on(dump, db_url, tmp_path):
    kept = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with loaded(dump, file := tmp_path / "capicua.db") as connection:
        (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    if db_url.startswith("postgresql"):
        async with (
            open_database(file, revision=revision) as source,
            open_database(db_url, revision=revision) as target,
        ):
            await copy_rows(source, target)

    async with open_site(db_url, Clock(kept["time"])) as site:
        db, (ana, beto) = site.services.context.db, (Guest(site, t) for t in kept["tokens"])
        drift = await db.write_at_once(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
        assert drift == []
        codes = [code for (code,) in await db.rows(select(tables.c.code))]
        # The one that is missing is a rematch that Ana never accepted.
        assert sum(f"/tables/{code}" not in kept["answers"] for code in codes) == 1
        for code in codes:
            await ana.get(code)
        for path, before in corrected(dump.stem, kept["answers"]).items():
            now = await answer(ana, path)
            if path.endswith("/record"):
                now, before = read_record(now), read_record(before)
            assert as_before(now, before) == before, path

        history = (page := await ana.ok("GET", "/me/profile"))["history"]
        if page["older"]:
            history += (await ana.ok("GET", f"/me/profile?before={page['older']}"))["history"]
        alone = [match for match in history if sum(not s["bot"] for s in match["seats"]) == 1]
        counted = {(each.key, each.outcome) for each in await stored(ana) if each.kind == "match"}
        assert len(alone) >= 13
        assert counted == {(match["code"], match["result"]) for match in alone}

        await site.passer_by.ok("POST", "/sessions", username="ana", password=PASSWORD)
        await site.passer_by.refused(403, "POST", "/sessions", username="dani", password=PASSWORD)
        assert (await play(kept["playing"], [ana, beto]))["ending"] == "played"
        begun = await (await site.guest()).post(kept["waiting"], "join")
        promise = kept["answers"][f"/tables/{kept['waiting']}"]["deal"]["next"]
        assert begun["deal"]["commitment"] == promise


def test_every_kind_of_row_and_event_is_in_some_kept_database():
    filled, kinds = set(), set()
    for dump in DUMPS:
        with loaded(dump, ":memory:") as connection:
            kinds |= {kind for (kind,) in connection.execute("SELECT kind FROM events")}
            columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            for table, column in connection.execute(columns).fetchall():
                if connection.execute(f'SELECT count("{column}") FROM "{table}"').fetchone()[0]:
                    filled.add(f"{table}.{column}")
    wanted = {str(column) for table in metadata.tables.values() for column in table.columns}
    assert (wanted - filled, {each.kind for each in KINDS} - kinds) == (set(), set())
