"""Reads a record, and replays it to be sure that it could have been played."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from capicua.core.errors import quoted
from capicua.core.scoring import add_up
from capicua.notation.points import points_round
from capicua.notation.record.match import AnyRound, Record, winners_after
from capicua.notation.record.points import PointsRound
from capicua.notation.record.rounds import NO_TIES
from capicua.notation.record.ties import ties_following
from capicua.notation.text.body import RoundNotes, RoundReader
from capicua.notation.text.headers import Headers, read_headers
from capicua.notation.text.lines import (
    MAX_BYTES,
    MAX_FILE_BYTES,
    MAX_ROUNDS,
    Line,
    RecordError,
    lines_of,
)
from capicua.notation.text.splitting import split_records
from capicua.notation.unseen.proofs import with_proof
from capicua.notation.unseen.reconstruct import RoundStart, reconstruct

_FILE_NAME = re.compile(r"[^\r\n]{1,250}\.(dom|txt)", re.IGNORECASE)


def read_record(source: str | bytes) -> Record:
    """The record in a `.dom` file's text or bytes. A wrong one raises `RecordError`."""
    text = _text(source, MAX_BYTES)
    try:
        return _read(lines_of(text))
    except RecordError as error:
        if (second := _second_record(text)) and second.number <= (error.line or 0):
            raise second.error("a second record starts here; give one at a time") from None
        raise


def read_records(source: str | bytes) -> list[Record]:
    """Every record in a file that has them one after another."""
    file = RecordFile(source)
    return [file.read(number) for number in range(1, len(file) + 1)]


class RecordFile:
    """The records of a file, numbered from 1. Each is replayed only when it is read."""

    def __init__(self, source: str | bytes) -> None:
        self._records = list(split_records(lines_of(_text(source, MAX_FILE_BYTES))))
        if len(self) < 2 and len(source) > MAX_BYTES:
            raise _too_large(MAX_BYTES)

    def __len__(self) -> int:
        return len(self._records)

    def read(self, number: int) -> Record:
        lines = self._records[number - 1]
        with self.located(number):
            if sum(len(line.text) for line in lines) > MAX_BYTES:
                raise _too_large(MAX_BYTES)
            return _read(iter(lines))

    @contextmanager
    def located(self, number: int) -> Iterator[None]:
        """Report any error in the block as that record's, if the file has others."""
        try:
            yield
        except RecordError as why:
            if len(self) == 1:
                raise
            line = why.line or self._records[number - 1][0].number
            if why.line:
                raise RecordError("record {n}, {why}", n=number, line=line, why=why) from None
            raise RecordError(
                "record {n}, from line {line}: {why}", n=number, line=line, why=why
            ) from None


def _second_record(text: str) -> Line | None:
    with suppress(RecordError):
        return next((lines[0] for lines in islice(split_records(lines_of(text)), 1, 2)), None)
    return None


def _read(all_lines: Iterator[Line]) -> Record:
    headers, lines = read_headers(all_lines)
    round_reader = RoundReader(headers, lines)
    rounds: list[AnyRound] = []
    ties = NO_TIES
    for notes in round_reader:
        if notes.number > MAX_ROUNDS:
            raise notes.line.error("a record may hold at most {most} rounds", most=MAX_ROUNDS)
        before = rounds[-1] if rounds else None
        _check_number(headers, notes, before)
        ties = _ties(notes, before, ties)
        start = replace(_round_start(headers, notes, before), ties=ties)
        if notes.points:
            rounds.append(points_round(start, notes, notes.points))
        else:
            rounds.append(with_proof(start, notes, reconstruct(start, notes)))
        ties = ties_following(headers.rules, ties, rounds[-1])
    players, forfeits = headers.seat_names.players, tuple(round_reader.forfeits)
    time_up = round_reader.time_up
    if time_up and not (rounds and (isinstance(rounds[-1], PointsRound) or rounds[-1].ending)):
        raise time_up.error("a time limit ends a match only after a finished round")
    record = Record(headers.rules, players, tuple(rounds), headers.date, forfeits, headers.start)
    return replace(record, on_time=time_up is not None)


def _text(source: str | bytes, limit: int) -> str:
    if isinstance(source, PurePath) or (isinstance(source, str) and _FILE_NAME.fullmatch(source)):
        raise RecordError("{name} is a file's name; give its contents", name=quoted(str(source)))
    if not isinstance(source, str | bytes):
        raise RecordError("expected a record's text or bytes, not {value}", value=quoted(source))
    if len(source) > limit:
        raise _too_large(limit)
    if isinstance(source, str):
        return source
    # Imported here, so that text can be read where only the standard library is, as in a browser.
    from capicua.notation.text.decoding import decode

    return decode(source)


def _too_large(limit: int) -> RecordError:
    if limit == MAX_BYTES:
        return RecordError("a record may be at most 1 MiB, and this is larger")
    return RecordError("a file of records may be at most 64 MiB, and this is larger")


def _round_start(headers: Headers, notes: RoundNotes, before: AnyRound | None) -> RoundStart:
    rules, names = headers.rules, headers.seat_names.shown
    nil = (0,) * rules.sides
    # Where a score can fall, the points that are certain are no bound on it.
    may_fall = rules.resets or rules.finish == "bounce"
    if before is None:
        score_known = headers.start is not None or notes.number == 1
        return RoundStart(rules, names, headers.start or nil, score_known, None)
    if isinstance(before, PointsRound):
        sure = nil if may_fall and not before.score_known else before.match.scores
        return RoundStart(rules, names, sure, before.score_known, None)
    if before.scores is not None:
        return RoundStart(rules, names, before.scores, True, before)
    sure = nil if may_fall else add_up(before._reconstruction.first.opening.scores, before.awards)
    return RoundStart(rules, names, sure, False, before)


def _ties(notes: RoundNotes, before: AnyRound | None, carried: range) -> range:
    """A Ties line must agree with the round before, if that has its moves."""
    if not notes.ties:
        return carried
    written, line = notes.ties
    if before and not isinstance(before, PointsRound) and written not in carried:
        nearest = min(max(written, carried[0]), carried[-1])
        raise line.error("the rounds before make it Ties: {ties}", ties=nearest)
    return range(written, written + 1)


def _check_number(headers: Headers, notes: RoundNotes, before: AnyRound | None) -> None:
    rules, line, number = headers.rules, notes.line, notes.number
    if before and number != before.number + 1:
        raise line.error("round {next} comes next", next=before.number + 1)
    if number < 1:
        raise line.error("rounds are numbered from 1")
    if not rules.target and number > (rules.rounds or 1):
        if rules.rounds or rules.lowest_wins:
            raise line.error("the match ends with round {last}", last=rules.rounds or 1)
        raise line.error("this game is one round; for a match, add a header such as Target: 100")
    # Points past the target get a warning instead: a real table may play on.
    if before and not notes.points and winners_after(before) is not None:
        raise line.error("the match was won in round {last}", last=before.number)
    scores = headers.start if before is None and not notes.position else None
    if scores and rules.target and rules.lowest_wins and max(scores) >= rules.target:
        raise line.error("a total of {score} has already lost the match", score=max(scores))
    if (
        scores
        and rules.target
        and max(scores) >= rules.target
        and (rules.finish != "round" or scores.count(max(scores)) == 1)
    ):
        raise line.error("the score above has already won the match")
