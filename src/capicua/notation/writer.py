"""Writes a record as `.dom` text. Only noted tiles are written, never guessed ones."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from capicua.core.actions import DRAW, Action, Draw, Play
from capicua.core.laying import spinners_of
from capicua.core.match import Match
from capicua.core.position import Position
from capicua.core.proof import Proof
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.notation.record.convert import as_record
from capicua.notation.record.match import AnyRound, Record
from capicua.notation.record.points import PointsRound
from capicua.notation.record.rounds import NO_TIES, RecordedRound, as_written
from capicua.notation.record.ties import ties_following
from capicua.notation.text.headers import (
    LATEST_FORMAT,
    POINTS_FORMAT,
    POSITION_FORMAT,
    START_FORMAT,
    is_start_or_ties,
)
from capicua.notation.text.names import folded, in_quotes, is_plain, labels
from capicua.notation.text.options import written_rules
from capicua.notation.text.position_lines import is_keyword
from capicua.notation.text.position_writer import position_lines, written_tiles
from capicua.notation.text.scores import is_points

WIDTH = 88


def write_record(record: Record | Match | Round, players: Sequence[str] | None = None) -> str:
    """The text of a `.dom` file, which `read_record` reads back as an equal record.

    A match or a round is written as far as it has gone, with every hand.
    """
    record = as_record(record, players)
    ties = dict(_ties_to_write(record))
    version = (
        START_FORMAT if ties or record.on_time else max(map(_format, record.rounds), default=1)
    )
    seats = _labels(record.players, version)
    blocks = [_headers(record, version)]
    for round_ in record.rounds:
        blocks.append(
            _points(round_)
            if isinstance(round_, PointsRound)
            else _round(record.rules, round_, seats, ties.get(round_.number))
        )
    if record.forfeits:
        blocks.append(f"Forfeit: {seats[seat]}" for seat in record.forfeits)
    if record.on_time:
        blocks.append(iter(["Time up"]))
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def position_text(
    position: Position, players: Sequence[str], moves: Iterable[tuple[int, Action | str]]
) -> str:
    """The record of a checked position and some moves, which are not checked."""
    seats = _labels(players, LATEST_FORMAT)
    lines = (
        *_headers(Record(position.rules, tuple(players), ()), LATEST_FORMAT),
        f"Round {position.number}",
        *([f"Ties: {position.ties}"] if position.ties else []),
        *position_lines(as_written(position), seats),
        *(f"{seats[seat]}: {' '.join(str(move).split())}" for seat, move in moves),
        "Unfinished",
    )
    return "\n".join(lines)


def _format(round_: AnyRound) -> int:
    """The oldest that has all of the round's lines."""
    if isinstance(round_, PointsRound):
        return START_FORMAT if min(round_.points) < 0 else POINTS_FORMAT
    if any(isinstance(each, Play) and each.outer is not None for _, each in round_.actions):
        return START_FORMAT
    if start := round_.start:
        return START_FORMAT if spinners_of(start.rules, start.layout)[1:] else POSITION_FORMAT
    return START_FORMAT if _first_tile(round_) else 1


def _ties_to_write(record: Record) -> Iterator[tuple[int, int]]:
    """By a round's number, the ties carried to it that do not follow from the rounds before."""
    ties = NO_TIES
    for round_ in record.rounds:
        if isinstance(round_, RecordedRound) and round_._ties != ties:
            ties = round_._ties
            yield round_.number, ties.start
        ties = ties_following(record.rules, ties, round_)


def _first_tile(round_: RecordedRound) -> Tile | None:
    """The tile of the deal that was on the table before the first action."""
    first = round_._reconstruction.first
    return first.laid[0] if first.laid and not first.rules.set_aside(round_.number) else None


def _labels(players: Sequence[str], version: int) -> tuple[str, ...]:
    """A later format has more keywords, which a name must not be taken for."""
    return tuple(
        f"Seat {seat}"
        if (version >= POINTS_FORMAT and is_points(folded(label), reserved=True))
        or (version >= START_FORMAT and is_start_or_ties(folded(label), reserved=True))
        or _is_keyword(label, version)
        else label
        for seat, label in enumerate(labels(players))
    )


