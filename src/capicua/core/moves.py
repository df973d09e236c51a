"""The public history of a round."""

from enum import StrEnum
from typing import NamedTuple

from capicua.core.actions import Action
from capicua.core.ends import End, Ends, open_ends
from capicua.core.scoring import Awards


class Phase(StrEnum):
    """Where the player on turn stands within that turn."""

    PLAY = "play"
    DRAWN = "drawn"  # has just drawn
    CHAIN_START = "chain-start"  # a first turn under the chain opening, nothing laid yet
    CHAIN = "chain"  # may go on with the chain, or stop
    CLAIM = "claim"  # has laid a tile, and must claim or stop
    CALL = "call"  # as PLAY, but may first call "muggins"


CHAINING = frozenset({Phase.CHAIN_START, Phase.CHAIN})


class Move(NamedTuple):
    """An action as the whole table saw it. A draw does not say which tile came."""

    seat: int
    action: Action
    ends: Ends
    """The ends before the action."""
    phase: Phase
    awards: Awards = ()

    @property
    def open_ends(self) -> list[End]:
        """The ends that the player could have used."""
        return open_ends(self.ends, self.seat, own_only=self.phase in CHAINING)
