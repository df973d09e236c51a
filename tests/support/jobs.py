"""Jobs for real worker processes. A worker imports this module, so it imports little."""

import os
import signal
import sys
import time
from pathlib import Path


def count(path):
    """How many times that path has now been counted."""
    with Path(path).open("a") as file:
        file.write(".")
        return file.tell()


def die(path, times):
    """Kill the first workers that run this. A later one gives its process id."""
    if count(path) <= times:
        os.kill(os.getpid(), signal.SIGTERM)
    return os.getpid()


def hang_once(path):
    if count(path) == 1:
        time.sleep(600)
    return os.getpid()


def load(path=None, deaths=0, compiles=0, failures=0):
    """In place of `load_search`. Each number is of the first loads, which end that way."""
    loads = count(path) if path else 1
    if loads <= deaths:
        os.kill(os.getpid(), signal.SIGTERM)
    if loads <= failures:
        raise ImportError("a broken installation")
    return loads <= compiles


def modules():
    return set(sys.modules)
