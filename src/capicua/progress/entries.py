"""The entries. Each is written once and never changed, so two lists of them merge by `id`.

As text they are JSON Lines. That is users' data: a new field needs a default.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from capicua.table.state import Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleTry:
    kind: Literal["puzzle"] = "puzzle"
    key: str
    """A shipped puzzle's id, so that only the first try is kept. Other tries have other keys."""
    at: int
    solved: bool
    action: str = ""
    """Empty if the player asked for the answer."""
    themes: tuple[str, ...] = ()
    rating: int | None = None
    """The puzzle's, at the time. An unrated try has none."""

    @property
    def is_own_mistake(self) -> bool:
        return self.key.startswith("mistake/")


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchResult:
    """Of one person against the computer."""

    kind: Literal["match"] = "match"
    key: str
    """The match's code."""
    at: int
    game: str
    level: str
    """The strongest among the rivals."""
    outcome: Outcome
    opponent: str | None = None
    """From a ladder."""
    taken_back: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyTry:
    kind: Literal["daily"] = "daily"
    key: str
    """The deal's date, so that only the first try is kept."""
    at: int
    margin: int | None
    """The points by which the player's side came out ahead. One who resigned has none."""
    computer: int
    """The computer's margin from the same seat."""
    actions: tuple[str, ...]
    """The player's own. The rest follows from the date."""


Entry = PuzzleTry | MatchResult | DailyTry

KINDS: dict[str, type[Entry]] = {"puzzle": PuzzleTry, "match": MatchResult, "daily": DailyTry}


def daily_puzzle_key(day: str) -> str:
    return f"day/{day}"


def entry_from(stored: dict[str, Any]) -> Entry:
    """Fields that a later version added are left out."""
    kind = KINDS[stored["kind"]]
    known = {field.name: stored[field.name] for field in fields(kind) if field.name in stored}
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in known.items()
    }
    return kind(**values)


def write_entries(entries: Iterable[Entry]) -> str:
    return "".join(json.dumps(asdict(entry), separators=(",", ":")) + "\n" for entry in entries)


def read_entries(text: str) -> list[Entry]:
    """A line that is damaged, or of a later version's kind, costs only itself."""
    entries = []
    for line in text.splitlines():
        try:
            entries.append(entry_from(json.loads(line)))
        except (ValueError, LookupError, TypeError):
            continue
    return entries
