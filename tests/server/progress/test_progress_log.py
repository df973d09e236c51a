"""Progress on a server: where it comes from, and where it goes."""

import json
from dataclasses import asdict, replace
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from capicua.daily.streak import utc_day
from capicua.progress.entries import write_entries
from capicua.review.report import Decision, Luck, RoundReview
from capicua.search.explain.reasons import Reason
from capicua.server import limits
from capicua.server.analysis.store import reviews
from capicua.server.db.schema import daily_margins, progress
from capicua.server.players.service import SESSION_SECONDS
from tests.support.clients import play
from tests.support.local import Device
from tests.support.progress import daily, match, played_daily, puzzle, send, stored
from tests.support.site import Page

pytestmark = pytest.mark.anyio

ONE_ROUND = {"options": {"target": None, "hand_size": 3}}


async def page(player, path):
    player.site.http.cookies.clear()
    return Page(await player.site.http.get(path, headers=player.headers))


def today(site):
    return str(utc_day(site.clock.time))


async def test_a_match_counts_only_against_the_computer(site):
    code, (ana, beto) = await site.friends(**ONE_ROUND)
    await play(code, [ana, beto])
    code = (await ana.create("me", "bot:easy", "bot:medium", **ONE_ROUND))["code"]
    await ana.post(code, "resign")
    [result] = await stored(ana)
    assert (result.key, result.level, result.outcome) == (code, "medium", "loss")
    assert await stored(beto) == []
    assert "Medium Won 0, lost 1, drawn 0" in (await page(ana, "/progress")).text


async def test_a_guests_progress_outlasts_registering_and_goes_with_the_account(
    site, cheap_passwords
):
    ana, entries = await site.guest(), [puzzle(), match(), played_daily(today(site))]
    await send(ana, *entries)
    await send(ana, replace(entries[0], solved=False))
    await ana.ok("POST", "/me/account", username="ana", password="a long password")
    exported = (await ana.ok("GET", "/me/export"))["progress"]
    assert exported["puzzle_rating"] == 1280
    assert exported["entries"][:2] == json.loads(json.dumps([asdict(e) for e in entries[:2]]))

    async def rows():
        return [
            len(await site.services.context.db.rows(select(t))) for t in (progress, daily_margins)
        ]

    assert await rows() == [3, 1]
    await ana.ok("POST", "/me/delete", password="a long password")
    assert await rows() == [0, 0]


async def test_a_guest_who_only_solves_puzzles_is_not_forgotten(lite):
    ana = await lite.guest()
    lite.clock.time += SESSION_SECONDS - 10
    await send(ana, puzzle())
    lite.clock.time += 20
    await lite.services.players.expire()
    assert len(await stored(ana)) == 1


async def test_damaged_entries_hold_up_no_others_and_break_no_page(site):
    ana, good = await site.guest(), puzzle(True, "<b>", at=10**15)
    unsound = [puzzle(rating=10**9), puzzle(key="\0"), puzzle(solved="yes"), match(outcome="rout")]
    unsound += [replace(daily("2027-01-04"), key=key) for key in ("20270104", "0001-01-01", "x")]
    lines = ["{", *write_entries([*unsound, good, match("wizard")]).splitlines()]
    await ana.ok("POST", "/progress", lines=lines)
    _, kept = await stored(ana)
    assert (kept.key, kept.at <= site.clock.time) == (good.key, True)
    for path in ("/progress", "/practice", "/daily", "/opponents"):
        assert (await site.http.get(path, headers=ana.headers)).status_code == 200


async def test_a_device_cannot_send_without_end(lite, monkeypatch):
    monkeypatch.setattr(limits, "PROGRESS_ENTRIES", 2)
    ana = await lite.guest()
    await send(ana, puzzle(), puzzle())
    assert "2 entries" in await ana.refused(429, "POST", "/progress", lines=["{}"])
    await ana.refused(422, "POST", "/progress", lines=["{}"] * (limits.PROGRESS_LINES + 1))


async def test_a_copy_is_sent_only_when_it_is_behind_or_anothers(lite):
    ana, beto = await lite.guest(), await lite.guest()
    path = f"/progress?have={(await ana.ok('GET', '/progress'))['stamp']}"
    assert (await ana.ok("GET", path))["text"] is None
    assert (await beto.ok("GET", path))["text"] == ""
    assert (await lite.passer_by.ok("GET", path))["text"] == ""
    await send(ana, entry := puzzle())
    assert (await ana.ok("GET", path))["text"] == write_entries([entry])


async def test_accuracy_and_luck_come_from_the_players_own_seat_in_a_review(site):
    code, (ana, beto) = await site.friends(**ONE_ROUND)
    await play(code, [ana, beto])

    def decision(seat, grade, loss):
        figures = [0.5, 0, 0, 0, 0, 0]
        return Decision(1, seat, seat, "6-6", "6-6", grade, *figures, False, loss, Reason("x", {}))

    decisions = decision(0, "blunder", 0.08), decision(1, "best", 0)
    luck = Luck(0, None, -4), Luck(0, 3, 1), Luck(1, None, 4)
    db = site.services.context.db
    await reviews.want(db, code, 1, 0)
    await reviews.keep(db, code, 0, asdict(RoundReview(1, decisions, luck, (), None, None, 0)), 0)
    own, rivals = [(await page(each, "/progress")).text for each in (ana, beto)]
    assert "Accuracy 37" in own
    assert "a round −3" in own
    assert "Your own mistakes" in own
    assert "Accuracy 100" in rivals
    assert "a round +4" in rivals
    assert "own mistakes" not in rivals
    [exported] = (await ana.ok("GET", "/me/export"))["progress"]["reviews"]
    assert (exported["code"], exported["accuracy"], exported["luck"]) == (code, 36.8, -3)


async def test_a_first_try_stands_beside_the_others_that_are_true(site):
    day = "2027-01-04"
    site.clock.time = daily(day).at
    low, high = sorted((played_daily(day, choice) for choice in (0, 1)), key=lambda e: e.margin)
    assert low.margin < high.margin
    ana, beto, caro, dani = [await site.guest() for _ in range(4)]
    await send(beto, low)
    await send(beto, high)
    await send(caro, replace(low, margin=99))
    assert "first tries" not in (await page(ana, "/daily")).text
    await send(ana, high)
    assert "Behind you: 1. Level: 0. Ahead of you: 0." in (await page(ana, "/daily")).text
    assert "Behind you: 0. Level: 0. Ahead of you: 1." in (await page(beto, "/daily")).text

    site.clock.time += 4 * 86_400
    await send(dani, low)
    assert "Behind you: 1. Level: 0." in (await page(ana, f"/daily?day={day}")).text
    assert "is not out yet" in (await page(ana, "/daily?day=2027-01-10")).text
    assert "is not a date" in (await page(ana, "/daily?day=soon")).text


async def test_with_no_server_the_pages_show_the_same(lite):
    ana, entries = await lite.guest(), [puzzle(n < 1, "block") for n in range(4)] + [match("hard")]
    await send(ana, *entries)
    html = Device().call("page", path="/progress", progress=write_entries(entries))
    for shown in (Page(SimpleNamespace(text=html)), await page(ana, "/progress")):
        assert "Hard Won 1, lost 0, drawn 0" in shown.text
        assert "Solved 1 of 4" in shown.text
        assert shown.all("a", href="/puzzles?theme=block", **{"class": "button primary"})
