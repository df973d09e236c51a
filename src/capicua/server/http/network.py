"""The listening socket, and the addresses at which people can reach it."""

import errno
import os
import socket
from ipaddress import ip_address

import psutil

from capicua.core.errors import quoted
from capicua.server.errors import SetupError

EVERYWHERE = ("0.0.0.0", "::")
# Interfaces that lead only to containers and virtual machines.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise SetupError(f"port {port} is already in use; choose another with --port") from None
        reason = os.strerror(number) if number > 0 else "no such address"
        raise SetupError(f"cannot listen on {quoted(host)}, port {port}: {reason}") from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_addresses() -> list[str]:
    """This machine's addresses on its own networks, the likeliest for a home router first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and not name.startswith(VIRTUAL) and entry.family == socket.AF_INET
    ]
    usable = [a for a in found if not is_loopback(a) and not ip_address(a).is_link_local]
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
