import gzip
import subprocess
import sys
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import pytest

import capicua
from capicua import CapicuaError, rules
from capicua.i18n.catalogues import translator_for
from capicua.puzzles import THEMES, index, load, themes_of
from capicua.puzzles.shipped import read_puzzles, write_puzzles

PACKAGE = Path(capicua.__file__).parent
FILES = sorted(PACKAGE.glob("puzzles/data/*.jsonl"))


def test_the_set_covers_every_game_theme_and_strength():
    games = Counter(entry.game for entry in index())
    themes = Counter(theme for entry in index() for theme in entry.themes)
    ratings = Counter(min(max(entry.rating // 200 * 200, 1000), 1800) for entry in index())
    assert len(index()) >= 1000
    assert games.keys() == {"block", "draw", "all-fives", "partnership", "mexican-train"}
    # These three belong to games that have no shipped puzzles.
    assert themes.keys() == THEMES.keys() - {"threes", "matadors", "needs"}
    assert sorted(ratings) == list(range(1000, 2000, 200))
    assert min(games.values()) >= 100
    assert min(*themes.values(), *ratings.values()) >= 30


def test_the_data_is_small_enough_for_a_phone():
    assert sum(len(gzip.compress(file.read_bytes())) for file in FILES) < 250_000


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_file_is_what_its_puzzles_would_write(file):
    text = file.read_text("utf-8")
    assert write_puzzles(read_puzzles(text)) == text


def test_every_solution_is_ahead_and_every_reason_can_be_said():
    spanish = translator_for("es")
    for entry in index():
        best, *others = load(entry.id).plays
        assert all(best.chance > each.chance and best.points > each.points for each in others)
        assert best.reason.text("abcd", spanish) != best.reason.text("abcd")
        assert all(each.reason.text("abcd", spanish) for each in others if each.reason)


def test_a_puzzle_agrees_with_its_position():
    for entry in index()[::5]:
        puzzle = load(entry.id)
        view = puzzle.view()
        assert (puzzle.id, puzzle.game, puzzle.themes, puzzle.rating) == entry
        assert view.rules == rules(puzzle.game)
        assert sorted(play.action for play in puzzle.plays) == sorted(map(str, view.actions))
        assert puzzle.themes == themes_of(view, puzzle.solution) != ()
        weights = {str(play): play.tile.weight for play in view.actions}
        assert weights[puzzle.solution] < max(weights.values())


def test_an_unknown_id_is_refused():
    with pytest.raises(CapicuaError, match="there is no puzzle 'nothing'"):
        load("nothing")


def test_they_load_from_a_zip_on_the_standard_library_alone(tmp_path):
    with ZipFile(archive := tmp_path / "engine.zip", "w") as zipped:
        for file in (*PACKAGE.rglob("*.py"), *FILES):
            zipped.write(file, file.relative_to(PACKAGE.parent))
    program = f"""
import sys
sys.path.insert(0, {str(archive)!r})
from capicua.puzzles import index, load
puzzle = load(index()[0].id)
print(len(index()), puzzle.is_solution(puzzle.solution))
"""
    done = subprocess.run([sys.executable, "-IS", "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{len(index())} True\n", "")
