"""The Points line: a round whose moves nobody noted."""

import pytest

from capicua import PositionError, Tile
from capicua.notation import RecordError, read_record, write_record
from tests.support.records import MIXED, POINTS, WHOLE

BLOCK = "Variant: block\nPlayers: Ana, Ben\n"
PAIRS = "Variant: partnership\nPlayers: Ana, Ben, Cy, Di\n"
UNKNOWN = MIXED.replace("Hand Begoña: 6-3 5-4 2-2\n", "")


def test_a_score_sheet_is_added_up():
    record = read_record(POINTS)
    assert [each.scores for each in record.rounds] == [(0, 23, 41), (17, 23, 49)]
    assert (record.winners, record.next_centre, record.warnings) == (None, Tile(10, 10), ())
    assert read_record("Rounds: 2\n" + POINTS).winners == (0,)


def test_such_a_round_has_no_moves_and_no_position():
    last = read_record(POINTS).rounds[1]
    assert (last.number, last.ending, last.actions, last.points) == (2, "points", (), (17, 0, 8))
    assert (last.knows(0), last.complete, last.result, last.verified) == (False, False, None, None)
    with pytest.raises(PositionError, match="round 2 has no moves"):
        last.view(None)


@pytest.mark.parametrize(
    "line",
    [
        *("POINTS : 0 23 41", "puntos: 0-23-41", "Tantos: 0 – 23 – 41.", "Pts: 0/23/41"),
        *("Points: -, +23, +41", "Points: 0;23;41;", "Points:\t0\t23\t41", "Points: 0 | 23 | 41"),
        *("Points: Ana 0, Ben 23, Cy 41", "Points: cy: 41; BEN = 23", "Points: Seat 1 23, Cy 41"),
        *("Points: 23 for Ben, 41 for Cy", "Puntos: 23 para Ben, 41 Cy # ¡ay!"),
    ],
)
def test_points_as_people_type_them(line):
    assert read_record(POINTS.replace("Points: 0, 23, 41", line)) == read_record(POINTS)


def test_the_round_lines_may_be_left_out():
    bare = POINTS.replace("Round 1", "").replace("Round 2", "")
    assert read_record(bare) == read_record(POINTS)


@pytest.mark.parametrize("text", ["0, 30", "Di 30", "Ben & Di 30", "30 para Di y Ben"])
def test_a_pair_has_one_number(text):
    assert read_record(f"{PAIRS}Points: {text}").scores == (0, 30)


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        *((f"{BLOCK}Points: {bad}", 3, "2 whole numbers") for bad in ("", 5, "1, 2, 3", "2.5, 0")),
        *((f"{BLOCK}Points: {bad}", 3, "never negative") for bad in ("10, -5", "-5, 0", "Ana −5")),
        (BLOCK + "Points: Eve 5", 3, "not one of the players"),
        (PAIRS + "Points: Ana 5, Cy 5", 3, "given twice"),
        (PAIRS + "Points: Ana & Ben 5", 3, "not partners"),
        (WHOLE + "Points: 13, 0", 13, "either Points or"),
        (BLOCK + "Points: 13, 0\nAna: 6-6", 4, "either Points or"),
        ("Rounds: 1\n" + POINTS, 8, "ends with round 1"),
        (BLOCK + "Points: 100, 0\nRound 2\nAna: 6-6", 4, "won in round 1"),
    ],
)
def test_what_cannot_be_read_names_its_line_and_cause(text, line, why):
    with pytest.raises(RecordError, match=why) as refusal:
        read_record(text)
    assert refusal.value.line == line


def test_played_rounds_go_on_from_the_points():
    record = read_record(MIXED)
    assert [each.scores for each in record.rounds] == [(0, 9), (13, 9), (33, 9)]
    assert (record.rounds[1].view(0, 0).scores, record.winners) == ((0, 9), (0,))


@pytest.mark.parametrize("leader", ["Ana", "Ben"])
def test_anyone_may_lead_when_the_points_do_not_tell_who_went_out(leader):
    record = read_record(f"Later leads: winner\n{BLOCK}Points: 9, 0\nRound 2\n{leader}: 2-1")
    assert record.players[record.rounds[1].actions[0][0]] == leader


def test_an_unknown_score_stays_unknown_until_it_is_written():
    record = read_record(UNKNOWN)
    assert (record.rounds[2].points, record.scores, record.winners) == ((20, 0), None, None)
    settled = read_record(UNKNOWN + "Score: 33, 9")
    assert (settled.scores, settled.winners, settled.warnings) == ((33, 9), (0,), ())


@pytest.mark.parametrize(
    ("lines", "scores", "line", "why"),
    [
        ("Points: 12, 5", (12, 5), 3, "only one side"),
        ("Points: 12, 0\nScore: 21, 0\nPoints: 1, 0", (22, 0), 4, "make the score 12, 0"),
        ("Points: 100, 0\nPoints: 0, 7", (100, 7), 4, "already over"),
    ],
)
def test_the_table_is_the_judge(lines, scores, line, why):
    record = read_record(BLOCK + lines)
    (warning,) = record.warnings
    assert (record.scores, warning.line) == (scores, line)
    assert why in str(warning)


@pytest.mark.parametrize(
    "text",
    [
        *(POINTS, MIXED, UNKNOWN, UNKNOWN + "Score: 33, 9", POINTS + "Forfeit: Ben"),
        BLOCK + "Points: 12, 5\nScore: 21, 0\nPoints: 1, 0\nScore: 22, 0",
        BLOCK + "Score: 40, 7\nRound 5\nPoints: 3, 0",
        MIXED.replace("Points", "Puntos").replace("José", "Points"),
    ],
)
def test_it_is_written_in_format_2_and_read_back(text):
    record = read_record(text)
    written = write_record(record)
    again = read_record(written)
    assert written.startswith("Format: 2\n")
    assert (again, len(again.warnings)) == (record, len(record.warnings))


def test_a_player_called_points_still_plays_in_format_1():
    record = read_record(WHOLE.replace("José", "Points"))
    written = write_record(record)
    assert (record.scores, read_record(written)) == ((13, 0), record)
    assert written.startswith("Format: 1\n")
    assert "\nPoints: 6-6\n" in written
