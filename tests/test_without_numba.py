"""As on an Intel Mac or Alpine Linux: in an environment that has everything else."""

import os
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.records import NOTED
from tests.support.servers import CAPICUA

pytestmark = pytest.mark.skipif(os.name == "nt", reason="makes symbolic links")

LIBRARY = """
import capicua.server.run
from capicua import CapicuaError, Round, bots, review, rules, search
from capicua.notation import read_record

round_ = Round.deal(rules("draw"), 1)
view = round_.view(round_.turn)
assert not search.available()
for level in ("random", "greedy", "easy", "medium", "hard", "network"):
    assert bots.bot(level).explain(view)
for call in (
    lambda: bots.bot("expert"),
    lambda: bots.bot("master"),
    lambda: search.solve(round_),
    lambda: search.simulate(round_.rules, 1),
    lambda: search.tile_chances(view),
    lambda: review.advise(view),
    lambda: review.review(read_record(open("noted.dom").read())),
):
    try:
        call()
    except CapicuaError as error:
        print(error)
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("without-numba")
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for installed in Path(sysconfig.get_path("purelib")).iterdir():
        if not installed.name.startswith(("numba", "llvmlite")):
            (packages / installed.name).symlink_to(installed)
    (folder / "noted.dom").write_text(NOTED.removesuffix("North: 2-0\n"))

    def run(*arguments, typed=""):
        command = [folder / "bin/python", *arguments]
        options = dict(input=typed, capture_output=True, encoding="utf-8", cwd=folder)
        return subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8"}, **options)

    return run


@pytest.fixture
def capicua(python):
    return lambda line, typed="": python(*CAPICUA[1:], *line.split(), typed=typed)


def test_the_library_plays_and_each_way_into_the_search_says_what_is_missing(python):
    done = python("-c", LIBRARY)
    assert (done.stderr, done.stdout.count("need Numba")) == ("", 7)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("advise noted.dom", "need Numba"),
        ("review noted.dom --lang es", "necesitan Numba"),
        ("arena expert easy", "need Numba"),
    ],
)
def test_a_command_that_searches_says_so_in_one_line(capicua, line, words):
    done = capicua(line)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr


def test_the_other_commands_work_and_the_network_plays_and_hints(capicua):
    assert "unfinished" in capicua("check noted.dom").stdout
    assert "8 rounds" in capicua("arena network easy --deals 4 --workers 1").stdout
    game = capicua("play --level master --seed 1", "hint\nhelp\nquit\n")
    assert game.returncode == 0
    assert "so Advanced plays instead" in game.stdout
    assert "Advanced bot" in game.stdout
    assert game.stdout.index("Hint: ") < game.stdout.index("save the game and leave")
