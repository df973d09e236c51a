"""The matches that wait for a player, for the notice on every page."""

from collections.abc import Iterable, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from capicua.server.players.service import Player
from capicua.table.state import Table


class AwaitedTable(TypedDict):
    code: str
    rated: bool
    clock: bool
    your_turn: bool


class AwaitedFixture(TypedDict):
    """A tournament's table that is waiting for the player to sit down."""

    name: str
    round: int
    table: str


class AwaitedJson(TypedDict):
    tables: list[AwaitedTable]
    """The most pressing first."""
    challenges: NotRequired[bool]
    """There, and true, when `GET /challenges` has something."""
    tournament: NotRequired[AwaitedFixture]
    soon: bool
    """Whether the answer may change without the player doing anything."""


def is_on_a_clock(tables: Iterable[Table]) -> bool:
    """Whether one of a player's tables has a clock running, if only for them to sit down."""
    return any(t.setup.clock and not t.ending and (t.match or t.schedule) for t in tables)


def awaited_json(unfinished: Sequence[Table], player: Player, queued: bool) -> AwaitedJson:
    playing = [
        AwaitedTable(
            code=table.code,
            rated=table.setup.rated,
            clock=table.setup.clock is not None,
            your_turn=table.turn == table.seat_of(player),
        )
        for table in unfinished
        if table.status == "playing"
    ]
    tables = [each for each in playing if each["clock"] or each["your_turn"]]
    tables.sort(key=lambda each: (each["clock"], each["your_turn"]), reverse=True)
    return {"tables": tables, "soon": queued or bool(unfinished)}
