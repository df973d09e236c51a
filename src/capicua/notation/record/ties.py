"""The ties that are carried from round to round, as far as a record tells them."""

from capicua.core.rules import Rules
from capicua.notation.record.points import PointsRound
from capicua.notation.record.rounds import NO_TIES, RecordedRound


def ties_following(rules: Rules, ties: range, round_: RecordedRound | PointsRound) -> range:
    """How many may be carried out of a round, given how many may have been carried into it."""
    if not rules.carry_ties:
        return NO_TIES
    if isinstance(round_, PointsRound):
        won, tied = _by_points(rules, round_.points)
    else:
        won, tied = _by_play(rules, round_)
    if not tied:
        return NO_TIES
    return range(0 if won else ties.start + 1, ties.stop + 1)


def _by_points(rules: Rules, points: tuple[int, ...]) -> tuple[bool, bool]:
    """Whether the round may have been won, and whether it may have been tied."""
    in_play = rules.scoring != "none" or rules.pase_corrido or rules.opening_pass
    return any(points), bool(in_play) or not any(points)


def _by_play(rules: Rules, round_: RecordedRound) -> tuple[bool, bool]:
    result = round_._reconstruction.last.result
    if result is None or not result.blocked:
        return True, False
    if round_.result or rules.block_winner == "nobody":
        return result.winner is not None, result.winner is None
    if not may_go_unwon(rules):
        return True, False
    if round_.points is None:
        return True, True
    paid = sum(round_.points) > sum(award.points for award in round_.awards)
    # A win can be worth nothing, where pips are collected or a first score is too small.
    return paid or rules.payout != "point" or bool(rules.first_score), not paid


def may_go_unwon(rules: Rules) -> bool:
    """Whether a block can end with no winner."""
    if rules.block_winner == "nobody" or rules.tied_block == "nobody":
        return True
    return rules.tied_block == "leader" and rules.sides > 2
