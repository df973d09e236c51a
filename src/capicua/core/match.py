"""A match: rounds, one after another, until someone has won."""

from dataclasses import dataclass, field, replace

from capicua.core.actions import Action
from capicua.core.errors import IllegalActionError
from capicua.core.opening import next_lead
from capicua.core.round import Round, first_round, open_round
from capicua.core.rules import Rules, checked_rules
from capicua.core.settle import Result
from capicua.core.shuffle import Dealer, SeededDealer, seed_text
from capicua.core.tiles import Tile
from capicua.core.view import View


@dataclass(frozen=True, slots=True)
class Match:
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

    def view(self, seat: int | None) -> View:
        return self.round.view(seat)

    def apply(self, action: Action | Tile | str) -> "Match":
        """The match after `action`. One that ends a round also deals the next."""
        if self.winners is not None:
            raise IllegalActionError("the match is over")
        played = self.round.apply(action)
        if played.result is None:
            return Match(played, self._dealer, self.rounds)
        rules, number = self.rules, played.number + 1
        winners = match_winners(played, played.result)
        match = Match(played, self._dealer, (*self.rounds, played), winners)
        if winners is not None:
            return match
        deal = self._dealer(rules, number)
        lead = next_lead(rules, played.opening, played.result, deal)
        return replace(match, round=open_round(rules, deal, number, played.scores, lead))


def start_match(rules: Rules, dealer: Dealer) -> Match:
    """A match with its own source of deals, as the server and the record reader have."""
    return Match(first_round(rules, dealer(rules, 1)), dealer)


def match_winners(last: Round, result: Result) -> tuple[int, ...] | None:
    """Who has won the match now that `last` has ended, or `None` if it goes on."""
    rules, scores = last.rules, last.scores
    best = min(scores) if rules.lowest_wins else max(scores)
    leaders = tuple(side for side, score in enumerate(scores) if score == best)
    if rules.target:
        return leaders if best >= rules.target and len(leaders) == 1 else None
    if last.number < (rules.rounds or 1):
        return None
    if rules.lowest_wins:
        return leaders
    if last.number == 1 and result.winner in leaders:
        # Going out wins a single round even when it collects nothing.
        return (result.winner,)
    return () if len(leaders) == rules.sides else leaders
