"""A round as one flat record, rules included, so that trying a move is a copy and a call.

A set of tiles is sixteen bit masks: bit `b` of row `a` is the tile a-b, and so is bit `a` of row
`b`. A suit is then one row, whatever the size of the set. A single tile is `high << 4 | low`,
a play `end << 8 | inner half << 4 | outer half`, and a lead its tile.
"""

from typing import Annotated

from capicua.search.kernel.jit import Array, inlined

SEATS = 12
PIPS = 16
TILES = 136
MAX_ENDS = 56
MAX_ACTIONS = 264
MAX_PLAN = 24

# Each line has the values of one option, in the order of `core.options`; the last, the phases.
NO_DRAW, DRAW_ONE, DRAW_UNTIL_PLAYABLE = range(3)
NO_SCORING, FIVES, FIVES_AND_THREES, HEADERS = range(4)
BY_SIDE, BY_PLAYER, BY_NOBODY = range(3)
PAYS_PIPS, PAYS_POINT, PAYS_PENALTY = range(3)
OPPONENTS, DIFFERENCE, ALL_HANDS = range(3)
AFTER_ROUND, AT_ONCE, EXACT = range(3)
NO_REDEAL, NO_DOUBLE, FIVE_DOUBLES = range(3)
PLAYING, DRAWN, CHAIN_START, CHAIN, CLAIMING, CALLING = range(6)

WORD = 1 << 14
DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS = range(WORD, WORD + 6)

NOBODY = -1


class Game:
    # The rules
    players: int
    sides: int
    max_pip: int
    hand_size: int
    redeal: int
    draw: int
    must_cover: bool
    both_out: bool
    claims: bool
    tied_block: bool  # goes to the leader
    scoring: int
    false_call: int
    pase_corrido: int
    block_winner: int
    payout: int
    collect: int
    round_to: int
    double_blank: int
    capicua: int
    chuchazo: int
    prize: int
    target: int
    finish: int
    side: Annotated[Array[int], "i1", SEATS]
    fitting_suit: Annotated[Array[int], "i1", PIPS]  # by an end's number; read it through `fit.py`

    # What the plain rules' `Layout` says of itself
    has_centre: bool
    has_two_ends: bool
    has_spinner: bool
    has_trains: bool
    has_toes: bool
    plays_again_after_double: bool

    # The turn
    turn: int
    phase: int
    passes: int
    leader: int
    last_player: int
    by_double: bool
    may_yield: bool
    asleep: bool  # the spinner's tips
    winner: int
    rng: int  # the state of the random generator

    # The ends, by letter; each mask has a bit an end
    ends: int
    live: int  # neither asleep nor dead
    due: int
    shared: int  # open to all: unowned or marked
    grown: int  # has a tile of its own
    doubled: int  # ends in a double
    pip: Annotated[Array[int], "i1", MAX_ENDS]
    suit: Annotated[Array[int], "i1", MAX_ENDS]  # that fits; `fit.set_end` keeps it with `pip`
    since: Annotated[Array[int], "i2", SEATS + 1]  # when a train's last tile was laid

    # The tiles
    laid: int
    unlaid: Annotated[Array[int], "i4", PIPS]
    hand: Annotated[Array[int], "i4", SEATS, PIPS]
    size: Annotated[Array[int], "i2", SEATS]
    weight: Annotated[Array[int], "i4", SEATS]
    holding: int  # how many seats still have tiles
    drawn: int
    drawable: int
    boneyard: Annotated[Array[int], "i2", TILES]

    # By side
    scores: Annotated[Array[int], "i8", SEATS]  # before this round
    points: Annotated[Array[int], "i4", SEATS]

    # What the table has seen of each seat, as masks of suits, and its plan for its train
    lacks: Annotated[Array[int], "i4", SEATS]
    opened: Annotated[Array[int], "i4", SEATS]
    covered: Annotated[Array[int], "i4", SEATS]
    declined: Annotated[Array[int], "i4", SEATS]  # open, and it played elsewhere
    skipped_double: Annotated[Array[int], "i4", SEATS]  # open, and it laid no double
    plan_size: Annotated[Array[int], "i1", SEATS]  # 0 until it is made, and after a draw
    plan: Annotated[Array[int], "i1", SEATS, MAX_PLAN]


class Actions:
    count: int
    codes: Annotated[Array[int], "i2", MAX_ACTIONS]


Games = Annotated[Array[Game], Game, None]
Numbers = Annotated[Array[int], "i8", None]
Points = Annotated[Array[int], "i8", None, None]  # a row a round, and a column a side


@inlined
def tile_of(action: int) -> int:
    a, b = action >> 4 & 15, action & 15
    return max(a, b) << 4 | min(a, b)


@inlined
def weight_of(g: Game, tile: int) -> int:
    pips = (tile >> 4 & 15) + (tile & 15)
    return pips if pips else g.double_blank


@inlined
def give(g: Game, seat: int, tile: int) -> None:
    a, b = tile >> 4 & 15, tile & 15
    g.hand[seat, a] |= 1 << b
    g.hand[seat, b] |= 1 << a
    g.size[seat] += 1
    g.weight[seat] += weight_of(g, tile)


@inlined
def next_seat(g: Game, seat: int) -> int:
    """The next seat that still holds tiles."""
    while True:
        seat = seat + 1 if seat + 1 < g.players else 0
        if g.size[seat]:
            return seat


@inlined
def doubles_of(g: Game, seat: int) -> int:
    """A mask of numbers. Of two such masks, the larger holds the higher double."""
    doubles = 0
    for pip in range(g.max_pip + 1):
        doubles |= g.hand[seat, pip] & 1 << pip
    return doubles
