"""The sentences that explain a move. Each constant is the key of one.

Stored reviews hold the keys, so a key never changes or goes. Its sentence may be reworded, as long
as it asks for no value that it did not before.
"""

from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Action


def N_(text: str) -> str:
    """Marks text for the translators' catalogue."""
    return text


SENTENCES: dict[str, str] = {}


def _keyed(key: str, sentence: str) -> str:
    assert key not in SENTENCES
    SENTENCES[key] = sentence
    return key


def compares(key: str) -> bool:
    """Whether the sentence gives another play's figure beside this one's."""
    return "{against}" in SENTENCES[key]


SEAT = N_("Seat {seat}")
DECIMAL = N_("{whole}.{tenths}")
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
PASSED = _keyed("passed", N_("{player} passed on {numbers}"))
DREW = _keyed("drew", N_("{player} had to draw on {numbers}"))
# With matadors, an end needs another number than it shows.
PASSED_NEEDING = _keyed("passed-needing", N_("{player} passed on {numbers}, so had no {needed}"))
DREW_NEEDING = _keyed(
    "drew-needing", N_("{player} drew on {numbers}, so had no {needed}, matadors aside")
)
NO_MATADOR = _keyed("no-matador", N_("{player} passed, so had no matador for a blank"))
OTHER_WAY = _keyed("other-way", N_("the other way round"))
AFTER_RIVAL = _keyed("after-rival", N_("after {rival}"))
ELSEWHERE = _keyed("elsewhere", N_("on another end"))

WORDS: dict[Action, str] = {
    DRAW: _keyed("word-draw", N_("No tile fits, so there is nothing to do but draw")),
    PASS: _keyed("word-pass", N_("No tile fits, so there is nothing to do but pass")),
    YIELD: _keyed("word-yield", N_("The partner's hand is likely to gain more from the lead")),
    STOP: _keyed("word-stop", N_("The train is best left as it is")),
    CLAIM: _keyed("word-claim", N_("The ends score, and the points must be claimed")),
    MUGGINS: _keyed("word-muggins", N_("The last play scored and was not claimed")),
}
# For a play, rather than one of those words.
RATHER_THAN: dict[Action, str] = {
    YIELD: _keyed("rather-than-yield", N_("This hand can make good use of the lead, with {tile}")),
    STOP: _keyed("rather-than-stop", N_("{tile} goes down now, at no cost in turns")),
    MUGGINS: _keyed("rather-than-muggins", N_("A call of muggins would gain nothing here")),
}
RATHER_THAN_DRAW = _keyed(
    "rather-than-draw", N_("{tile} is one tile fewer to get rid of, and a draw would be one more")
)
# For a draw, although a tile fits.
DRAWS_TO_KEEP = _keyed(
    "draws-to-keep", N_("A draw may save {kept}, a matador, for a turn when nothing else fits")
)
DRAWS_TO_SCORE = _keyed(
    "draws-to-score",
    N_("No tile in the hand scores, and {count} of the {unseen} unseen tiles would"),
)
DRAWS_FOR_CHOICE = _keyed(
    "draws-for-choice",
    N_("A draw may give a better play: {count} of the {unseen} unseen tiles fit"),
)
NO_CLAIM = _keyed("no-claim", N_("There is nothing to gain from a claim"))
FORCED = _keyed("forced", N_("{tile} is the only play"))
DID_BEST = _keyed(
    "did-best", N_("No one fact decides it, but {tile} does best over the likely deals")
)
WORD_DID_BEST = _keyed(
    "word-did-best", N_("No one fact decides it, but this does best over the likely deals")
)
# These speak of deals that were played out, so they are only for a player that searches.
NO_REASON = (DID_BEST, WORD_DID_BEST)

GOES_OUT = _keyed("goes-out", N_("{tile} is the last tile in the hand"))
SCORES = _keyed("scores", N_("{tile} scores {points}"))
WINS = _keyed("wins", N_("{tile} scores {points}, which reaches the target"))
ON_THE_BOARD = _keyed("on-the-board", N_("{tile} scores {points}, enough for a first score"))
NO_BOUNCE = _keyed(
    "no-bounce", N_("{tile} does not pass the target, which would bounce the score back")
)
BLOCKS = _keyed("blocks", N_("{tile} blocks the game, with a pip count of {count} in the hand"))
EMPTIES_BONEYARD = _keyed(
    "empties-boneyard",
    N_("{tile} leaves no end that can be matched, so {player} must keep drawing"),
)
AVOIDS_BLOCK = _keyed(
    "avoids-block", N_("{tile} keeps the game open; a block would leave a pip count of {against}")
)

