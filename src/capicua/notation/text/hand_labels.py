"""The everyday ways to say whose tiles they are."""

import re
from collections.abc import Iterator

from capicua.core.words import phrases
from capicua.notation.text.names import SeatNames

_LABELS = tuple(phrases("hand labels"))


def read_hand_label(label: str, seat_names: SeatNames) -> tuple[str, str] | None:
    """`hand` or `left`, for a folded label such as `ana's hand`, and the name that it gives."""
    readings = list(_readings(label))
    seated = (reading for reading in readings if seat_names.find(reading[1]) is not None)
    # With no such player, the shortest name is the one to complain of.
    return next(seated, min(readings, key=lambda reading: len(reading[1]), default=None))


def _readings(label: str) -> Iterator[tuple[str, str]]:
    for kind, pattern in _LABELS:
        if found := re.fullmatch(pattern, label):
            yield kind, found[1]
