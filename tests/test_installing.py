"""What an installation brings, and where it can be made."""

import ast
import runpy
import sys
import tomllib
from email import message_from_bytes
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging import tags
from packaging.markers import default_environment
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.programs import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# The only files that may import what an extra brings.
EXTRAS = {"postgres": "server/db/engines.py", "cluster": "arena/workers.py", "rl": "envs/"}
NUMBA = {"numba", "llvmlite"}
# Each system, and whether Numba has wheels for it.
SYSTEMS = {
    ("linux", "x86_64"): True,
    ("linux", "aarch64"): True,
    ("linux", "armv7l"): False,
    ("darwin", "arm64"): True,
    ("darwin", "x86_64"): False,
    ("win32", "AMD64"): True,
    ("freebsd14", "amd64"): False,
}


def names(lines):
    """`dask[distributed]` brings both."""
    needs = list(map(Requirement, lines))
    return {canonicalize_name(name) for need in needs for name in (need.name, *need.extras)}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def on(system, lines, python="3.13"):
    here = dict(sys_platform=system[0], platform_machine=system[1], python_version=python)
    needs = map(Requirement, lines)
    return [n for n in needs if not n.marker or n.marker.evaluate(default_environment() | here)]


def test_every_import_is_declared():
    providers, package, undeclared = packages_distributions(), ROOT / "src/capicua", []
    for path in package.rglob("*.py"):
        file = path.relative_to(package).as_posix()
        declared = names(PROJECT["dependencies"])
        for extra, place in EXTRAS.items():
            if file.startswith(place):
                declared |= names(PROJECT["optional-dependencies"][extra])
        for module in set(imported(path)) - {"capicua", *sys.stdlib_module_names}:
            if not names(providers.get(module, [module])) & declared:
                undeclared.append((file, module))
    assert undeclared == []


@pytest.mark.parametrize("system", SYSTEMS, ids="-".join)
@pytest.mark.parametrize("python", ["3.11", "3.15"])
def test_each_system_gets_one_pin_that_fits_and_numba_only_if_it_can(system, python):
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = on(system, [line for line in lines if not line.startswith("#")], python)
    needs = on(system, PROJECT["dependencies"], python)
    assert NUMBA & {need.name for need in needs} == (NUMBA if SYSTEMS[system] else set())
    for need in needs:
        (pin,) = (pin for pin in pins if names([pin.name]) == names([need.name]))
        assert next(iter(pin.specifier)).version in need.specifier


@pytest.mark.parametrize(("libc", "numba"), [("manylinux_2_28", True), ("musllinux_1_2", False)])
def test_an_installation_on_musl_asks_for_no_numba(libc, numba, tmp_path, monkeypatch):
    monkeypatch.setattr(tags, "platform_tags", lambda: [f"{libc}_x86_64", "linux_x86_64"])
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        (metadata,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        needs = names(message_from_bytes(archive.read(metadata)).get_all("Requires-Dist"))
    assert names(PROJECT["dependencies"]) - needs == (set() if numba else NUMBA)


def test_an_old_python_is_told_so_before_it_meets_anything_new(monkeypatch):
    _, *statements = ast.parse((ROOT / "dev.py").read_text("utf-8"), feature_version=(3, 6)).body
    first = next(s for s in statements if not isinstance(s, ast.Import | ast.ImportFrom))
    assert "version_info" in ast.unparse(first)
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        runpy.run_path(str(ROOT / "dev.py"))
