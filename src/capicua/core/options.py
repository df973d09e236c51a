"""Every choice that tells one game of dominoes from another."""

from dataclasses import dataclass
from typing import Literal

from capicua.core.fit import SAME_NUMBER, Fit, matador_fit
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
    redeal: Literal[
        "never", "no-double", "five-doubles", "four-doubles", "five-doubles-or-suit"
    ] = "never"

    # The lead
    lead: Literal["highest-double", "lot", "lowest-double", "double-one"] = "highest-double"
    later_leads: Literal[
        "highest-double",
        "lot",
        "rotate",
        "winner",
        "out",
        "lowest-double",
        "double-one",
        "last-tile",
        "winner-double",
    ] = "highest-double"
    lead_after_tie: Literal["afresh", "other-side"] = "afresh"
    may_yield: bool = False
    no_double: Literal["any", "heaviest"] = "any"
    sporting: bool = False
    turned_up: bool = False
    centre_from: Literal["set-aside", "hand", "highest"] = "set-aside"

    # A turn
    layout: Literal["line", "spinner", "trains", "feet", "spinners"] = "line"
    draw: Literal["none", "one", "until-playable"] = "none"
    reserve: int = 0
    chain: bool = False
    must_cover: bool = False
    matadors: bool = False
    draw_freely: bool = False
    open_tips: bool = False
    own_train_first: bool = False
    centre_arms: Literal[4, 6] = 4

    # Points in play
    scoring: Literal["none", "fives", "fives-and-threes", "headers", "threes"] = "none"
    claims: bool = False
    pase_corrido: int = 0
    opening_pass: int = 0
    tips_count: bool = False
    divided: bool = False
    first_score: int = 0

    # The end of a round
    both_out: bool = False
    block_winner: Literal["side", "player", "nobody"] = "side"
    tied_block: Literal["nobody", "leader", "lightest-tile"] = "nobody"
    payout: Literal["pips", "point", "penalty", "losers"] = "pips"
    collect: Literal["opponents", "difference", "all"] = "opponents"
    round_to: Literal[1, 3, 5, 10] = 1
    round_each: bool = False
    tens: bool = False
    double_blank: int = 0
    lone_blank: int = 0
    lone_in: Literal["hand", "suit"] = "hand"
    out_point: int = 1
    carroca: int = 0
    la_e_lo: int = 0
    cruzada: int = 0
    carry_ties: bool = False
    capicua: int = 0
    chuchazo: int = 0
    prizes: tuple[int, ...] = ()

    # The end of a match
    target: int | None = None
    rounds: int | None = None
    finish: Literal["round", "at-once", "exact", "bounce"] = "round"
    resets: bool = False

    @property
    def lowest_wins(self) -> bool:
        """Whether points are penalties."""
        return self.payout in ("penalty", "losers")

    @property
    def lands_exactly(self) -> bool:
        """Whether a score may never stand above the target."""
        return self.finish in ("exact", "bounce")

    @property
    def counts_ends(self) -> bool:
        """Whether the ends are added up after each play."""
        return self.scoring not in ("none", "headers")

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
        return matador_fit(self.max_pip) if self.matadors else SAME_NUMBER

    def weight(self, tile: Tile) -> int:
        """What a tile counts when it is left in a hand."""
        return tile.high + tile.low or self.double_blank
