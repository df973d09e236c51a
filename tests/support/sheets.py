"""Score sheets, and entries for them."""

from capicua.pad.sheet import Header, Sheet
from capicua.pad.standings import standings

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")


def new_sheet(game, *entries):
    header = Header("ABCD2345", game.as_dict(), NAMES[: game.players], "2026-12-25")
    return Sheet.start(header).add(entries)


def now(sheet):
    return standings(sheet.rules, sheet.notes.rounds)


def score(side, points, **where):
    return {"do": "score", "side": side, "points": points, **where}


def end(number, **ending):
    return {"do": "end", "round": number, **ending}
