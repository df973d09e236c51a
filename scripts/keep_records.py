"""Writes a record of every game as this version does, and how it reads each, for the tests to keep.

python -m scripts.keep_records
"""

import json
from itertools import islice
from pathlib import Path

from capicua import VARIANTS, __version__, rules
from capicua.core.match import start_match
from capicua.core.proof import Proof
from capicua.notation import Record, RecordedRound, read_record, write_record
from tests.support.games import random_states
from tests.support.records import NAMES, as_noted_by, meaning, rounds_of, without_secrets

FOLDER = Path("tests/notation/data", __version__)
# Enough to finish the shorter matches, and a few rounds of the longer ones.
ACTIONS = 220


def record_text(name):
    game = rules(name)

    def proof(number):
        return Proof(f"{name}-{number}", ("k3Zq8", *[""] * (game.players - 1)))

    start = start_match(game, lambda game, number: proof(number).deal(game, number))
    *_, match = islice(random_states(start, name), ACTIONS + 1)
    rounds = [RecordedRound.of(each).proved_by(proof(each.number)) for each in rounds_of(match)]
    return write_record(Record(game, NAMES[: game.players], tuple(rounds), "2026-12-25"))


def main():
    FOLDER.mkdir()
    for name in VARIANTS:
        text = record_text(name)
        (FOLDER / f"{name}.dom").write_text(text, encoding="utf-8")
        readings = {"whole": text, "as Ana saw it": as_noted_by("Ana", without_secrets(text))}
        answers = {key: meaning(read_record(each)) for key, each in readings.items()}
        (FOLDER / f"{name}.json").write_text(json.dumps(answers) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
