"""The tree of variations."""

import pytest

from capicua.core.errors import CapicuaError
from capicua.study.lines import MAX_LINES, MAX_MOVES, Lines, Step


def tried(*paths):
    """Each path is played from the start, a letter a move."""
    lines = Lines()
    for path in paths:
        lines = lines.go(lines.current, 0)
        for move in path:
            lines = lines.play(Step(0, move))
    return lines


def shown(lines):
    return ["".join(step.text for step in line) for line in lines.all], lines.current, lines.at


def test_a_different_move_starts_a_branch_beside_its_kin():
    assert shown(tried("abc", "x", "ad")) == (["abc", "ad", "x"], 1, 2)


def test_a_move_that_was_tried_is_followed_and_a_line_is_continued():
    assert shown(tried("abc", "ad", "ab")) == (["abc", "ad"], 0, 2)
    assert shown(tried("abc", "ad", "ade")) == (["abc", "ade"], 1, 3)


def test_stepping_back_past_the_branch_stays_on_the_variation():
    assert shown(tried("abc", "ad", "a")) == (["abc", "ad"], 1, 1)


def test_switching_lands_where_the_lines_differ():
    lines = tried("abc", "abde").go(0, 0)
    assert shown(lines.switch(1))[1:] == (1, 3)
    assert lines.switch(-1) == lines


def test_cutting_removes_only_what_follows():
    lines = tried("abc", "abd", "ae")
    assert shown(lines.go(1, 2).cut()) == (["ae"], 0, 1)
    assert shown(lines.go(1, 3).cut()) == (["abc", "ae"], 0, 2)
    assert shown(tried("abc", "x").go(0, 2).cut()) == (["a", "x"], 0, 1)
    assert tried("abc").go(0, 1).cut() == Lines()


def test_promoting_keeps_kin_together():
    assert shown(tried("x", "abc", "ad").promote()) == (["ad", "abc", "x"], 0, 2)


def test_the_limits_count_a_shared_move_once():
    long = (Step(0, "a"),) * (MAX_MOVES - 1)
    full = Lines((long,), 0, 500).play(Step(0, "b"))
    with pytest.raises(CapicuaError, match="at most 1000 moves in 50 lines"):
        full.play(Step(0, "c"))
    with pytest.raises(CapicuaError, match="at most 1000 moves in 50 lines"):
        tried(*[[str(n)] for n in range(MAX_LINES + 1)])
