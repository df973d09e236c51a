"""Entries of progress, and the daily deal as a page plays it."""

import itertools
from datetime import UTC, datetime

from capicua.progress.entries import DailyTry, MatchResult, PuzzleTry, read_entries, write_entries
from tests.support.local import Device

_numbers = itertools.count(1)


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())


def puzzle(solved=True, *themes, **more):
    n = next(_numbers)
    return PuzzleTry(**dict(key=f"p{n}", at=n, solved=solved, themes=themes, rating=1200) | more)


def match(level="easy", outcome="win", **more):
    n = next(_numbers)
    return MatchResult(**dict(key=f"M{n}", at=n, game="draw", level=level, outcome=outcome) | more)


def daily(day, when=None, **more):
    played = at(when or f"{day} 12:00")
    return DailyTry(**dict(key=day, at=played, margin=5, computer=3, actions=()) | more)


def played_daily(day, choice=0):
    """The entry that a device makes, taking that one of the legal actions at each turn."""
    device = Device(now=at(f"{day} 12:00"))
    table = device.start(f"daily={day}")[-1]
    while table["status"] != "finished":
        table = device.act(table, choice)[-1]
    [entry] = read_entries(device.progress)
    return entry


async def send(player, *entries):
    await player.ok("POST", "/progress", lines=write_entries(entries).splitlines())


async def stored(player):
    return read_entries((await player.ok("GET", "/progress"))["text"] or "")
