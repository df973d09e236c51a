"""Runs each `*.test.js` in Node's own test runner."""

from pathlib import Path

import pytest

from tests.support.node import node

FILES = sorted(Path(__file__).parent.rglob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    assert "\nok 1 " in node("--test", path)
