"""`capicua check`: replays a record and prints its score sheet."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from capicua.cli.arguments import AsJson, RecordNumber, RecordPath, open_records
from capicua.cli.language import Language, in_language
from capicua.cli.terminal.position_text import start_text
from capicua.core.errors import CapicuaError
from capicua.core.position import Position
from capicua.display.score_sheet import ScoreSheet
from capicua.notation import Record, RecordedRound
from capicua.notation.reader import RecordFile
from capicua.notation.record.match import AnyRound
from capicua.notation.record.points import PointsRound
from capicua.notation.record.turn import to_move

if TYPE_CHECKING:
    from capicua.i18n import Translator


def check(
    file: RecordPath,
    as_json: AsJson = False,
    language: Language = None,
    number: RecordNumber = None,
) -> None:
    """Replay a record, print its score sheet, and verify its deals if it has their proofs."""
    with in_language(language) as _:
        records = open_records(file, number)
        numbers = [number] if number else range(1, len(records) + 1)
        checked = (_verified(records, each) for each in numbers)
        if as_json:
            answers = [_json(_, record) for record in checked]
            print(json.dumps(answers if answers[1:] else answers[0], indent=2))
            return
        sheets = ["\n".join(_text(_, record)) for record in checked]
    if sheets[1:]:
        sheets = [
            _("Record {n} of {count}", n=at, count=len(sheets)) + f"\n{sheet}"
            for at, sheet in enumerate(sheets, 1)
        ]
    print("\n\n".join(sheets))


def _verified(records: RecordFile, number: int) -> Record:
    record = records.read(number)
    with records.located(number):
        for round_ in record.played:
            if round_.proof_error:
                raise round_.proof_error
    return record


def _text(_: "Translator", record: Record) -> Iterator[str]:
    sheet = ScoreSheet(_, record.rules, record.players)
    yield sheet.title()
    if record.date and record.date.isprintable():
        yield _("Date: {date}", date=record.date)
    if record.start:
        yield _("From: {score}", score=sheet.score(record.start))
    for round_ in record.rounds:
        yield ""
        if isinstance(round_, PointsRound):
            yield from _points_text(_, sheet, round_)
        else:
            yield from _round_text(_, sheet, round_)
    yield ""
    for seat in record.forfeits:
        yield _("{name} forfeited.", name=sheet.seats[seat])
    if record.on_time:
        yield _("Time was up, so that hand was the last.")
    if record.winners is not None:
        yield sheet.outcome(record.winners)
    elif not record.forfeits:
        open_ = record.scores is not None or record.rounds[-1].ending is None
        yield _("The match is unfinished.") if open_ else _("The record does not tell who has won.")
    if centre := record.next_centre:
        yield _("The next round starts from {tile}.", tile=centre)
    dealt = [round_ for round_ in record.played if round_.start is None]
    if verified := sum(bool(round_.verified) for round_ in record.played):
        yield _("Deals verified: {count} of {all}.", count=verified, all=len(dealt))
    elif dealt or not record.rounds:
        yield _("The deals carry no proof.")
    if record.rounds and not record.rounds[-1].ending and record.winners is None:
        yield _advice_note(_, sheet, record)


def _advice_note(_: "Translator", sheet: ScoreSheet, record: Record) -> str:
    try:
        seat, _view = to_move(record, sheet.seats)
    except CapicuaError as error:
        return _("No advice: {why}.", why=_.error(error))
    return _("For {name}'s best move, run capicua advise on this record.", name=sheet.seats[seat])


def _round_text(_: "Translator", sheet: ScoreSheet, round_: RecordedRound) -> Iterator[str]:
    turn, result = round_.view(None).turn, round_.result
    heading = sheet.heading(round_.number, round_.ending, round_.ended_by)
    if turn is not None:
        heading += ", " + _.pgettext("sheet", "{name} to play", name=sheet.seats[turn])
    if result and result.blocked:
        heading += " " + _("at {pips}", pips=", ".join(map(str, result.weights)))
    yield heading + f"; {_('deal verified')}" * bool(round_.verified)
    for line in start_text(_, sheet, round_):
        yield f"  {line}"
    for award in round_.awards:
        yield f"  {sheet.award(award)}"
    if round_.scores is not None:
        score, sure = sheet.score(round_.scores), sum(award.points for award in round_.awards)
        if round_.points is None or sum(round_.points) != sure:
            yield "  " + _("Score, as written: {score}", score=score)
        else:
            yield "  " + _("Score: {score}", score=score)
    elif round_.points is None:
        unknown = ", ".join(name for seat, name in enumerate(sheet.seats) if not round_.knows(seat))
        yield "  " + _("Score: not known without the tiles of {names}", names=unknown)
        yield "  " + _("A Left or a Score line would settle it.")
    else:
        yield "  " + _("Score: not known, as an earlier round's is not")


def _points_text(_: "Translator", sheet: ScoreSheet, round_: PointsRound) -> Iterator[str]:
    yield _("Round {number}: no moves noted", number=round_.number)
    yield "  " + _("Points: {points}", points=sheet.score(round_.points))
    if round_.scores is None:
        yield "  " + _("Score: not known, as an earlier round's is not")
    elif round_.score_written:
        yield "  " + _("Score, as written: {score}", score=sheet.score(round_.scores))
    else:
        if round_.match.reset:
            yield "  " + _("Every side has now scored, so all scores go back to 0.")
        yield "  " + _("Score: {score}", score=sheet.score(round_.scores))
    for warning in round_.warnings:
        yield "  " + _("Warning: {why}", why=_.error(warning))


def _json(_: "Translator", record: Record) -> dict[str, Any]:
    return {
        "variant": record.rules.variant,
        "players": record.players,
        "date": record.date,
        "scores": record.scores,
        "winners": record.winners,
        "forfeits": record.forfeits,
        "on_time": record.on_time,
        "rounds": [_round_json(round_) for round_ in record.rounds],
        "warnings": [{"line": each.line, "text": _.error(each)} for each in record.warnings],
        "rules": record.rules.as_dict(),
    }


def _round_json(round_: AnyRound) -> dict[str, Any]:
    played = round_ if isinstance(round_, RecordedRound) else None
    return {
        "number": round_.number,
        "actions": len(round_.actions),
        "ending": round_.ending,
        "turn": played.view(None).turn if played else None,
        "hands": [[tile and str(tile) for tile in hand] for hand in round_.hands()],
        "awards": [award._asdict() for award in played.awards] if played else [],
        "points": round_.points,
        "scores": round_.scores,
        "hash": played.commitment if played else None,
        "verified": round_.verified,
    } | (_position_json(played, played.start) if played and played.start else {})


def _position_json(round_: RecordedRound, position: Position) -> dict[str, Any]:
    view = round_.view(None, 0)
    start = {
        "laid": list(map(str, view.laid)),
        "ends": {end.letter: end.pip for end in view.ends},
        "turn": view.turn,
        "hand_sizes": view.hand_sizes,
        "assumed_sizes": round_.assumed_sizes,
        "passed": [sorted(numbers) for numbers in position.passed],
        "scores": view.scores,
    }
    return {"position": start}
