import pytest

from tests.support.browser import visitor


@pytest.fixture(scope="module")
def studio(browser, server):
    """One page for a whole module, to draw and to play things on."""
    with visitor(browser, {"width": 900, "height": 700}, base_url=server.url) as page:
        page.goto("/learn/glossary")
        page.evaluate("document.body.replaceChildren()")
        yield page
