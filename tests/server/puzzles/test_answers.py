"""The shipped puzzles, through the page's routes and through the engine."""

import asyncio
import json
import re
from datetime import timedelta

import pytest

from capicua.daily.streak import utc_day
from capicua.progress.entries import read_entries
from capicua.progress.rating import FIRST_RATING, after_try
from capicua.puzzles import THEMES, index, load
from capicua.puzzles.choosing import matching, of_the_day
from capicua.server.puzzles import store
from tests.support.local import Device

pytestmark = pytest.mark.anyio

BY_GAME = {entry.game: load(entry.id) for entry in index()}
PUZZLE = BY_GAME["block"]
RIGHT, WRONG = (play.action for play in PUZZLE.plays[:2])


def answer(player, action, **which):
    return player.ok("POST", "/puzzles/answer", **(which or {"id": PUZZLE.id}), action=action)


@pytest.mark.parametrize("game", BY_GAME)
def test_a_question_has_the_solvers_view_and_nothing_of_the_answer(game):
    puzzle = BY_GAME[game]
    view, question = puzzle.view(), Device().call("puzzle.offer", id=puzzle.id)["question"]
    assert question["view"]["legal_actions"] == list(map(str, view.legal_actions()))
    laid = [len(view.opening.layout)]
    for move in question["view"]["moves"][:-1]:
        laid.append(laid[-1] + move["action"][0].isdigit())
    assert [step["laid"] for step in question["earlier"]] == laid[: len(view.moves)]

    same_for_all = ("tiles", "rules_card", "aim")
    text = json.dumps({k: v for k, v in question.items() if k not in same_for_all})
    assert not set(re.findall(r"\d+-\d+", text)) & set(map(str, view.unseen))
    assert not any(word in text for word in ("chance", *(THEMES[t].name for t in puzzle.themes)))


async def test_only_the_first_try_moves_the_two_ratings(site):
    ana = await site.guest()
    first, twin = await asyncio.gather(answer(ana, WRONG), answer(ana, WRONG))
    again = await answer(ana, RIGHT)
    rating = round(after_try(FIRST_RATING, 0, PUZZLE.rating, False))
    assert (first["solved"], first["rating"]) == (False, f"{rating}?")
    assert first["change"] == twin["change"] == rating - FIRST_RATING
    assert [play["action"] for play in first["plays"] if play["accepted"]] == [RIGHT]
    assert (again["solved"], again["first_solved"], again["rating"]) == (True, False, f"{rating}?")

    # Several at once each count.
    others = [await site.guest() for _ in range(4)]
    await asyncio.gather(*(answer(each, "") for each in others))
    expected = PUZZLE.rating
    for tries in range(5):
        expected = after_try(expected, store.PRIOR_TRIES + tries, FIRST_RATING, True)
    assert await store.ratings(site.services.context.db) == {PUZZLE.id: pytest.approx(expected)}
    assert (await answer(await site.guest(), RIGHT))["puzzle_rating"] == round(expected)


async def test_a_visitor_is_set_a_puzzle_and_bad_requests_cost_nothing(lite):
    visitor, ana = lite.passer_by, await lite.guest()
    offered = await visitor.ask("GET", f"/puzzles/offer?theme={PUZZLE.themes[0].upper()}")
    assert "set-cookie" not in offered.headers
    assert offered.json()["question"]["theme"] == THEMES[PUZZLE.themes[0]].name
    await visitor.refused(401, "POST", "/puzzles/answer", id=PUZZLE.id, action=RIGHT)

    later = utc_day(lite.clock.time) + timedelta(2)
    for query, status, cause in [
        ("id=nonesuch", 404, "no puzzle 'nonesuch'"),
        ("theme=luck", 422, "theme must be one of block,"),
        ("game=chess", 422, "not 'chess'"),
        ("day=1/2/27", 422, "is not a date"),
        (f"day={later}", 404, "not out yet"),
    ]:
        assert cause in await ana.refused(status, "GET", f"/puzzles/offer?{query}")
    await ana.refused(422, "POST", "/puzzles/answer", id=PUZZLE.id, action="pass")
    assert (await answer(ana, RIGHT))["change"] > 0


async def test_the_daily_puzzle_is_unrated_and_cannot_then_be_rated(lite):
    ana, day = await lite.guest(), utc_day(lite.clock.time)
    puzzle = of_the_day(day)
    question = (await ana.ok("GET", f"/puzzles/offer?day={day}"))["question"]
    assert (question["id"], question["rated"], question["tried"]) == (puzzle.id, False, False)
    assert (await answer(ana, "", day=str(day)))["change"] is None
    again = await answer(ana, puzzle.solution, id=puzzle.id)
    assert (again["first_solved"], again["rating"]) == (False, f"{FIRST_RATING}?")
    assert await store.ratings(lite.services.context.db) == {}


def test_a_device_rates_alike_and_says_when_a_choice_is_used_up():
    kinds = {(theme, entry.game) for entry in index() for theme in entry.themes}
    theme, game = min(sorted(kinds), key=lambda kind: len(matching(index(), *kind)))
    device, progress, rating = Device(), "", FIRST_RATING
    for tries in range(len(matching(index(), theme, game))):
        offer = device.call("puzzle.offer", theme=theme, game=game, progress=progress)
        puzzle = load(offer["question"]["id"])
        given = {"id": puzzle.id, "action": puzzle.solution}
        progress += device.reply("puzzle.answer", **given, progress=progress)["entries"]
        assert not device.reply("puzzle.answer", **given, progress=progress)["entries"]
        rating = after_try(rating, tries, puzzle.rating, True)
    offer = device.call("puzzle.offer", theme=theme, game=game, progress=progress)
    assert offer["none_left"] == "You have tried every puzzle of this kind."
    assert offer["rating"].rstrip("?") == str(round(rating))
    assert "need a server" in device.reply("puzzle.offer", theme="mistakes")["detail"]
    count = len(read_entries(progress))
    html = device.call("puzzle.choices", game=game, progress=progress)["html"]
    assert f"{count} of {count} tried" in html
