"""A table by itself, with no server."""

import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict, replace

import pytest

from capicua.core.variants import VARIANTS, rules
from capicua.table import snapshots
from capicua.table.apply import apply_event, apply_new_event
from capicua.table.deals import Dealt, random_deals
from capicua.table.events import Acted, Occupant, Opened
from capicua.table.state import Person, Setup, Table
from capicua.table.stored import StoredEvent, read_event, store_event
from tests.support.kept import FOLDER

PEOPLE = {id: Person(id, f"P{id}", None) for id in range(8)}


def numbered_deals(setup, number, proof):
    return Dealt(proof.deal(setup.rules, number), f"secret-{number + 1}")


def played(chosen, deals, moves, seed=0):
    """Each event of a match played at random, with the tables before and after it."""
    dice, table = random.Random(seed), Table(setup=Setup(1, "CODE", chosen, 1, 30, rated=False))
    seats = {id: Occupant(id) for id in range(chosen.players)}
    event = Opened(seq=0, at=0, seats=seats, secret="secret-1")
    while True:
        event, after = apply_new_event(table, event, PEOPLE, deals)
        yield table, event, after
        table = after
        if table.ending or table.seq == moves:
            return
        action = str(dice.choice(table.view(table.turn).actions))
        event = Acted(seq=table.seq + 1, at=table.seq, seat=table.turn, action=action)


def comparable(table):
    """All but the finished rounds and proofs that a snapshot leaves out."""
    rounds = (*table.match.rounds[-1:], table.match.round)
    views = [each.view(seat) for each in rounds for seat in range(len(table.seats))]
    return asdict(replace(table, match=None, proofs=table.proofs[-2:])), views


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_table_plays_on_from_a_snapshot_as_from_its_log(variant):
    for before, event, after in list(played(rules(variant), numbered_deals, 90, variant))[1:]:
        stored = json.loads(json.dumps(snapshots.dump(before)))
        restored = snapshots.load(before.setup, stored, PEOPLE)
        assert comparable(apply_event(restored, event, PEOPLE)) == comparable(after)


def test_a_stored_event_leads_to_the_same_table_with_no_source_of_deals():
    steps = list(played(rules("draw", target=None, rounds=3), random_deals, 500))
    assert sum(event.dealt is not None for _, event, _ in steps) == 3
    for before, event, after in steps:
        stored = StoredEvent(*json.loads(json.dumps(store_event(event))))
        assert apply_event(before, read_event(stored), PEOPLE) == after


def test_tables_with_one_source_share_their_deals_however_they_are_played():
    def deals(source, seed):
        steps = played(rules("block", target=None, rounds=3), source, 500, seed)
        return [event.dealt.deal for _, event, _ in steps if event.dealt]

    first = deals(numbered_deals, 1)
    assert len(set(first)) == 3
    assert first == deals(numbered_deals, 2) != deals(random_deals, 1)


@pytest.mark.parametrize("dump", sorted(FOLDER.glob("*.sql")), ids=lambda dump: dump.stem)
def test_every_event_that_a_release_stored_is_written_back_the_same(dump):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump.read_text("utf-8"))
        rows = connection.execute(f"SELECT {', '.join(StoredEvent._fields)} FROM events").fetchall()
    stored = [StoredEvent(*row[:-1], json.loads(row[-1] or "{}")) for row in rows]
    assert len(stored) > 200
    assert [store_event(read_event(each)) for each in stored] == stored


def test_it_needs_only_the_standard_library():
    modules = "apply, record, snapshots, stored, table_json"
    code = f"import sys; sys.path[:0] = sys.argv[1:]; from capicua.table import {modules}"
    source = snapshots.__file__.rpartition("capicua")[0]
    done = subprocess.run([sys.executable, "-I", "-S", "-c", code, source], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
