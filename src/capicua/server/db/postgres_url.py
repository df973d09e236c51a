"""A PostgreSQL URL as a host hands it out, put in asyncpg's terms.

Such URLs are written for libpq or Prisma. asyncpg knows only some of their options, and sends the
others to the database as settings, which it refuses.
"""

import ssl
from typing import Any

from sqlalchemy import URL

from capicua.core.errors import quoted
from capicua.server.errors import SetupError

CONNECT_SECONDS = 5

# These only tune or label another client.
IGNORED = (
    "keepalives keepalives_idle keepalives_interval keepalives_count fallback_application_name "
    "load_balance_hosts sslcompression sslsni "
    "connection_limit pool_timeout socket_timeout statement_cache_size supa"
).split()


def connect_arguments(url: URL) -> dict[str, Any]:
    """For `asyncpg.connect`."""
    query = {name: values[-1] for name, values in url.normalized_query.items()}
    if query.pop("pgbouncer", "false") != "false":
        raise SetupError(
            "pgbouncer=true marks a pooler in transaction mode, which cannot LISTEN; "
            "use the host's direct or session URL"
        )
    if query.pop("gssencmode", "") == "require":
        raise SetupError("gssencmode=require is not supported; use sslmode=verify-full")
    if "schema" in query:
        query["search_path"] = query.pop("schema")
    arguments = {"timeout": _timeout(query.pop("connect_timeout", "0")), "ssl": _tls(query)}
    rest = url.set(query={name: value for name, value in query.items() if name not in IGNORED})
    return arguments | {"dsn": rest.render_as_string(hide_password=False)}


def _timeout(text: str) -> int:
    """To libpq 0 means for ever, which a server cannot wait."""
    if not (text.isdecimal() and len(text) < 10):
        raise SetupError(f"connect_timeout is a whole number of seconds, not {quoted(text)}")
    return int(text) or CONNECT_SECONDS


def _tls(query: dict[str, str]) -> ssl.SSLContext | None:
    """Takes its options out of `query`. With `None`, asyncpg goes by those that are left."""
    if query.pop("ssl", "false") != "false":
        query.setdefault("sslmode", "require")
    binding = query.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise SetupError(f"channel_binding is disable, prefer or require, not {quoted(binding)}")
    roots = query.get("sslrootcert")
    if binding != "require" and roots != "system":
        return None
    # asyncpg cannot bind a channel. Checking the certificate keeps out the same impostor.
    try:
        context = ssl.create_default_context(cafile=None if roots == "system" else roots)
        if "sslcert" in query:
            password = query.get("sslpassword", "")
            context.load_cert_chain(query["sslcert"], query.get("sslkey"), password)
    except OSError as error:
        raise SetupError(f"cannot read the database URL's certificates: {error.strerror}") from None
    return context
