"""What a round holds at one moment. `legal.py` reads it, and `round.py` moves it on."""

from dataclasses import dataclass, field
from operator import add

from capicua.core.actions import Play
from capicua.core.ends import Ends
from capicua.core.moves import Move, Phase
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.settle import Result
from capicua.core.shuffle import Deal
from capicua.core.start import at_start
from capicua.core.tiles import Hand, Tile


@dataclass(frozen=True)
class RoundState:
    """The fields of a `Round`."""

    rules: Rules = field(repr=False)
    opening: Opening = field(repr=False)
    dealt: Deal = field(repr=False)
    hands: tuple[Hand, ...]
    boneyard: tuple[Tile, ...]
    laid: tuple[Tile, ...] = field(repr=False)
    ends: Ends
    moves: tuple[Move, ...] = field(repr=False)
    points: tuple[int, ...]
    turn: int | None
    phase: Phase = field(repr=False)
    passes: int = field(default=0, repr=False)
    """Passes in succession with nothing changed on the table."""
    result: Result | None = None

    @property
    def number(self) -> int:
        return self.opening.number

    @property
    def first_hands(self) -> Deal:
        """`dealt` as the first action found it, once a first tile was on the table."""
        return at_start(self.dealt, self.opening)

    @property
    def scores(self) -> tuple[int, ...]:
        """The match score as it stands, this round's points included."""
        if self.result and self.result.reset:
            return (0,) * self.rules.sides
        return tuple(map(add, self.opening.scores, self.points))

    @property
    def last_player(self) -> int | None:
        """Who laid the newest tile."""
        players = (move.seat for move in reversed(self.moves) if isinstance(move.action, Play))
        midway = self.opening.midway
        return next(players, midway.last_player if midway else None)

    @property
    def drawable(self) -> int:
        return max(len(self.boneyard) - self.rules.reserve, 0) if self.boneyard else 0
