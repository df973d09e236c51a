"""Players' names in a record: any text at all, and never taken for a part of the format."""

import json
import re
import unicodedata
from collections.abc import Sequence

# The words that open a line inside a round. A name that starts with one is written in quotes.
RESERVED = frozenset(
    {"round", "seat", "hand", "left", "boneyard", "asleep", "lot", "score", "forfeit"}
    | {"hash", "secret", "entropy", "unfinished", "mano", "ronda", "pozo"}
)

_PLAIN = re.compile(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+)*")


def folded(text: str) -> str:
    """`text` without what people vary as they type: case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def in_quotes(text: str) -> str:
    """A JSON string on one line, with whatever a screen would not show as itself escaped."""
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in escaped)


def is_plain(name: str, players: Sequence[str]) -> bool:
    """Whether `name` can stand at the head of a line and mean one seat only."""
    if not _PLAIN.fullmatch(name) or not name.isprintable():
        return False
    words = re.findall(r"[^\W\d_]+", folded(name))
    return (
        bool(words)
        and words[0] not in RESERVED
        and not {"and", "y", "vs"}.intersection(words)
        and [folded(other) for other in players].count(folded(name)) == 1
    )


def labels(players: Sequence[str]) -> tuple[str, ...]:
    """What each seat's lines start with."""
    return tuple(
        name if is_plain(name, players) else f"Seat {seat}" for seat, name in enumerate(players)
    )
