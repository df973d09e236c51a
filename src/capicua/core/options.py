"""Every choice that tells one game of dominoes from another."""

from dataclasses import dataclass
from typing import Literal

from capicua.core.fit import SAME_NUMBER, Fit
from capicua.core.tiles import Tile, tile_set


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseRules:
    """The options of `Rules` before they are checked, for the code that `Rules` itself needs.

    A stored match lacks the options added since, so a new option's default must play as before.
    """

    # The preset that these rules came from. It is a label: nothing may branch on it.
    variant: str

    # The table
    players: int = 2
    teams: bool = False
    max_pip: Literal[6, 9, 12, 15] = 6
    hand_size: int = 7
    drop_blank: bool = False
    redeal: Literal["never", "no-double", "five-doubles"] = "never"

    # The lead
    lead: Literal["highest-double", "lot"] = "highest-double"
    later_leads: Literal["highest-double", "lot", "rotate", "winner", "out"] = "highest-double"
    lead_after_tie: Literal["afresh", "other-side"] = "afresh"
    may_yield: bool = False

    # A turn
    layout: Literal["line", "spinner", "trains", "feet"] = "line"
    draw: Literal["none", "one", "until-playable"] = "none"
    reserve: int = 0
    chain: bool = False
    must_cover: bool = False

    # Points in play
    scoring: Literal["none", "fives", "fives-and-threes", "headers"] = "none"
    claims: bool = False
    pase_corrido: int = 0

    # The end of a round
    both_out: bool = False
    block_winner: Literal["side", "player", "nobody"] = "side"
    tied_block: Literal["nobody", "leader"] = "nobody"
    payout: Literal["pips", "point", "penalty"] = "pips"
    collect: Literal["opponents", "difference", "all"] = "opponents"
    round_to: Literal[1, 5, 10] = 1
    double_blank: int = 0
    capicua: int = 0
    chuchazo: int = 0
    prizes: tuple[int, ...] = ()

    # The end of a match
    target: int | None = None
    rounds: int | None = None
    finish: Literal["round", "at-once", "exact"] = "round"
    resets: bool = False

    @property
    def lowest_wins(self) -> bool:
        """Whether points are penalties."""
        return self.payout == "penalty"

    @property
    def sides(self) -> int:
        """How many scores are kept: one a team, or one a seat."""
        return 2 if self.teams else self.players

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The set in use."""
        return tile_set(self.max_pip)[self.drop_blank :]

    @property
    def tile_mask(self) -> int:
        """The set in use, as a mask. Each set is the start of the largest one."""
        return (1 << len(tile_set(self.max_pip))) - 1 - self.drop_blank

    @property
    def fit(self) -> Fit:
        """Which tiles may be laid on an end."""
        return SAME_NUMBER

    def weight(self, tile: Tile) -> int:
        """What a tile counts when it is left in a hand."""
        return tile.high + tile.low or self.double_blank