def _is_keyword(name: str, version: int) -> bool:
    return version >= POSITION_FORMAT and is_keyword(name)


def _headers(record: Record, version: int) -> Iterator[str]:
    rules, players = record.rules, record.players
    yield f"Format: {version}"
    yield f"Variant: {_text(rules.variant)}"
    yield "Players: " + ", ".join(
        name if is_plain(name, players) and not _is_keyword(name, version) else in_quotes(name)
        for name in players
    )
    if record.date is not None:
        yield f"Date: {_text(record.date)}"
    # The record outlives any change to its preset.
    options = written_rules(rules)
    for line in textwrap.wrap(options, WIDTH, break_long_words=False, break_on_hyphens=False):
        yield f"Rules: {line}"
    if record.start is not None:
        yield _score(record.start)


def _round(
    rules: Rules, round_: RecordedRound, seats: tuple[str, ...], ties: int | None
) -> Iterator[str]:
    deal = round_.deal
    yield f"Round {round_.number}"
    if ties is not None:
        yield f"Ties: {ties}"
    if round_._start:
        yield from position_lines(round_._start, seats)
    else:
        yield from _deal(rules, round_, seats)
    boneyard = iter(deal.rest[rules.turned_up and not round_._start :])
    for seat, action in (*_finding_the_centre(rules, round_), *round_.actions):
        drawn = next(boneyard, None) if isinstance(action, Draw) else None
        yield f"{seats[seat]}: {action}" + (f" {drawn}" if drawn else "")
    for name, left in zip(seats, deal.left, strict=True):
        if left:
            yield f"Left {name}: {written_tiles(left)}"
    if round_.ending is None:
        yield "Unfinished"
    elif round_.scores is not None:
        yield _score(round_.scores)


def _deal(rules: Rules, round_: RecordedRound, seats: tuple[str, ...]) -> Iterator[str]:
    deal = round_.deal
    if round_.commitment is not None:
        yield f"Hash: {_text(round_.commitment)}"
    if round_.proof:
        yield from _proof(round_.proof)
    for name, hand in zip(seats, deal.hands, strict=True):
        if any(hand):
            yield f"Hand {name}: {written_tiles(hand)}"
    actions = (*_finding_the_centre(rules, round_), *round_.actions)
    draws = sum(isinstance(action, Draw) for _, action in actions)
    turned_up = _first_tile(round_) if rules.turned_up else None
    rest = deal.rest[bool(turned_up) :]
    if any(rest[draws:]):
        yield f"{'Asleep' if rules.draw == 'none' else 'Boneyard'}: {written_tiles(rest)}"
    if deal.lot is not None:
        yield f"Lot: {seats[deal.lot]}"
    if turned_up:
        yield f"Start: {turned_up}"


def _finding_the_centre(rules: Rules, round_: RecordedRound) -> Iterator[tuple[int, Action]]:
    """A centre from a hand is written as a move, after any draws in search of it."""
    if rules.has_centre and not round_._start and (centre := _first_tile(round_)):
        opening = round_._reconstruction.first.opening
        yield from ((at % rules.players, DRAW) for at in range(opening.taken))
        yield opening.lead.seat, Play(centre)


def _points(round_: PointsRound) -> Iterator[str]:
    yield f"Round {round_.number}"
    yield "Points: " + ", ".join(map(str, round_.points))
    # Otherwise there is no Score line, so that a round's points can be corrected in one place.
    if round_.score_written:
        yield _score(round_.match.scores)


def _proof(proof: Proof) -> Iterator[str]:
    yield f"Secret: {_text(proof.secret)}"
    if proof.entropy:
        yield "Entropy: " + ", ".join(map(_text, proof.entropy))


def _score(scores: tuple[int, ...]) -> str:
    return "Score: " + ", ".join(map(str, scores))


def _text(text: str) -> str:
    return text if re.fullmatch(r"[0-9A-Za-z][0-9A-Za-z:+./-]*", text) else in_quotes(text)
