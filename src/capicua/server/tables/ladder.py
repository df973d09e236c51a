"""What a table's page shows of a ladder's opponent. The server and the worker share it."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from capicua.bots.opponents import LADDERS, Opponent, next_after
from capicua.i18n import Translator
from capicua.server.tables.new_game.form import choice_of
from capicua.table.bot_seats import ladder_opponent
from capicua.table.state import Table


class Rung(NamedTuple):
    opponent: Opponent
    rungs: int
    talk: dict[str, list[str]]
    again: dict[str, str]
    """The fields that start this match afresh."""
    next: Opponent | None
    onward: dict[str, str] | None
    """The same against `next`."""


def rung_at(_: Translator, table: Table, seat: int | None) -> Rung | None:
    opponent = ladder_opponent(table, seat)
    if opponent is None:
        return None

    def fields(against: Opponent) -> dict[str, str]:
        return dict(parse_qsl(choice_of(table.rules, against.id).query()))

    following = next_after(opponent)
    return Rung(
        opponent=opponent,
        rungs=len(LADDERS[opponent.world].opponents),
        talk={moment: [_(line) for line in lines] for moment, lines in opponent.talk.items()},
        again=fields(opponent),
        next=following,
        onward=fields(following) if following else None,
    )
