"""A tournament as the server holds it: its state, its code, and the keys of its links."""

import hmac
from dataclasses import dataclass, field
from functools import cached_property

from capicua.server.errors import Forbidden
from capicua.tournaments.pairing.draw import planned_rounds
from capicua.tournaments.ranking.standings import Standing, standings
from capicua.tournaments.state import Tournament

# In hex digits: 80 bits, and still a coarse QR code.
KEY_LENGTH = 20


@dataclass(frozen=True)
class StoredTournament:
    id: int
    code: str
    secret: str = field(repr=False)
    state: Tournament

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.state)

    @cached_property
    def planned_rounds(self) -> int | None:
        return planned_rounds(self.state)

    @property
    def helper_key(self) -> str:
        """Makes a helper. Dismissing the helpers changes it."""
        return self._key("helper", self.state.helpers_seq)

    @property
    def entry_key(self) -> str:
        """Lets someone in the room enter themselves."""
        return self._key("entry")

    def partner_key(self, entrant: int) -> str:
        """Lets a second player join that entrant."""
        return self._key("partner", entrant)

    def table_key(self, round: int, table: int) -> str:
        """Lets its players report a result. It changes with who sits there."""
        return self._key("table", round, table, self.state.round(round).table(table).seated_seq)

    def deal_seed(self, round: int) -> str:
        """In duplicate, the round's secrets follow from it."""
        return self._derived("deals", round)

    def _key(self, *purpose: str | int) -> str:
        return self._derived(*purpose)[:KEY_LENGTH]

    def _derived(self, *purpose: str | int) -> str:
        message = ":".join(map(str, purpose)).encode()
        return hmac.digest(self.secret.encode(), message, "sha256").hex()


def is_key(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), key.encode())


def check_key(given: str, key: str) -> None:
    if not is_key(given, key):
        raise wrong_key()


def wrong_key() -> Forbidden:
    return Forbidden("that link is wrong or out of date; ask the organiser for the current one")
