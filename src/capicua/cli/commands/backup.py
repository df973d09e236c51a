"""`capicua backup`."""

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from capicua.cli.commands.serve import Db


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="By default capicua-DATE-TIME.db, in this folder.")
    ] = None,
    db: Db = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Copy the database to one SQLite file. It is safe while the server runs."""
    import asyncio

    from capicua.server.db.backup import back_up
    from capicua.server.settings import read_settings

    file = file or Path(f"capicua-{datetime.now():%Y%m%d-%H%M%S}.db")
    tables = asyncio.run(back_up(read_settings(db=db).db, file))
    report = {"file": str(file), "tables": tables}
    typer.echo(json.dumps(report) if as_json else f"Saved {file} (tables: {tables:,}).")
