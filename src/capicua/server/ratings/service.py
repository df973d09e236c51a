"""Ratings, by game, from openskill's Plackett-Luce model."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce
from sqlalchemy import Table as Stored

from capicua.server.db.database import Database, Transaction
from capicua.server.db.schema import leaderboards, ratings
from capicua.server.ratings import store
from capicua.server.ratings.counting import counted_seats
from capicua.table.events import NewRating
from capicua.table.state import Table

PROVISIONAL_GAMES = 10

Skill = tuple[float, float]

_MODEL = PlackettLuce()
NEWCOMER: Skill = (_MODEL.mu, _MODEL.sigma)


def shown(mu: float) -> int:
    """On the scale that players know from chess: a newcomer has 1500."""
    return round(1500 + 40 * (mu - _MODEL.mu))


def new_skills(table: Table, skills: Sequence[Skill]) -> list[Skill]:
    """Each seat's mu and sigma after the finished match."""
    rules, winners = table.rules, table.winners or ()
    seats = [[n for n in range(rules.players) if rules.side(n) == s] for s in range(rules.sides)]

    def rate(seat: int) -> Skill:
        mine, gone = rules.side(seat), table.seats[seat].forfeited

        def place(side: int) -> tuple[bool, bool, bool, int]:
            # Whoever quits comes last; a partner who stays gets the match's own result.
            quit = all(table.seats[n].forfeited for n in seats[side])
            score = table.scores[side] * (1 if rules.lowest_wins else -1)
            return bool(gone) and side == mine, quit, side not in winners, score

        places = [place(side) for side in range(rules.sides)]
        teams = [[_MODEL.rating(*skills[n]) for n in side] for side in seats]
        ratings = [
            _MODEL.rate(deepcopy(teams), ranks=ranks)[mine][seats[mine].index(seat)]
            for ranks in _ties_broken([sorted(places).index(each) for each in places])
        ]
        mu, sigma = fmean(each.mu for each in ratings), fmean(each.sigma for each in ratings)
        # Among three or more, a quitter's mu can otherwise creep up.
        return min(mu, skills[seat][0]) if gone else mu, sigma

    return [rate(seat) for seat in range(rules.players)]


def _ties_broken(ranks: list[int]) -> Iterator[list[float]]:
    """Level sides take their places in turn. The model would rate a shared win as a third place."""
    for turn in range(lcm(*map(ranks.count, ranks))):
        yield [r + (ranks[:n].count(r) + turn) % ranks.count(r) for n, r in enumerate(ranks)]


async def rate_match(
    db: Database, transaction: Transaction, table: Table
) -> tuple[NewRating, ...] | None:
    """A subscriber to "match ended". It writes the new ratings, and gives each seat's."""
    if not table.setup.rated or table.winners is None:
        return None
    ids = [seat.person.id for seat in table.seats if seat.person]

    async def update(kept: Stored, seats: Sequence[int]) -> tuple[NewRating, ...]:
        variant = table.rules.variant
        rows = await store.lock(db, transaction, kept, variant, ids, NEWCOMER)
        before = [(rows[player_id].mu, rows[player_id].sigma) for player_id in ids]
        after = new_skills(table, before)
        for seat in seats:
            await store.count_game(transaction, kept, ids[seat], variant, *after[seat])
        # Among three or more, a match goes on after one of them has deleted their data.
        await store.forget_erased(transaction, kept, ids)
        pairs = zip(before, after, strict=True)
        return tuple(NewRating(shown(new), shown(new) - shown(old)) for (old, _), (new, _) in pairs)

    changes = await update(ratings, range(len(ids)))
    # Asked under the ratings' locks, so that matches which end together see each other.
    if counted := await counted_seats(transaction, table, ids):
        await update(leaderboards, counted)
    return changes
