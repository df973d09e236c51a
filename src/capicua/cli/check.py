"""`capicua check`: replays a record and prints its score sheet."""

import json
from collections.abc import Iterator
from typing import Any

from capicua.cli.inputs import AsJson, RecordFile, load_record
from capicua.cli.sheet import Sheet
from capicua.notation import Record, RecordedRound


def check(file: RecordFile, as_json: AsJson = False) -> None:
    """Replay a record, print its score sheet, and verify its deals if it has their proofs."""
    record = load_record(file)
    for round_ in record.rounds:
        if round_.fault:
            raise round_.fault
    print(json.dumps(_json(record), indent=2) if as_json else "\n".join(_text(record)))


def _text(record: Record) -> Iterator[str]:
    sheet = Sheet(record.rules, record.players)
    yield f"{' against '.join(sheet.sides)}: {sheet.game()}"
    if record.date and record.date.isprintable():
        yield f"Date: {record.date}"
    if record.start:
        yield f"From: {sheet.score(record.start)}"
    for round_ in record.rounds:
        yield ""
        yield from _round_text(sheet, round_)
    yield ""
    for seat in record.forfeits:
        yield f"{sheet.seats[seat]} forfeited."
    if record.winners is not None:
        yield sheet.outcome(record.winners)
    elif not record.forfeits:
        open_ = record.scores is not None or record.rounds[-1].ending is None
        yield "The match is unfinished." if open_ else "The record does not tell who has won."
    verified, count = sum(bool(round_.verified) for round_ in record.rounds), len(record.rounds)
    yield f"Deals verified: {verified} of {count}." if verified else "The deals carry no proof."


def _round_text(sheet: Sheet, round_: RecordedRound) -> Iterator[str]:
    turn, result = round_.view(None).turn, round_.result
    heading = f"Round {round_.number}: {sheet.ending(round_.ending, round_.ended_by)}"
    if turn is not None:
        heading += f", {sheet.seats[turn]} to play"
    if result and result.blocked:
        heading += f" at {', '.join(map(str, result.weights))}"
    yield heading + "; deal verified" * bool(round_.verified)
    for award in round_.awards:
        yield f"  {sheet.award(award)}"
    seats = range(len(sheet.seats))
    unknown = ", ".join(sheet.seats[seat] for seat in seats if not round_.knows(seat))
    if round_.scores is not None:
        sure = sum(award.points for award in round_.awards)
        as_written = round_.points is None or sum(round_.points) != sure
        yield f"  Score{', as written' * as_written}: {sheet.score(round_.scores)}"
    elif round_.points is None:
        yield f"  Score: not known without the tiles of {unknown}"
    else:
        yield "  Score: not known, as an earlier round's is not"


def _json(record: Record) -> dict[str, Any]:
    return {
        "variant": record.rules.variant,
        "players": record.players,
        "date": record.date,
        "scores": record.scores,
        "winners": record.winners,
        "forfeits": record.forfeits,
        "rounds": [_round_json(round_) for round_ in record.rounds],
        "rules": record.rules.as_dict(),
    }


def _round_json(round_: RecordedRound) -> dict[str, Any]:
    return {
        "number": round_.number,
        "actions": len(round_.actions),
        "ending": round_.ending,
        "turn": round_.view(None).turn,
        "hands": [[tile and str(tile) for tile in hand] for hand in round_.hands()],
        "awards": [award._asdict() for award in round_.awards],
        "points": round_.points,
        "scores": round_.scores,
        "hash": round_.commitment,
        "verified": round_.verified,
    }
