"""Gets the kernel ready in the background. Importing this loads neither NumPy nor Numba."""

import atexit
import logging
import os
import subprocess
import sys
import threading
from functools import cache
from importlib import import_module

_log = logging.getLogger(__name__)
_ready = threading.Event()


@cache
def warm_up() -> threading.Thread:
    """Start, once, and return at once. Join the thread to wait."""
    thread = threading.Thread(target=_warm, name="kernel warm-up", daemon=True)
    thread.start()
    return thread


def is_ready() -> bool:
    """Whether `warm_up` has finished, so that a search will not wait for the compiler."""
    return _ready.is_set()


def _load() -> None:
    import_module("capicua.search.estimates")


def _warm() -> None:
    # The compiler holds the GIL for seconds on end, so another process fills the cache first.
    try:
        with subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, "--child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as compiler:
            atexit.register(compiler.kill)
            compiler.wait()
    except OSError:
        _log.warning("could not start a process to compile the engine; compiling it in this one")
    if not threading.main_thread().is_alive():
        return
    try:
        _load()
    except Exception:
        _log.exception("the compiled engine could not be loaded")
    else:
        _ready.set()


def _leave_with_parent() -> None:
    """The pipe closes however the parent ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    # Not on Windows, where a read that waits on a pipe can hold up the loading of libraries.
    if sys.platform != "win32" and "--child" in sys.argv:
        threading.Thread(target=_leave_with_parent, daemon=True).start()
        os.nice(5)
    _load()
