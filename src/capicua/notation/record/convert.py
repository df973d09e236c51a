"""The record of a match or a round, for the functions that take any of the three."""

from collections.abc import Sequence
from dataclasses import replace

from capicua.core.errors import CapicuaError
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.notation.record.match import Record, check_names


def as_record(game: Record | Match | Round, players: Sequence[str] | None = None) -> Record:
    if isinstance(game, Record):
        if players is None:
            return game
        check_names(game.rules, players, game.date)
        return replace(game, players=tuple(players))
    if not isinstance(game, Match | Round):
        raise CapicuaError(
            "expected a record, a match or a round, not a {kind}", kind=type(game).__name__
        )
    if players is None:
        players = [f"Seat {seat}" for seat in range(game.rules.players)]
    if isinstance(game, Round):
        return Record.of(game.rules, [game], players)
    in_play = [game.round] if game.winners is None else []
    return Record.of(game.rules, [*game.rounds, *in_play], players)
