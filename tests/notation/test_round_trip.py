from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, CapicuaError, rules
from capicua.core import variants
from capicua.notation import Record, RecordError, read_record, write_record
from capicua.notation.unseen.face_down import FACE_DOWN
from tests.support.games import house_rules
from tests.support.records import NOTED, WHOLE, as_noted_by, random_match, record_of, rounds_of

SEEDS = st.integers(0, 10**6)
AWKWARD = [
    *("Round 1", "Seat 0", "Seat 1", "seat 1", "Hand Ana", "Score", "Forfeit", "Variant", "Date"),
    *("", " ", "Ana", "ANA", "Aná", "Ana ", "a, b", "a: 6-6", "#1", '"', "\\", "“Ana”", "1. Ana"),
    *("a\nRound 2", "\x1b[2J", "\u202eAna", "\ud800", "=1+1", "---", "Ana y Ben", "Å", "李"),
]


def assert_reads_back(match, **more):
    record = record_of(match, **more)
    read = read_record(write_record(record).encode())
    assert read == record
    assert (read.scores, read.winners) == (match.scores, match.winners)
    assert tuple(round_.position() for round_ in read.rounds) == rounds_of(match)


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=5)
@given(seed=SEEDS, actions=st.integers(0, 250))
def test_every_game_reads_back_equal_wherever_it_stops(name, seed, actions):
    assert_reads_back(random_match(rules(name), seed, actions))


@settings(max_examples=50)
@given(seed=SEEDS, actions=st.integers(0, 120))
def test_house_rules_read_back_equal(seed, actions):
    assert_reads_back(random_match(house_rules(seed), seed, actions))


@settings(max_examples=150)
@given(names=st.lists(st.sampled_from(AWKWARD) | st.text(), min_size=2, max_size=2), date=st.text())
def test_names_stay_text(names, date):
    assert_reads_back(random_match(rules("draw"), 1, 4), names=names, date=date)


@pytest.mark.parametrize("name", AWKWARD)
def test_no_name_is_taken_for_the_format(name):
    record = record_of(random_match(rules("block"), 1, 20), [name, "Ana"], forfeits=[0])
    text = write_record(record)
    assert read_record(text) == record
    assert text.replace("\n", "").isprintable()


def test_a_record_outlives_a_change_to_its_preset(monkeypatch):
    record = record_of(random_match(rules("block"), 2))
    text = write_record(record)
    monkeypatch.setitem(variants.PRESETS, "block", variants.PRESETS["cuban"])
    assert read_record(text) == record


def test_a_file_in_format_1_keeps_its_meaning():
    record = read_record((Path(__file__).parent / "data/format-1.dom").read_bytes())
    assert record.rules == rules("muggins", target=50)
    assert (record.players, record.date) == (("José", "O'Neil, Jr."), "2026-12-25")
    assert (record.scores, record.winners) == ((10, 75), (1,))
    assert all(round_.verified for round_ in record.rounds)


def test_a_full_table_of_the_longest_names_that_the_server_takes():
    game, names = rules("mexican-train", players=12, max_pip=15), ["\U000e0fff" * 30] * 12
    record = Record.of(game, (), names, date="2026-12-25", forfeits=range(11))
    assert read_record(write_record(record)) == record
    assert record.winners == (11,)


def test_a_forfeit_before_any_round_has_ended():
    record = Record.of(rules("partnership"), (), "ABCD", forfeits=[2])
    assert read_record(write_record(record)) == record
    assert (record.scores, record.winners) == ((0, 0), (1,))


def test_the_later_rounds_of_a_match_carry_their_score():
    match = random_match(rules("partnership"), 3, 80)
    record = Record.of(match.rules, match.rounds[1:], "ABCD")
    assert read_record(write_record(record)) == record
    assert record.start == match.rounds[0].scores


@pytest.mark.parametrize("text", [NOTED, WHOLE])
def test_a_typed_record_is_written_back_with_nothing_added(text):
    record = read_record(text)
    written = write_record(record)
    assert read_record(written) == record
    assert (written.count("Hand"), "Boneyard" in written) == (text.count("Hand"), False)


def test_what_cannot_be_recorded_is_refused():
    with pytest.raises(CapicuaError, match="takes 2 names"):
        Record.of(rules("block"), (), ["A", "B", "C"])
    with pytest.raises(CapicuaError, match="too long"):
        Record.of(rules("block"), (), ["A" * 5000, "B"])


SCRAPS = st.sampled_from(
    [
        *'0123456789-?@:#",= \n',
        *("draw", "pass", "stop", "yield", "Ana", "Ben", "6-6", "15-15", "99", "\nRound 2\n"),
        *("\nLeft Ben: ", "\nScore: 5, 0\n", "\nSecret: é\nHash: a\n", "\nLot: Ben\n"),
    ]
)


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=20)
@given(seed=st.integers(0, 3), data=st.data())
def test_a_damaged_record_is_read_or_refused_and_never_crashes(name, seed, data):
    text = write_record(record_of(random_match(rules(name), seed, 35)))
    lines = (as_noted_by("Ana", text) if seed else text).splitlines()
    for _ in range(data.draw(st.integers(1, 3))):
        at, other = (data.draw(st.integers(1, len(lines))) for _ in range(2))
        cut = data.draw(st.integers(0, len(lines[-at])))
        scrap = lines[-at][:cut] + data.draw(SCRAPS) + lines[-at][cut + 1 :]
        lines[-at] = data.draw(st.sampled_from(["", lines[-other], scrap]))
    assert_read_or_refused("\n".join(lines))


@given(st.binary() | st.text() | st.lists(SCRAPS).map(lambda parts: NOTED + "".join(parts)))
def test_anything_at_all_is_read_or_refused(source):
    assert_read_or_refused(source)


def assert_read_or_refused(source):
    try:
        record = read_record(source)
    except RecordError as error:
        refusal = str(error)
    else:
        refusal = ""
        assert read_record(write_record(record)) == record
    assert refusal.isprintable()
    assert len(refusal) < 600
    assert str(FACE_DOWN) not in refusal
