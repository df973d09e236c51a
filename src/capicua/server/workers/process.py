"""What runs inside a worker process.

A worker imports this module, so it must import nothing of the web server: that would add some
60 MB to each worker.
"""

import multiprocessing
import os
import signal
import threading
from importlib import import_module

from capicua.bots.opponents import bot_for
from capicua.core.round import Round
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.advice import Option, advise, tile_holders


def start() -> None:
    # Ctrl+C reaches the whole process group, and it is for the server to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Leave no worker behind when the server is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def load_search() -> bool:
    """Whether any of it had to be compiled, rather than read from the cache."""
    with import_module("numba.core.event").install_recorder("numba:compile") as compiles:
        import_module("capicua.search.estimates")
    return bool(compiles.buffer)


def choose(level: str, view: View) -> str:
    # With no seed the bot draws its own, independent of the deal's secret.
    return str(bot_for(level).choose(view))


def hint(view: View) -> tuple[tuple[Option, ...], dict[Tile, tuple[float, ...]]]:
    return advise(view) if view.legal_actions() else (), tile_holders(view)


def exact_values(round_: Round, limit: int) -> dict[str, int] | None:
    """`None` if that many positions are not enough."""
    values = import_module("capicua.search.exact").solve_each(round_, limit)
    return None if values is None else {str(action): value for action, value in values.items()}
