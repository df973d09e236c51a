"""`capicua accounts`: what the operator can do to an account. The server may be running."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from capicua.cli.commands.serve import Db

if TYPE_CHECKING:
    from capicua.server.db.database import Database

T = TypeVar("T")

accounts = typer.Typer(help="Name an operator, invite people, reset a password, or ban.")


@accounts.command()
def reset_password(username: str, db: Db = None) -> None:
    """Print a new password for the account, and sign it out everywhere."""
    from capicua.server.operator.moderation import reset_password as reset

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
    from capicua.server.operator.moderation import set_banned

    _with_database(db, lambda database: set_banned(database, name, True, table))
    typer.echo(f"{name} is banned.")


@accounts.command()
def unban(username: str, db: Db = None) -> None:
    """Let the account sign in again."""
    from capicua.server.operator.moderation import set_banned

    _with_database(db, lambda database: set_banned(database, username, False))
    typer.echo(f"{username} may sign in again.")


@accounts.command()
def promote(username: str, db: Db = None) -> None:
    """Make the account an operator, who can use the page at /operator."""
    from capicua.server.operator.moderation import set_operator

    _with_database(db, lambda database: set_operator(database, username, True))
    typer.echo(f"{username} is an operator. Their page is at /operator.")


@accounts.command()
def demote(username: str, db: Db = None) -> None:
    """Take the operator's role away. The account stays."""
    from capicua.server.operator.moderation import set_operator

    _with_database(db, lambda database: set_operator(database, username, False))
    typer.echo(f"{username} is not an operator.")


@accounts.command()
def invite(
    uses: Annotated[int, typer.Option(help="How many people it lets in.")] = 1,
    days: Annotated[int, typer.Option(help="How long it lasts.")] = 7,
    db: Db = None,
) -> None:
    """Print an invitation's link: for the first account of an invitation-only server."""
    from capicua.server.http.network import EVERYWHERE, url_of
    from capicua.server.operator import invitations
    from capicua.server.operator.moderation import command_line
    from capicua.server.settings import read_settings

    settings = read_settings(db=db)
    code = _with_database(
        db, lambda database: invitations.create(database, command_line(), uses, days)
    )
    host = "127.0.0.1" if settings.host in EVERYWHERE else settings.host
    site = settings.public_url or url_of(host, settings.port)
    typer.echo(site.rstrip("/") + invitations.path_of(code))


def _with_database(url: str | None, work: Callable[["Database"], Awaitable[T]]) -> T:
    import asyncio

    from capicua.server.db.migrate import open_database
    from capicua.server.settings import read_settings

    async def run() -> T:
        async with open_database(read_settings(db=url).db, create=False) as database:
            return await work(database)

    return asyncio.run(run())
