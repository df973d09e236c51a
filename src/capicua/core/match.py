"""A match: rounds, one after another, until someone has won."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import add

from capicua.core.actions import Action
from capicua.core.displayed import Displayed
from capicua.core.doubts import Doubt, doubt_change, doubt_points, doubt_scores, step_in_play
from capicua.core.errors import CapicuaError, IllegalActionError
from capicua.core.opening import next_lead
from capicua.core.round import Round, first_round, open_round
from capicua.core.rules import Rules, checked_rules
from capicua.core.scoring import is_reset
from capicua.core.settle import ties_after
from capicua.core.shuffle import Dealer, SeededDealer, seed_text
from capicua.core.tiles import Tile
from capicua.core.view import View

EARLIER_ROUNDS = 8


@dataclass(frozen=True, slots=True)
class Match(Displayed):
    """A match with every tile known. Hand a player `view(seat)`, never this."""

    round: Round
    """The round in play; once the match is over, the last one."""
    _dealer: Dealer = field(repr=False, compare=False)
    rounds: tuple[Round, ...] = field(default=(), repr=False)
    """The finished rounds."""
    winners: tuple[int, ...] | None = None
    """`None` until the end; then the winning sides, or none for a drawn game."""

    @classmethod
    def start(cls, rules: Rules, seed: int | str | None = None) -> "Match":
        """A new match, dealt from the system's secure generator unless `seed` is given."""
        return start_match(checked_rules(rules), SeededDealer(seed_text(seed)))

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def turn(self) -> int | None:
        return self.round.turn

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, with the points of the round in play."""
        return self.round.scores

    def legal_actions(self) -> tuple[Action, ...]:
        return self.round.legal_actions()

    def view(self, seat: int | None, *, earlier: bool = False) -> View:
        """With `earlier`, it also has the last finished rounds, for a bot to learn from."""
        view = self.round.view(seat)
        if earlier and self.rounds:
            shown = tuple(round_._spectators_view for round_ in self.rounds[-EARLIER_ROUNDS:])
            return replace(view, earlier=shown)
        return view

    def apply(self, action: Action | Tile | str) -> "Match":
        """The match after `action`. One that ends a round also deals the next."""
        if self.winners is not None:
            raise IllegalActionError("the match is over")
        played = self.round.apply(action)
        if played.result is None:
            return Match(played, self._dealer, self.rounds)
        rules, number = self.rules, played.number + 1
        winners = match_winners(rules, played.number, played.scores, played.result.winner)
        match = Match(played, self._dealer, (*self.rounds, played), winners)
        if winners is not None:
            return match
        deal = self._dealer(rules, number)
        lead = next_lead(rules, played.opening, played.result, deal)
        ties = ties_after(rules, played.opening.ties, played.result.winner)
        return replace(match, round=open_round(rules, deal, number, played.scores, lead, ties))


@dataclass(frozen=True, slots=True)
class PointsMatch:
    """A match that is given each round's points, with no `Round` behind it, as on a score pad.

    It never changes: to undo a round keep the match before it, and to correct one add them again.
    """

    rules: Rules
    scores: tuple[int, ...]
    played: int = 0
    """How many rounds are over."""
    reset: bool = False
    """Whether the last of them sent every score back to zero."""
    most_ties: int | None = None
    """How many tied rounds may be carried to the next. By default, all that were played."""
    score_known: bool = True
    """If not, `scores` hold only the points that are certain."""

    @classmethod
    def start(cls, rules: Rules) -> "PointsMatch":
        return cls(checked_rules(rules), (0,) * rules.sides)

    @property
    def winners(self) -> tuple[int, ...] | None:
        """As on a `Match`."""
        return match_winners(self.rules, self.played, self.scores)

    @property
    def centre(self) -> Tile | None:
        """The double that the next round starts from, if there is such a round and double."""
        return self.rules.centre(self.played + 1) if self.winners is None else None

    def add_round(self, points: Sequence[int]) -> "PointsMatch":
        """The match after a round in which the sides scored `points`, whatever its `doubts`."""
        rules, scores = self.rules, self._with(points)
        if not rules.target and self.winners is not None:
            raise IllegalActionError("the match is over")
        reset = is_reset(rules, scores)
        # Points made in play can hide a tie.
        won = any(points) and not step_in_play(rules)
        return replace(
            self,
            scores=(0,) * rules.sides if reset else scores,
            played=self.played + 1,
            reset=reset,
            most_ties=0 if won else self._ties + 1,
        )

    def doubts(self, points: Sequence[int]) -> tuple[Doubt, ...]:
        """Why the rules could not give the next round these points."""
        scores = self._with(points)
        if self.winners is not None:
            return (Doubt("the match was already over before this round"),)
        return (
            *doubt_points(self.rules, self.played + 1, tuple(points), self._ties),
            *(doubt_change(self.rules, self.scores, scores) if self.score_known else ()),
            *doubt_scores(self.rules, scores),
        )

    @property
    def _ties(self) -> int:
        most = self.played if self.most_ties is None else self.most_ties
        return most if self.rules.carry_ties else 0

    def _with(self, points: Sequence[int]) -> tuple[int, ...]:
        sides, may_fall = self.rules.sides, self.rules.finish == "bounce"
        valid = (type(each) is int and (may_fall or each >= 0) for each in points)
        if len(points) != sides or not all(valid):
            raise CapicuaError("points are {sides} whole numbers, none negative", sides=sides)
        return tuple(map(add, self.scores, points))


def start_match(rules: Rules, dealer: Dealer) -> Match:
    """A match with its own source of deals, as the server and the record reader have."""
    return Match(first_round(rules, dealer(rules, 1)), dealer)


def leading_sides(rules: Rules, scores: tuple[int, ...]) -> tuple[int, ...]:
    """Who wins a match that a time limit ends on `scores`: nobody, if all are level."""
    best = min(scores) if rules.lowest_wins else max(scores)
    leaders = tuple(side for side, score in enumerate(scores) if score == best)
    return () if len(leaders) == rules.sides else leaders


def match_winners(
    rules: Rules, number: int, scores: tuple[int, ...], round_winner: int | None = None
) -> tuple[int, ...] | None:
    """Who has won the match once round `number` ends on `scores`, or `None` if it goes on."""
    best = min(scores) if rules.lowest_wins else max(scores)
    leaders = tuple(side for side, score in enumerate(scores) if score == best)
    if rules.target and rules.lowest_wins:
        return leaders if max(scores) >= rules.target else None
    if rules.target:
        return leaders if best >= rules.target and len(leaders) == 1 else None
    if number < (rules.rounds or 1):
        return None
    if rules.lowest_wins:
        return leaders
    if number == 1 and round_winner in leaders:
        # Going out wins a single round even when it collects nothing.
        return (round_winner,)
    return () if len(leaders) == rules.sides else leaders
