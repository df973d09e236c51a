"""The `capicua` command: its streams, Ctrl+C and its exit status.

Everything else is imported inside `main`, so that Ctrl+C is quiet from the start.
"""

import io
import os
import sys
from _thread import interrupt_main
from collections.abc import Sequence
from contextlib import suppress
from threading import Timer
from typing import NoReturn

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Bad input gives one line on standard error, and exit status 2."""
    usual, sys.unraisablehook = sys.unraisablehook, _interrupt_again
    try:
        _open_streams()
        status = _run(arguments)
    except BaseException as error:
        if not _interrupted(error):
            raise
        status = INTERRUPTED
    finally:
        sys.unraisablehook = usual
        _flush_streams()
    sys.exit(status)


def _run(arguments: Sequence[str] | None) -> int:
    from capicua.cli.app import run
    from capicua.core.errors import CapicuaError

    try:
        return run(arguments)
    except CapicuaError as error:
        with suppress(OSError):
            print("capicua:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2


def _open_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # It takes the closed stream's number, where worker processes will look for it.
            null = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(null, True)
            setattr(sys, name, os.fdopen(null, mode, encoding="utf-8"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has a code page, which lacks the letters of many names.
        sys.stdout.reconfigure(errors="backslashreplace")


def _flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python would try once more on the way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _interrupted(error: BaseException | None) -> bool:
    """An import that is cut short may raise an error of its own instead."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def _interrupt_again(ignored: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops a Ctrl+C that lands in a callback, as of an import or of LLVM."""
    if isinstance(ignored.exc_value, KeyboardInterrupt):
        Timer(0.01, interrupt_main).start()
    else:
        sys.__unraisablehook__(ignored)
