"""Whose `X-Forwarded-For` and `X-Forwarded-Proto` to believe."""

from functools import lru_cache
from ipaddress import ip_network

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from capicua.core.errors import quoted

ANY_PEER = "*"
# How an IPv6 socket, as that of `--host ::`, writes an IPv4 address.
MAPPED = "::ffff:"


def trusted_networks(setting: str) -> list[str]:
    """Uvicorn would take what it cannot read for a name, and never match it."""
    networks = []
    for entry in setting.replace(",", " ").replace(";", " ").lower().split():
        if entry == ANY_PEER:
            networks.append(entry)
        elif entry == "localhost":
            networks += ["127.0.0.1", "::1"]
        else:
            try:
                networks.append(str(ip_network(_unmapped(entry.strip("[]")), strict=False)))
            except ValueError:
                raise ValueError(f"{quoted(entry)} is not an IP address, a network or *") from None
    return networks


def _unmapped(host: str) -> str:
    return host.removeprefix(MAPPED) if "." in host else host


class Proxies:
    """Gives a request the address and the scheme that its player used."""

    def __init__(self, app: ASGIApp, setting: str) -> None:
        networks = trusted_networks(setting)

        # With uvicorn's own `*` the first address in the header counts, which the player wrote.
        @lru_cache(maxsize=256)
        def behind(peer: str) -> ASGIApp:
            trusted = [peer if network == ANY_PEER else network for network in networks]
            return ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type, return-value]

        self._behind = behind

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host, port = scope.get("client") or ("", 0)
        scope["client"] = (peer := _unmapped(host), port)
        await self._behind(peer)(scope, receive, send)
