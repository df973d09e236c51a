"""The club's name and notice, which the home page shows. Both are plain text."""

from typing import NamedTuple

from sqlalchemy import select

from capicua.server.context import Context
from capicua.server.db.schema import club
from capicua.server.errors import Refusal
from capicua.server.operator import log
from capicua.table.names import plain_line

NAME_LENGTH = 60
NOTICE_LENGTH = 500


class Details(NamedTuple):
    name: str = ""
    notice: str = ""


class Club:
    def __init__(self, context: Context) -> None:
        self.db = context.db

    async def details(self) -> Details:
        return Details(*await self.db.row(select(club.c.name, club.c.notice)) or ())

    async def change(self, by: log.Actor, name: str, notice: str) -> None:
        name = checked_line(name, NAME_LENGTH)
        notice = "\n".join(filter(None, map(plain_line, notice.splitlines())))
        _check_length(notice, NOTICE_LENGTH)
        if (name, notice) == await self.details():
            return
        values = {"name": name, "notice": notice}
        new = self.db.insert(club).values(id=1, **values)
        async with self.db.write() as transaction:
            await transaction.execute(new.on_conflict_do_update(index_elements=["id"], set_=values))
            await log.add(transaction, by, "club", " · ".join(filter(None, (name, notice))))


def checked_line(text: str, limit: int) -> str:
    _check_length(line := plain_line(text), limit)
    return line


def _check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal(
            "that text has {count} characters, and can have at most {limit}",
            count=len(text),
            limit=limit,
        )
