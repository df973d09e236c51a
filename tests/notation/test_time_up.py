"""A match that a time limit ended."""

import pytest

from capicua.notation import RecordError, read_record, write_record

HEAD = "Variant: block\nPlayers: Ana, Time up\nTarget: 100\n\n"


@pytest.mark.parametrize("line", ["Time up", "TIME IS UP", "Tiempo agotado", "Tempo esgotado"])
@pytest.mark.parametrize(("second", "winners"), [(30, (1,)), (20, ()), (10, (0,))])
def test_the_leaders_win_and_it_reads_back(line, second, winners):
    text = f"Variant: block\nPlayers: Ana, Beto\nTarget: 100\nPoints: 20, 0\nPoints: 0, {second}\n"
    assert read_record(text).winners is None
    record = read_record(text + line)
    assert (record.winners, record.on_time) == (winners, True)
    assert read_record(write_record(record)) == record


def test_a_player_may_be_called_time_up():
    record = read_record(f"{HEAD}Round 1\nTime up: 6-6\nUnfinished")
    assert (record.on_time, len(record.rounds[0].actions)) == (False, 1)
    timed = read_record(f"{HEAD}Points: 20, 0\nTime up")
    assert read_record(write_record(timed)).winners == (0,)


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("Round 1\nAna: 6-6\nUnfinished\nTime up", "only after a finished round"),
        ("Points: 20, 0\nTime up\nPoints: 0, 30", "time was up on line 6"),
    ],
)
def test_it_is_the_last_line_after_a_finished_round(body, why):
    with pytest.raises(RecordError, match=why):
        read_record(HEAD + body)
