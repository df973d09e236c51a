"""The editor's changes to a study's starting position. Each keeps the moves that were tried."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from capicua.core.actions import Play
from capicua.core.errors import PositionError
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.laying import joins
from capicua.core.layouts import Laid, layout_of
from capicua.core.legal import distinct_plays
from capicua.core.position import Position
from capicua.core.round import Round
from capicua.core.round_setup import checked_number
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.study.state import Study


def line_plays(start: Position) -> list[Play]:
    """Where each tile that is not on the table could join it, whoever's turn or train it is."""
    rules, ends, laid = start.rules, start.ends, {each.tile for each in start.laid}
    free = tuple(tile for tile in rules.tiles if tile not in laid)
    if not ends:
        return [Play(tile) for tile in free if tile.is_double or not rules.has_centre]
    usable = [end for end in ends if not (end.asleep or end.dead)]
    if layout_of(rules).has_toes:
        usable = [end for end in usable if end.due] or usable
    # Of two ends that come to the same, the line goes on from the one that grew last.
    usable.sort(key=lambda end: end.tip != start.laid[-1].tile)
    return list(distinct_plays(rules, ends, rules.fit.plays(usable, free)))


def lay(study: Study, play: Play) -> Study:
    """Add a tile to the line. On a bare centre, another double takes its place."""
    start, rules = _released(study.start, play.tile), study.rules
    if rules.has_centre and play.tile.is_double and len(start.laid) == 1:
        if rules.centre(start.number):
            return set_round(study, rules.max_pip + 1 - play.tile.high)
        start = replace(start, layout=())
    return study.changed(_afresh(start).lay(play.tile, play.end, play.outer))


def lift(study: Study, tile: Tile) -> Study:
    """Take a tile off the line."""
    start = study.start
    if tile == start.rules.centre(start.number):
        raise PositionError("the centre stays; tap another double to change it")
    if any(each.parent == tile for each in start.laid):
        raise PositionError("first take off the tiles that join {tile}", tile=tile)
    return study.changed(_relaid(start, [each for each in start.laid if each.tile != tile]))


def hold(study: Study, seat: int, tile: Tile) -> Study:
    """Put a tile in a hand, in place of any unknown one. If it is there already, remove it."""
    start = study.start
    if tile in start.hands[seat]:
        return _with_hand(study, seat, (each for each in start.hands[seat] if each != tile))
    if any(each.tile == tile for each in start.laid):
        raise PositionError("{tile} is on the table; take it off the line first", tile=tile)
    hand = [] if seat in study.unsized else list(start.hands[seat])
    if None in hand:
        hand.remove(None)
    return _with_hand(study.changed(_released(start, tile)), seat, (*hand, tile))


def resize(study: Study, seat: int, by: int) -> Study:
    """One unknown tile more, or one tile fewer: an unknown one, or else the last."""
    hand = study.start.hands[seat]
    if by > 0 and sum(map(len, study.start.hands)) >= len(study.rules.tiles):
        raise PositionError("the set has no more tiles")
    return _with_hand(study, seat, (*hand, None) if by > 0 else _known_first(hand)[:-1])


def hide(study: Study, seat: int) -> Study:
    """Forget a hand's tiles, and keep its size."""
    return _with_hand(study, seat, (None,) * len(study.start.hands[seat]))


def set_turn(study: Study, seat: int) -> Study:
    if seat == study.start.turn:
        return study
    return study.changed(replace(_afresh(study.start), turn=seat))


def set_score(study: Study, side: int, score: int) -> Study:
    scores = list(study.start.scores)
    scores[side] = score
    return study.changed(replace(study.start, scores=tuple(scores)))


def set_round(study: Study, number: int) -> Study:
    start, rules = study.start, study.rules
    if not rules.centre(checked_number(rules, number)) or number == start.number:
        return study.changed(replace(start, number=number))
    if start.laid[1:]:
        raise PositionError("each round has its own centre; clear the line to change the round")
    start = replace(start, number=number, layout=())
    return study.changed(_released(start, start.laid[0].tile))


