"""What a player may take away: all that is stored about them."""

from collections.abc import AsyncIterator, Awaitable, Callable

from pydantic_core import to_json

from capicua.server import limits
from capicua.server.challenges import store as challenges
from capicua.server.context import Context
from capicua.server.players import blocks
from capicua.server.players.service import Player
from capicua.server.progress.reviewed import reviewed_matches
from capicua.server.progress.service import ProgressLog
from capicua.server.ratings import history
from capicua.server.ratings.profiles import Profiles
from capicua.server.tables.service import Tables
from capicua.server.tables.store import chat
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.personal_data import export_tournaments


class Exports:
    def __init__(
        self,
        context: Context,
        tables: Tables,
        profiles: Profiles,
        progress: ProgressLog,
        tournaments: TournamentLog,
    ) -> None:
        self.context = context
        self.tables = tables
        self.profiles = profiles
        self.progress = progress
        self.tournaments = tournaments
        self.sections: dict[str, Callable[[int], Awaitable[object]]] = {}
        """From the features above this one: each is given the player's id."""

    async def of_player(self, player: Player) -> AsyncIterator[bytes]:
        """One JSON object, a table at a time, since there may be thousands."""
        db = self.context.db
        self.context.limiter.spend("exports", limits.EXPORTS, player.id)
        profile = await self.profiles.mine(player)
        progress = await self.progress.of(player)
        head = {
            "name": player.name,
            "username": player.username,
            "since": profile["since"],
            "games": profile["games"],
            "operator": player.operator,
            "invited": player.invited,
            "leaderboards": await self.profiles.standings(player),
            "blocked": [{"name": r.name, "at": r.at} for r in await blocks.listed(db, player.id)],
            **{name: await section(player.id) for name, section in self.sections.items()},
            "chat": [row._asdict() for row in await chat.of_player(db, player.id)],
            "challenges": await challenges.exported(db, player.id),
            "tournaments": await export_tournaments(self.tournaments, player.id),
            "progress": {
                "puzzle_rating": progress.puzzle_rating,
                "entries": progress.entries,
                "reviews": [each._asdict() for each in await reviewed_matches(db, player.id)],
            },
        }
        return self._parts(to_json(head), player, await history.codes(db, player.id))

    async def _parts(self, head: bytes, player: Player, codes: list[str]) -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"tables":['
        for number, code in enumerate(codes):
            table = await self.tables.get(code)
            seat = table.seat_of(player)
            entry = {
                "code": code,
                "status": table.status,
                "seat": seat,
                "result": None if seat is None else table.result(seat),
                "rating": None if seat is None else table.seats[seat].rating,
                "rating_change": None if seat is None else table.seats[seat].rating_change,
                "record": await self.tables.record(table),
            }
            yield (b"," if number else b"") + to_json(entry)
        yield b"]}"
