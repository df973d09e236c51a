"""Between records and positions: any move of a record as a position, and a position as a record."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.masks import tiles_in
from capicua.core.position import Position
from capicua.core.tiles import Hand
from capicua.i18n import N_
from capicua.notation.reader import read_record
from capicua.notation.record.match import Record, check_names
from capicua.notation.record.rounds import RecordedRound
from capicua.notation.text.lines import RecordError
from capicua.notation.writer import position_text

_WITHOUT_LINES = {
    "on the table (line {line})": "on the table",
    "drawn by {name} (line {line})": "in {name}'s hand",
    "the round ended on line {end}": "the round is over",
    "{name} cannot have had {tile}: it could have been played in place of {that} on line {at}": N_(
        "{name} cannot have had {tile}: it could have been played in place of {that}"
    ),
    "someone holds {tile}, and could have played it (lines {lines})": N_(
        "someone holds {tile}, and could have played it"
    ),
}


def position_at(round_: RecordedRound, at: int | None = None) -> Position:
    """After that many actions, with the tiles of the hands that the record proves."""
    view = round_.view(None, at)
    if view.turn is None and round_.ending is None:
        raise PositionError("the record does not tell who leads round {number}", number=view.number)
    return replace(Position.of(view), hands=round_.hands(at))


def possible_tiles(round_: RecordedRound, seat: int) -> Hand:
    """The tiles that the seat holds, after the last action, in any deal that agrees."""
    reconstruction = round_._reconstruction
    return tuple(tiles_in(reconstruction.may_hold(reconstruction.last, [seat])))


def position_record(
    position: Position, players: Sequence[str], moves: Iterable[tuple[int, Action | str]] = ()
) -> Record:
    """A record of one round. Each move comes with its seat, and may show a tile not yet known."""
    check_names(position.rules, players)
    try:
        return read_record(position_text(position.check(players), players, moves))
    except RecordError as error:
        raise _without_lines(error) from None


def _without_lines(error: CapicuaError) -> CapicuaError:
    """Nobody has seen the text, so its line numbers would mean nothing."""
    values = {
        name: _without_lines(value) if isinstance(value, CapicuaError) else value
        for name, value in error.values.items()
    }
    if isinstance(error, RecordError) and isinstance(why := values.get("why"), CapicuaError):
        return why
    return type(error)(_WITHOUT_LINES.get(error.template, error.template), **values)
