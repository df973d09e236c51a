"""What a page about a player's progress is made from, on a server or in the browser."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from capicua import search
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

    @property
    def searches(self) -> bool:
        """Whether expert and master can play here."""
        return not self.serverless and search.available()


PageValues = Callable[[Visit], dict[str, object]]
