"""Runs of days on which the deal was played to its end, on the day itself."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from capicua.progress.history import Progress

ONE_DAY = timedelta(days=1)
# A day is the player's own, and clocks run from 12 hours behind UTC to 14 ahead.
BEHIND, AHEAD = 12 * 3600, 14 * 3600


class Streak(NamedTuple):
    current: int
    best: int


def utc_day(at: float) -> date:
    return datetime.fromtimestamp(at, UTC).date()


def has_begun(day: date, at: float) -> bool:
    """Anywhere on Earth."""
    return day <= utc_day(at + AHEAD)


def is_today_somewhere(day: date, at: float) -> bool:
    return has_begun(day, at) and day >= utc_day(at - BEHIND)


def days_on_time(progress: Progress) -> set[date]:
    tries = ((date.fromisoformat(each.key), each) for each in progress.days.values())
    return {
        day for day, each in tries if each.margin is not None and is_today_somewhere(day, each.at)
    }


def can_save_streak(progress: Progress, day: date, now: float) -> bool:
    """Whether that day's deal is untried, still counts, and would carry on a streak."""
    untried = str(day) not in progress.days
    return untried and is_today_somewhere(day, now) and day - ONE_DAY in days_on_time(progress)


def streak(progress: Progress, now: float) -> Streak:
    """It lasts until the day after its last is over everywhere."""
    runs: dict[date, int] = {}
    for day in sorted(days_on_time(progress)):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    alive = [day for day in runs if day + ONE_DAY >= utc_day(now - BEHIND)]
    return Streak(runs[alive[-1]] if alive else 0, max(runs.values(), default=0))
