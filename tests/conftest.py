import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import settings

# By default, collecting garbage takes a twelfth of the tests' time.
gc.set_threshold(50_000, 20, 20)

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")

# Some systems cannot install these. A test that fails for want of one is skipped, but not in CI.
OPTIONAL = {
    "numba": ("need Numba", "No module named 'numba'"),
    "pettingzoo": ("need PettingZoo", "No module named 'pettingzoo'"),
}
ABSENT = [name for name in OPTIONAL if not (find_spec(name) or os.environ.get("CI"))]


def _skipped_if_absent(report):
    for name in ABSENT:
        if report.failed and any(words in report.longreprtext for words in OPTIONAL[name]):
            report.outcome = "skipped"
            report.longrepr = (report.fspath, 0, f"{name} is not installed")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skipped_if_absent((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skipped_if_absent((yield))
