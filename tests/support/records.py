"""Records to test with: typed by hand, and written from random play."""

import json
import re
from itertools import islice

from capicua import Match
from capicua.notation import Record
from tests.support.games import random_states

# As someone notes it at a real table, knowing only their own hand.
NOTED = """\
Variant: draw
Players: North, South

Round 1
Hand North: 6-6 6-3 5-5 4-1 3-2 2-0 1-1
North: 6-6
South: draw
South: 6-2
North: 2-0
"""

# North goes out, and South is left with 5-4 and 2-2.
WHOLE = """\
Variant: block
Players: José, Begoña
Options: hand_size=3 target=10

Round 1
Hand José: 6-6 3-1 1-0
Hand Begoña: 6-3 5-4 2-2
José: 6-6
Begoña: 6-3
José: 3-1
Begoña: pass
José: 1-0
"""

# As on a paper score sheet.
POINTS = """\
Variant: mexican-train
Players: Ana, Ben, Cy

Round 1
Points: 0, 23, 41

Round 2
Points: 17, 0, 8
"""

# The round of `WHOLE`, between two that have only their points.
MIXED = (
    WHOLE.replace("target=10", "target=30").replace("Round 1", "Points: 0, 9\nRound 2")
    + "Round 3\nPoints: 20, 0\n"
)

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida", "Jo", "Kit", "Lu")


def random_match(game, seed, actions=150):
    *_, match = islice(random_states(Match.start(game, seed), seed), actions + 1)
    return match


def rounds_of(match):
    return match.rounds if match.winners is not None else (*match.rounds, match.round)


def record_of(match, names=NAMES, **more):
    return Record.of(match.rules, rounds_of(match), names[: match.rules.players], **more)


def as_noted_by(name, text, scores=False):
    """A written record, less all that the player of that name could not have seen."""
    text = re.sub(rf"(?m)^(Hand (?!{name}:)|Boneyard|Asleep|Lot).*\n", "", text)
    text = text if scores else re.sub(r"(?m)^Score.*\n", "", text)
    return re.sub(rf"(?m)^((?!{name}:).*: draw) .*", r"\1", text)


def without_secrets(text):
    """A proof would tell every tile."""
    return re.sub(r"(?m)^(Secret|Entropy): .*\n", "", text)


def meaning(record):
    """What a record says through its public names, as JSON holds it."""
    rounds = [
        {
            "number": each.number,
            "actions": len(each.actions),
            "ending": each.ending,
            "points": each.points,
            "scores": each.scores,
            "hands": [" ".join(str(tile or "?") for tile in hand) for hand in each.hands()],
            "awards": each.result and [[a.seat, a.reason, a.points] for a in each.result.awards],
            "verified": each.verified,
        }
        for each in record.rounds
    ]
    return json.loads(json.dumps({"winners": record.winners, "rounds": rounds}))
