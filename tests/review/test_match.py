import json
import random
from itertools import islice

import pytest

from capicua import VARIANTS, CapicuaError, Match, rules
from capicua.core.actions import Play
from capicua.core.match import start_match
from capicua.core.shuffle import Deal
from capicua.notation import read_record, write_record
from capicua.review import review
from tests.support.records import NOTED, WHOLE, as_noted_by, random_match, record_of

QUICK = 0.02


def own(report, seat=0):
    """All that a review says of one seat."""
    return [
        [each for each in (*round_.decisions, *round_.luck, *round_.moments) if each.seat == seat]
        for round_ in report.rounds
    ]


def other_deals(played, dice):
    """Deals that differ in the tiles that seat 0 never saw, and allow the same play."""
    seen = {*played.laid, *played.hands[0]}
    hands, rest, lot = played.dealt
    for _ in range(3000):
        hidden = [tile for tiles in (*hands, rest) for tile in tiles if tile not in seen]
        swap = dict(zip(pair := dice.sample(hidden, 2), reversed(pair), strict=True))
        *new_hands, new_rest = (tuple(swap.get(t, t) for t in tiles) for tiles in (*hands, rest))
        deal = Deal(tuple(new_hands), new_rest, lot)
        try:
            match = start_match(played.rules, lambda *_, deal=deal: deal)
            for move in played.moves:
                match = match.apply(move.action)
        except CapicuaError:
            continue
        if match.view(0) == played.view(0):
            hands, rest = deal.hands, deal.rest
            yield match


def test_the_rows_are_plain_and_join_those_of_the_record():
    record = record_of(random_match(rules("block"), 1, 8))
    report = review(record, effort=QUICK)
    rows = json.loads(json.dumps(report.rows()))
    actions = {(row["round"], row["at"], row["seat"]): row["action"] for row in record.rows()}
    assert len(rows) == len(report.decisions) > 0
    for row, decision in zip(rows, report.decisions, strict=True):
        assert (row["grade"], row["reason"]) == (decision.grade, decision.reason.text())
        assert all(isinstance(value, str | int | float) for value in row.values())
        assert actions[row["round"], row["at"], row["seat"]] == row["played"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_tiles_that_the_player_could_not_see_never_change_a_grade(variant):
    match = next(
        match
        for match in (random_match(rules(variant), seed, 10) for seed in range(50))
        if not match.rounds and _chose(match)
    )
    twin = next(
        other
        for other in islice(other_deals(match.round, random.Random(1)), 20, None)
        if other.round.hands != match.round.hands
    )
    first, second = (review(record_of(each), effort=QUICK) for each in (match, twin))
    assert first.performance(0).decisions
    assert own(first) == own(second)


def _chose(match):
    (round_,) = record_of(match).rounds
    return any(len(round_.view(0, at).legal_actions()) > 1 for at in range(len(round_.actions)))


@pytest.fixture(scope="module")
def whole():
    record = record_of(random_match(rules("draw", target=30), 4, 400))
    assert len(record.rounds) > 1
    return record, review(record, effort=0.05)


def test_every_choice_is_graded_and_nothing_inside_its_error_bar_is_a_fault(whole):
    record, report = whole
    choices = [
        (round_.number, at, seat, str(action))
        for round_ in record.rounds
        for at, (seat, action) in enumerate(round_.actions)
        if len((view := round_.view(seat, at)).legal_actions()) > 1 and len(view.hand) > 1
    ]
    assert [(d.round, d.at, d.seat, d.played) for d in report.decisions] == choices
    faults = [each for each in report.decisions if each.grade not in ("best", "good")]
    assert faults
    assert all(each.chance_lost > each.chance_lost_error for each in faults)
    assert all((each.grade == "best") == (each.best == each.played) for each in report.decisions)


def test_the_chance_runs_from_even_to_the_result(whole):
    record, report = whole
    assert report.rounds[0].before == (0.5, 0.5)
    assert report.rounds[0].after == report.rounds[1].before
    assert report.rounds[-1].after[record.winners[0]] == 1
    for judged, round_ in zip(report.rounds, record.rounds, strict=True):
        plays = {at for at, (_, action) in enumerate(round_.actions) if isinstance(action, Play)}
        assert plays <= {moment.at for moment in judged.moments}


def test_a_review_repeats_and_reports_its_progress(whole):
    record, report = whole
    told = []
    again = review(
        read_record(write_record(record)), effort=0.05, progress=lambda *n: told.append(n)
    )
    assert again == report
    assert told == [(done + 1, len(record.rounds)) for done in range(len(record.rounds))]


def test_a_player_who_noted_only_their_own_hand_gets_the_same_review():
    record = record_of(random_match(rules("draw"), 4, 16))
    noted = review(read_record(as_noted_by("Ana", write_record(record))), effort=QUICK)
    assert noted.performance(0).draw_luck is not None
    assert own(noted) == own(review(record, effort=QUICK))


def test_nothing_is_said_of_a_hand_that_is_not_known():
    report = review(read_record(NOTED), effort=QUICK)
    south = report.performance(1)
    assert (south.decisions, south.accuracy, south.deal_luck, south.draw_luck) == (0, *[None] * 3)
    assert (report.rounds[0].unknown, report.rounds[0].after) == (2, None)
    assert report.performance(0).decisions == 1


@pytest.mark.parametrize("effort", [0, -1, float("nan"), 1e9, "1"])
def test_bad_arguments_are_refused(effort):
    with pytest.raises(CapicuaError, match="effort"):
        review(read_record(WHOLE), effort=effort)
    with pytest.raises(CapicuaError, match="expected a record"):
        review(WHOLE)


def test_a_match_or_a_round_is_reviewed_as_its_record_is():
    match = Match.start(rules("block"), 1)
    for _ in range(6):
        match = match.apply(match.legal_actions()[0])
    expected = review(read_record(write_record(match)), effort=QUICK)
    assert expected.decisions
    assert review(match, effort=QUICK) == review(match.round, effort=QUICK) == expected
