"""What the daily page shows. It also runs in the browser."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from capicua.daily import deal
from capicua.daily.share import share_text, verdict
from capicua.daily.streak import ONE_DAY, can_save_streak, days_on_time, streak, utc_day
from capicua.progress.entries import daily_puzzle_key
from capicua.server.progress.visit import Visit

DAYS_SHOWN = 7
MOST_BARS = 9


class Bar(NamedTuple):
    """The first tries whose margins run from `low` to `high`, the player's among them."""

    low: int
    high: int
    tries: int
    own: bool


class Field(NamedTuple):
    """How many others did worse than the player, as well, and better."""

    below: int
    level: int
    above: int
    bars: list[Bar]


def asked_day(visit: Visit) -> date:
    """Without one in the address it is today in UTC, which js/daily/day.js corrects."""
    assert visit.now
    text = visit.query.get("day")
    return deal.read_released_day(text, visit.now) if text else utc_day(visit.now)


def values(visit: Visit, others: Mapping[int, int] | None = None) -> dict[str, object]:
    """`others` says how many people made each margin."""
    if visit.now is None:
        return {"day": None}
    day, progress, _ = asked_day(visit), visit.progress, visit.words
    played, run = progress.days.get(str(day)), streak(progress, visit.now)
    on_time = days_on_time(progress)
    week = [day - back * ONE_DAY for back in reversed(range(DAYS_SHOWN))]
    margin = played.margin if played else None
    return {
        "day": day,
        "rules": deal.rules_of(day),
        "level": deal.LEVEL,
        "played": played,
        "verdict": played and verdict(_, played),
        "share": played and share_text(_, progress, day, run.current if day in on_time else 0),
        "field": field(margin, others) if others and margin is not None else None,
        "puzzle": progress.puzzles.get(daily_puzzle_key(str(day))),
        "streak": run,
        "missed": day - ONE_DAY if can_save_streak(progress, day - ONE_DAY, visit.now) else None,
        "week": [(each, each in on_time) for each in week],
    }


def field(margin: int, others: Mapping[int, int]) -> Field:
    everyone = {**others, margin: others.get(margin, 0) + 1}
    low, high = min(everyone), max(everyone)
    width = (high - low) // MOST_BARS + 1
    bars = []
    for first in range(low, high + 1, width):
        margins = range(first, first + width)
        tries = sum(count for made, count in everyone.items() if made in margins)
        bars.append(Bar(first, min(margins[-1], high), tries, margin in margins))
    below = sum(count for made, count in others.items() if made < margin)
    above = sum(count for made, count in others.items() if made > margin)
    return Field(below, others.get(margin, 0), above, bars)
