"""Who the computer is in a seat: a level, or one of the ladders' opponents."""

from typing import TypedDict

from capicua.bots.opponents import Opponent, find
from capicua.i18n import ENGLISH, Translator
from capicua.i18n.names import level_name
from capicua.table.state import Table


class OpponentJson(TypedDict):
    id: str
    name: str


def opponent_json(_: Translator, bot: str | None) -> OpponentJson | None:
    opponent = find(bot)
    return {"id": opponent.id, "name": _(opponent.name)} if opponent else None


def bot_title(_: Translator, bot: str) -> str:
    """For a list of matches. It always says that this is a computer."""
    if opponent := find(bot):
        return _("{name} (computer)", name=_(opponent.name))
    return _("Computer ({level})", level=level_name(_, bot))


def record_name(bot: str) -> str:
    opponent = find(bot)
    return f"{ENGLISH(opponent.name) if opponent else bot} bot"


def seat_bots(bot: str, count: int) -> list[str]:
    """For the seats after a lone player's. An opponent takes the first, which is a rival's."""
    opponent = find(bot)
    return [bot, *[opponent.level if opponent else bot] * (count - 1)]


def ladder_opponent(table: Table, seat: int | None) -> Opponent | None:
    """The one whose rung `seat` is playing for."""
    if seat is None or not table.practice or table.from_position:
        return None
    side = table.rules.side
    rivals = (each.bot for n, each in enumerate(table.seats) if side(n) != side(seat))
    return next(filter(None, map(find, rivals)), None)
