"""A stored review names each reason by a key, where it held the English sentence."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ROWS_AT_ONCE = 500
# For a sentence that is not below. It claims no fact, and needs no values.
UNKNOWN = "word-did-best"

# As they were worded when this was written. Rewording a reason must not change them.
SENTENCES = {
    "passed": "{player} passed on {numbers}",
    "drew": "{player} had to draw on {numbers}",
    "after-rival": "after {rival}",
    "elsewhere": "on another end",
    "no-claim": "There is nothing to gain from a claim",
    "forced": "{tile} is the only play",
    "did-best": "No one fact decides it, but {tile} does best over the likely deals",
    "word-did-best": "No one fact decides it, but this does best over the likely deals",
    "goes-out": "{tile} is the last tile in the hand",
    "scores": "{tile} scores {points}",
    "wins": "{tile} scores {points}, which reaches the target",
    "blocks": "{tile} blocks the game, with a pip count of {count} in the hand",
    "empties-boneyard": "{tile} leaves no end that can be matched, so {player} must keep drawing",
    "avoids-block": "{tile} keeps the game open; a block would leave a pip count of {against}",
    "both-ends": "{lack}; {tile} keeps both ends on {number}",
    "only-lacked": "{lack}; {tile} leaves nothing else open",
    "passed-on-both": "{player} passed on {numbers} and on {others}; {tile} leaves only those",
    "shuts-out": "{player} has shown no tile for any end that {tile} leaves",
    "opens-lacked": "{lack}; {tile} opens that number",
    "leaves-lacked": "{lack}; {tile} leaves that end alone",
    "helps-partner": "{lack}; {tile} changes that end for the partner",
    "spares-partner": "{lack}; {tile} keeps that number away from the partner",
    "partners-number": "{player} led {numbers}; {tile} keeps the partner's number open",
    "covers-lead": "{player} led {numbers} and may hold more; {tile} covers that number",
    "few-replies": (
        "After {tile}, the ends fit {count} of the tiles that {player} may hold, against "
        "{against} {instead}"
    ),
    "no-scores": "After {tile}, {player} holds no tile that scores",
    "few-scores": (
        "After {tile}, {player} could score with {count} of the unseen tiles, against {against} "
        "{instead}"
    ),
    "small-scores": (
        "After {tile}, {player} can score at most {count} from the hand, against {against} "
        "{instead}"
    ),
    "controls": "{tile} leaves an end on {number}, and every tile left for it is in this hand",
    "squares": "{tile} puts both ends on {number}, with {count} more of that number in the hand",
    "long-suit": "{tile} plays to {numbers}: {count} more in the hand, and {unseen} unseen",
    "double": "{tile} gets a double out while it can: {numbers} may not be open again",
    "leads-double": "{tile} is a double, the hardest kind of tile to get rid of later",
    "opens-for-double": "{tile} opens {numbers}, where the hand's {kept} can go next",
    "heavy": "{tile} gets rid of {count} pips, against {against} for {rival}",
    "heavy-late": "{player} is close to going out; {tile} gets rid of {count} pips while it can",
    "ready-to-go-out": "After {tile}, the last tile, {kept}, has an end to go out on",
    "stays-playable": (
        "After {tile}, the ends fit {count} of the hand's tiles, against {against} {instead}"
    ),
    "keeps-number": "{tile} saves {kept}, the hand's only tile for {numbers}",
    "unmarks": "{tile} takes the marker off the train",
    "double-again": "{tile} earns another play, and the hand can cover it",
    "keeps-run": (
        "{tile} allows a run of {count} on the player's own train, against {against} {instead}"
    ),
    "spare-tile": "{tile} has no place in the run planned for the player's own train",
    "word-draw": "No tile fits, so there is nothing to do but draw",
    "word-pass": "No tile fits, so there is nothing to do but pass",
    "word-yield": "The partner's hand is likely to gain more from the lead",
    "word-stop": "The train is best left as it is",
    "word-claim": "The ends score, and the points must be claimed",
    "word-muggins": "The last play scored and was not claimed",
    "rather-than-yield": "This hand can make good use of the lead, with {tile}",
    "rather-than-stop": "{tile} goes down now, at no cost in turns",
    "rather-than-muggins": "A call of muggins would gain nothing here",
}
KEYS = {sentence: key for key, sentence in SENTENCES.items()}
# The values that were themselves sentences.
CLAUSES = ("lack", "instead")


def upgrade() -> None:
    rounds = sa.table(
        "reviewed_rounds",
        sa.column("code", sa.Text),
        sa.column("place", sa.Integer),
        sa.column("review", sa.JSON),
    )
    order, connection = (rounds.c.code, rounds.c.place), op.get_bind()
    page = first = sa.select(rounds).order_by(*order).limit(ROWS_AT_ONCE)
    rewrite = rounds.update().where(
        rounds.c.code == sa.bindparam("at_code"), rounds.c.place == sa.bindparam("at_place")
    )
    while rows := connection.execute(page).all():
        changed = [
            {"at_code": code, "at_place": place, "review": _with_keys(review)}
            for code, place, review in rows
        ]
        connection.execute(rewrite, changed)
        page = first.where(sa.tuple_(*order) > (rows[-1].code, rows[-1].place))


def _with_keys(review: dict[str, Any]) -> dict[str, Any]:
    decisions = [each | {"reason": _reason(**each["reason"])} for each in review["decisions"]]
    return review | {"decisions": decisions}


def _reason(template: str, values: dict[str, Any]) -> dict[str, Any]:
    clauses = {name: values[name] for name in CLAUSES if name in values}
    if not KEYS.keys() >= {template, *clauses.values()}:
        return {"key": UNKNOWN, "values": {}}
    return {"key": KEYS[template], "values": values | {n: KEYS[c] for n, c in clauses.items()}}
