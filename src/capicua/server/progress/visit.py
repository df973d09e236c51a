"""What a page about a player's progress is made from, on a server or in the browser."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from capicua.i18n import Translator
from capicua.progress.history import Progress


@dataclass(frozen=True)
class Visit:
    words: Translator
    progress: Progress = field(default_factory=Progress)
    query: Mapping[str, str] = field(default_factory=dict)
    world: str = ""
    """The id of the reader's, if it is known."""
    now: int | None = None
    """A page that is rendered ahead has none."""
    serverless: bool = True


PageValues = Callable[[Visit], dict[str, object]]
