from datetime import date, timedelta

import pytest

from capicua import CapicuaError
from capicua.daily import deal
from capicua.daily.share import share_text
from capicua.daily.streak import streak
from capicua.i18n import ENGLISH
from capicua.progress.entries import daily_puzzle_key, read_entries, write_entries
from capicua.progress.history import Progress
from tests.support.local import Device
from tests.support.progress import at, daily, played_daily, puzzle

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def hand(day):
    return sorted(map(str, deal.start(day, "Ana", 0).table.view(deal.SEAT).hand))


def test_a_date_gives_the_same_deal_in_every_version_and_each_date_another():
    assert hand(MONDAY) == ["1-0", "1-1", "3-2", "4-2", "5-4", "6-0", "6-5"]
    assert len({tuple(hand(day)) for day in [*WEEK, MONDAY + timedelta(7)]}) == 8


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_a_days_round_ends_and_its_actions_alone_give_its_margin(day):
    entry = played_daily(day)
    assert (entry.key, entry.computer) == (str(day), deal.computers_margin(day))
    assert deal.margin_after(day, entry.actions) == entry.margin
    assert deal.margin_after(day, entry.actions[:-1]) is None
    assert deal.margin_after(day, (*entry.actions, "pass")) is None


def test_in_a_game_of_penalties_fewer_points_are_a_lead():
    device = Device(now=at(str(WEEK[5])))
    table = device.start(f"daily={WEEK[5]}")[-1]
    while table["status"] != "finished":
        table = device.act(table)[-1]
    own, rival = device.card["scores"]
    assert own != rival
    assert read_entries(device.progress)[0].margin == rival - own


def test_resigning_spends_the_first_try():
    device = Device(now=at(str(MONDAY)))
    device.start(f"daily={MONDAY}")
    device.call("match.resign", seat=0)
    [entry] = read_entries(device.progress)
    assert (entry.key, entry.margin) == (str(MONDAY), None)


@pytest.mark.parametrize("text", ["", "today", "2027-02-30", "0001-01-01", "9999-12-31"])
def test_what_is_no_day_is_refused(text):
    with pytest.raises(CapicuaError, match=r"not a date|no daily deal"):
        deal.read_day(text)


def test_a_deal_is_not_dealt_before_its_day_begins_somewhere():
    early = Device(now=at("2027-01-03 09:59")).reply("match.start", query=f"daily={MONDAY}")
    assert "deal of 2027-01-04 is not out yet" in early["detail"]
    assert Device(now=at("2027-01-03 10:00")).start(f"daily={MONDAY}")


RUN = [daily("2027-01-01"), daily("2027-01-02"), daily("2027-01-03")]


@pytest.mark.parametrize(
    ("more", "now", "expected"),
    [
        ([], "2027-01-03 20:00", (3, 3)),
        # Still the 4th in Honolulu.
        ([], "2027-01-05 09:00", (3, 3)),
        ([], "2027-01-05 13:00", (0, 3)),
        ([daily("2027-01-04", "2027-01-05 03:00")], "2027-01-05 13:00", (4, 4)),
        ([daily("2027-01-04", "2027-01-03 11:00")], "2027-01-03 12:00", (4, 4)),
        ([daily("2027-01-04", "2027-01-06 12:00"), daily("2027-01-05")], "2027-01-06", (1, 3)),
        ([daily("2027-01-04", margin=None), daily("2027-01-05")], "2027-01-06", (1, 3)),
    ],
)
def test_a_streak_is_of_days_finished_on_the_day_in_any_time_zone(more, now, expected):
    assert streak(Progress(RUN + more), at(now)) == expected


@pytest.mark.parametrize(
    ("entries", "now", "offered"),
    [
        (RUN, "2027-01-05 09:00", True),
        (RUN, "2027-01-05 13:00", False),
        (RUN[:2], "2027-01-05 09:00", False),
        ([*RUN, daily("2027-01-04", margin=None)], "2027-01-05 09:00", False),
    ],
)
def test_a_missed_day_is_offered_while_it_would_keep_the_streak(entries, now, offered):
    html = Device(now=at(now)).call("page", path="/daily", progress=write_entries(entries))
    assert ("/daily?day=2027-01-04" in html) is offered


def test_the_shared_text_tells_neither_tiles_nor_who_won():
    def shared(margin, computer):
        played = daily(str(MONDAY), margin=margin, computer=computer, actions=("6-6",))
        progress = Progress([played, puzzle(key=daily_puzzle_key(str(MONDAY)), action="5-5")])
        return share_text(ENGLISH, progress, MONDAY, 3)

    assert shared(20, 13) == shared(-2, -9)
    assert shared(20, 13).splitlines() == [
        "Capicúa · Daily deal 2027-01-04",
        "🟩 Block: 7 points better than the computer",
        "🟩 Puzzle solved",
        "🔥 3 days in a row",
    ]
    assert "🟥 Block: 1 point behind the computer" in shared(3, 4)
