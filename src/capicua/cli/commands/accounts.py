"""`capicua accounts`: what the operator can do to an account. The server may be running."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from capicua.cli.commands.serve import Db

if TYPE_CHECKING:
    from capicua.server.db.database import Database

T = TypeVar("T")

accounts = typer.Typer(help="Reset a password, or ban an account.")


@accounts.command()
def reset_password(username: str, db: Db = None) -> None:
    """Print a new password for the account, and sign it out everywhere."""
    from capicua.server.accounts.moderation import reset_password as reset

    password = _with_database(db, lambda database: reset(database, username))
    typer.echo(f"The password of {username} is now {password}")


@accounts.command()
def ban(
    name: Annotated[str, typer.Argument(help="A username, or with --table the name shown there.")],
    table: Annotated[
        str | None, typer.Option(metavar="CODE", help="A table where they sat: for a guest.")
    ] = None,
    db: Db = None,
) -> None:
    """Sign the player out, keep them out, and hide them from the leaderboards."""
    from capicua.server.accounts.moderation import set_banned

    _with_database(db, lambda database: set_banned(database, name, True, table))
    typer.echo(f"{name} is banned.")


@accounts.command()
def unban(username: str, db: Db = None) -> None:
    """Let the account sign in again."""
    from capicua.server.accounts.moderation import set_banned

    _with_database(db, lambda database: set_banned(database, username, False))
    typer.echo(f"{username} may sign in again.")


def _with_database(url: str | None, work: Callable[["Database"], Awaitable[T]]) -> T:
    import asyncio

    from capicua.server.db.migrate import open_database
    from capicua.server.settings import read_settings

    async def run() -> T:
        async with open_database(read_settings(db=url).db, create=False) as database:
            return await work(database)

    return asyncio.run(run())
