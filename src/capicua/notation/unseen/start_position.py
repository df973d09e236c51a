"""Makes a `Position` of a round's notes, working out what a person would leave unsaid."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from capicua.core.errors import PositionError
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.position import Position
from capicua.core.rules import Rules
from capicua.notation.text.body import RoundNotes
from capicua.notation.text.lines import Line, split_line
from capicua.notation.text.position_lines import PositionNotes, Turn
from capicua.notation.text.position_table import read_table


class NotedPosition(NamedTuple):
    position: Position
    assumed: tuple[int, ...]
    """The seats whose hand's size is neither written nor certain."""


def noted_position(
    rules: Rules,
    names: tuple[str, ...],
    scores: tuple[int, ...],
    notes: RoundNotes,
    given: PositionNotes,
) -> NotedPosition:
    for other in (notes.lot, notes.hash, notes.secret, notes.entropy):
        if other:
            raise other.line.error("a round that starts from a position has no deal")
    if notes.start:
        raise notes.start.line.error("a position gives its first tile with the rest of its table")
    if given.score and rules.finish != "bounce" and any(map(int.__lt__, given.score.value, scores)):
        raise given.score.line.error(
            "the score was already {score}", score=", ".join(map(str, scores))
        )
    _refuse_unclear_sizes(rules, notes)
    turn = given.turn.value if given.turn else _turn(notes, given, names)
    position = Position(
        rules,
        hands=((None,),) * rules.players,
        turn=turn.seat,
        layout=read_table(rules, notes.number, given),
        number=notes.number,
        leader=given.leader.value if given.leader else None,
    )
    hands, assumed = _hands(position, notes, given, names)
    steps = list(_steps(position, notes, given, turn, scores, hands))
    try:
        return NotedPosition(steps[-1][1].check(names), assumed)
    except PositionError as error:
        for line, step in steps:
            with line.located():
                step.check(names)
        raise given.first.error(error) from error


def _refuse_unclear_sizes(rules: Rules, notes: RoundNotes) -> None:
    """`?` may be one tile or a whole hand, and `14` may be a count or the 4-1."""
    largest_hand = rules.hand_size * (1 if rules.draw == "none" else 2)
    for noted in (*notes.hands.values(), notes.boneyard):
        if not noted:
            continue
        text = split_line(noted.line)[1].rstrip(".")
        is_hand = noted is not notes.boneyard
        if text == "?" and is_hand:
            raise noted.line.error(
                "one ? is unclear; write 1 tile, or leave the line out if the size is not known"
            )
        most = largest_hand if is_hand else len(rules.tiles)
        if re.fullmatch("[1-9][0-9]", text) and int(text) <= most:
            raise noted.line.error(
                "{count} is unclear; write {count} tiles, or the tile {tile}",
                count=text,
                tile=noted.value[0],
            )


def _steps(
    position: Position,
    notes: RoundNotes,
    given: PositionNotes,
    turn: Turn,
    scores: tuple[int, ...],
    hands: list[NotedTiles],
) -> Iterator[tuple[Line, Position]]:
    """The position as it grows line by line, so that a fault can be put on its line."""
    position = replace(position, scores=given.score.value if given.score else scores)
    yield given.score.line if given.score else notes.line, position
    for seat, line in given.markers.items():
        yield line, (position := replace(position, markers=position.markers | {seat}))
    position = replace(position, phase=turn.phase, again=turn.again)
    yield given.turn.line if given.turn else given.first, position
    for seat, hand in enumerate(hands):
        position = replace(
            position, hands=(*position.hands[:seat], hand, *position.hands[seat + 1 :])
        )
        yield notes.hands[seat].line if seat in notes.hands else given.first, position
    if notes.boneyard:
        tiles, line = notes.boneyard
        asleep = position.undealt - len(tiles) if line in notes.counted else 0
        if asleep and position.undealt >= 0 and (asleep < 0 or position.rules.draw == "none"):
            raise line.error(
                "the hands and the table leave {size} tiles, not {n}",
                size=position.undealt,
                n=len(tiles),
            )
        yield line, (position := replace(position, boneyard=tiles, asleep=asleep))
    passed = [frozenset[int]()] * len(hands)
    for (seat, numbers), line in given.passed:
        if not numbers <= passed[seat]:
            passed[seat] |= numbers
            yield line, (position := replace(position, passed=tuple(passed)))


def _turn(notes: RoundNotes, given: PositionNotes, names: tuple[str, ...]) -> Turn:
    """With no Turn line: whoever moves first, or else the one player whose hand is named."""
    if notes.actions:
        return Turn(notes.actions[0].seat)
    named = [seat for seat, (hand, _) in notes.hands.items() if hand and all(hand)]
    if len(named) != 1:
        raise given.first.error("say whose turn it is, as in Turn: {name}", name=names[0])
    return Turn(named[0])


def _hands(
    position: Position, notes: RoundNotes, given: PositionNotes, names: tuple[str, ...]
) -> tuple[list[NotedTiles], tuple[int, ...]]:
    """Those with no line share the tiles that are left, and any odd ones go to whoever has
    passed, then to whoever plays soonest."""
    rules = position.rules
    hands = {seat: tiles for seat, (tiles, _) in notes.hands.items()}
    passers = {seat for (seat, numbers), _ in given.passed if numbers}
    unsized = sorted(
        (seat for seat in range(rules.players) if seat not in hands),
        key=lambda seat: (seat not in passers, (seat - position.turn) % rules.players),
    )
    counted = notes.boneyard is not None and notes.boneyard.line in notes.counted
    in_play = rules.players * rules.hand_size + bool(rules.set_aside(1) or rules.turned_up)
    if notes.boneyard and counted:
        in_play = len(rules.tiles) - len(notes.boneyard.value)
    left = in_play - len(position.layout) - sum(map(len, hands.values()))
    if unsized and left < len(unsized):
        raise given.first.error(
            "say how many tiles {name} holds, as in Hand {name}: 4 tiles", name=names[unsized[0]]
        )
    for at, seat in enumerate(unsized):
        share = (left + len(unsized) - 1 - at) // len(unsized)
        drew = counted and rules.draw != "none"
        hands[seat] = (None,) * (share if drew else min(share, rules.hand_size))
    certain = (counted or rules.draw == "none") and [len(hands[s]) for s in unsized] == [left]
    return [hands[s] for s in range(rules.players)], () if certain else tuple(sorted(unsized))
