"""What a network is told of a turn and of one choice. All of it is in the mover's view.

`reading.py` fills these facts from a `View`, and the kernel's `model/learned.py` from its `Game`.
A set of tiles is a row for each suit: bit `b` of row `a` is the tile a-b, and so is bit `a` of
row `b`. A set of suits is one mask.
"""

from typing import Annotated

from capicua.search.structs import Array

# A row that is always empty, for a role that no suit has.
NO_SUIT = 16
ROWS = NO_SUIT + 1
# The other seats that are described. At a small table some are absent.
NEXT, ACROSS, PREVIOUS = range(3)
OTHERS = 3
# A play's suits are taken in this order, and not by number, so that one lesson serves them all.
# The rest follow, those of which most are held first.
OPENED, BESIDE, COVERED = range(3)
ROLES = 9
MOST_INPUTS = 512

LEAD, PLAY, DRAW = range(3)
NO_TRAIN, OWN_TRAIN, MEXICAN_TRAIN, OTHER_TRAIN = range(4)
# Points for a reply are counted in units up to this many. The last is a reply that wins the match.
LEVELS = 8


class Facts:
    # The rules, from `games.rule_facts`
    max_pip: int
    teams: bool
    draws: bool
    plans_draws: bool  # whether `drawing.py` adds its inputs
    draws_one: bool  # a turn, and then passes
    scores_ends: bool
    has_trains: bool
    matadors: bool
    lowest_wins: bool
    ends_at_once: bool
    lands_exactly: bool
    double_blank: int
    target: int
    unit: int  # of points: what about five pips, or the least score in play, are worth
    step: Annotated[Array[int], "i8", OTHERS]  # seats after the mover; 0 if absent
    fitting_suit: Annotated[Array[int], "i8", ROWS]  # by an end's number
    wild: Annotated[Array[int], "i8", ROWS]  # the matadors
    rule_inputs: int  # how many of the inputs never change

    # The turn
    hand: Annotated[Array[int], "i8", ROWS]
    unseen: Annotated[Array[int], "i8", ROWS]
    own_size: int
    own_opened: int
    drawable: int
    undealt_doubles: int  # suits whose double would have taken the lead
    leader: int  # seats after the mover
    score: int
    highest_rival: int
    lowest_rival: int

    # The other seats. The masks are those of the kernel's `Game`.
    size: Annotated[Array[int], "i8", OTHERS]
    opened: Annotated[Array[int], "i8", OTHERS]
    reopened: Annotated[Array[int], "i8", OTHERS]
    covered: Annotated[Array[int], "i8", OTHERS]
    declined: Annotated[Array[int], "i8", OTHERS]
    skipped_double: Annotated[Array[int], "i8", OTHERS]
    # By seat and suit, how many of its tiles are known not to be of that suit.
    ruled_out: Annotated[Array[int], "i8", OTHERS * ROWS]

    # With trains: the best run in the hand
    planned: Annotated[Array[int], "i8", ROWS]
    plan_length: int
    plan_next: int  # the number that its first tile leaves
    plan_end: int  # and its last
    own_marked: bool
    next_marked: bool

    # The choice
    kind: int
    inner: int
    outer: int
    covers: int  # the suit that fitted the end
    covers_double: bool
    train: int
    next_open: int  # the suits that the next player could then play
    own_open: int
    points: int
    count: int
    offers: Annotated[Array[int], "i2", 256]  # the most that a reply scores, by `high << 4 | low`

    # Worked out by `encoding.py`
    order: Annotated[Array[int], "i8", ROWS]
    signs: Annotated[Array[int], "i8", ROWS]  # by suit, the inputs that no play changes
    lacks: Annotated[Array[int], "i8", OTHERS]
    pool: Annotated[Array[int], "i8", OTHERS]  # how many tiles the seat may hold
    possible: Annotated[Array[int], "i8", OTHERS * ROWS]  # and which
    expected_pips: Annotated[Array[float], "f8", OTHERS]
    own_pips: int
    unseen_matadors: int
    role: Annotated[Array[int], "i8", ROLES]
    ways: Annotated[Array[int], "i8", LEVELS]

    # Worked out by `drawing.py`
    unseen_tiles: int
    unseen_pips: int

    # The inputs that are not zero: those of the rules, then the turn's, then the choice's
    turn_inputs: int
    inputs: int
    index: Annotated[Array[int], "i4", MOST_INPUTS]
    value: Annotated[Array[float], "f4", MOST_INPUTS]
