"""Each player's rating in each game."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import players, ratings


async def lock(
    db: Database,
    transaction: Transaction,
    variant: str,
    player_ids: Collection[int],
    first: tuple[float, float],
) -> dict[int, AnyRow]:
    """The players' ratings, held until the commit. A newcomer's mu and sigma are `first`."""
    ids = sorted(player_ids)
    # None of them can be deleted until the commit.
    everyone = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    await transaction.execute(everyone.with_for_update(read=True))
    new = [dict(player_id=id, variant=variant, mu=first[0], sigma=first[1], games=0) for id in ids]
    await transaction.execute(db.insert(ratings).on_conflict_do_nothing(), new)
    query = select(ratings).where(ratings.c.variant == variant, ratings.c.player_id.in_(ids))
    rows = await transaction.execute(query.order_by(ratings.c.player_id).with_for_update())
    return {row.player_id: row for row in rows}


async def count_game(
    transaction: Transaction, player_id: int, variant: str, mu: float, sigma: float
) -> None:
    mine = update(ratings).where(ratings.c.player_id == player_id, ratings.c.variant == variant)
    await transaction.execute(mine.values(mu=mu, sigma=sigma, games=ratings.c.games + 1))


async def forget_erased(transaction: Transaction, player_ids: Collection[int]) -> None:
    erased = select(players.c.id).where(players.c.id.in_(player_ids), players.c.name == "")
    await transaction.execute(delete(ratings).where(ratings.c.player_id.in_(erased)))


async def of_player(db: Database, player_id: int) -> Sequence[AnyRow]:
    query = select(ratings).where(ratings.c.player_id == player_id)
    return await db.rows(query.order_by(ratings.c.games.desc(), ratings.c.variant))


async def best(db: Database, variant: str, least_games: int, limit: int) -> Sequence[AnyRow]:
    return await db.rows(
        select(players.c.name, players.c.username, ratings.c.mu, ratings.c.games)
        .join(players)
        .where(ratings.c.variant == variant, ratings.c.games >= least_games)
        .where(players.c.username.is_not(None), ~players.c.banned)
        .order_by(ratings.c.mu.desc(), players.c.id)
        .limit(limit)
    )
