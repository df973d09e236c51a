"""Programs that some tests need. A user may lack them; CI may not."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(what):
    """Skip the test for a user, and fail it under CI."""
    message = f"{what} is not installed"
    if os.environ.get("CI"):
        pytest.fail(f"{message}, and CI must run every test")
    pytest.skip(message)


def require(what, *commands):
    """The path of the first of `commands` on PATH."""
    return next(filter(None, map(shutil.which, commands)), None) or missing(what)


def require_node_package(name):
    """The folder of a package from package.json."""
    folder = ROOT / "node_modules" / name
    return folder if folder.is_dir() else missing(f"Node (for {name})")
