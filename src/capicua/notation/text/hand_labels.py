"""The everyday ways, in English and Spanish, to say whose tiles they are."""

import re
from collections.abc import Iterator
from typing import Literal

from capicua.notation.text.names import SeatNames

HandKind = Literal["hand", "left"]

_HAND = "(?:(?:starting|opening) )?(?:hand|tiles|dominoes)"
_LABELS: tuple[tuple[HandKind, str], ...] = (
    ("hand", r"(?:hand|mano) (.+)"),
    ("left", r"left (.+)"),
    ("hand", rf"(?:the )?{_HAND} (?:of|for) (.+)"),
    ("hand", r"(?:la mano|mano|las fichas|fichas) de (.+)"),
    ("left", r"left (?:of|de|with|for) (.+)"),
    ("left", r"(?:le )?quedan? a (.+)"),
    ("left", r"a (.+) le quedan?"),
    ("hand", rf"(.+?)(?:['‘`]s?| s)? {_HAND}"),
    ("hand", rf"(.+) {_HAND}"),
    ("left", r"(.+?)(?:['‘`]s? (?:tiles|dominoes)| has| had)? left"),
)


def read_hand_label(label: str, seat_names: SeatNames) -> tuple[HandKind, str] | None:
    """Which tiles a folded label such as `ana's hand` announces, and the name that it gives."""
    readings = list(_readings(label))
    seated = (reading for reading in readings if seat_names.find(reading[1]) is not None)
    # With no such player, the shortest name is the one to complain of.
    return next(seated, min(readings, key=lambda reading: len(reading[1]), default=None))


def _readings(label: str) -> Iterator[tuple[HandKind, str]]:
    for kind, pattern in _LABELS:
        if found := re.fullmatch(pattern, label):
            yield kind, found[1]
