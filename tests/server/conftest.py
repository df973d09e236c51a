import random
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher, profiles

from capicua.server.accounts import service as accounts
from capicua.table import deals
from tests.support.clients import open_site
from tests.support.servers import postgres
from tests.support.site import site as pages


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """For a server in this process."""
    dice = random.Random(1)
    monkeypatch.setattr(
        deals, "secrets", SimpleNamespace(token_hex=lambda n: dice.randbytes(n).hex())
    )


@pytest.fixture(scope="session")
def cluster():
    with postgres() as running:
        yield running


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/capicua.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def db_url(request, sqlite_url):
    """An empty database, on each engine in turn."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
async def site(request, db_url):
    """A server on each engine in turn."""
    if db_url.startswith("postgresql"):
        await request.getfixturevalue("cluster").copy_empty_tables(db_url)
    async with open_site(db_url) as opened:
        yield opened


@pytest.fixture
async def lite(sqlite_url):
    """A server on SQLite alone, for what has nothing to do with the engine."""
    async with open_site(sqlite_url) as opened:
        yield opened


@pytest.fixture
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(accounts, "HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with pages(tmp_path_factory.mktemp("site")) as client:
        yield client


@pytest.fixture
def reader(shared_site):
    """A first-time visitor to the pages."""
    shared_site.cookies.clear()
    return shared_site
