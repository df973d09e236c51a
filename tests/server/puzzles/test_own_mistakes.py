"""A match is played badly and reviewed, and its mistakes come back."""

import asyncio
from functools import partial

import pytest

from capicua.puzzles import index, mistakes
from capicua.review import advise
from capicua.review.match import round_tasks
from capicua.server.analysis import reviews
from capicua.server.analysis.store import reviews as review_store
from capicua.server.puzzles import own_mistakes, store
from capicua.server.workers.pool import WorkerPool
from tests.support.clients import eventually, on_turn, play

pytestmark = pytest.mark.anyio

OWN = "/puzzles/offer?theme=mistakes"


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    async def run(_, work, *args):
        return await asyncio.to_thread(work, *args)

    monkeypatch.setattr(WorkerPool, "run", run)
    monkeypatch.setattr(reviews, "round_tasks", partial(round_tasks, effort=0.05))
    monkeypatch.setattr(own_mistakes, "advise", partial(advise, effort=0.05))


async def clear_mistakes(code, reader):
    """Their seats, by their ids."""

    async def done():
        review = await reader.ok("GET", f"/replays/{code}/review")
        return review["status"] == "done" and review

    await reader.ok("POST", f"/replays/{code}/review")
    return {
        f"{code}-{each['round']}-{each['at']}": each["seat"]
        for round_ in (await eventually(done))["rounds"]
        for each in round_["decisions"]
        if each["grade"] in ("mistake", "blunder")
    }


async def test_they_come_back_to_their_maker_alone_until_solved(lite):
    code, players = await lite.friends(options={"target": 60})
    await play(code, players)
    assert (await players[0].ok("GET", OWN))["question"] is None
    made = await clear_mistakes(code, players[0])
    seat = max((0, 1), key=list(made.values()).count)
    player, rival = players[seat], players[1 - seat]

    for entry in index()[: mistakes.ONE_IN - 1]:
        assert (await player.ok("GET", "/puzzles/offer"))["question"]["origin"] is None
        await player.ok("POST", "/puzzles/answer", id=entry.id, action="")
    offer = await player.ok("GET", "/puzzles/offer")
    id_, origin = offer["question"]["id"], offer["question"]["origin"]
    assert made[id_] == offer["question"]["view"]["seat"] == seat
    assert ("Beto", "Ana")[seat] in origin["text"]
    assert origin["link"].startswith(f"/replay/{code}#")
    for other in (rival, lite.passer_by):
        await other.refused(404, "GET", f"/puzzles/offer?id={id_}")
    await rival.refused(404, "POST", "/puzzles/answer", id=id_, action="")
    assert (await player.ok("GET", f"{OWN}&game=draw"))["question"] is None

    async def waiting():
        question = (await player.ok("GET", OWN))["question"]
        return question and question["id"]

    missed = await player.ok("POST", "/puzzles/answer", id=id_, action="")
    assert (missed["change"], missed["rating"]) == (None, offer["rating"])
    accepted = [play["action"] for play in missed["plays"] if play["accepted"]]
    assert missed["played_in_match"] not in accepted
    assert await waiting() != id_
    lite.clock.time += mistakes.SECONDS_BEFORE_RETURN
    assert await waiting() == id_
    assert (await player.ok("POST", "/puzzles/answer", id=id_, action=accepted[0]))["first_solved"]
    lite.clock.time += mistakes.SECONDS_BEFORE_RETURN
    assert await waiting() != id_


async def test_each_engine_finds_a_players_reviews_and_the_moves_that_the_clock_made(site):
    code, players = await site.friends(clock=30)
    player, table = await on_turn(code, players)
    await player.move(table)
    await site.wait(60)
    await play(code, players, until=lambda table: table["sheet"])
    services, mistake = site.services, partial(mistakes.Mistake, code, 1)
    replay, chosen = await services.replays.get(code), services.puzzles.mistakes._was_chosen
    assert [await chosen(replay, 0, mistake(at)) for at in (0, 1, 2)] == [True, False, True]

    db, beto = services.context.db, replay.table.seats[1].person
    made = [(1, "mistake", 0.1), (3, "blunder", 0.4), (5, "good", 0.0)]
    review = {
        "decisions": [
            dict(round=1, at=at, seat=1, grade=grade, loss=loss) for at, grade, loss in made
        ]
    }
    await review_store.want(db, code, 1, 0)
    await review_store.keep(db, code, 0, review, 0)
    assert await store.reviewed(db, beto.id, code, "block") == [(code, 1, review)]
    assert await services.puzzles.mistakes._reviewed(beto) == [mistake(3), mistake(1)]
