"""The proof of a deal: a secret, committed to by its hash, then mixed with the players' entropy."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from capicua.core.rules import Rules
from capicua.core.shuffle import Deal, shuffle

# What a player may contribute. It has no colon, comma or space, so a list of them reads one way.
ENTROPY_PATTERN = r"^[A-Za-z0-9+/=_.-]{1,128}$"


def commitment(secret: str) -> str:
    """The hash that promises `secret`.

    Strangers are each promised a secret before they are matched, so the first secret of their
    table is all of those joined by "+", and its commitment is the hashes joined likewise.
    """
    return "+".join(sha256(part.encode()).hexdigest() for part in secret.split("+"))


def deal_key(secret: str, entropy: Sequence[str]) -> str:
    return sha256(":".join([secret, *entropy]).encode()).hexdigest()


class Proof(NamedTuple):
    """All that is needed to redo a deal."""

    secret: str
    entropy: tuple[str, ...]
    """By seat; empty where a player gave none."""

    @property
    def commitment(self) -> str:
        return commitment(self.secret)

    def deal(self, rules: Rules, number: int) -> Deal:
        return shuffle(rules, number, deal_key(self.secret, self.entropy))
