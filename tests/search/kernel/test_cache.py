"""Loading the kernel: lazily, and never from a stale or damaged cache."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import capicua
from capicua.search.kernel.cache import LONGEST_NAME, imported_files

KERNEL = Path(capicua.__file__).parent / "search/kernel"

# `settle` is small, and uses constants from another file.
PROBE = """
from capicua.search.kernel.rules import settle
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
    for source in KERNEL.rglob("[!_]*.py"):
        imports = re.findall(r"^\s*(?:from|import) (?:capicua|\.)", source.read_text("utf-8"), re.M)
        assert [file.is_file() for file in imported_files(source)] == [True] * len(imports), source


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache folder as Linux does")
def test_a_package_that_cannot_be_written_to_is_cached_elsewhere_until_it_changes(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__", "server")
    shutil.copytree(Path(capicua.__file__).parent, tmp_path / "capicua", ignore=skipped)
    kernel = tmp_path / "capicua/search/kernel"
    # A file in the folder's place stops even root, whom permissions would not.
    (kernel / "rules/__pycache__").touch()
    env = dict(PYTHONPATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path / "cache"))
    hits, folder = run(PROBE, **env)
    assert hits == "0"
    assert folder.startswith(str(tmp_path / "cache"))
    assert run(PROBE, **env) == ["1", folder]
    with (kernel / "rules/game.py").open("a") as source:
        source.write("# A file that `settle` uses has changed.\n")
    assert run(PROBE, **env)[0] == "0"


def kernel_of_one(folder):
    """A probe of a function that compiles at once. It prints its answer and its cache hits."""
    (folder / "tiny.py").write_text(
        "from capicua.search.kernel.jit import entry\n"
        + "".join(f"@entry\ndef f{n}(x: int) -> int:\n    return x + {n}\n" for n in range(5))
    )
    return f"""
import sys; sys.path.insert(0, {str(folder)!r})
import tiny
for n in range(5):
    f = getattr(tiny, f"f{{n}}")
    print(f"{{f(10)}}/{{sum(f.stats.cache_hits.values())}}")
"""


def test_a_damaged_cache_is_rebuilt(tmp_path):
    def flipped(data):
        return data[:400] + bytes([data[400] ^ 1]) + data[401:]

    probe = kernel_of_one(tmp_path)
    assert run(probe) == ["10/0", "11/0", "12/0", "13/0", "14/0"]
    for pattern, damage in {
        "*f0*.nbi": lambda data: b"",
        "*f1*.nbi": lambda data: data[: len(data) // 2],
        "*f2*.nbc": lambda data: bytes(len(data)),
        "*f3*.nbc": flipped,
    }.items():
        (file,) = tmp_path.rglob(pattern)
        file.write_bytes(damage(file.read_bytes()))
    assert run(probe) == ["10/0", "11/0", "12/0", "13/0", "14/1"]
    assert run(probe) == ["10/1", "11/1", "12/1", "13/1", "14/1"]


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_full_disk_only_costs_the_cache(tmp_path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    probe = full + kernel_of_one(tmp_path)
    assert run(probe, PYTHONDONTWRITEBYTECODE="1") == ["10/0", "11/0", "12/0", "13/0", "14/0"]


def test_the_caches_paths_are_short():
    from capicua.search import estimates  # noqa: F401  (fills the cache)
    from capicua.search.kernel.cache import cache_folder

    folders = [cache_folder(source) for source in KERNEL.rglob("*.py")]
    files = [file.relative_to(folder.parent) for folder in folders for file in folder.rglob("*")]
    # Numba writes each under a longer name first.
    assert max(len(f"{file.name}.tmp.{'0' * 16}") for file in files) <= LONGEST_NAME
    assert max(len(str(file.parent)) for file in files) == 12


@pytest.mark.skipif(sys.platform != "linux", reason="knows Linux's longest path")
def test_a_folder_too_deep_for_the_caches_names_is_passed_over(tmp_path):
    deep = (str(tmp_path) + f"/{'d' * 99}" * 41)[:4050]
    probe = kernel_of_one(tmp_path)
    run(probe, NUMBA_CACHE_DIR=deep)
    assert len(list((tmp_path / "__pycache__").rglob("*.nbc"))) == 5
