"""Scores a round as far as its known tiles allow, and checks the score that was written."""

from typing import NamedTuple

from capicua.core.actions import Pass, Play
from capicua.core.round import Round
from capicua.core.scoring import FOR_ENDS, Award, Awards, add_up
from capicua.core.settle import Result, finish_of, finish_points, going_out_bonuses
from capicua.notation.record.rounds import Reconstruction
from capicua.notation.text.lines import WithLine
from capicua.notation.unseen.payouts import paying, penalties_paid, pips_paid

Scores = tuple[int, ...]


class RoundScore(NamedTuple):
    awards: Awards
    points: Scores | None
    scores: Scores | None


def score_round(
    reconstruction: Reconstruction,
    score_known: bool,
    ties: range,
    written: WithLine[Scores] | None,
) -> RoundScore:
    """Without `score_known`, the round opened on only the points that are certain."""
    last = reconstruction.last
    count = Count(reconstruction, last.result, ties) if last.result else None
    awards, certain = _certain_awards(reconstruction, count, score_known)
    points = last.points if certain else None
    scores = last.scores if certain and score_known else None
    if written is None or written.value == scores:
        return RoundScore(awards, points, scores)
    if scores is not None:
        raise written.line.error("the play makes it {score}", score=", ".join(map(str, scores)))
    sure = add_up(last.opening.scores, awards)
    extra = [stated - least for stated, least in zip(written.value, sure, strict=True)]
    was_reset = last.rules.resets and not (score_known and any(written.value))
    if not was_reset and (min(extra) < 0 or (score_known and count and not count.may_pay(extra))):
        raise written.line.error("no tiles that could be left would make that score")
    if score_known and not was_reset:
        points = add_up(tuple(extra), awards)
    return RoundScore(awards, points, written.value)


def _certain_awards(
    reconstruction: Reconstruction, count: "Count | None", score_known: bool
) -> tuple[Awards, bool]:
    """The awards that are the same on every possible deal, and whether they are all of them."""
    last = reconstruction.last
    if last.rules.finish == "bounce" and not score_known:
        return (), False
    if count:
        awards, certain = _in_play(last) + count.awards(), count.is_certain
    elif _pase_corrido_is_unknown(reconstruction):
        awards, certain = tuple(a for move in last.moves[:-1] for a in move.awards), False
    else:
        awards, certain = _in_play(last), True
    # A side that seems to be on zero may not be.
    kept = tuple(award for award in awards if score_known or award.reason != "too-few")
    return kept, certain and kept == awards


def _in_play(round_: Round) -> Awards:
    return tuple(award for move in round_.moves for award in move.awards)


def _pase_corrido_is_unknown(reconstruction: Reconstruction) -> bool:
    """Whether the record stops just where the bonus depends on a hand that is not known."""
    last = reconstruction.last
    if not last.rules.pase_corrido or last.turn is None or not last.moves:
        return False
    others = sum(map(bool, last.hands)) - 1
    all_passed = isinstance(last.moves[-1].action, Pass) and last.passes == others
    return all_passed and not reconstruction.knows(last, last.turn)


