"""A decision or an option as plain data, with its reason put into words."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from capicua.review.advice import Option
from capicua.review.report import Decision


def with_reason_text(
    move: Decision | Option, names: Sequence[str], translate: Callable[[str], str]
) -> dict[str, Any]:
    return asdict(move) | {"reason": move.reason and move.reason.text(names, translate)}
