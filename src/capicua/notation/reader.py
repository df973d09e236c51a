"""Reads a record, and replays it to be sure that it could have been played."""

from dataclasses import replace

from capicua.core.errors import quoted
from capicua.core.scoring import add_up
from capicua.notation.points import points_round
from capicua.notation.record.match import AnyRound, Record, winners_after
from capicua.notation.record.points import PointsRound
from capicua.notation.record.rounds import NO_TIES
from capicua.notation.record.ties import ties_following
from capicua.notation.text.body import RoundNotes, RoundReader
from capicua.notation.text.headers import Headers, read_headers
from capicua.notation.text.lines import MAX_BYTES, MAX_ROUNDS, RecordError, lines_of
from capicua.notation.unseen.proofs import with_proof
from capicua.notation.unseen.reconstruct import RoundStart, reconstruct


def read_record(source: str | bytes) -> Record:
    """The record in a `.dom` file's text or bytes. A wrong one raises `RecordError`."""
    headers, lines = read_headers(lines_of(_text(source)))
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


def _text(source: str | bytes) -> str:
    if not isinstance(source, str | bytes):
        raise RecordError("expected a record's text or bytes, not {value}", value=quoted(source))
    if len(source) > MAX_BYTES:
        raise RecordError("a record may be at most 1 MiB, and this is larger")
    if isinstance(source, str):
        return source
    # Imported here, so that text can be read where only the standard library is, as in a browser.
    from capicua.notation.text.decoding import decode

    return decode(source)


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