def set_ties(study: Study, ties: int) -> Study:
    return study.changed(replace(study.start, ties=ties if study.rules.carry_ties else 0))


def toggle_passed(study: Study, seat: int, pip: int) -> Study:
    passed = list(study.start.passed)
    passed[seat] ^= {pip}
    return study.changed(replace(study.start, passed=tuple(passed)))


def toggle_marker(study: Study, seat: int) -> Study:
    return study.changed(replace(study.start, markers=study.start.markers ^ {seat}))


def dealt(rules: Rules) -> Study:
    """A random deal, with every hand known and the leader on turn."""
    return Study(replace(Position.of(Round.deal(rules)), boneyard=()), editing=True).completed()


def with_rules(study: Study, rules: Rules) -> Study:
    """The same position in another game, as far as it fits there."""
    old, seats = study.start, range(rules.players)
    if rules == old.rules:
        return study
    same_seats = (rules.players, rules.teams) == (old.rules.players, old.rules.teams)
    hands = (*old.hands, *((),) * rules.players)[: rules.players]
    start = Position(
        rules,
        tuple(_fitted(hand, old.rules, rules) for hand in hands),
        turn=old.turn if old.turn in seats else 0,
        scores=old.scores if same_seats else (),
        ties=old.ties if rules.carry_ties else 0,
        passed=tuple(
            frozenset(pip for pip in passed if pip <= rules.max_pip)
            for passed in (*old.passed, *(frozenset[int](),) * rules.players)[: rules.players]
        ),
    )
    if old.laid and (rules.has_centre, rules.centre(1)) == (
        old.rules.has_centre,
        old.rules.centre(1),
    ):
        with suppress(PositionError):
            start = _relaid(
                replace(start, number=checked_number(rules, old.number)), list(old.laid)
            )
    unsized = {seat for seat in seats if seat in study.unsized or seat >= old.rules.players}
    kept = study if same_seats and rules.tiles == old.rules.tiles else Study(start)
    return replace(kept, start=start, unsized=frozenset(unsized), editing=True).completed()


def _fitted(hand: NotedTiles, old: Rules, new: Rules) -> NotedTiles:
    """A tile that the new set lacks is unknown, and a smaller set keeps only a deal's worth."""
    known = tuple(tile for tile in hand if tile in new.tiles)
    size = min(len(hand), new.hand_size) if new.max_pip < old.max_pip else len(hand)
    return known + (None,) * (size - len(known))


def _afresh(start: Position) -> Position:
    """Without what only a game can tell, which an edit of the table or the turn would falsify."""
    return replace(start, leader=None, phase=None, again=False)


def _relaid(start: Position, tiles: list[Laid]) -> Position:
    """With just these tiles, each joined as before. The letters of the ends may differ."""
    start = replace(_afresh(start), layout=tuple(tiles[:1]))
    if any(each.tile not in start.rules.tiles for each in tiles):
        raise PositionError("the set has no more tiles")
    for each in tiles[1:]:
        ends = [
            end.letter
            for end in start.ends
            if end.parent == each.parent and joins(start.rules, end.pip, (each.inner, each.outer))
        ]
        end = each.end if each.end in ends or not ends else ends[0]
        start = start.lay(each.tile, end, each.outer)
    return start


def _released(start: Position, tile: Tile) -> Position:
    """Whoever held `tile` holds an unknown one instead."""
    hands = (_known_first(None if each == tile else each for each in hand) for hand in start.hands)
    return replace(start, hands=tuple(hands))


def _known_first(hand: Iterable[Tile | None]) -> NotedTiles:
    return tuple(sorted(hand, key=lambda tile: tile is None))


def _with_hand(study: Study, seat: int, hand: Iterable[Tile | None]) -> Study:
    hands = list(study.start.hands)
    hands[seat] = _known_first(hand)
    start = replace(study.start, hands=tuple(hands))
    return replace(study, unsized=study.unsized - {seat}).changed(start)
