"""Links that work on a friend's device, and their QR codes."""

from io import BytesIO

import segno
from starlette.requests import HTTPConnection

from capicua.server.http.dependencies import services_of
from capicua.server.http.network import EVERYWHERE, home_addresses, is_loopback, url_of


def shareable_url(connection: HTTPConnection, path: str) -> str:
    """The host may be browsing at 127.0.0.1, which on a friend's phone is the phone."""
    settings, url = services_of(connection).context.settings, connection.url
    if not settings.public_url and is_loopback(url.hostname or "") and settings.host in EVERYWHERE:
        for address in home_addresses():
            return url_of(address, url.port or 80) + path
    return public_url(connection, path)


def public_url(connection: HTTPConnection, path: str) -> str:
    url, given = connection.url, services_of(connection).context.settings.public_url
    origin = given or f"{'https' if url.is_secure else 'http'}://{url.netloc[:255]}"
    return origin.rstrip("/") + path


def qr_svg(url: str) -> bytes:
    """Dark on white with its quiet zone, whatever the page's theme; it scales to fit."""
    image = BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    return image.getvalue()