class Count:
    """The count that ends a round, of which the record may tell only a part."""

    def __init__(self, reconstruction: Reconstruction, result: Result, ties: range) -> None:
        last = reconstruction.last
        self._reconstruction, self._result, self._ties = reconstruction, result, ties
        self._rules = rules = last.rules
        self._known = [reconstruction.knows(last, seat) for seat in range(rules.players)]
        self._scores = add_up(last.opening.scores, _in_play(last))
        decided_by_hands = result.blocked and rules.block_winner != "nobody"
        self._winner_known = all(self._known) or not decided_by_hands
        self._tiles_known = self._winner_known and self._tiles_tell_the_payout()
        paid = result.ending != "target" and result.winner is not None
        self.is_certain = self._tiles_known and (len(ties) == 1 or not paid)

    def awards(self) -> Awards:
        """Those that are certain."""
        at_the_end = self._result.awards[len(_in_play(self._reconstruction.last)) :]
        return tuple(self._stated(a) for a in at_the_end if self.is_certain or self._is_sure(a))

    def may_pay(self, extra: list[int]) -> bool:
        """Whether each side may have had so much besides the awards that are certain."""
        rules, result = self._rules, self._result
        if rules.payout == "penalty":
            return rules.teams or all(map(self._may_lose, range(rules.sides), extra))
        winners = [result.winner] if self._winner_known else [*range(rules.sides), None]
        return any(self._may_be_won_by(winner, extra) for winner in winners)

    def _tiles_tell_the_payout(self) -> bool:
        rules, result, reconstruction = self._rules, self._result, self._reconstruction
        if rules.payout == "penalty":
            return result.ending == "target" or all(self._known)
        if result.ending == "target" or result.winner is None or rules.payout == "point":
            return True
        if rules.payout == "losers":
            return all(k or rules.side(s) == result.winner for s, k in enumerate(self._known))
        groups = paying(reconstruction, result.winner)
        return all(reconstruction.knows(reconstruction.last, *seats) for seats, _ in groups)

    def _is_off_the_board(self, side: int) -> bool:
        """Whether all that the count gives the side stands or falls as one first score."""
        return bool(self._rules.first_score) and not self._scores[side]

    def _is_sure(self, award: Award) -> bool:
        rules = self._rules
        if rules.lowest_wins:
            return self._is_charged(award.seat)
        if award.reason in FOR_ENDS:
            return True
        if not self._winner_known or self._is_off_the_board(award.side):
            return False
        if award.reason == "ties":
            return len(self._ties) == 1
        return self._tiles_known or award.reason != "pips"

    def _is_charged(self, seat: int) -> bool:
        """Whether the seat's penalty is certain."""
        rules, side = self._rules, self._rules.side(seat)
        if rules.payout == "losers" and not self._winner_known:
            return False
        whole_side = all(self._known[side :: rules.sides])
        return whole_side or (self._known[seat] and not self._is_off_the_board(side))

    def _stated(self, award: Award) -> Award:
        """Less whatever its terms would tell of the guesses."""
        if award.reason == "pips" and not all(self._known):
            return award._replace(terms=())
        guessed = any(tiles.bit_count() > 1 for tiles in self._reconstruction.candidates)
        if award.reason == "penalty" and guessed:
            return award._replace(terms=tuple(sorted(award.terms, reverse=True)))
        return award

    def _may_be_won_by(self, winner: int | None, extra: list[int]) -> bool:
        if winner is None:
            return not any(extra)
        others = [(side, points) for side, points in enumerate(extra) if side != winner]
        if self._rules.payout == "losers":
            return not extra[winner] and all(self._may_lose(*other) for other in others)
        return not any(points for _, points in others) and self._may_win(winner, extra[winner])

    def _may_lose(self, side: int, points: int) -> bool:
        rules = self._rules
        seats = [s for s in range(side, rules.players, rules.sides) if not self._is_charged(s)]
        return self._may_score(side, points, penalties_paid(self._reconstruction, seats))

    def _may_win(self, side: int, points: int) -> bool:
        rules, last = self._rules, self._reconstruction.last
        nothing_sure = not self._winner_known or self._is_off_the_board(side)
        won, bonuses = 1, 0
        seat, action, ends, *_ = last.moves[-1]
        if nothing_sure and self._result.ending == "out" and isinstance(action, Play):
            won = finish_points(rules)[finish_of(rules, ends, action.tile)]
            extras = going_out_bonuses(rules, last.number, ends, action.tile, seat)
            bonuses = sum(award.points for award in extras)
        paid = range(1)
        if nothing_sure or not self._tiles_known:
            by_pips = rules.payout == "pips"
            paid = pips_paid(self._reconstruction, side) if by_pips else range(won, won + 1)
        return any(
            self._may_score(side, points, range(paid.start + more, paid.stop + more, paid.step))
            for ties in (self._ties if nothing_sure or len(self._ties) > 1 else (0,))
            for more in (ties + bonuses,)
        )

    def _may_score(self, side: int, points: int, paid: range) -> bool:
        """Whether one of the sums `paid` goes on the sheet as `points`."""
        least = self._rules.first_score
        for_ends = any(a.side == side and a.reason in FOR_ENDS for a in self.awards())
        if not self._is_off_the_board(side) or for_ends:
            return points in paid
        return points >= least and points in paid if points else paid.start < least
