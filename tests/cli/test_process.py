"""The command as a process: its streams, its language and Ctrl+C."""

import ctypes
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import typer

from capicua.cli import language
from capicua.cli.commands import check
from tests.support.commands import capicua
from tests.support.records import NOTED
from tests.support.servers import CAPICUA, wait_for

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's shell and signals")

# A process that was started in the background ignores Ctrl+C.
HEEDING = "import signal; signal.signal(2, signal.default_int_handler)\n"
# Does ACT as MODULE is about to be imported.
AT_IMPORT = """
import sys, time
def interrupt(): signal.raise_signal(signal.SIGINT)
class Named:
    def __set_name__(*_): interrupt()
class Dropped:
    def __del__(_): interrupt()
class Finder:
    def find_spec(name, *_):
        if name == "{module}":
            {act}
sys.meta_path.insert(0, Finder)
"""


@pytest.fixture
def record(tmp_path):
    file = tmp_path / "game.dom"
    file.write_text(NOTED.replace("North", "Łukasz"), encoding="utf-8")
    return file


def test_a_name_that_the_pipes_code_page_lacks_is_spelt_out(record):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [*CAPICUA, "check", record, "--lang", "es"]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert "\\u0141ukasz" in done.stdout


@posix
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("check game.dom >&-", 0, ""),
        ("check missing.dom 2>&-", 2, ""),
        ("check - <&-", 2, "capicua: "),
        ("play <&-", 0, ""),
        ("arena easy random --deals 4 --workers 2 <&- >&- 2>&-", 0, ""),
        ("check game.dom 1<game.dom", 2, "capicua: "),
    ],
)
def test_closed_streams(record, line, status, said):
    command = ["sh", "-c", f'"$@" {line}', "sh", *CAPICUA]
    done = subprocess.run(command, cwd=record.parent, capture_output=True, text=True)
    assert (done.returncode, done.stderr[:9], done.stderr.count("\n")) == (status, said, bool(said))
    assert "capicua:" not in done.stdout


@pytest.mark.parametrize(
    ("module", "act"),
    [
        ("capicua.core", "interrupt()"),
        ("typer", "type('Wrapped', (), dict(field=Named()))"),
        ("rich", "Dropped(); [time.sleep(0.01) for _ in range(3000)]"),
    ],
)
def test_ctrl_c_while_it_starts_is_quiet(module, act, record):
    code = HEEDING + AT_IMPORT.format(module=module, act=act) + CAPICUA[-1]
    done = subprocess.run([sys.executable, "-c", code, "check", record], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@posix
@pytest.mark.parametrize(
    ("line", "worker", "status"),
    [
        ("arena hard easy --deals 100000 --workers 2", "popen_loky", 130),
        ("serve --no-browser --port 0 --db sqlite:///capicua.db", "spawn_main", 0),
    ],
)
def test_ctrl_c_while_workers_start_is_quiet(line, worker, status, tmp_path):
    def starting():
        """A worker whose Python is up, and far from the end of its imports."""
        children = psutil.Process(process.pid).children()
        found = [child for child in children if worker in " ".join(child.cmdline())]
        return [child for child in found if sum(child.cpu_times()[:2]) >= 0.05]

    command = [sys.executable, "-c", HEEDING + CAPICUA[-1], *line.split()]
    pipes = dict(stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
        try:
            wait_for(starting, "a worker")
            os.killpg(process.pid, signal.SIGINT)
            # The pipe closes only when the workers have gone too.
            assert (process.communicate(timeout=90)[1], process.returncode) == ("", status)
        finally:
            process.kill()


def test_an_unexpected_end_of_file_is_not_taken_for_ctrl_c(record, monkeypatch):
    def truncated(*_):
        raise EOFError("Ran out of input")

    monkeypatch.setattr(check, "open_records", truncated)
    with pytest.raises(typer.Abort):
        capicua("check", record)


@pytest.mark.parametrize(
    ("display", "lang", "expected"), [(0x080A, "", "es"), (0x0415, "", "en"), (0x080A, "C", "en")]
)
def test_windows_gives_its_display_language(display, lang, expected, monkeypatch):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: display)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="win32"))
    for name, value in dict(LC_ALL="", LC_MESSAGES="", LANG=lang).items():
        monkeypatch.setenv(name, value)
    with language.in_language(None) as words:
        assert words.language == expected
