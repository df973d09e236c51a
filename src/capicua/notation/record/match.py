"""A record: as much of a match as was written down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from capicua.core.errors import CapicuaError
from capicua.core.match import match_winners
from capicua.core.position import checked_seat
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.notation.record.rounds import RecordedRound
from capicua.notation.text.lines import MAX_LINE
from capicua.notation.text.names import in_quotes


@dataclass(frozen=True)
class Record:
    """A match, or a part of one, as a `.dom` file holds it."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[RecordedRound, ...]
    date: str | None = None
    forfeits: tuple[int, ...] = ()
    """The seats that gave the match up, in the order in which they did."""
    start: tuple[int, ...] | None = None
    """The score before the first round, if the record begins in the middle of a match."""

    @classmethod
    def of(
        cls,
        rules: Rules,
        rounds: Iterable[Round],
        players: Sequence[str],
        *,
        date: str | None = None,
        forfeits: Sequence[int] = (),
    ) -> "Record":
        """The record of `rounds`, of which only the last may be unfinished."""
        rounds, start = tuple(rounds), None
        if len(players) != rules.players:
            raise CapicuaError("this game takes {count} names", count=rules.players)
        if sum(len(in_quotes(text)) + 2 for text in ("Players", date or "", *players)) > MAX_LINE:
            raise CapicuaError("the names are too long for a record")
        quitters = tuple(dict.fromkeys(checked_seat(rules, seat) for seat in forfeits))
        if rounds and (rounds[0].number > 1 or any(rounds[0].opening.scores)):
            start = rounds[0].opening.scores
        recorded = tuple(map(RecordedRound.of, rounds))
        return cls(rules, tuple(players), recorded, date, quitters, start)

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By side, where the record ends; `None` if that depends on tiles that are not known."""
        return self.rounds[-1].scores if self.rounds else self.start or (0,) * self.rules.sides

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The winning sides, or none for a drawn game; `None` if the record does not tell."""
        winners = winners_after(self.rounds[-1]) if self.rounds else None
        if winners is not None or not self.forfeits:
            return winners
        # A side can play on after one partner has left, so it is the last to leave who loses.
        gone = self.forfeits[-1:] if self.rules.teams else self.forfeits
        left = set(range(self.rules.sides)) - set(map(self.rules.side, gone))
        return tuple(left) if len(left) == 1 else None


def winners_after(round_: RecordedRound) -> tuple[int, ...] | None:
    """Who is known to have won the match with this round."""
    last = round_._reconstruction.last
    rules, result = last.rules, last.result
    if result is None:
        return None
    if round_.scores is None:
        only_round = not rules.target and (rules.rounds or 1) == 1
        by_going_out = only_round and result.ending == "out" and not rules.lowest_wins
        only_winner_scored = not any(award.side != result.winner for award in round_.awards)
        decided = result.ending == "target" or (by_going_out and only_winner_scored)
        return (result.winner,) if decided and result.winner is not None else None
    if result.blocked and round_.result is None:
        result = replace(result, winner=None)
    opening = last.opening._replace(scores=round_.scores)
    at_known_score = replace(last, opening=opening, points=(0,) * rules.sides, result=None)
    return match_winners(at_known_score, result)
