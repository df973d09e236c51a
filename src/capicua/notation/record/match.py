"""A record: as much of a match as was written down."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from capicua.core.errors import CapicuaError, quoted
from capicua.core.match import leading_sides, match_winners
from capicua.core.round import Round
from capicua.core.round_setup import checked_seat
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.notation.record.points import PointsRound
from capicua.notation.record.rounds import RecordedRound
from capicua.notation.record.rows import Row, action_rows
from capicua.notation.text.lines import MAX_LINE, RecordError
from capicua.notation.text.names import in_quotes

AnyRound = RecordedRound | PointsRound


@dataclass(frozen=True)
class Record:
    """A match, or a part of one, as a `.dom` file holds it."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[AnyRound, ...]
    date: str | None = None
    forfeits: tuple[int, ...] = ()
    """The seats that gave the match up, in the order in which they did."""
    start: tuple[int, ...] | None = None
    """The score before the first round, if the record begins in the middle of a match."""
    on_time: bool = False
    """Whether a time limit ended the match after its last round, so that the leaders win."""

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
        check_names(rules, players, date)
        quitters = tuple(dict.fromkeys(checked_seat(rules, seat) for seat in forfeits))
        recorded = tuple(map(RecordedRound.of, rounds))
        dealt = recorded and recorded[0].start is None
        if dealt and (rounds[0].number > 1 or any(rounds[0].opening.scores)):
            start = rounds[0].opening.scores
        return cls(rules, tuple(players), recorded, date, quitters, start)

    @property
    def played(self) -> tuple[RecordedRound, ...]:
        """The rounds that have more than their points."""
        return tuple(each for each in self.rounds if isinstance(each, RecordedRound))

    @property
    def points_rounds(self) -> tuple[PointsRound, ...]:
        return tuple(each for each in self.rounds if isinstance(each, PointsRound))

    @property
    def warnings(self) -> tuple[RecordError, ...]:
        """The points and scores that are impossible under the rules, and were taken as written."""
        return tuple(warning for each in self.points_rounds for warning in each.warnings)

    @property
    def next_centre(self) -> Tile | None:
        """The double that play goes on from, if the record ends on a round's points."""
        last = self.rounds[-1] if self.rounds and not (self.forfeits or self.on_time) else None
        return last.match.centre if isinstance(last, PointsRound) else None

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By side, where the record ends; `None` if that depends on tiles that are not known."""
        return self.rounds[-1].scores if self.rounds else self.start or (0,) * self.rules.sides

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The winning sides, or none for a drawn game; `None` if the record does not tell."""
        # Points may go on past the end, and do not change who won.
        winners = next((each for each in map(winners_after, self.rounds) if each is not None), None)
        if winners is None and self.on_time:
            return None if self.scores is None else leading_sides(self.rules, self.scores)
        if winners is not None or not self.forfeits:
            return winners
        # A side can play on after one partner has left, so it is the last to leave who loses.
        gone = self.forfeits[-1:] if self.rules.teams else self.forfeits
        left = set(range(self.rules.sides)) - set(map(self.rules.side, gone))
        return tuple(left) if len(left) == 1 else None

    def rows(self) -> list[Row]:
        """A flat dictionary for each action, all with the same keys, as a data frame takes them."""
        return [row for round_ in self.played for row in action_rows(round_, self.players)]


def check_names(rules: Rules, players: Sequence[str], date: str | None = None) -> None:
    named = isinstance(players, Collection) and all(isinstance(name, str) for name in players)
    if isinstance(players, str) and len(players) != rules.players:
        raise CapicuaError("give the players' names as a list, not {text}", text=quoted(players))
    if not named or len(players) != rules.players:
        raise CapicuaError("this game takes {count} names", count=rules.players)
    if sum(len(in_quotes(text)) + 2 for text in ("Players", date or "", *players)) > MAX_LINE:
        raise CapicuaError("the names are too long for a record")


def winners_after(round_: AnyRound) -> tuple[int, ...] | None:
    """Who is known to have won the match with this round."""
    if isinstance(round_, PointsRound):
        return round_.match.winners if round_.score_known else None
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
    winner = None if result.blocked and round_.result is None else result.winner
    return match_winners(rules, round_.number, round_.scores, winner)
