"""Scores a round as far as its known tiles allow, and checks the score that was written."""

from typing import NamedTuple

from capicua.core.actions import Pass
from capicua.core.masks import tiles_in
from capicua.core.round import Round
from capicua.core.scoring import Award, Awards, add_up, round_to
from capicua.notation.record.rounds import Reconstruction
from capicua.notation.text.lines import WithLine

Scores = tuple[int, ...]


class RoundScore(NamedTuple):
    awards: Awards
    points: Scores | None
    scores: Scores | None


def score_round(
    reconstruction: Reconstruction, score_known: bool, written: WithLine[Scores] | None
) -> RoundScore:
    """Without `score_known`, the round opened on only the points that are certain."""
    last = reconstruction.last
    awards, certain = _certain_awards(reconstruction)
    points = last.points if certain else None
    scores = last.scores if certain and score_known else None
    if written is None or written.value == scores:
        return RoundScore(awards, points, scores)
    if scores is not None:
        raise written.line.error("the play makes it {score}", score=", ".join(map(str, scores)))
    sure = add_up(last.opening.scores, awards)
    extra = [stated - least for stated, least in zip(written.value, sure, strict=True)]
    was_reset = last.rules.resets and not (score_known and any(written.value))
    if not was_reset and (
        min(extra) < 0 or (score_known and not _could_pay(reconstruction, extra))
    ):
        raise written.line.error("no tiles that could be left would make that score")
    if score_known and not was_reset:
        points = add_up(tuple(extra), awards)
    return RoundScore(awards, points, written.value)


def _certain_awards(reconstruction: Reconstruction) -> tuple[Awards, bool]:
    """The awards that are the same on every possible deal, and whether they are all of them."""
    last = reconstruction.last
    rules, result = last.rules, last.result
    if result is None:
        sure = not _pase_corrido_is_unknown(reconstruction)
        moves = last.moves if sure else last.moves[:-1]
        return tuple(award for move in moves for award in move.awards), sure
    known = [reconstruction.knows(last, seat) for seat in range(rules.players)]
    if result.ending == "target":
        certain = True
    elif rules.lowest_wins or (result.blocked and rules.block_winner != "nobody"):
        certain = all(known)
    elif result.winner is None or rules.payout == "point":
        certain = True
    else:
        certain = all(
            reconstruction.knows(last, *seats) for seats, _ in _paying(last, result.winner)
        )

    def stated(award: Award) -> Award:
        if award.reason == "pips" and not all(known):
            return award._replace(terms=())
        if award.reason == "penalty" and any(
            tiles.bit_count() > 1 for tiles in reconstruction.candidates
        ):
            return award._replace(terms=tuple(sorted(award.terms, reverse=True)))
        return award

    return tuple(
        stated(award)
        for award in result.awards
        if certain
        or (
            known[award.seat]
            if award.reason == "penalty"
            else award.reason not in ("pips", "point")
        )
    ), certain


def _pase_corrido_is_unknown(reconstruction: Reconstruction) -> bool:
    """Whether the record stops just where the bonus depends on a hand that is not known."""
    last = reconstruction.last
    if not last.rules.pase_corrido or last.turn is None or not last.moves:
        return False
    others = sum(map(bool, last.hands)) - 1
    all_passed = isinstance(last.moves[-1].action, Pass) and last.passes == others
    return all_passed and not reconstruction.knows(last, last.turn)


def _paying(last: Round, winner: int) -> list[tuple[list[int], int]]:
    """The groups of hands whose pips the winning side collects, each with its sign."""
    rules, seats = last.rules, list(range(last.rules.players))
    if rules.collect == "all":
        return [(seats, 1)]
    theirs = [seat for seat in seats if rules.side(seat) != winner]
    own = [seat for seat in seats if rules.side(seat) == winner]
    return [(theirs, 1), (own, -1)] if rules.collect == "difference" else [(theirs, 1)]


def _could_pay(reconstruction: Reconstruction, extra: list[int]) -> bool:
    """Whether `extra` lies between the least and the most that the unknown tiles could pay."""
    last = reconstruction.last
    rules, result = last.rules, last.result
    if rules.lowest_wins:
        return (
            all(
                points == 0
                if reconstruction.knows(last, seat)
                else _within(reconstruction, [([seat], 1)], points)
                for seat, points in enumerate(extra)
            )
            or rules.teams
        )
    gainers = [side for side, points in enumerate(extra) if points]
    if result and not result.blocked:
        gainers = sorted({*gainers, result.winner or 0})
    if len(gainers) != 1:
        return not gainers
    if rules.payout == "point":
        return extra[gainers[0]] == 1
    return _within(reconstruction, _paying(last, gainers[0]), extra[gainers[0]])


def _within(
    reconstruction: Reconstruction, groups: list[tuple[list[int], int]], points: int
) -> bool:
    last, least, most = reconstruction.last, 0, 0
    for seats, sign in groups:
        count = sum(len(last.hands[seat]) for seat in seats)
        tiles = tiles_in(reconstruction.may_hold(last, seats))
        weights = sorted(sign * last.rules.weight(tile) for tile in tiles)
        least += sum(weights[:count])
        most += sum(weights[len(weights) - count :])
    step = last.rules.round_to
    return points % step == 0 and (
        round_to(max(least, 0), step) <= points <= round_to(max(most, 0), step)
    )
