"""Reviews that 0.1.0 stored as English sentences.

data/0.1.0-review.json holds an upload, the rows of its review and each reason as that release gave
it. The kept database of 0.1.0 has a review too, but of a round without a decision.
"""

import json
import sqlite3
from contextlib import closing
from importlib import import_module
from string import Formatter

import pytest

from capicua.search.explain import phrases
from capicua.server.db.backup import copy_rows
from capicua.server.db.migrate import open_database
from tests.support.clients import open_site
from tests.support.kept import FOLDER

MIGRATION = import_module("capicua.server.db.migrations.versions.0003_reason_keys")
KEPT = json.loads((FOLDER / "0.1.0-review.json").read_bytes())
CODE = "0" * 20


async def old_database(db_url, file, rounds, copies=1):
    """The kept one, with those rounds as the review of each copy of the upload."""
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executescript((FOLDER / "0.1.0.sql").read_text("utf-8"))
        for code in (f"{copy:020}" for copy in range(copies)):
            connection.execute("INSERT INTO uploads VALUES (?, ?, 0)", (code, KEPT["upload"]))
            connection.execute("INSERT INTO reviews VALUES (?, 3, 3, 0, NULL)", (code,))
            rows = [(code, place, json.dumps(each)) for place, each in enumerate(rounds)]
            connection.executemany("INSERT INTO reviewed_rounds VALUES (?, ?, ?)", rows)
    if db_url.startswith("postgresql"):
        async with (
            open_database(file, revision="0001") as source,
            open_database(db_url, revision="0001") as target,
        ):
            await copy_rows(source, target)


async def review(site, code=CODE):
    """The rounds without their reasons, and the reasons."""
    rounds = (await site.passer_by.ok("GET", f"/replays/{code}/review"))["rounds"]
    return rounds, take_reasons(rounds)


def take_reasons(rounds):
    return [decision.pop("reason") for each in rounds for decision in each["decisions"]]


@pytest.mark.anyio
async def test_an_old_review_is_whole_and_follows_a_rewording(db_url, tmp_path, monkeypatch):
    # More rows than one batch, which then ends in the middle of a review.
    copies = MIGRATION.ROWS_AT_ONCE // 3 + 1
    await old_database(db_url, tmp_path / "capicua.db", KEPT["rounds"], copies)
    figures = json.loads(json.dumps(KEPT["rounds"]))
    take_reasons(figures)
    for each in figures:
        each["decisions"] = [decision | {"also_close": []} for decision in each["decisions"]]
    async with open_site(db_url) as site:
        monkeypatch.setattr(phrases, "SENTENCES", MIGRATION.SENTENCES)
        for copy in (0, copies - 1):
            assert await review(site, f"{copy:020}") == (figures, KEPT["reasons"])

        shouted = {key: f"¡{sentence}!" for key, sentence in MIGRATION.SENTENCES.items()}
        monkeypatch.setattr(phrases, "SENTENCES", shouted)
        _, reasons = await review(site)
        assert all(reason.startswith("¡") for reason in reasons)
        assert any("passed on" in reason and reason.count("¡") == 2 for reason in reasons)


@pytest.mark.anyio
async def test_a_sentence_that_no_release_had_does_not_stop_the_upgrade(sqlite_url, tmp_path):
    rounds = json.loads(json.dumps(KEPT["rounds"]))
    rounds[0]["decisions"][0]["reason"]["template"] = "{tile} feels lucky"
    await old_database(sqlite_url, tmp_path / "capicua.db", rounds)
    async with open_site(sqlite_url) as site:
        _, (first, *rest) = await review(site)
    assert (first, len(rest)) == (phrases.SENTENCES["word-did-best"], len(KEPT["reasons"]) - 1)


def values_needed(sentence):
    """A number is stored once, and can be said in the singular or the plural."""
    return {name.removesuffix("s") for _, name, _, _ in Formatter().parse(sentence) if name}


def test_every_stored_key_has_a_sentence_that_its_stored_values_can_fill():
    for key, stored in MIGRATION.SENTENCES.items():
        assert values_needed(phrases.SENTENCES[key]) <= values_needed(stored), key
