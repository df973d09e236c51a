import pytest

from tests.support.site import site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with site(tmp_path_factory.mktemp("site")) as client:
        yield client


@pytest.fixture
def reader(shared_site):
    """A first-time visitor."""
    shared_site.cookies.clear()
    return shared_site
