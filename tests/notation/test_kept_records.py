"""Records that releases wrote, of every game, with what each release made of them.

They are written by scripts/keep_records.py, and never edited.
"""

import json
import re
from pathlib import Path

import pytest

from capicua.notation import read_record, write_record
from tests.support.records import as_noted_by, meaning, without_secrets

KEPT = sorted(Path(__file__).with_name("data").glob("*/*.dom"))
each_record = pytest.mark.parametrize("path", KEPT, ids=lambda p: f"{p.parent.name}/{p.stem}")


def test_the_first_release_left_a_record_of_each_of_its_games():
    assert sum(path.parent.name == "0.1.0" for path in KEPT) == 13


@each_record
def test_a_kept_record_means_what_it_did(path):
    answers = json.loads(path.with_suffix(".json").read_bytes())
    noted = as_noted_by("Ana", without_secrets(path.read_text(encoding="utf-8")))
    assert meaning(read_record(path.read_bytes())) == answers["whole"]
    assert meaning(read_record(noted)) == answers["as Ana saw it"]


@each_record
def test_a_kept_record_is_written_back_with_nothing_lost(path):
    rules = re.compile(r"^Rules: (.*)\n", re.MULTILINE)
    kept = path.read_text(encoding="utf-8")
    written = write_record(read_record(kept))
    assert rules.sub("", written) == rules.sub("", kept)
    # A later version may have more options to list.
    before, after = (set(" ".join(rules.findall(text)).split()) for text in (kept, written))
    assert before <= after
