"""Duplicate's rules, and what they keep a tournament from doing."""

import random
from dataclasses import replace

import pytest

from capicua.core.match import Match
from capicua.core.round import open_at
from capicua.core.variants import PRESETS, rules
from capicua.tournaments import TournamentError, events, standings
from capicua.tournaments.duplicate_rules import duplicate_rules
from capicua.tournaments.state import Result
from tests.support.tournaments import after, field

TWO_TABLES = events.Paired(1, (((1,), (2,)), ((3,), (4,))), (5, 6))


def played(game, seed):
    match, dice = Match.start(game, "the same deals"), random.Random(seed)
    while match.winners is None:
        match = match.apply(dice.choice(match.legal_actions()))
    return match.rounds


@pytest.mark.parametrize("variant", PRESETS)
def test_no_deal_depends_on_the_one_before(variant):
    game = duplicate_rules(rules(variant), 4)
    one, other = played(game, 1), played(game, 2)
    assert len(one) == 4
    for here, there in zip(one, other, strict=True):
        assert here.dealt == there.dealt
        again = open_at(game, there.dealt, there.opening)
        for move in here.moves:
            assert again.turn == move.seat
            again = again.apply(move.action)
        assert again.result.awards == here.result.awards


def test_a_train_game_has_no_more_deals_than_doubles():
    with pytest.raises(TournamentError, match="at most 10 deals"):
        field(4, "chicken-foot", deals=11)


def test_no_table_joins_a_round_whose_deals_may_be_known():
    drawn = after(field(6, deals=2), TWO_TABLES, events.Scored(1, 2, Result((1, 0))))
    for late in (events.TableAdded(1, ((5,), (6,))), events.Cleared(1, 2)):
        assert after(drawn, late) != drawn
        with pytest.raises(TournamentError, match="has begun"):
            after(drawn, events.TableOpened(1, 1, "ABC"), late)


def test_a_corrected_total_keeps_its_deals():
    won = Result((9, 0), deals=((9, 0),))
    first = after(field(6, deals=1), TWO_TABLES, events.Scored(1, 1, won))
    last = events.Scored(1, 2, replace(won, deals=((5, 0),)))
    correction = events.Scored(1, 1, Result((8, 0)))
    for order in ((last, correction), (correction, last)):
        best = next(each for each in standings(after(first, *order)) if each.id == 1)
        assert (best.matchpoints, best.points) == (100, 8)
