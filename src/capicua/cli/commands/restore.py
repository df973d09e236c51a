"""`capicua restore`."""

from pathlib import Path
from typing import Annotated

import typer

from capicua.cli.commands.serve import Db


def restore(file: Annotated[Path, typer.Argument(help="From `backup`.")], db: Db = None) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup of either."""
    import asyncio

    from capicua.server.db.backup import restore as restore_into
    from capicua.server.settings import read_settings

    tables = asyncio.run(restore_into(file, read_settings(db=db).db))
    typer.echo(f"Restored {file} (tables: {tables:,}).")
