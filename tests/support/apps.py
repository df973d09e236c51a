"""Shortcuts for a server in this process. One in a process of its own takes none of them."""

from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from sqlalchemy import create_engine

from capicua.server.app import create_app
from capicua.server.db.migrate import _upgrade
from capicua.server.settings import Settings

_idle_apps = []


@contextmanager
def spare_app(lifespan=lambda _: nullcontext()):
    """An app with no services. Preparing its routes takes longer than most tests take to run."""
    app = _idle_apps.pop() if _idle_apps else create_app(Settings())
    app.router.lifespan_context = lifespan
    try:
        yield app
    finally:
        _idle_apps.append(app)


def copy_empty_tables(url):
    """Spares a new SQLite file the migrations. Any other database is left as it is."""
    if str(url).startswith("sqlite:///"):
        file = Path(url.removeprefix("sqlite:///"))
        if not file.exists():
            file.write_bytes(_empty_tables())


@cache
def _empty_tables():
    engine = create_engine("sqlite://")
    try:
        with engine.connect() as connection:
            _upgrade(connection, "head")
            connection.commit()
            return connection.connection.driver_connection.serialize()
    finally:
        engine.dispose()
