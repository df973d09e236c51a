"""Loading the kernel: lazily, and never from a stale cache."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import capicua

# `settle` is small, and uses constants from another file.
PROBE = """
from capicua.search.kernel import settle
print(sum(settle.settle.stats.cache_hits.values()), settle.settle.stats.cache_path)
"""


def run(code, **environment):
    env = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"} | environment
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_lower_levels_load_neither_numpy_nor_numba():
    code = """
import sys, capicua, capicua.bots, capicua.search
round_ = capicua.Round.deal(capicua.rules("muggins"), 1)
capicua.bots.bot("hard").explain(round_.view(round_.turn))
print("numpy" in sys.modules, "numba" in sys.modules)
"""
    assert run(code) == ["False", "False"]


def test_the_kernel_imports_only_what_its_fingerprint_follows():
    for source in (Path(capicua.__file__).parent / "search/kernel").glob("*.py"):
        for line in source.read_text("utf-8").splitlines():
            if re.match(r"\s*(from|import) (capicua|\.)", line):
                assert re.match(r"from capicua\.search\.kernel\.\w+ import", line), source


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache folder as Linux does")
def test_a_package_that_cannot_be_written_to_is_cached_elsewhere_until_it_changes(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__", "server")
    shutil.copytree(Path(capicua.__file__).parent, tmp_path / "capicua", ignore=skipped)
    kernel = tmp_path / "capicua/search/kernel"
    # A file in the folder's place stops even root, whom permissions would not.
    (kernel / "__pycache__").touch()
    env = dict(PYTHONPATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path / "cache"))
    hits, folder = run(PROBE, **env)
    assert hits == "0"
    assert folder.startswith(str(tmp_path / "cache"))
    assert run(PROBE, **env) == ["1", folder]
    with (kernel / "game.py").open("a") as source:
        source.write("# A file that `settle` uses has changed.\n")
    assert run(PROBE, **env)[0] == "0"
