from dataclasses import replace

import pytest

from capicua.progress import summary
from capicua.progress.entries import read_entries, write_entries
from capicua.progress.history import Progress
from capicua.progress.summary import Next, ReviewedMatch
from tests.support.programs import ROOT
from tests.support.progress import daily, match, puzzle

LEVELS = ("easy", "medium", "hard")


def test_entries_read_back_and_a_damaged_line_costs_only_itself():
    entries = [
        puzzle(False, "block"),
        match(opponent="crab"),
        daily("2027-01-04", actions=("6-6",)),
    ]
    first, *rest = write_entries(entries).splitlines()
    later_field = first.replace("{", '{"mood":"good",')
    damaged = ["", "{", "7", '{"kind":"trophy"}', '{"kind":"match"}']
    assert read_entries("\n".join([later_field, *damaged, *rest])) == entries


def test_what_a_device_stored_in_the_first_format_reads_whole():
    text = (ROOT / "tests/data/0.2.0/progress.jsonl").read_text("utf-8")
    tried, match_, day = read_entries(text)
    assert (tried.solved, tried.themes, tried.rating) == (False, ("block",), 1340)
    assert (match_.level, match_.outcome, match_.opponent) == ("easy", "win", "kiko")
    assert (day.key, day.margin, day.actions) == ("2027-01-04", 5, ("6-6", "pass"))


def test_only_a_first_try_counts():
    missed = puzzle(False, key="a")
    progress = Progress([missed]).adding(puzzle(True, key="a"))
    assert progress.entries == (missed,)


def test_the_rating_moves_by_surprise_and_settles():
    def rating(*tries):
        return Progress(tries).puzzle_rating

    assert (rating(), rating(puzzle(True)), rating(puzzle(False))) == (1200, 1280, 1120)
    assert rating(puzzle(True, rating=800)) == 1215
    assert rating(puzzle(True, rating=None)) == 1200
    even = Progress(puzzle(n % 2 == 0, rating=1700) for n in range(200))
    assert even.puzzle_rating == pytest.approx(1700, abs=25)
    assert abs(even.puzzle_ratings[-1] - even.puzzle_ratings[-2]) <= 13
    assert not even.provisional


def test_a_rung_needs_a_win_with_no_move_taken_back():
    progress = Progress(
        [
            match(opponent="a"),
            match(outcome="loss", opponent="b"),
            match(opponent="c", taken_back=True),
            match("hard", "draw"),
        ]
    )
    assert progress.beaten == {"a"}
    assert summary.by_level(progress) == [("easy", 1, 1, 0, 1), ("hard", 0, 0, 1, 0)]


def test_themes_rank_by_more_than_a_lucky_start():
    tries = [puzzle(n > 0, "block") for n in range(20)] + [puzzle(True, "count") for _ in range(3)]
    ranked = summary.by_theme(Progress([*tries, puzzle(False, "double")]))
    assert ranked == [("block", 19, 20), ("count", 3, 3)]


REVIEWED = [ReviewedMatch("CODE", "block", at=10**6, accuracy=70, luck=0, mistakes=2)]


@pytest.mark.parametrize(
    ("entries", "reviewed", "expected"),
    [
        ([], [], Next("puzzles")),
        ([puzzle(True, "block") for _ in range(10)], [], Next("opponents")),
        ([puzzle(n < 1, "double") for n in range(3)], REVIEWED, Next("theme", "double")),
        ([], REVIEWED, Next("mistakes")),
        ([puzzle(key="mistake/a/1", at=10**7, rating=None)], REVIEWED, Next("puzzles")),
        ([match() for _ in range(3)], [], Next("level", "medium")),
        ([match(taken_back=True) for _ in range(3)], [], Next("puzzles")),
        ([*(match() for _ in range(3)), match("medium", "loss")], [], Next("puzzles")),
        ([match("hard") for _ in range(3)], [], Next("puzzles")),
    ],
)
def test_what_to_practise_next(entries, reviewed, expected):
    assert summary.practise_next(Progress(entries), reviewed, LEVELS) == expected


@pytest.mark.parametrize(
    ("game", "expected"),
    [("draw", Next("level", "master", "draw")), ("block", Next("puzzles")), ("?", Next("puzzles"))],
)
def test_master_is_suggested_only_in_a_game_where_it_is_stronger(game, expected):
    wins = [replace(match("expert"), game=game) for _ in range(3)]
    assert summary.practise_next(Progress(wins), [], ("hard", "expert", "master")) == expected
