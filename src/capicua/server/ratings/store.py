"""Each player's rating in each game. `kept` is `ratings`, or `leaderboards` of the same shape."""

from collections.abc import Collection, Sequence

from sqlalchemy import Table, delete, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import leaderboards, players, ratings


async def lock(
    db: Database,
    transaction: Transaction,
    kept: Table,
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
    await transaction.execute(db.insert(kept).on_conflict_do_nothing(), new)
    query = select(kept).where(kept.c.variant == variant, kept.c.player_id.in_(ids))
    rows = await transaction.execute(query.order_by(kept.c.player_id).with_for_update())
    return {row.player_id: row for row in rows}


async def count_game(
    transaction: Transaction, kept: Table, player_id: int, variant: str, mu: float, sigma: float
) -> None:
    mine = update(kept).where(kept.c.player_id == player_id, kept.c.variant == variant)
    await transaction.execute(mine.values(mu=mu, sigma=sigma, games=kept.c.games + 1))


async def forget_erased(transaction: Transaction, kept: Table, player_ids: Collection[int]) -> None:
    erased = select(players.c.id).where(players.c.id.in_(player_ids), players.c.name == "")
    await transaction.execute(delete(kept).where(kept.c.player_id.in_(erased)))


async def of_player(db: Database, player_id: int, kept: Table = ratings) -> Sequence[AnyRow]:
    query = select(kept).where(kept.c.player_id == player_id)
    return await db.rows(query.order_by(kept.c.games.desc(), kept.c.variant))


async def best(db: Database, variant: str, least_games: int, limit: int) -> Sequence[AnyRow]:
    return await db.rows(
        select(players.c.name, players.c.username, leaderboards.c.mu, leaderboards.c.games)
        .join(players)
        .where(leaderboards.c.variant == variant, leaderboards.c.games >= least_games)
        .where(players.c.username.is_not(None), ~players.c.banned)
        .order_by(leaderboards.c.mu.desc(), players.c.id)
        .limit(limit)
    )
