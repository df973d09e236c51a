"""Where a table's deals come from."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from capicua.core.actions import Yield
from capicua.core.doubles import Lead
from capicua.core.laying import centre_layout
from capicua.core.opening import Opening
from capicua.core.proof import Proof
from capicua.core.round import Round, open_at
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.table.state import Setup


class Dealt(NamedTuple):
    """A round's deal, and the secret that is promised for the round after."""

    deal: Deal
    next_secret: str


# Takes the table's setup, the round's number, and the secret and entropy that the table holds for
# it. The setup says which table asks, so that one source can give several the same deals.
DealSource = Callable[[Setup, int, Proof], Dealt]


def new_secret() -> str:
    """Each is drawn afresh, so that a revealed one says nothing of the next."""
    return secrets.token_hex(32)


def random_deals(setup: Setup, number: int, proof: Proof) -> Dealt:
    """The usual source: no two tables get the same deals, unless they are to share them."""
    next_secret = setup.shared.secret(number + 1) if setup.shared else new_secret()
    return Dealt(proof.deal(setup.rules, number), next_secret)


class StartPosition(NamedTuple):
    """A round as far as it has been played, from which a table carries on."""

    opening: Opening
    deal: Deal
    actions: tuple[str, ...]

    @classmethod
    def of(cls, round_: Round) -> "StartPosition":
        opening, moves = round_.opening, round_.moves
        if moves and isinstance(moves[0].action, Yield):
            # Yielding rewrote the lead.
            opening = opening._replace(lead=Lead(moves[0].seat, earned=True))
        return cls(opening, round_.dealt, tuple(str(move.action) for move in moves))

    def replay(self, rules: Rules) -> Round:
        # Older logs leave the centre out.
        layout = self.opening.layout or centre_layout(rules, self.opening.number)
        round_ = open_at(rules, self.deal, self.opening._replace(layout=layout))
        for action in self.actions:
            round_ = round_.apply(action)
        return round_
