"""Opponents to beat: a ladder of characters for each world, each with a style of play."""

from collections.abc import Container

from capicua.bots.levels import Level, bot, player
from capicua.bots.roster import arabian_nights, classic, colosseum, jade_court, pirate_cove
from capicua.bots.roster.ladder import Ladder, Moment, Opponent

__all__ = [
    "LADDERS",
    "OPPONENTS",
    "Ladder",
    "Moment",
    "Opponent",
    "bot_for",
    "find",
    "level_of",
    "next_after",
    "suggested",
]

# By world. A world need not have one.
LADDERS: dict[str, Ladder] = {
    module.LADDER.world: module.LADDER
    for module in (classic, arabian_nights, colosseum, pirate_cove, jade_court)
}

OPPONENTS = {each.id: each for ladder in LADDERS.values() for each in ladder.opponents}


def find(name: str | None) -> Opponent | None:
    """The opponent that a seat's `bot` names, if it is not a plain level or a person's seat."""
    return OPPONENTS.get(name or "")


def level_of(name: str) -> str:
    """The level that an opponent plays at. Any other name comes back as it is."""
    return opponent.level if (opponent := find(name)) else name


def bot_for(name: str, seed: int | str | None = None) -> Level:
    """The computer player for a level's name or an opponent's id."""
    if opponent := find(name):
        return player(name, opponent.strategy, seed)
    return bot(name, seed)


def next_after(opponent: Opponent) -> Opponent | None:
    """The rung above, unless this is the top."""
    return next(iter(LADDERS[opponent.world].opponents[opponent.rung :]), None)


def suggested(ladder: Ladder, beaten: Container[str]) -> Opponent | None:
    """The rung above the highest of the `beaten` ids; after the top, the lowest one skipped."""
    highest = max((each.rung for each in ladder.opponents if each.id in beaten), default=0)
    in_turn = ladder.opponents[highest:] + ladder.opponents[:highest]
    return next((each for each in in_turn if each.id not in beaten), None)
