"""The shipped puzzles, with the progress that is on the device."""

from capicua.server.local.engine.call import Handler

HANDLERS: dict[str, Handler] = {}
