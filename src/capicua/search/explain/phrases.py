"""The sentences that explain a move."""

from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Action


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

# What a sentence may say for {lack}, and for {instead}.
PASSED = N_("{player} passed on {numbers}")
DREW = N_("{player} had to draw on {numbers}")
AFTER_RIVAL = N_("after {rival}")
ELSEWHERE = N_("on another end")

WORDS: dict[Action, str] = {
    DRAW: N_("No tile fits, so there is nothing to do but draw"),
    PASS: N_("No tile fits, so there is nothing to do but pass"),
    YIELD: N_("The partner's hand is likely to gain more from the lead"),
    STOP: N_("The train is best left as it is"),
    CLAIM: N_("The ends score, and the points must be claimed"),
    MUGGINS: N_("The last play scored and was not claimed"),
}
# For a play, rather than one of those words.
RATHER_THAN: dict[Action, str] = {
    YIELD: N_("This hand can make good use of the lead, with {tile}"),
    STOP: N_("{tile} goes down now, at no cost in turns"),
    MUGGINS: N_("A call of muggins would gain nothing here"),
}
NO_CLAIM = N_("There is nothing to gain from a claim")
FORCED = N_("{tile} is the only play")
DID_BEST = N_("No one fact decides it, but {tile} does best over the likely deals")
WORD_DID_BEST = N_("No one fact decides it, but this does best over the likely deals")

GOES_OUT = N_("{tile} is the last tile in the hand")
SCORES = N_("{tile} scores {points}")
WINS = N_("{tile} scores {points}, which reaches the target")
BLOCKS = N_("{tile} blocks the game, with a pip count of {count} in the hand")
EMPTIES_BONEYARD = N_("{tile} leaves no end that can be matched, so {player} must keep drawing")
AVOIDS_BLOCK = N_("{tile} keeps the game open; a block would leave a pip count of {against}")

BOTH_ENDS = N_("{lack}; {tile} keeps both ends on {number}")
ONLY_LACKED = N_("{lack}; {tile} leaves nothing else open")
PASSED_ON_BOTH = N_("{player} passed on {numbers} and on {others}; {tile} leaves only those")
SHUTS_OUT = N_("{player} has shown no tile for any end that {tile} leaves")
OPENS_LACKED = N_("{lack}; {tile} opens that number")
LEAVES_LACKED = N_("{lack}; {tile} leaves that end alone")
HELPS_PARTNER = N_("{lack}; {tile} changes that end for the partner")
SPARES_PARTNER = N_("{lack}; {tile} keeps that number away from the partner")
PARTNERS_NUMBER = N_("{player} led {numbers}; {tile} keeps the partner's number open")
COVERS_LEAD = N_("{player} led {numbers} and may hold more; {tile} covers that number")
FEW_REPLIES = N_(
    "After {tile}, the ends fit {count} of the tiles that {player} may hold, "
    "against {against} {instead}"
)
NO_SCORES = N_("After {tile}, {player} holds no tile that scores")
FEW_SCORES = N_(
    "After {tile}, {player} could score with {count} of the unseen tiles, "
    "against {against} {instead}"
)
SMALL_SCORES = N_(
    "After {tile}, {player} can score at most {count} from the hand, against {against} {instead}"
)

CONTROLS = N_("{tile} leaves an end on {number}, and every tile left for it is in this hand")
SQUARES = N_("{tile} puts both ends on {number}, with {count} more of that number in the hand")
LONG_SUIT = N_("{tile} plays to {numbers}: {count} more in the hand, and {unseen} unseen")
DOUBLE = N_("{tile} gets a double out while it can: {numbers} may not be open again")
LEADS_DOUBLE = N_("{tile} is a double, the hardest kind of tile to get rid of later")
OPENS_FOR_DOUBLE = N_("{tile} opens {numbers}, where the hand's {kept} can go next")
HEAVY = N_("{tile} gets rid of {count} pips, against {against} for {rival}")
HEAVY_LATE = N_("{player} is close to going out; {tile} gets rid of {count} pips while it can")
READY_TO_GO_OUT = N_("After {tile}, the last tile, {kept}, has an end to go out on")
STAYS_PLAYABLE = N_(
    "After {tile}, the ends fit {count} of the hand's tiles, against {against} {instead}"
)
KEEPS_NUMBER = N_("{tile} saves {kept}, the hand's only tile for {numbers}")

UNMARKS = N_("{tile} takes the marker off the train")
DOUBLE_AGAIN = N_("{tile} earns another play, and the hand can cover it")
KEEPS_RUN = N_(
    "{tile} allows a run of {count} on the player's own train, against {against} {instead}"
)
SPARE_TILE = N_("{tile} has no place in the run planned for the player's own train")
