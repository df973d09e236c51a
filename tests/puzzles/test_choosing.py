from datetime import date, timedelta
from statistics import quantiles

from capicua.progress.entries import PuzzleTry, daily_puzzle_key
from capicua.progress.history import Progress
from capicua.puzzles import Listing, index
from capicua.puzzles.choosing import JITTER, choose, first_tries, matching, of_the_day

DAY = date(2027, 1, 1)
GAMES, THEMES = ("block", "draw", "all-fives"), ("double", "control")
SET = [Listing(f"p{n}", GAMES[n % 3], (THEMES[n % 2],), 800 + 5 * n) for n in range(280)]


def session(entries, solves, count):
    """What a player is set, with their progress at the end."""
    progress, chosen = Progress(), []
    while len(chosen) < count and (entry := choose(entries, progress, {}, "seed")):
        tried = PuzzleTry(key=entry.id, at=len(chosen), solved=solves(entry), rating=entry.rating)
        progress = progress.adding(tried)
        chosen.append(entry)
    return chosen, progress


def test_the_puzzles_come_to_a_players_level_and_stay_varied():
    for level in (950, 1800):
        chosen, progress = session(SET, lambda entry, level=level: entry.rating < level, 50)
        assert abs(progress.puzzle_rating - level) < 100
        assert all(abs(entry.rating - level) < 2 * JITTER for entry in chosen[-10:])
        for at in range(2, 45):
            assert len({entry.game for entry in chosen[at : at + 4]}) > 1
    assert chosen[0].game != "all-fives"


def test_each_is_set_once_and_then_there_are_none():
    some = matching(SET[:30], "double", "draw")
    chosen, _ = session(some, lambda _: True, 99)
    assert sorted(chosen) == sorted(SET[4:30:6])


def test_asking_again_gives_the_same_and_a_servers_rating_replaces_the_shipped_one():
    far = [Listing("easy", "block", ("double",), 800), Listing("hard", "block", ("double",), 2000)]
    assert choose(SET, Progress(), {}, "a") == choose(SET, Progress(), {}, "a")
    assert choose(far, Progress(), {}, "a").id == "easy"
    assert choose(far, Progress(), {"hard": 1250}, "a").id == "hard"


def test_the_daily_puzzles_are_the_middle_half_with_no_repeat():
    low, _, high = quantiles((entry.rating for entry in index()), n=4)
    days = [of_the_day(DAY + timedelta(n)) for n in range(len(index()) // 2)]
    assert len({puzzle.id for puzzle in days}) == len(days)
    assert all(low <= puzzle.rating <= high for puzzle in days)


def test_one_that_was_the_daily_puzzle_is_not_set_again():
    daily, damaged = (
        PuzzleTry(key=daily_puzzle_key(day), at=0, solved=False) for day in (str(DAY), "soon")
    )
    progress, id_ = Progress([daily, damaged]), of_the_day(DAY).id
    assert first_tries(progress) == {id_: daily}
    assert choose([each for each in index() if each.id == id_], progress, {}, "") is None
