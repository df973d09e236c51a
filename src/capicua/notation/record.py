"""A record: what is known of a match, which may be less than all of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from capicua.core.actions import Action
from capicua.core.errors import CapicuaError
from capicua.core.position import centre_layout
from capicua.core.proof import Proof
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Tile

FORMAT = 1

# Tiles by their place, with `None` for each that nobody noted.
Noted = tuple[Tile | None, ...]


class NotedDeal(NamedTuple):
    """As much of a deal as was written down."""

    hands: tuple[Noted, ...]
    rest: Noted
    lot: int | None
    left: tuple[tuple[Tile, ...] | None, ...]
    """What each seat showed at the end, where its hand was not otherwise noted."""

    @classmethod
    def of(cls, deal: Deal) -> "NotedDeal":
        return cls(deal.hands, deal.rest, deal.lot, (None,) * len(deal.hands))


@dataclass(frozen=True)
class RecordedRound:
    """One round of a record."""

    number: int
    deal: NotedDeal = field(repr=False)
    actions: tuple[tuple[int, Action], ...] = field(repr=False)
    """Each with the seat that took it."""
    finished: bool
    scores: tuple[int, ...] | None
    """The match score where the round ends or breaks off; `None` if the record does not tell."""
    proof: Proof | None = field(default=None, repr=False)

    @classmethod
    def of(cls, played: Round, proof: Proof | None = None) -> "RecordedRound":
        rules, deal = played.rules, played.dealt
        if played.opening.layout != centre_layout(rules, played.number) or (
            {*map(len, deal.hands)} != {rules.hand_size}
            or len(deal.rest) + rules.hand_size * rules.players + rules.has_centre
            != len(rules.tiles)
        ):
            raise CapicuaError("a record holds dealt rounds, not positions that were set up")
        actions = tuple((move.seat, move.action) for move in played.moves)
        finished = played.result is not None
        return cls(played.number, NotedDeal.of(deal), actions, finished, played.scores, proof)


@dataclass(frozen=True)
class Record:
    """A match, or the start of one, as a `.dom` file holds it."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[RecordedRound, ...]
    date: str | None = None
    forfeit: int | None = None
    """The seat that gave the match up."""
    start: tuple[int, ...] | None = None
    """The score before the first round, if that was not nil."""

    @classmethod
    def of(
        cls,
        rules: Rules,
        rounds: Iterable[Round],
        players: Sequence[str],
        *,
        date: str | None = None,
        proofs: Sequence[Proof | None] = (),
        forfeit: int | None = None,
    ) -> "Record":
        """The record of `rounds`, of which only the last may be unfinished."""
        rounds = tuple(rounds)
        if len(players) != rules.players:
            raise CapicuaError("this game takes {count} names", count=rules.players)
        padded = (*proofs, *[None] * len(rounds))
        start = rounds[0].opening.scores if rounds and any(rounds[0].opening.scores) else None
        recorded = tuple(map(RecordedRound.of, rounds, padded))
        return cls(rules, tuple(players), recorded, date, forfeit, start)
