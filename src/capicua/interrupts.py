"""A terminal sends Ctrl+C to worker processes too, but it is for their parent to stop them."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def children_ignore_interrupts() -> Iterator[None]:
    """For processes started in the block, which would print a traceback if interrupted before
    they could set a handler. They inherit the mask. This process still gets its own Ctrl+C."""
    if sys.platform == "win32":
        yield
        return
    # Left to start with the first child, this would clear the mask.
    resource_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
