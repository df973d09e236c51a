from contextlib import ExitStack

import pytest

from tests.support.browser import DESKTOP, chromium, visitor


# Not for the whole session: while Playwright runs, its event loop stops other tests starting one.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.support.servers import serve

    with serve(tmp_path_factory.mktemp("server"), rate_limits="off") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Open a page as a new visitor; takes a viewport and the options of a browser context."""
    with ExitStack() as stack:
        yield lambda viewport=DESKTOP, **options: stack.enter_context(
            visitor(browser, viewport, base_url=server.url, **options)
        )


@pytest.fixture
def page(visit):
    return visit()
