"""The networks' inputs by name. A change to any needs every network trained again.

An input is a flag unless it is listed as an amount, which is scaled to lie near -1 to 1. A name
followed by a gap starts a run of flags, of which one is set. NEXT is the next player, and a *reply*
an unseen tile that they may hold and could play.
"""

from capicua.search.network.facts import ROLES

# The rules: the flags of `games.py`. The first is always set.
RULES = 0

# The flags of a turn
TURN = 64
OWN_SIZE = 0
SIZE = 9  # nine for each other seat
DRAWABLE = 36
LEADER = 45
OWN_SCORE_ZERO = 49
RIVAL_SCORE_ZERO = 50
OWN_TRAIN_MARKED = 51
NEXT_TRAIN_MARKED = 52

# What a side still needs to reach the target
NEEDS = TURN + 53
OWN_NEED = 0
RIVAL_NEED = 16

# The amounts of a turn
OWN_NEARNESS = NEEDS + 32
RIVAL_NEARNESS = OWN_NEARNESS + 1
SCORE_LEAD = OWN_NEARNESS + 2
MORE_TILES_THAN_NEXT = OWN_NEARNESS + 3
PLANNED_TILES = OWN_NEARNESS + 4
UNPLANNED_TILES = OWN_NEARNESS + 5
UNSEEN_MATADORS = OWN_NEARNESS + 6
EXPECTED_PIPS = OWN_NEARNESS + 7  # one for each other seat

# The flags of a choice
CHOICE = EXPECTED_PIPS + 3
KIND = 0
IS_DOUBLE = 3
COVERS_DOUBLE = 4
NOTHING_BESIDE = 5
COVERED_STAYS_OPEN = 6
FOLLOW_UPS = 7  # own tiles that fit afterwards
REPLIES = 13
OPENED_NUMBER = 23
BESIDE_NUMBER = 30
TRAIN = 37
AS_PLANNED = 41
BREAKS_PLAN = 42
TAKES_END_OF_PLAN = 43
WOULD_EXTEND_PLAN = 44
SPENDS_MATADOR = 45
MATADORS_KEPT = 46

# The flags of a choice where the ends score
SCORING = CHOICE + 50
POINTS_LEVEL = 0
COUNT = 8

# The amounts of a choice
TILE_PIPS = SCORING + 34
PIPS_KEPT = TILE_PIPS + 1
SUITS_HELD = TILE_PIPS + 2
LONE_DOUBLES = TILE_PIPS + 3
DISTANT_TILES = TILE_PIPS + 4  # which need two or more plays before they fit
REPLIES_THAT_SHUT_OUT = TILE_PIPS + 5  # after which the mover could not play
LIGHTER_THAN_RIVALS = TILE_PIPS + 6
GAIN_FROM_BLOCK = TILE_PIPS + 7
DRAWS_FORCED = TILE_PIPS + 8
POINTS = TILE_PIPS + 9
BEST_REPLY_POINTS = TILE_PIPS + 10
EXPECTED_REPLY_POINTS = TILE_PIPS + 11
NEXT_CAN_SCORE = TILE_PIPS + 12
NEXT_CAN_WIN = TILE_PIPS + 13
BEST_FOLLOW_UP_POINTS = TILE_PIPS + 14
CANNOT_PLAY = TILE_PIPS + 15  # one for each other seat
ROLE_NUMBER = CANNOT_PLAY + 3  # one for each role

# A flag for each pair of roles: the tile that joins those suits is kept, or is unseen.
PAIRS = ROLES * (ROLES + 1) // 2
KEPT_TILES = ROLE_NUMBER + ROLES
UNSEEN_TILES = KEPT_TILES + PAIRS

# The flags of a suit, for each role
SUITS = UNSEEN_TILES + PAIRS
KEPT_AND_UNSEEN = 0  # how many of each: 4 by 7
SEATS = 28  # these seven for each other seat:
LACKS, SHORT_OF, HAS_OPENED, HAS_REOPENED, HAS_COVERED, HAS_DECLINED, SKIPPED_DOUBLE = range(7)
OWN_OPENED = 49
DOUBLE_UNDEALT = 50
NEXT_HAS_ONE_AT_MOST = 51
UNUSUAL_FOR_NEXT = 52  # closed in one of the first two roles, or open in a later one
UNUSUAL_FOR_MOVER = 53
HAS_UNPLANNED = 54
MOVER_ANSWERS = 55  # with matadors: the suit that fits this number is held
FEW_ANSWERS_UNSEEN = 56
SUIT_FLAGS = 57

# Where two players draw: the flags of a choice. A *lock* leaves no unseen tile that fits.
DRAWING = SUITS + ROLES * SUIT_FLAGS
UNSEEN_FITTING = 0
FEWEST_FITTING_NEXT = 7  # after the mover's next play, were there no reply
FITTING_AFTER_BEST_REPLY = 11  # the same, after the reply that leaves the most
CAN_BE_LOCKED_OUT = 17

# And the amounts
UNSEEN_PIPS = DRAWING + 18
BONEYARD_SIZE = UNSEEN_PIPS + 1
WORTH_OF_LOCK = UNSEEN_PIPS + 2  # whether or not this play is one
GAIN_FROM_LOCK = UNSEEN_PIPS + 3
GAIN_FROM_LOCK_NEXT = UNSEEN_PIPS + 4  # by the mover's play after the reply
NEXT_DRAWS = UNSEEN_PIPS + 5  # tiles, to find a reply
NEXT_GOES_OUT = UNSEEN_PIPS + 6  # its chance, times the pips that it would cost
MOVER_MUST_DRAW = UNSEEN_PIPS + 7  # this and the rest are after the reply
MOVER_DRAWS = UNSEEN_PIPS + 8
MOST_MOVER_DRAWS = UNSEEN_PIPS + 9
MOVER_LOCKED_OUT = UNSEEN_PIPS + 10  # the chance that the reply is a lock, and the mover draws
MOVER_GOES_OUT = UNSEEN_PIPS + 11
NEXT_DRAWS_LATER = UNSEEN_PIPS + 12  # after the mover's most awkward play
FOLLOW_UPS_AFTER_REPLY = UNSEEN_PIPS + 13

INPUTS = UNSEEN_PIPS + 14
