import re
from pathlib import Path

import pytest

from capicua.notation import read_record, write_record
from tests.support.records import WHOLE, as_noted_by

PROVED = (Path(__file__).parents[1] / "data/format-1.dom").read_text(encoding="utf-8")


def test_a_record_without_proofs_is_neither_verified_nor_false():
    assert read_record(WHOLE).rounds[0].verified is None


def test_a_proof_tells_the_tiles_that_were_not_noted():
    assert read_record(as_noted_by("José", PROVED)) == read_record(PROVED)


def test_case_does_not_matter_in_a_hash():
    shouted = re.sub(r"(?m)^(Hash|Secret).*", lambda line: line.group().upper(), PROVED)
    assert read_record(shouted) == read_record(PROVED)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Secret: ", "Secret: 0", "not the hash"),
        ("Hash: ", "Hash: 0", "not the hash"),
        ("Hash: ", "# ", "proves nothing"),
        ('Entropy: ""', "Entropy: mine", "the proof does not deal"),
        (r"(Boneyard: .*) (\S+) (\S+)\n", r"\1 \3 \2\n", "the proof puts"),
    ],
)
def test_a_proof_that_fails_marks_its_round_and_stays_failed(old, new, reason):
    record = read_record(re.sub(old, new, PROVED, count=1))
    assert [round_.verified for round_ in record.rounds[:2]] == [False, True]
    assert reason in str(record.rounds[0].proof_error)
    assert read_record(write_record(record)).rounds[0].verified is False
