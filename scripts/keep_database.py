"""Keep a database of this version for every later one to open: python -m scripts.keep_database

It writes tests/server/db/data/VERSION.sql, and beside it what the API answered. Run it for a
release that stores anything new. The files of a version that has been released never change.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from argon2 import PasswordHasher, profiles

from capicua import VARIANTS, __version__, rules
from capicua.daily.streak import utc_day
from capicua.puzzles import index, load
from capicua.server.accounts import service as accounts
from capicua.server.analysis.store import reviews
from capicua.server.db.schema import leaderboards
from capicua.server.operator import invitations
from capicua.server.operator.log import Actor
from capicua.server.operator.moderation import set_banned, set_operator
from capicua.server.ratings import store as ratings
from capicua.server.ratings.service import NEWCOMER
from capicua.table import snapshots
from tests.support.clients import Clock, Guest, Site, eventually, open_site, play
from tests.support.kept import FOLDER, PASSWORD, answer
from tests.support.online_tournaments import online
from tests.support.progress import played_daily, send
from tests.support.records import WHOLE

SHORT = {"max_pip": 6, "hand_size": 3, "target": None, "rounds": 1}


async def each_game(ana: Guest) -> None:
    for variant in VARIANTS:
        seats = ["me", *["bot:easy"] * (rules(variant).players - 1)]
        table = await ana.create(*seats, variant=variant, options=SHORT, entropy=variant)
        await play(table["code"], [ana])


async def each_ending(site: Site, ana: Guest, beto: Guest, caro: Guest) -> None:
    # A quick match that is resigned, and its rematch, which lapses.
    for player in (ana, beto):
        code = (await player.ok("POST", "/queue", variant="block", entropy="quick"))["table"]
    await play(code, [ana, beto], until=lambda table: table["seq"] > 1)
    await ana.post(code, "chat", text="¡Capicúa! 'ñ' 🁫")
    await beto.post(code, "chat", phrase="good-game")
    await beto.post(code, "resign")
    await beto.on_page().post(code, "rematch")

    # Seats change hands, a bot takes over from one who goes, and the other runs out of time.
    code = (await ana.create("me", "open", "open", variant="draw", clock=10))["code"]
    for verb in ("join", "leave", "join"):
        await caro.post(code, verb)
    await ana.post(code, "seats", occupant="bot:easy")
    await caro.ok("POST", "/me/delete")
    while (await ana.get(code))["status"] != "finished":
        await site.wait(100)


async def practice(site: Site, ana: Guest) -> None:
    puzzle = load(index()[0].id)
    await ana.ok("POST", "/puzzles/answer", id=puzzle.id, action=puzzle.solution)
    await send(ana, played_daily(utc_day(site.clock())))

    code = (await ana.create("me", "bot:easy", variant="draw", entropy="takeback"))["code"]
    table = await play(code, [ana], until=lambda table: table["takeback"]["seq"] is not None)
    await ana.post(code, "takeback", **table["takeback"])
    await ana.post(code, "resign")


async def club(site: Site, ana: Guest, beto: Guest) -> None:
    """Ana runs it."""
    services, by = site.services, Actor("ana", site.clock())
    await set_operator(services.context.db, "ana", True)
    await services.club.change(by, "Peña", "Thursdays at eight")
    code = await invitations.create(services.context.db, by, uses=2, days=7, note="Neighbours")
    eva = Guest(site, (await site.passer_by.ok("POST", f"/invitations/{code}/accept"))["token"])
    subject = {"username": "ana", "player": (await ana.ok("GET", "/me"))["id"]}
    await eva.ok("POST", "/me/blocks", **subject)
    await beto.ok("POST", "/reports", reason="other", note="Slow", **subject)
    async with services.context.db.write() as transaction:
        # Enough rated matches to earn this row would double the file.
        board = leaderboards, "block", [subject["player"]], NEWCOMER
        await ratings.lock(services.context.db, transaction, *board)


async def evening(ana: Guest) -> str:
    """A tournament in a hall, in its second round. Gives its path."""
    made = await ana.ok("POST", "/tournaments", name="Peña", variant="dominican", rounds=3)
    path = f"/tournaments/{made['code']}"
    for name in "ABCDE":
        await ana.ok("POST", f"{path}/entrants", name=name)
    await ana.ok("POST", f"{path}/rounds")
    await ana.ok("POST", f"{path}/rounds/1/clock", action="start", minutes=30)
    await ana.ok("POST", f"{path}/rounds/1/clock", action="pause")
    for table, scores in ((1, [215, 120]), (2, [160, 140]), (1, [120, 215])):
        await ana.ok("PUT", f"{path}/rounds/1/tables/{table}", scores=scores)
    await ana.ok("PATCH", f"{path}/entrants/5", withdrawn=True, name="Eñe")
    key = (await ana.ok("POST", f"{path}/rounds"))["rounds"][1]["tables"][0]["key"]
    await ana.ok("PUT", f"{path}/rounds/2/tables/1/report", scores=[204, 190], key=key)
    return path


async def online_evening(site: Site, ana: Guest, beto: Guest) -> list[str]:
    """A finished duplicate tournament, one to come, and the lobby. Gives paths to keep."""
    cup = await online(site, deals=2, rounds=1, options={"hand_size": 3})
    await cup.players[1][0].ok("PUT", f"{cup.path}/rounds/1/entropy", entropy="duplicate")
    for table in (played := await cup.start()):
        await cup.play(table)
    await cup.wait()
    await online(site, 2, listed=True, starts_at=site.clock() + 86_400)
    public = await beto.on_page().create("me", "open", public=True)
    sent = await beto.ok("POST", "/challenges", username="ana", variant="block", clock=60)
    table = (await ana.ok("POST", f"/challenges/{sent['id']}/accept"))["table"]
    await beto.post(table, "resign")
    return [cup.path, *(f"/tables/{each['code']}" for each in (*played, public))]


async def fill(site: Site) -> dict:
    ana, beto, caro, dani = [await site.guest(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    for player, username in ((ana, "ana"), (dani, "dani")):
        await player.ok("POST", "/me/account", username=username, password=PASSWORD)
    await set_banned(site.services.context.db, "dani", True)
    await each_game(ana)
    await each_ending(site, ana, beto, caro)
    await practice(site, ana)
    await club(site, ana, beto)
    clubs = [await evening(ana), *await online_evening(site, ana, beto)]

    upload = (await site.http.post("/api/v1/replays", content=WHOLE, headers=ana.headers)).json()
    replay = f"/replays/{upload['code']}"
    again = await ana.ok("POST", f"{replay}/tables", round=1, at=2)
    await play(again["code"], [ana])

    async def reviewed() -> bool:
        return (await ana.ok("POST", f"{replay}/review"))["status"] == "done"

    await eventually(reviewed)

    # What an upgrade finds under way.
    options = {"hand_size": 3, "target": None, "rounds": 2}
    playing = (await ana.create("me", "open", options=options))["code"]
    await beto.post(playing, "join")
    await play(playing, [ana, beto], until=lambda table: table["view"]["round"] == 2)
    waiting = (await ana.create("me", "open", entropy="waiting"))["code"]
    await beto.ok("POST", "/queue", variant="partnership", friend=True)
    await site.services.scheduler.heartbeat()
    await reviews.want(site.services.context.db, playing, 1, site.clock())

    tables = [f"/tables/{each['code']}" for each in (await ana.ok("GET", "/me/export"))["tables"]]
    paths = ["/me", "/me/profile", "/progress", f"{replay}/record", f"{replay}/review"]
    paths += clubs
    paths += [table + part for table in tables for part in ("", "/record", "/chat")]
    answers = {path: await answer(ana, path) for path in paths}
    return {
        "time": site.clock.time,
        "tokens": [ana.token, beto.token],
        "playing": playing,
        "waiting": waiting,
        "answers": {path: given for path, given in answers.items() if given},
    }


async def main(database: Path) -> None:
    accounts.HASHER = PasswordHasher.from_parameters(profiles.CHEAPEST)
    snapshots.SNAPSHOT_EVERY = 4
    async with open_site(f"sqlite:///{database}", Clock(1_800_000_000, tick=0.125)) as site:
        kept = await fill(site)
    with closing(sqlite3.connect(database)) as connection:
        dump = "\n".join(connection.iterdump())
    answers = kept.pop("answers").items()
    lines = ",\n".join(f"{json.dumps(path)}: {json.dumps(given)}" for path, given in answers)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{__version__}.sql").write_text(f"{dump}\n", "utf-8")
    text = f'{json.dumps(kept).removesuffix("}")}, "answers": {{\n{lines}\n}}}}\n'
    (FOLDER / f"{__version__}.json").write_text(text, "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "capicua.db"))
