"""The databases that people have, and the URLs that they are given for them."""

import sqlite3
import ssl

import pytest
from sqlalchemy import func, make_url, select

from capicua.server.db.backup import restore
from capicua.server.db.migrate import open_database
from capicua.server.db.postgres_url import connect_arguments
from capicua.server.errors import SetupError

pytestmark = pytest.mark.anyio

URL = "postgresql://me:secret@127.0.0.1/x?"


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10&channel_binding=prefer&sslmode=prefer&gssencmode=disable",
        "keepalives=1&keepalives_idle=30&sslsni=1&application_name=club&connect_timeout=0",
        "connection_limit=5&pool_timeout=2&pgbouncer=false&supa=base-pooler.x&ssl=false",
        "options=-c%20statement_timeout%3D9000&target_session_attrs=read-write\n",
    ],
)
async def test_a_url_as_hosts_hand_it_out(cluster, options):
    url = cluster.new_database().replace("postgresql:", "postgres:")
    async with open_database(f"{url.replace('search_path', 'schema')}&{options}") as db:
        assert await db.row(select(func.current_schema())) == (url.rpartition("=")[2],)


@pytest.mark.parametrize("option", ["channel_binding=require", "sslrootcert=system"])
async def test_a_url_that_asks_for_the_true_server_gets_its_certificate_checked(cluster, option):
    arguments = connect_arguments(make_url(f"{URL}sslmode=require&connect_timeout=9&{option}"))
    context = arguments["ssl"]
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
    assert arguments["timeout"] == 9
    with pytest.raises(SetupError, match="rejected SSL"):
        async with open_database(f"{cluster.new_database()}&{option}"):
            pass


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("pgbouncer=true", "direct or session URL"),
        ("connect_timeout=soon", "whole number of seconds"),
        ("channel_binding=yes", "disable, prefer or require"),
        ("gssencmode=require", "not supported"),
        ("channel_binding=require&sslrootcert=nowhere.pem", "certificates: No such file"),
    ],
)
def test_an_option_that_cannot_be_kept_is_refused(option, words):
    with pytest.raises(SetupError, match=words):
        connect_arguments(make_url(URL + option))


async def test_an_old_sqlite_is_named(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    words = r"SQLite 3\.34\.1, and Capicúa needs 3\.35"
    with pytest.raises(SetupError, match=words):
        async with open_database(sqlite_url):
            pass
    with pytest.raises(SetupError, match=words):
        await restore(tmp_path / "saved.db", sqlite_url)
    assert list(tmp_path.iterdir()) == []