BOTH_ENDS = _keyed("both-ends", N_("{lack}; {tile} leaves both ends on {number}"))
ONLY_LACKED = _keyed("only-lacked", N_("{lack}; {tile} leaves nothing else open"))
PASSED_ON_BOTH = _keyed(
    "passed-on-both", N_("{player} passed on {numbers} and on {others}; {tile} leaves only those")
)
SHUTS_OUT = _keyed("shuts-out", N_("{player} has shown no tile for any end that {tile} leaves"))
OPENS_LACKED = _keyed("opens-lacked", N_("{lack}; {tile} opens that number"))
LEAVES_LACKED = _keyed("leaves-lacked", N_("{lack}; {tile} leaves that end alone"))
HELPS_PARTNER = _keyed("helps-partner", N_("{lack}; {tile} changes that end for the partner"))
SPARES_PARTNER = _keyed(
    "spares-partner", N_("{lack}; {tile} keeps that number away from the partner")
)
PARTNERS_NUMBER = _keyed(
    "partners-number", N_("{player} led {numbers}; {tile} keeps the partner's number open")
)
COVERS_LEAD = _keyed(
    "covers-lead", N_("{player} led {numbers} and may hold more; {tile} covers that number")
)
FEW_REPLIES = _keyed(
    "few-replies",
    N_(
        "After {tile}, the ends fit {count} of the tiles that {player} may hold, "
        "against {against} {instead}"
    ),
)
NO_SCORES = _keyed("no-scores", N_("After {tile}, {player} holds no tile that scores"))
FEW_SCORES = _keyed(
    "few-scores",
    N_(
        "After {tile}, {player} could score with {count} of the unseen tiles, "
        "against {against} {instead}"
    ),
)
SMALL_SCORES = _keyed(
    "small-scores",
    N_(
        "After {tile}, {player} can score at most {count} from the hand, "
        "against {against} {instead}"
    ),
)

CONTROLS = _keyed(
    "controls", N_("{tile} leaves an end on {number}, and every tile left for it is in this hand")
)
SQUARES = _keyed(
    "squares", N_("{tile} puts both ends on {number}, with {count} more of that number in the hand")
)
LONG_SUIT = _keyed(
    "long-suit", N_("{tile} plays to {numbers}: {count} more in the hand, and {unseen} unseen")
)
NEEDS_SUIT = _keyed(
    "needs-suit",
    N_(
        "{tile} leaves an end on {number}, which needs {needs}: {count} in the hand, and "
        "{unseen} unseen"
    ),
)
NEEDS_MATADOR = _keyed(
    "needs-matador",
    N_(
        "{tile} leaves a blank, which takes only matadors: {count} in the hand, and {unseen} unseen"
    ),
)
KEEPS_MATADOR = _keyed(
    "keeps-matador", N_("{tile} saves {kept}, a matador, which fits any end later")
)
DOUBLE = _keyed(
    "double", N_("{tile} gets a double out while it can: {numbers} may not be open again")
)
LEADS_DOUBLE = _keyed(
    "leads-double", N_("{tile} is a double, the hardest kind of tile to get rid of later")
)
OPENS_FOR_DOUBLE = _keyed(
    "opens-for-double", N_("{tile} opens {numbers}, where the hand's {kept} can go next")
)
HEAVY = _keyed("heavy", N_("{tile} cuts the pip count by {count}, against {against} for {rival}"))
HEAVY_LATE = _keyed(
    "heavy-late",
    N_("{player} is close to going out; {tile} cuts the pip count by {count} while it can"),
)
READY_TO_GO_OUT = _keyed(
    "ready-to-go-out", N_("After {tile}, the last tile, {kept}, has an end to go out on")
)
SETS_UP_FINISH = _keyed(
    "sets-up-finish",
    N_("After {tile}, going out with {kept} is worth {points} if the ends stay as they are"),
)
SHEDS_BLANK = _keyed(
    "sheds-blank", N_("{tile} goes down while it can: caught by itself, it would count {count}")
)
GUARDS_BLANK = _keyed("guards-blank", N_("{tile} avoids leaving 0-0 to count {count}"))
STAYS_ON_ZERO = _keyed(
    "stays-on-zero",
    N_("{tile} brings the pip count to {count}, too few for a side on zero to record"),
)
STAYS_PLAYABLE = _keyed(
    "stays-playable",
    N_("After {tile}, the ends fit {count} of the hand's tiles, against {against} {instead}"),
)
KEEPS_NUMBER = _keyed("keeps-number", N_("{tile} saves {kept}, the hand's only tile for {numbers}"))

