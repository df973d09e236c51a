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
MAX_ACTIONS = 512  # every tile of a suit on each of 34 ends, and two words
MAX_PLAN = 24

# Each line has the values of one option, in the order of `core.options`; the last, the phases.
NO_DRAW, DRAW_ONE, DRAW_UNTIL_PLAYABLE = range(3)
NO_SCORING, FIVES, FIVES_AND_THREES, HEADERS, THREES = range(5)
BY_SIDE, BY_PLAYER, BY_NOBODY = range(3)
TIE_TO_NOBODY, TIE_TO_LEADER, TIE_TO_LIGHTEST_TILE = range(3)
PAYS_PIPS, PAYS_POINT, PAYS_PENALTY, LOSERS_PAY = range(4)
OPPONENTS, DIFFERENCE, ALL_HANDS = range(3)
AFTER_ROUND, AT_ONCE, EXACT, BOUNCE = range(4)
SET_ASIDE, FROM_HAND, HIGHEST_HELD = range(3)
LONE_IN_HAND, LONE_IN_SUIT = range(2)
PLAYING, DRAWN, CHAIN_START, CHAIN, CLAIMING, CALLING = range(6)
# In the order of `core.doubles.BY_DOUBLE`.
HIGHEST_DOUBLE, LOWEST_DOUBLE, DOUBLE_ONE, ANY_DOUBLE = range(4)

WORD = 1 << 14
DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS = range(WORD, WORD + 6)

NOBODY = -1

# A narrow field keeps the record quick to copy.
Small = Annotated[int, "i4"]


class Game:
    # The rules
    players: int
    sides: int
    max_pip: int
    hand_size: Small
    redeal_doubles: Small  # so many in a hand throw the deal in, as do `redeal_suit` of a suit
    redeal_suit: Small
    needs_double: bool  # or the deal is thrown in
    heaviest_leads: bool
    sporting: bool
    turned_up: bool
    centre_from: Small
    draw: Small
    draw_freely: bool
    matadors: bool
    must_cover: bool
    own_train_first: bool
    open_tips: bool
    tips_count: bool
    both_out: bool
    claims: bool
    divided: bool
    round_each: bool
    tens: bool
    tied_block: Small
    scoring: Small
    false_call: Small
    first_score: Small
    pase_corrido: Small
    opening_pass: Small
    block_winner: Small
    payout: Small
    collect: Small
    round_to: Small
    double_blank: Small
    lone_blank: Small
    lone_in: Small
    capicua: Small
    chuchazo: Small
    out_point: Small
    carroca: Small
    la_e_lo: Small
    cruzada: Small
    prize: Small
    ties: Small
    target: Small
    finish: Small
    side: Annotated[Array[int], "i1", SEATS]
    fitting_suit: Annotated[Array[int], "i1", PIPS]  # by an end's number; read it through `fit.py`

    # What the plain rules' `Layout` says of itself
    has_centre: bool
    has_two_ends: bool
    has_spinner: bool
    every_double_spins: bool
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
    lead_rule: Small
    first_asked: Small
    winner: int
    rng: int  # the state of the random generator

    # The ends, by letter; each mask has a bit an end
    ends: int
    live: int  # neither asleep nor dead
    due: int
    shared: int  # open to all: unowned or marked
    grown: int  # has a tile of its own, or counts as if it had
    doubled: int  # ends in a double
    waiting: int  # the bare tips of spinners that have a bare side
    spinners: int  # a mask of numbers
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
    history: int  # a hash of the actions so far
    lacks: Annotated[Array[int], "i4", SEATS]
    no_matador: int  # a mask of seats
    opened: Annotated[Array[int], "i4", SEATS]
    reopened: Annotated[Array[int], "i4", SEATS]
    covered: Annotated[Array[int], "i4", SEATS]
    declined: Annotated[Array[int], "i4", SEATS]  # open, and it played elsewhere
    skipped_double: Annotated[Array[int], "i4", SEATS]  # open, and it laid no double
    undealt_doubles: int  # those that would have taken the lead from the highest double
    ruled_out: Annotated[Array[int], "i1", SEATS, PIPS]  # how many tiles are not of that suit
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
def take(g: Game, seat: int, tile: int) -> None:
    """From a hand to the table."""
    a, b = tile >> 4 & 15, tile & 15
    g.hand[seat, a] &= ~(1 << b)
    g.hand[seat, b] &= ~(1 << a)
    g.unlaid[a] &= ~(1 << b)
    g.unlaid[b] &= ~(1 << a)
    g.size[seat] -= 1
    g.weight[seat] -= weight_of(g, tile)
    g.laid += 1


@inlined
def lowest_wins(g: Game) -> bool:
    return g.payout >= PAYS_PENALTY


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
