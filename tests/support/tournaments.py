"""Tournaments in a given state: as values, and on a server."""

from dataclasses import replace
from functools import reduce

from capicua.tournaments import events, new_tournament, record_result
from capicua.tournaments.apply import apply_event


def field(count, variant="dominican", *, seed=1, deals=None, **settings):
    """Entrants 1 to `count`, named A, B, C and so on."""
    names = [chr(ord("A") + at) for at in range(count)]
    made = new_tournament(variant, names, seed=seed, **settings)
    if deals:
        made = replace(made, settings=replace(made.settings, venue="online", deals=deals))
    return made


def after(tournament, *happened):
    return reduce(apply_event, happened, tournament)


def played(tournament, *tables, byes=()):
    """One more round, paired by hand. Each table is {entrant: score}."""
    number = len(tournament.rounds) + 1
    sides = tuple(tuple((id,) for id in table) for table in tables)
    tournament = after(tournament, events.Paired(number, sides, byes))
    for at, table in enumerate(tables, 1):
        absent = [id for id in table if table[id] is None]
        scores = [score or 0 for score in table.values()]
        tournament = record_result(tournament, number, at, scores, absent=absent)
    return tournament


def scored_at_random(tournament, dice):
    round = tournament.rounds[-1]
    for table in round.tables:
        scores = dice.sample(range(220), len(table.sides))
        tournament = record_result(tournament, round.number, table.number, scores)
    return tournament


async def room(site, count=4, **body):
    """A tournament with that many entrants: its path in the API, and its organiser."""
    organiser = await site.guest("Olga")
    body = {"name": "Friday", "variant": "dominican"} | body
    path = f"/tournaments/{(await organiser.ok('POST', '/tournaments', **body))['code']}"
    for number in range(1, count + 1):
        await organiser.ok("POST", f"{path}/entrants", name=f"Pair {number}")
    return path, organiser
