"""What the page of the ladders shows. It also runs in the browser."""

from capicua.server.progress.visit import Visit


def values(visit: Visit) -> dict[str, object]:
    return {}
