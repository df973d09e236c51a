"""A day's match. The deal and the computer's choices follow from the date, so it is never rated."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import count
from random import Random
from statistics import fmean

from capicua.bots import bot
from capicua.core.errors import CapicuaError, quoted
from capicua.core.match import Match
from capicua.core.rules import Rules
from capicua.core.variants import rules
from capicua.daily.streak import has_begun
from capicua.progress.entries import DailyTry
from capicua.table.codes import new_code
from capicua.table.local_match import Header, LocalMatch

# From Monday.
GAMES = ("block", "draw", "all-fives", "partnership", "draw", "mexican-train", "partnership")
# Not the network: its weights may be trained again, and a day's results must stay comparable.
LEVEL = "hard"
SEAT = 0
YEARS = range(2000, 3000)
# A deal is dealt again unless, played at random this often, it is both won and lost, and gives
# the player this many choices on average.
TRIALS, LEAST_CHOICES = 6, 3


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise CapicuaError("{text} is not a date such as 2027-01-31", text=quoted(text)) from None
    if day.year not in YEARS:
        raise CapicuaError("there is no daily deal for {day}", day=str(day))
    return day


def read_released_day(text: str, now: float) -> date:
    day = read_day(text)
    if not has_begun(day, now):
        raise CapicuaError("the deal of {day} is not out yet", day=str(day))
    return day


def rules_of(day: date) -> Rules:
    return rules(GAMES[day.weekday()], target=None, rounds=1, finish="round")


def start(day: date, name: str, now: int) -> LocalMatch:
    return _dealt(day, _seed(day), name, now)


def result(match: LocalMatch) -> DailyTry:
    """Of a match that is over."""
    table, day = match.table, match.header.daily
    assert table.match
    moves = table.match.round.moves
    return DailyTry(
        key=day,
        at=int(table.changed_at),
        margin=None if table.seats[SEAT].forfeited else _margin(table.match),
        computer=computers_margin(read_day(day)),
        actions=tuple(str(move.action) for move in moves if move.seat == SEAT),
    )


@lru_cache(maxsize=8)
def computers_margin(day: date) -> int:
    """What the computer makes from the player's seat, against the same opponent."""
    stand_in, match = bot(LEVEL, f"stand-in {day}"), _until_turn(start(day, "", 0))
    while match.table.turn is not None:
        assert match.table.match
        action = stand_in.choose(match.table.match.view(SEAT))
        match = _until_turn(match.act(SEAT, str(action), 0))
    assert match.table.match
    return _margin(match.table.match)


def margin_after(day: date, actions: Iterable[str]) -> int | None:
    """What the player's actions come to, or `None` unless they are a whole legal round."""
    match = _until_turn(start(day, "", 0))
    try:
        for action in actions:
            match = _until_turn(match.act(SEAT, action, 0))
    except CapicuaError:
        return None
    assert match.table.match
    return _margin(match.table.match) if match.table.ending else None


@lru_cache(maxsize=8)
def _seed(day: date) -> str:
    """It does not depend on the levels, which a later version may change."""
    seeds = (f"daily {day} {number}" for number in count())
    return next(seed for seed in seeds if _is_open(_dealt(day, seed, "", 0), Random(seed)))


def _dealt(day: date, seed: str, name: str, now: int) -> LocalMatch:
    played = rules_of(day)
    names = [name, *[None] * (played.players - 1)]
    header = Header(new_code(), played.as_dict(), names, seed, daily=day.isoformat())
    return LocalMatch.start(header, LEVEL, now)


def _is_open(dealt: LocalMatch, rng: Random) -> bool:
    """Whether the player's choices can decide it."""
    margins, choices = [], []
    for _trial in range(TRIALS):
        match, made = dealt.table.match, 0
        assert match
        while match.turn is not None:
            legal = sorted(map(str, match.round.legal_actions()))
            made += match.turn == SEAT and len(legal) > 1
            match = match.apply(legal[int(rng.random() * len(legal))])
        margins.append(_margin(match))
        choices.append(made)
    return min(margins) < 0 < max(margins) and fmean(choices) >= LEAST_CHOICES


def _until_turn(match: LocalMatch) -> LocalMatch:
    *_earlier, last = match.play_on(0)
    return last


def _margin(match: Match) -> int:
    """Every day's game has two sides."""
    own, rival = match.scores
    return rival - own if match.rules.lowest_wins else own - rival
