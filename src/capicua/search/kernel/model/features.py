"""The move model's 64 features by name: each is an index into `Model.x`.

A play *covers* the suit that fitted its end, and *opens* the suit that fits the end it leaves. The
suit *beside* it is the one that fits the other end. A *shift* is 1 if the play opens a suit of the
kind named, less 1 if it covers one. NEXT is the next player, and a *reply* an unseen tile that they
may hold and could play. Features are scaled to lie near -1 to 1.

From 34 on, an index has one meaning in each kind of game, and each kind has its own models. A
change to any feature needs `scripts/train_moves.py` run again for the games that have it.
"""

FEATURES = 64

# The turn, in every game
BIAS = 0
OWN_TILES = 1
NEXT_TILES = 2
RIVAL_NEARLY_OUT = 3
NEARLY_OUT = 4
MORE_TILES_THAN_RIVAL = 5
HEAVIER_THAN_RIVAL = 6
DRAWABLE = 7
MORE_TILES_THAN_PARTNER = 8
DOUBLES_HELD = 9
OWN_WEIGHT = 10
NEXT_WEIGHT = 11
NEXT_POOL = 12  # the tiles that the next player may hold

# The play, in every game
TILE_WEIGHT = 13
IS_DOUBLE = 14
KEPT_OF_OPENED = 15
KEPT_OF_COVERED = 16
KEEPS_OPENED = 17
KEEPS_COVERED = 18
FOLLOW_UPS = 19  # own tiles that fit afterwards
UNSEEN_OF_OPENED = 20
UNSEEN_OF_COVERED = 21
REPLIES = 22
NEXT_CANNOT_PLAY = 23
KEEPS_OPENED_DOUBLE = 24
KEEPS_COVERED_DOUBLE = 25
CHANGE_IN_SUITS_HELD = 26
OPENED_ELSEWHERE_TOO = 27
SHIFT_NEXT_LACKS = 28
SHIFT_DOUBLE_UNSEEN = 29
OUTER_LESS_INNER = 30
SHIFT_CONTROLLED = 31  # the mover holds all that is left of the suit
CAN_FOLLOW_ELSEWHERE = 32
SHIFT_NEXT_OPENED = 33

# With trains. These games leave 50 to 63 at zero.
ON_OWN_TRAIN = 34
AS_PLANNED = 35
BREAKS_PLAN = 36
TAKES_END_OF_PLAN = 37
REMOVES_MARKER = 38
ON_MEXICAN_TRAIN = 39
PLANNED_TILES = 40
UNPLANNED_TILES = 41
OWN_TRAIN_MARKED = 42
NEXT_TRAIN_MARKED = 43
UNPLANNED_OF_OPENED = 44
UNPLANNED_OF_COVERED = 45
WOULD_EXTEND_PLAN = 46
COVERS_DOUBLE = 47
DOUBLE_WITH_COVER = 48
ANY_BARE_DOUBLE = 49

# Without trains
OPENS_PARTNERS_SUIT = 34
COVERS_PARTNERS_SUIT = 35
LEAVES_PARTNERS_SUIT = 36
SHIFT_NEXT_COVERED = 37
NO_REPLY = 38
REPLIES_TO_HELD_SUITS = 39  # on the new end
REPLIES_TO_OTHER_SUITS = 40
REPLIES_THAT_SHUT_OUT = 41  # after which the mover could not play
LIGHTER_THAN_NEXT = 42
GAIN_FROM_BLOCK = 43
BESIDE_NUMBER = 44
KEPT_OF_BESIDE = 45
UNSEEN_OF_BESIDE = 46
BOTH_ENDS_TILE_UNSEEN = 47  # the tile that would fit both ends
BOTH_ENDS_TILE_KEPT = 48
REPLIES_NEXT_FAVOURS = 49  # to a suit that the next player has opened before
REPLIES_BESIDE_NEXT_FAVOURS = 50
REPLIES_NOT_DECLINED = 51
REPLIES_BESIDE_NOT_DECLINED = 52
DOUBLE_REPLY_LIKELY = 53

# Without trains, for three or more
PARTNER_CANNOT_PLAY = 54
SHIFT_PARTNER_LACKS = 55
SHIFT_PREVIOUS_LACKS = 56
SHIFT_PREVIOUS_OPENED = 57

# Without trains, for two
REPLIES_BESIDE_TO_HELD_SUITS = 54
REPLIES_BESIDE_TO_OTHER_SUITS = 55
KEEPS_BESIDE_DOUBLE = 56
DRAWS_FORCED = 57

# Where the ends score
POINTS = 58
BEST_REPLY_POINTS = 59
EXPECTED_REPLY_POINTS = 60
NEXT_CAN_SCORE = 61
BEST_FOLLOW_UP_POINTS = 62
COUNT = 63

# Without trains, where the ends do not score
ISOLATED_TILES = 58  # which share no number with another in the hand
LONE_DOUBLES = 59
DISTANT_TILES = 60  # which need two or more plays before they fit
DOUBLES_AT_RISK = 61  # of never being laid
SHIFT_PARTNER_COVERED = 62
LEAD_OR_END_DUE = 63

# With matadors. These games use a few of the others, and put these where the rest would be.
SPENDS_MATADOR = 34
MATADORS_KEPT = 35
KEEPS_MATADOR = 36
NEXT_HAS_NO_MATADOR = 37
NEXT_NEEDS_MATADOR = 47
OPENS_BLANK = 48
BLANK_BESIDE = 49
BLANKS_KEPT = 50
REPLIES_LEAVING_BLANK = 51
FOLLOW_UPS_WITH_FOLLOW_UP = 52