UNMARKS = _keyed("unmarks", N_("{tile} takes the marker off the train"))
DOUBLE_AGAIN = _keyed("double-again", N_("{tile} earns another play, and the hand can cover it"))
KEEPS_RUN = _keyed(
    "keeps-run",
    N_("{tile} allows a run of {count} on the player's own train, against {against} {instead}"),
)
SPARE_TILE = _keyed(
    "spare-tile", N_("{tile} has no place in the run planned for the player's own train")
)

# A draw, or a play that could go on several ends, as {tile} or {rival}; and a partner, as {player}.
ON_PIP = _keyed("on-pip", N_("{play} on {pip}"))
ON_TILE = _keyed("on-tile", N_("{play} next to {tip}"))
ON_TIP = _keyed("on-tip", N_("{play} on a tip of {tip}"))
LEAVING = _keyed("leaving", N_("{play} leaving {pip}"))
ON_TRAIN = _keyed("on-train", N_("{play} on {player}'s train"))
ON_OWN_TRAIN = _keyed("on-own-train", N_("{play} on this hand's train"))
ON_MEXICAN = _keyed("on-mexican", N_("{play} on the Mexican train"))
A_DRAW = _keyed("a-draw", N_("a draw"))
PARTNER = _keyed("partner", N_("the partner"))

# How often something followed each of two plays in the search, in percent.
NEXT_PASSES = _keyed(
    "next-passes",
    N_("After {tile}, {player} passes {count}% of the time; after {rival}, {against}%"),
)
NEXT_DRAWS = _keyed(
    "next-draws",
    N_("After {tile}, {player} has to draw {count}% of the time; after {rival}, {against}%"),
)
NEXT_STUCK = _keyed(
    "next-stuck",
    N_(
        "After {tile}, {player} has to draw or pass {count}% of the time; after {rival}, {against}%"
    ),
)
NEXT_LAYS_NONE = _keyed(
    "next-lays-none",
    N_("After {tile}, {player} draws or passes {count}% of the time; after {rival}, {against}%"),
)
OWN_LAYS_NONE = _keyed(
    "own-lays-none",
    N_(
        "After {tile}, this hand draws or passes next turn {count}% of the time; after {rival},"
        " {against}%"
    ),
)
NEXT_SCORES = _keyed(
    "next-scores",
    N_("After {tile}, {player} scores next turn {count}% of the time; after {rival}, {against}%"),
)
OWN_STUCK = _keyed(
    "own-stuck",
    N_(
        "After {tile}, this hand is stuck next turn {count}% of the time; after {rival}, {against}%"
    ),
)
OWN_MARKED = _keyed(
    "own-marked",
    N_(
        "After {tile}, this hand's next turn leaves its train marked {count}% of the time; "
        "after {rival}, {against}%"
    ),
)
OWN_SCORES = _keyed(
    "own-scores",
    N_("After {tile}, this hand scores next turn {count}% of the time; after {rival}, {against}%"),
)
OWN_DOUBLE = _keyed(
    "own-double",
    N_(
        "After {tile}, this hand is caught with a double {count}% of the time; "
        "after {rival}, {against}%"
    ),
)
OWN_OUT = _keyed(
    "own-out",
    N_("After {tile}, this hand goes out first {count}% of the time; after {rival}, {against}%"),
)
PAIR_OUT = _keyed(
    "pair-out",
    N_("After {tile}, this pair goes out first {count}% of the time; after {rival}, {against}%"),
)
RIVAL_OUT = _keyed(
    "rival-out",
    N_("After {tile}, {player} goes out first {count}% of the time; after {rival}, {against}%"),
)
OTHER_PAIR_OUT = _keyed(
    "other-pair-out",
    N_(
        "After {tile}, the other pair goes out first {count}% of the time; "
        "after {rival}, {against}%"
    ),
)
OWN_BLOCK = _keyed(
    "own-block",
    N_("After {tile}, this hand wins on a block {count}% of the time; after {rival}, {against}%"),
)
PAIR_BLOCK = _keyed(
    "pair-block",
    N_("After {tile}, this pair wins on a block {count}% of the time; after {rival}, {against}%"),
)
RIVAL_BLOCK = _keyed(
    "rival-block",
    N_("After {tile}, {player} wins on a block {count}% of the time; after {rival}, {against}%"),
)
OTHER_PAIR_BLOCK = _keyed(
    "other-pair-block",
    N_(
        "After {tile}, the other pair wins on a block {count}% of the time; "
        "after {rival}, {against}%"
    ),
)
OWN_WINS = _keyed(
    "own-wins",
    N_("After {tile}, this hand wins the round {count}% of the time; after {rival}, {against}%"),
)
PAIR_WINS = _keyed(
    "pair-wins",
    N_("After {tile}, this pair wins the round {count}% of the time; after {rival}, {against}%"),
)

