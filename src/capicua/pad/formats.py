"""A sheet names the oldest format that holds it, so that an older release opens all that it can.

Such a release may still be the app that a browser has stored.
"""

from capicua.core.first_options import every_release_plays
from capicua.core.rules import Rules
from capicua.pad.entries import Entry, entry_values

FORMAT = 2

_FIELDS_2 = {"finish", "lone", "won", "tied"}


def rules_format(rules: Rules) -> int:
    return 1 if every_release_plays(rules) else 2


def entry_format(entry: Entry) -> int:
    values = entry_values(entry)
    return 2 if values["do"] == "lightest" or values.keys() & _FIELDS_2 else 1
