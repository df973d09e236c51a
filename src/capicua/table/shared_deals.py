"""The deals that all the tables of a duplicate round play."""

import hmac
from typing import NamedTuple

from capicua.core.proof import Proof


class SharedDeals(NamedTuple):
    seed: str
    """Never revealed, so that one deal's secret says nothing of another's."""
    entropy: str = ""
    """That of all the entrants together. It stands where seat 0's would."""

    def secret(self, number: int) -> str:
        return hmac.digest(self.seed.encode(), str(number).encode(), "sha256").hex()

    def proof(self, number: int, players: int) -> Proof:
        return Proof(self.secret(number), (self.entropy, *[""] * (players - 1)))
