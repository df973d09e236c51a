"""What a player has done: statistics, history, ratings and the leaderboards."""

from typing_extensions import TypedDict

from capicua.bots.opponents import find, level_of
from capicua.core.variants import rules as preset
from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.db.schema import leaderboards
from capicua.server.errors import NotFound
from capicua.server.players import store as players
from capicua.server.players.service import Player, existing_account
from capicua.server.ratings import history
from capicua.server.ratings import store as ratings
from capicua.server.ratings.service import PROVISIONAL_GAMES, shown
from capicua.table.private import Private
from capicua.table.state import NAMELESS

PAGE = 20
LEADERS = 100


class GameStats(TypedDict):
    variant: str
    matches: int
    wins: int
    losses: int
    draws: int
    forfeits: int
    rounds: int
    rounds_won: int
    rating: int | None
    rated_matches: int
    provisional: bool


class PastSeat(TypedDict):
    name: str | None
    username: str | None
    bot: str | None
    opponent: Private[str | None]
    """From a ladder. `bot` is then its level."""
    side: int
    score: int


class PastMatch(TypedDict):
    code: str | None
    """Only in your own history: a code lets its holder in."""
    variant: str
    ended_at: float
    rated: bool
    seat: int
    result: str
    forfeited: str | None
    rating: int | None
    rating_change: int | None
    seats: list[PastSeat]


class Profile(TypedDict):
    name: str
    username: str | None
    since: float
    games: list[GameStats]
    history: list[PastMatch]
    older: float | None
    """Ask again with this as `before` for the next page of history."""


class Leader(TypedDict):
    rank: int
    name: str
    username: str
    rating: int
    matches: int


class Standing(TypedDict):
    """By the matches that count for a leaderboard."""

    rating: int
    matches: int


class Profiles:
    def __init__(self, context: Context) -> None:
        self.db = context.db

    async def mine(self, player: Player, before: float | None = None) -> Profile:
        return await self._profile(await players.by_id(self.db, player.id), before, own=True)

    async def named(
        self, username: str, reader: Player | None, before: float | None = None
    ) -> Profile:
        row = await existing_account(self.db, username)
        if row.banned:
            raise NotFound("this account is banned")
        return await self._profile(row, before, own=reader is not None and reader.id == row.id)

    async def leaderboard(self, variant: str) -> list[Leader]:
        """Accounts with enough matches that count, by the rating that those alone give."""
        rows = await ratings.best(self.db, preset(variant).variant, PROVISIONAL_GAMES, LEADERS)
        return [
            Leader(rank=n, name=r.name, username=r.username, rating=shown(r.mu), matches=r.games)
            for n, r in enumerate(rows, 1)
        ]

    async def standings(self, player: Player) -> dict[str, Standing]:
        rows = await ratings.of_player(self.db, player.id, leaderboards)
        return {row.variant: Standing(rating=shown(row.mu), matches=row.games) for row in rows}

    async def _profile(self, row: AnyRow, before: float | None, own: bool) -> Profile:
        rated = {each.variant: each for each in await ratings.of_player(self.db, row.id)}
        totals = await history.totals(self.db, row.id)
        mine = await history.of_player(self.db, row.id, before, PAGE + 1)
        everyone = await history.seats_at(self.db, [seat.table_id for seat in mine[:PAGE]])
        return Profile(
            name=row.name,
            username=row.username,
            since=row.created_at,
            games=[_stats(total, rated.get(total.variant)) for total in totals],
            history=[
                _past(seat, [s for s in everyone if s.table_id == seat.table_id], own)
                for seat in mine[:PAGE]
            ],
            older=mine[PAGE - 1].ended_at if mine[PAGE:] else None,
        )


def _stats(total: AnyRow, rating: AnyRow | None) -> GameStats:
    games = rating.games if rating else 0
    return GameStats(
        variant=total.variant,
        matches=total.matches,
        wins=total.wins,
        losses=total.losses,
        draws=total.draws,
        forfeits=total.forfeits,
        rounds=total.rounds,
        rounds_won=total.rounds_won,
        rating=shown(rating.mu) if rating else None,
        rated_matches=games,
        provisional=games < PROVISIONAL_GAMES,
    )


def _past(mine: AnyRow, seats: list[AnyRow], own: bool) -> PastMatch:
    return PastMatch(
        code=mine.code if own else None,
        variant=mine.variant,
        ended_at=mine.ended_at,
        rated=mine.rated,
        seat=mine.seat,
        result=mine.result,
        forfeited=mine.forfeited,
        rating=mine.rating,
        rating_change=mine.rating_change,
        seats=[
            PastSeat(
                name=None if seat.bot else seat.name or NAMELESS,
                username=seat.username,
                bot=seat.bot and level_of(seat.bot),
                opponent=seat.bot if find(seat.bot) else None,
                side=seat.side,
                score=seat.score,
            )
            for seat in seats
        ],
    )
