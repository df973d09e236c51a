"""What a local match adds to the progress on the device."""

from capicua.daily import deal
from capicua.progress.entries import Entry
from capicua.progress.matches import match_result
from capicua.table.local_match import LocalMatch


def entries_of(match: LocalMatch) -> tuple[Entry, ...]:
    """None until it is over."""
    if match.header.daily:
        return (deal.result(match),) if match.table.ending else ()
    found = match_result(match.table, searches=False)
    return (found[1],) if found else ()
