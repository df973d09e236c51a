"""The databases that earlier versions wrote, with what their API answered."""

from tests.support.programs import ROOT

FOLDER = ROOT / "tests/server/db/data"
PASSWORD = "doble seis"

# The record holds the rules and the moves, so a table is kept without them.
_TABLE = ("seq", "status", "seats", "sheet", "winners", "ending", "rematch", "rated", "deal")
_VIEW = ("turn", "hand", "legal_actions", "scores")


async def answer(player, path):
    """The part of a GET's answer that must not change."""
    given = await player.ask("GET", path)
    assert given.is_success, (path, given.text)
    if path.endswith("/record"):
        return given.text
    body = given.json()
    if path.endswith("/review"):
        decisions = [each for round_ in body["rounds"] for each in round_["decisions"]]
        return [body["status"], *([each["played"], each["grade"]] for each in decisions)]
    if "standings" in body:
        return {key: body[key] for key in ("status", "entrants", "rounds", "standings")}
    if "view" in body:
        return {key: body[key] for key in _TABLE} | {key: body["view"][key] for key in _VIEW}
    return body
