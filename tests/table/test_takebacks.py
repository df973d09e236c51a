"""A takeback returns to the last real choice of the round, and leaves the log readable."""

import json
from random import Random

import pytest

from capicua import rules
from capicua.core.errors import IllegalActionError
from capicua.notation import read_record
from capicua.table import snapshots
from capicua.table.local_match import Header, LocalMatch
from capicua.table.record import TAKEN_BACK, table_record


def started(variant="block", people=1, seed="1", daily="", **options):
    chosen = rules(variant, **options)
    names = [f"P{n}" if n < people else None for n in range(chosen.players)]
    return settled(
        LocalMatch.start(Header("C", chosen.as_dict(), names, seed, daily=daily), "easy", 0)
    )


def settled(match):
    return list(match.play_on(0))[-1]


def legal(match):
    return match.table.match.legal_actions()


def moved(match, choice=0):
    actions = legal(match)
    return settled(match.act(match.table.turn, str(actions[choice % len(actions)]), 0))


def after_a_choice(match):
    while len(legal(match)) == 1:
        match = moved(match)
    return moved(match)


def taken_back(match):
    return match.take_back(0, match.table.chosen[-1].seq, 0)


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("draw", {}),
        ("muggins", {"claims": True}),
        ("partnership", {"may_yield": True}),
        ("mexican-train", {"max_pip": 6, "chain": True}),
    ],
)
def test_each_takeback_restores_the_round_as_it_stood_before_a_choice(variant, options):
    match, chance, earlier, undone = started(variant, **options), Random(1), [], 0
    while len(match.table.sheet) < 3 and not match.table.ending:
        before = match
        assert len(match.table.chosen) == len(earlier)
        if earlier and chance.random() < 0.3:
            match, undone = taken_back(match), undone + 1
            assert match.table.match.round == earlier.pop()
            assert match.table.proofs == before.table.proofs
            assert match.text.startswith(before.text)
            continue
        match = moved(match, chance.randrange(9))
        if len(match.table.sheet) > len(before.table.sheet):
            earlier = []
        elif len(legal(before)) > 1:
            earlier.append(before.table.match.round)
    assert undone > 1
    assert LocalMatch.read(match.text).table == match.table
    text = table_record(match.table)
    assert TAKEN_BACK in text.splitlines()
    assert [each.verified for each in read_record(text).rounds] == [True] * len(match.table.sheet)


def test_a_snapshot_keeps_the_mark_and_what_can_be_taken_back():
    match = taken_back(after_a_choice(after_a_choice(started())))
    stored = json.loads(json.dumps(snapshots.dump(match.table)))
    table = snapshots.load(match.table.setup, stored, match.header.people)
    assert table == match.table
    assert (table.taken_back, len(table.chosen)) == (True, 1)


def test_a_request_that_comes_twice_takes_back_one_move():
    match = after_a_choice(after_a_choice(started()))
    with pytest.raises(IllegalActionError, match="moved on"):
        taken_back(match).take_back(0, match.table.chosen[-1].seq, 0)


def test_a_round_whose_hands_were_shown_stands():
    match = after_a_choice(started())
    while not match.table.sheet:
        last, match = match.table.chosen[-1], moved(match)
    with pytest.raises(IllegalActionError, match="round in play"):
        match.take_back(0, last.seq, 0)
    assert TAKEN_BACK not in table_record(match.table)


@pytest.mark.parametrize("table", [{"people": 2, "players": 3}, {"daily": "2026-01-01"}])
def test_there_is_none_with_other_people_or_in_the_daily_deal(table):
    match = after_a_choice(started(**table))
    assert match.table.chosen == ()
    with pytest.raises(IllegalActionError, match="at this table"):
        match.take_back(0, match.table.seq, 0)
