"""What one seat may know. A bot, a hint, a browser or a spectator gets this and nothing else."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from capicua.core.actions import Action, Play
from capicua.core.displayed import Displayed
from capicua.core.ends import End, Ends, open_ends
from capicua.core.layouts import Laid
from capicua.core.moves import CHAINING, Move, Phase
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.settle import Result
from capicua.core.tiles import Hand, Tile

if TYPE_CHECKING:
    from capicua.core.round import Round


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Displayed):
    """The public state of a round and one player's own tiles. No field can hold a secret."""

    rules: Rules = field(repr=False)
    opening: Opening = field(repr=False)
    seat: int | None
    turn: int | None
    phase: Phase = field(repr=False)
    hand: Hand
    drawn: tuple[Tile, ...] = field(repr=False)
    """The tiles that this seat has drawn, in order."""
    hand_sizes: tuple[int, ...]
    boneyard: int
    """How many tiles lie there, any reserve included."""
    laid: tuple[Tile, ...] = field(repr=False)
    ends: Ends
    moves: tuple[Move, ...] = field(repr=False)
    passes: int = field(repr=False)
    points: tuple[int, ...]
    scores: tuple[int, ...]
    result: Result | None
    actions: tuple[Action, ...] = field(repr=False)
    earlier: tuple["View", ...] = field(default=(), repr=False, compare=False)
    """A spectator's views of the match's last finished rounds, if they were asked for."""

    def legal_actions(self) -> tuple[Action, ...]:
        """Empty out of turn, and for a spectator."""
        return self.actions

    def sample(self, seed: int | str | None = None) -> "Round":
        """A round that gives this view, with the unseen tiles dealt at random. Every deal that
        agrees with the play so far is equally likely."""
        from capicua.core.sampling import sample

        return sample(self, seed)

    @property
    def number(self) -> int:
        return self.opening.number

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in the other hands, in the boneyard or asleep."""
        seen = {*self.hand, *self.laid}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def asleep(self) -> int:
        """How many tiles take no part in this round."""
        return len(self.rules.tiles) - len(self.laid) - sum(self.hand_sizes) - self.boneyard

    @property
    def open_ends(self) -> list[End]:
        """The ends that this seat may use; for a spectator, the player on turn."""
        seat = self.turn if self.seat is None else self.seat
        if seat is None or self.result:
            return []
        return open_ends(self.ends, seat, own_only=self.phase in CHAINING and seat == self.turn)

    @property
    def layout(self) -> tuple[Laid, ...]:
        """Every tile on the table, in the order laid, with what it is joined to."""
        layout = list(self.opening.layout)
        for seat, action, ends, _, _ in self.moves:
            if isinstance(action, Play):
                layout.append(Laid.of(self.rules, ends, action, seat))
        return tuple(layout)
