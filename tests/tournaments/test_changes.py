from dataclasses import replace

import pytest

from capicua.tournaments import (
    TournamentError,
    new_tournament,
    pair_round,
    record_result,
    standings,
)
from capicua.tournaments import events as e
from capicua.tournaments.state import Result
from tests.support.tournaments import after, field, played

DRAWN = after(field(5, rounds=2), e.Paired(1, (((1,), (2,)), ((3,), (4,))), (5,)))
SCORE = Result((200, 50))


def test_a_correction_changes_the_standings_and_not_the_next_round():
    drawn = pair_round(played(field(4), {1: 200, 2: 0}, {3: 200, 4: 100}))
    corrected = record_result(drawn, 1, 1, [0, 200])
    assert (standings(drawn)[0].id, standings(corrected)[0].id) == (1, 2)
    assert corrected.rounds[1] == drawn.rounds[1]


def test_a_report_counts_only_once_it_is_confirmed():
    reported = after(DRAWN, e.Reported(1, 1, SCORE))
    assert standings(reported) == standings(DRAWN)
    confirmed = after(reported, e.Scored(1, 1, reported.round(1).table(1).report))
    assert (standings(confirmed)[0].id, confirmed.round(1).table(1).report) == (1, None)
    assert after(confirmed, e.Reported(1, 1, SCORE), e.Scored(1, 1, SCORE)) is confirmed


def test_a_latecomer_can_take_a_seat_or_play_the_one_with_the_bye():
    late = after(DRAWN, e.Entered(6, "Late"))
    swapped = after(late, e.Swapped(1, 1, 5), e.Swapped(1, 6, 4)).round(1)
    assert ([table.entrants for table in swapped.tables], swapped.byes) == ([(5, 2), (3, 6)], (1,))
    added = after(late, e.TableAdded(1, ((5,), (6,)))).round(1)
    assert (added.table(3).entrants, added.byes) == ((5, 6), ())


def test_an_announced_absence_or_bye_holds_for_one_round_and_survives_an_undo():
    told = after(field(5), e.AttendanceSet(1, "absent"), e.AttendanceSet(2, "bye"), e.Withdrew(3))
    drawn = pair_round(after(pair_round(told), e.Unpaired(1)))
    assert (drawn.round(1).entrants, drawn.round(1).byes) == ({2, 4, 5}, (2,))
    back = after(drawn, e.Scored(1, 1, SCORE), e.CameBack(3))
    assert pair_round(back).round(2).entrants == {1, 2, 3, 4, 5}


def test_the_clock_pauses_resumes_and_is_extended():
    paused = after(DRAWN, e.ClockStarted(1, 600, at=1000), e.ClockPaused(1, at=1100))
    assert (paused.round(1).ends_at, paused.round(1).seconds_left) == (None, 500)
    running = after(paused, e.ClockExtended(1, 60, at=1200), e.ClockStarted(1, at=2000))
    assert after(running, e.ClockStarted(1, at=2100)).round(1).ends_at == 2560
    assert after(running, e.ClockExtended(1, 60, at=3000)).round(1).ends_at == 3060


@pytest.mark.parametrize(
    ("happened", "reason"),
    [
        ([e.Scored(1, 1, Result((1, 2, 3)))], "needs 2 scores"),
        ([e.Scored(1, 1, Result((-1, 2)))], "needs 2 scores"),
        ([e.Scored(1, 1, Result(absent=(3,)))], "not at this table"),
        ([e.Scored(1, 0, SCORE)], "no table 0"),
        ([e.Scored(2, 1, SCORE)], "has not been drawn"),
        ([e.Paired(2, (((1,), (3,)),))], "table 1 of round 1 has no result"),
        ([e.Reported(1, 2, SCORE), e.Unpaired(1)], "table 2 has a result"),
        ([e.Scored(1, 2, SCORE), e.Swapped(1, 1, 3)], "table 2 has a result"),
        ([e.Scored(1, 1, SCORE), e.Reported(1, 1, Result((0, 9)))], "is confirmed"),
        ([e.TableOpened(1, 1, "CODE"), e.Finished()], "still being played"),
        ([e.TableAdded(1, ((5,), (1,)))], "A already has a table"),
        ([e.TableAdded(1, ((5,),))], "do not make a table"),
        ([e.Removed(5)], "withdraw them instead"),
        ([e.Linked(1, (7,)), e.Entered(6, "F", (7,))], "already entered, as A"),
        ([e.Linked(1, (7, 8, 9))], "no room"),
        ([e.ClockPaused(1)], "has not been started"),
        ([e.Finished(), e.Scored(1, 1, SCORE)], "reopen it first"),
        ([e.SettingsChanged(replace(DRAWN.settings, format="rotating"))], "cannot change"),
    ],
)
def test_a_refusal_names_its_cause(happened, reason):
    before = after(DRAWN, *happened[:-1])
    with pytest.raises(TournamentError, match=reason):
        after(before, happened[-1])


@pytest.mark.parametrize("names", ["Ana", 8, ["Ana", None], [float("nan")], [" "]])
def test_what_is_no_list_of_names_is_refused(names):
    with pytest.raises(TournamentError, match="expected a"):
        new_tournament("block", names)


@pytest.mark.parametrize(
    "given", [{"scores": {1: 200, 2: 50}}, {"scores": {200, 50}}, {"scores": 200}, {"absent": 1}]
)
def test_a_result_in_another_shape_is_refused_and_not_misread(given):
    with pytest.raises(TournamentError, match="expected a list"):
        record_result(DRAWN, 1, 1, **given)
