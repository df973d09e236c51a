"""The pages that show a player's progress. Each is rendered ahead as a newcomer would see it."""

from capicua.core.errors import CapicuaError, quoted
from capicua.server.daily import page_values as daily
from capicua.server.local.engine.call import Call, Reply
from capicua.server.local.engine.forms import fields_of
from capicua.server.opponents import page_values as opponents
from capicua.server.progress import page_values as progress
from capicua.server.progress.visit import PageValues, Visit

PAGES: dict[str, tuple[str, PageValues]] = {
    "/practice": ("progress/practice.html", progress.practice),
    "/progress": ("progress/page.html", progress.progress),
    "/daily": ("daily/page.html", daily.values),
    "/opponents": ("opponents/page.html", opponents.values),
}


def show(call: Call) -> Reply:
    """The page at `path`, for the `progress` on the device."""
    path = call.values.get("path", "")
    if path not in PAGES:
        raise CapicuaError("there is no page at {path}", path=quoted(path))
    template, values = PAGES[path]
    world = call.values.get("world", "")
    visit = Visit(call.words, call.progress, fields_of(call), world, call.now)
    return Reply(call.render(template, path, player=None, **values(visit)))
