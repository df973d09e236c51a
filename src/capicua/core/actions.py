"""What a player can do, and how it is written."""

import re
from dataclasses import dataclass
from typing import ClassVar

from capicua.core.errors import NotationError, quoted
from capicua.core.spelling import check_text, plain_move, read_pair
from capicua.core.tiles import Tile
from capicua.core.words import meaning


@dataclass(frozen=True, slots=True, order=True)
class Play:
    """Lay `tile` on the end with that letter. A lead has no end."""

    tile: Tile
    end: str | None = None
    outer: int | None = None
    """The half left open, for a tile that may lie either way round."""

    def __str__(self) -> str:
        placed = str(self.tile) if self.end is None else f"{self.tile}@{self.end}"
        return placed if self.outer is None else f"{placed}>{self.outer}"

    def __repr__(self) -> str:
        outer = "" if self.outer is None else f", outer={self.outer!r}"
        return f"Play(tile={self.tile!r}, end={self.end!r}{outer})"


@dataclass(frozen=True, slots=True)
class Word:
    """An action that lays no tile."""

    text: ClassVar[str]

    def __str__(self) -> str:
        return self.text


class Draw(Word):
    """Take the next tile from the boneyard."""

    text = "draw"


class Pass(Word):
    """Give up a turn in which nothing can be played or drawn."""

    text = "pass"


class Yield(Word):
    """Hand the lead to your partner."""

    text = "yield"


class Stop(Word):
    """End your turn: close a chain, or claim nothing."""

    text = "stop"


class Claim(Word):
    """Say that the tile you just laid scores."""

    text = "claim"


class Muggins(Word):
    """Say that the last player missed a score, and take it."""

    text = "muggins"


Action = Play | Word

DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS = Draw(), Pass(), Yield(), Stop(), Claim(), Muggins()

WORDS = {word.text: word for word in (DRAW, PASS, YIELD, STOP, CLAIM, MUGGINS)}

_END = re.compile(r"[A-Za-z]{1,2}|[0-9]{1,2}")
_WAY_ROUND = re.compile(r"([^<>]*?) ?> ?([0-9]{1,2})")


def read_action(text: str, max_pip: int | None = None) -> Action:
    """Read a word, `6-4`, `6-4@B` or `6-4@6`. The position decides what the last three mean.

    `6-1@B>6` also says which half is left open.
    """
    check_text(text)
    text = plain_move(text)
    if word := meaning("actions", text.lower()):
        return WORDS[word]
    if not text or text.isalpha():
        raise NotationError(
            "cannot read {text} as an action; write a tile such as 6-4, or draw, or pass",
            text=quoted(text),
        )
    outer = None
    if turned := _WAY_ROUND.fullmatch(text):
        text, outer = turned[1], int(turned[2])
    spelled, at, end = text.partition("@")
    tile = Tile(*read_pair(spelled, max_pip))
    if not at:
        return Play(tile, outer=outer)
    if not _END.fullmatch(end := end.strip()):
        raise NotationError(
            "cannot read {text} as an end; give its letter or the number it shows",
            text=quoted(end),
        )
    return Play(tile, end.upper(), outer)
