"""Play or test Capicúa from a checkout. It needs only Python 3.11+, and sets up the rest.

python3 dev.py play [flags of `capicua serve`]
python3 dev.py test [--quick] [arguments of pytest]
python3 dev.py lint
python3 dev.py setup    (only installs; test and lint do that by themselves)
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

# Before anything that an older Python could not run. All of the file must parse on 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Capicúa needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMPILE = """
import importlib, pkgutil
import capicua.search
if capicua.search.available():
    from capicua.search import kernel
    for module in pkgutil.walk_packages(kernel.__path__, kernel.__name__ + "."):
        importlib.import_module(module.name)
"""
# One more than the cores, as some tests only wait for a clock.
WORKERS = str((os.cpu_count() or 1) + 1)
# Kept in the order of collection, the slow browser tests start early and share one Chromium.
PARALLEL = ["-q", "-n", WORKERS, "--dist", "loadfile", "--no-loadscope-reorder"]
# Under a minute on two cores: these need no browser, no PostgreSQL and no compiled search.
QUICK = [
    "tests/core",
    "tests/table",
    "tests/i18n",
    "tests/notation/test_reader.py",
    "tests/server/test_surface.py",
    "tests/js",
    "--ignore=tests/js/board",
]


def run(*command: str | Path) -> int:
    with subprocess.Popen(command, cwd=ROOT) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                # The child got the same Ctrl-C, and is left to finish in its own way.
                continue


def once(step: str, inputs: tuple[str, ...], *command: str | Path) -> None:
    """Run a set-up step, unless it has already succeeded on the same input files."""
    stamp = VENV / f"{step}.done"
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing the {step} packages. This happens once.", flush=True)
    if run(*command):
        sys.exit(f"Could not install the {step} packages; the cause is above.")
    stamp.write_text(digest)


def install(step: str, *what: str) -> None:
    if not (VENV / "pyvenv.cfg").exists() or not PYTHON.with_stem("pip").exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("This Python cannot make a virtual environment: install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    once(step, ("pyproject.toml", "constraints.txt"), *pip, "-c", "constraints.txt", *what)


def install_checks() -> None:
    # Containers often set this, and then each of the checks' many processes compiles what it uses.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The checks import a small part of these packages, which is compiled as it is used.
    install("test", "--no-compile", "--editable", ".[postgres,cluster,dev]")
    npm = shutil.which("npm")
    if npm:
        if not (ROOT / "node_modules").exists():
            (VENV / "Node.done").unlink(missing_ok=True)
        once("Node", ("package-lock.json",), npm, "ci", "--silent", "--no-audit", "--no-fund")


def play(flags: list[str]) -> int:
    install("game", "--editable", ".")
    return run(PYTHON.with_stem("capicua"), "serve", *flags)


def test(arguments: list[str]) -> int:
    install_checks()
    if "--quick" in arguments:
        others = [each for each in arguments if each != "--quick"]
        return run(PYTHON, "-m", "pytest", *PARALLEL, *QUICK, *others)
    # Fill Numba's cache once, or every test process would compile the kernel for itself.
    run(PYTHON, "-c", COMPILE)
    return run(PYTHON, "-m", "pytest", *(arguments or PARALLEL))


def lint(_: list[str]) -> int:
    install_checks()
    checks: list[tuple[str | Path, ...]] = [
        (PYTHON, "-m", "ruff", "check"),
        (PYTHON, "-m", "ruff", "format", "--check"),
        (PYTHON, "-m", "mypy"),
        (PYTHON.with_stem("lint-imports"),),
    ]
    npx = shutil.which("npx")
    if npx:
        checks += [(npx, "--no", "tsc"), (npx, "--no", "--", "biome", "ci", "--error-on-warnings")]
    elif os.environ.get("CI"):
        sys.exit("Node is not installed, and CI must check the browser code.")
    else:
        print("Node is not installed: the browser code was not checked.")
    return max(run(*check) for check in checks)


def setup(_: list[str]) -> int:
    install_checks()
    return 0


COMMANDS = {command.__name__: command for command in (play, test, lint, setup)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    try:
        sys.exit(COMMANDS[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
