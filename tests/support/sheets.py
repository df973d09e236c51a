"""Score sheets, and entries for them."""

from capicua.pad.sheet import Header, Sheet
from capicua.pad.standings import standings

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def new_sheet(game, *entries):
    header = Header("ABCD2345", game.as_dict(), NAMES[: game.players], "2026-12-25")
    return Sheet.start(header).add(entries)


def now(sheet):
    return standings(sheet.rules, sheet.notes.rounds)


def score(side, points, **where):
    return {"do": "score", "side": side, "points": points, **where}


def end(number, **ending):
    return {"do": "end", "round": number, **ending}


def lightest(number, side):
    return {"do": "lightest", "round": number, "side": side}


def random_entry(rng, sheet):
    """One that the sheet can take, however little sense it makes at a table."""
    game, rounds = sheet.rules, sheet.notes.rounds
    number = rng.choice([len(rounds), rng.randint(1, len(rounds))])
    seat, side = rng.randrange(game.players), rng.randrange(game.sides)
    how = rng.choice([{"out": seat}, {"blocked": True}, {}])
    pips = [rng.choices([0, 5, 5, 90], k=rng.randrange(3)) for _ in range(game.players)]
    return rng.choice(
        [
            score(side, rng.choice([1, 5, 100])),
            score(side, 5, round=number),
            end(number, points=rng.choices([0, 0, 1, 60], k=game.sides), **how),
            end(number, pips=pips, **how),
            end(number, pips=pips, blank=seat, bonus="capicua", last=2, **how),
            end(number, pips=pips, blank=seat, lone=True, **how),
            end(number, pips=pips, blocked=True, **rng.choice([{"won": side}, {"tied": True}])),
            lightest(number, side),
            {"do": "led", "round": number, "seat": seat},
            {"do": "delete", "round": number},
        ]
    )