# How much of it, to one decimal.
NEXT_POINTS = _keyed(
    "next-points",
    N_("After {tile}, {player} averages {count} points next turn; after {rival}, {against}"),
)
OWN_POINTS = _keyed(
    "own-points",
    N_("After {tile}, this hand averages {count} points next turn; after {rival}, {against}"),
)
OTHERS_TOTAL = _keyed(
    "others-total",
    N_(
        "After {tile}, {player} averages {count} points in play from here; after {rival}, {against}"
    ),
)
OWN_TOTAL = _keyed(
    "own-total",
    N_(
        "After {tile}, this hand averages {count} points in play from here; "
        "after {rival}, {against}"
    ),
)
OTHERS_DRAWN = _keyed(
    "others-drawn",
    N_("After {tile}, {player} goes on to draw {count} tiles on average; after {rival}, {against}"),
)
OWN_DRAWN = _keyed(
    "own-drawn",
    N_(
        "After {tile}, this hand goes on to draw {count} tiles on average; after {rival}, {against}"
    ),
)
OTHERS_PASSED = _keyed(
    "others-passed",
    N_("After {tile}, {player} goes on to pass {count} times on average; after {rival}, {against}"),
)
OTHERS_PIPS = _keyed(
    "others-pips",
    N_("After {tile}, {player} is left with {count} pips on average; after {rival}, {against}"),
)
OWN_PIPS = _keyed(
    "own-pips",
    N_("After {tile}, this hand is left with {count} pips on average; after {rival}, {against}"),
)

# What follows where every tile is known.
SOLVED_OUT = _keyed(
    "solved-out", N_("With best play, this hand goes out first after {tile}, and not after {rival}")
)
SOLVED_BLOCK = _keyed(
    "solved-block",
    N_("With best play, this hand wins on a block after {tile}, and not after {rival}"),
)
SOLVED_OWN_TOTAL = _keyed(
    "solved-own-total",
    N_("With best play, this hand scores {count} in play after {tile}; after {rival}, {against}"),
)
SOLVED_TOTAL = _keyed(
    "solved-total",
    N_("With best play, {player} scores {count} in play after {tile}; after {rival}, {against}"),
)
SOLVED_OWN_PIPS = _keyed(
    "solved-own-pips",
    N_(
        "With best play, this hand's pip count ends at {count} after {tile}; "
        "after {rival}, at {against}"
    ),
)
SOLVED_PIPS = _keyed(
    "solved-pips",
    N_(
        "With best play, {player}'s pip count ends at {count} after {tile}; "
        "after {rival}, at {against}"
    ),
)
SAME = _keyed("same", N_("With best play, {tile} and {rival} come to the same"))

# {because} is another reason.
AFTER_LACK = _keyed("after-lack", N_("{lack}: {because}"))
TOO_CLOSE = _keyed("too-close", N_("There is little to choose between {tile} and {rival}"))

# For an action that is not the first of a hint.
WORSE = _keyed("worse", N_("Not as good: {because}"))
DID_WORSE = _keyed(
    "did-worse", N_("No one fact decides it, but this does worse over the likely deals")
)
CLOSE = _keyed("close", N_("About as good as the first choice"))
CLOSE_WITH = _keyed("close-with", N_("About as good. In its favour: {because}"))
CLOSE_IN_REVIEW = _keyed(
    "close-in-review",
    N_("Too close for a review to call, though this longer search puts it behind"),
)
