"""One deal, played once from each side."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from hashlib import sha256
from threading import Lock
from typing import NamedTuple

import numpy as np

from capicua.arena.entrants import BotError, Entrant, describe_error, named_apart
from capicua.bots import Bot
from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, quoted
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.notation import write_record

# Dask's workers run several games in one process, which has one stdout and one `random`.
_PROCESS_LOCK = Lock()


class Game(NamedTuple):
    """One round or match, as the first bot saw it."""

    points: int
    against: float
    """The other side's points, or the mean of the others'."""
    share: float
    """Its part of the win. A game that nobody wins is shared by all."""
    won: bool | None
    """`None` when the win was shared."""
    record: str = ""
    """Its `.dom` text, if the games are being saved."""

    def for_opponent(self) -> "Game":
        """As the other of two sides saw it."""
        won = None if self.won is None else not self.won
        return Game(round(self.against), self.points, 1 - self.share, won)


@dataclass(frozen=True)
class Pairing:
    """`a` takes each side in turn, and `b` all the others."""

    a: Entrant
    b: Entrant
    rules: Rules
    seed: str
    matches: bool
    recorded: bool = False

    def play(self, deal: int) -> tuple[Game, ...] | BotError:
        """A failure is returned, so that the one reported is the first whoever finishes first."""
        try:
            return tuple(self._game(deal, side) for side in range(self.rules.sides))
        except BotError as error:
            return error

    def _game(self, deal: int, side: int) -> Game:
        rules, key = self.rules, f"{self.seed}/{deal}"
        seated = [self.a if rules.side(seat) == side else self.b for seat in range(rules.players)]
        # A seat's seed is the same whoever sits there, which takes more luck out of the pair.
        seeds = [_hashed(f"{key}/seat/{seat}") for seat in range(rules.players)]
        with nullcontext() if self.a.is_level and self.b.is_level else _isolated(seeds[0]):
            bots = [who.make(seed) for who, seed in zip(seated, seeds, strict=True)]
            state = Match.start(rules, key) if self.matches else Round.deal(rules, key)
            while (seat := state.turn) is not None:
                state = _take_turn(state, seat, bots[seat], f"{seated[seat].name}, in deal {deal},")
        winners = _winners(state) or tuple(range(rules.sides))
        share = (side in winners) / len(winners)
        against = (sum(state.scores) - state.scores[side]) / (rules.sides - 1)
        record = f"# Deal {deal}\n{self._record(state, side)}" if self.recorded else ""
        won = None if 0 < share < 1 else share == 1
        return Game(state.scores[side], against, share, won, record)

    def _record(self, state: Match | Round, side: int) -> str:
        rules = self.rules
        a, b = named_apart((self.a, self.b))
        names = [(a if rules.side(seat) == side else b).name for seat in range(rules.players)]
        return write_record(state, names)


def bots_view(state: Match | Round, seat: int) -> View:
    return state.view(seat, earlier=True) if isinstance(state, Match) else state.view(seat)


def _take_turn(state: Match | Round, seat: int, bot: Bot, who: str) -> Match | Round:
    view = bots_view(state, seat)
    try:
        action = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise BotError(
            "{who} raised {error}. {position}",
            who=who,
            error=describe_error(error),
            position=_position(view),
        ) from error
    try:
        return state.apply(action)
    except CapicuaError as error:
        raise BotError(
            "{who} made the illegal choice {action}: {why}. {position}",
            who=who,
            action=quoted(str(action) if isinstance(action, Action | Tile) else action),
            why=error,
            position=_position(view),
        ) from error


def _winners(state: Match | Round) -> tuple[int, ...]:
    if isinstance(state, Match):
        return state.winners or ()
    if state.rules.lowest_wins or state.rules.scoring != "none":
        # Here going out is one prize among several, and the round is won on points.
        best = min(state.points) if state.rules.lowest_wins else max(state.points)
        return tuple(side for side, points in enumerate(state.points) if points == best)
    winner = state.result.winner if state.result else None
    return () if winner is None else (winner,)


def _position(view: View) -> str:
    parts = {
        "hand": view.hand,
        "ends": [f"{end.letter}={end.pip}" for end in view.ends],
        "legal": view.legal_actions(),
        "moves so far": [move.action for move in view.moves],
    }
    shown = (f"{name} {' '.join(map(str, items)) or 'none'}" for name, items in parts.items())
    return f"Position: round {view.number}, seat {view.seat}; " + "; ".join(shown)


@contextmanager
def _isolated(seed: int) -> Iterator[None]:
    """Seed the global generators for a user's bot, and keep its prints off stdout."""
    with _PROCESS_LOCK, redirect_stdout(sys.stderr):
        plain, arrays = random.getstate(), np.random.get_state()
        random.seed(seed)
        np.random.seed(seed)
        try:
            yield
        finally:
            random.setstate(plain)
            np.random.set_state(arrays)


def _hashed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:4])
