"""The sentences that explain a move."""


def N_(text: str) -> str:
    """Marks text for the translators' catalogue."""
    return text


SEAT = N_("Seat {seat}")
NUMBERS = (
    *(N_("blank"), N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six")),
    *(N_("seven"), N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve")),
    *(N_("thirteen"), N_("fourteen"), N_("fifteen")),
)
PLURALS = (
    *(N_("blanks"), N_("ones"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes")),
    *(N_("sevens"), N_("eights"), N_("nines"), N_("tens"), N_("elevens"), N_("twelves")),
    *(N_("thirteens"), N_("fourteens"), N_("fifteens")),
)

MUST_DRAW = N_("No tile fits, so there is nothing to do but draw")
MUST_PASS = N_("No tile fits, so there is nothing to do but pass")
YIELDS = N_("The partner's hand is likely to gain more from the lead")
ENDS_CHAIN = N_("The train is best left as it is")
CLAIMS = N_("The ends score, and the points must be claimed")
NO_CLAIM = N_("There is nothing to gain from a claim")
CALLS = N_("The last play scored and was not claimed")

FORCED = N_("{tile} is the only play")
GOES_OUT = N_("{tile} is the last tile in the hand")
SCORES = N_("{tile} scores {points}")
UNMARKS = N_("{tile} takes the marker off the train")
BLOCKS = N_("{tile} closes the line: no tile is left that fits")
BOTH_ENDS = N_("{player} passed on {numbers}; {tile} keeps both ends on {number}")
SHUTS_OUT = N_("{tile} leaves only numbers that {player} is known to lack")
LEAVES_LACKED = N_("{player} has no {numbers}; {tile} leaves that number open")
HELPS_PARTNER = N_("{player} has no {numbers}; {tile} changes that end for the partner")
PARTNERS_NUMBER = N_("{player} led {numbers}; {tile} plays to the partner's number")
COVERS_LEAD = N_("{player} led {numbers}; {tile} shuts that number out")
NO_SCORES = N_("After {tile}, no unseen tile can score")
FEW_SCORES = N_("{tile} leaves the fewest scoring replies")
CONTROLS = N_("{tile} opens {numbers}, which nobody else can play")
DOUBLE = N_("{tile} sheds a double, which fits only one number")
DOUBLE_AGAIN = N_("{tile} earns another play, and the hand can cover it")
USES_TRAIN = N_("{tile} goes on the train of {player} while it is open")
BUILDS_TRAIN = N_("{tile} builds the train towards {numbers}, which the hand can follow")
LONG_SUIT = N_("{tile} plays to {numbers}, with {count} more in the hand")
HEAVIEST = N_("{tile} sheds the most weight: {pips}")
STAYS_PLAYABLE = N_("{tile} leaves the hand the most tiles to follow with")
FEW_REPLIES = N_("{tile} leaves ends that the fewest unseen tiles fit")
KEEPS_VARIETY = N_("{tile} keeps the most different numbers in the hand")
DID_BEST = N_("{tile} does best over the likely deals")
