"""`capicua backup`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from capicua.cli.commands.serve import Db


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="A file, or a folder for capicua-DATE-TIME.db. By default, this folder."
        ),
    ] = None,
    db: Db = None,
    keep: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Then delete all but the folder's latest N backups."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Copy the database to one SQLite file. It is safe while the server runs."""
    import asyncio

    from capicua.server.db.backup import back_up, dated_file, remove_older
    from capicua.server.errors import SetupError
    from capicua.server.settings import read_settings

    file = file or Path()
    if file.is_dir():
        file = dated_file(file)
    elif keep:
        raise SetupError(f"--keep needs a folder, and there is no folder {file}")
    tables = asyncio.run(back_up(read_settings(db=db).db, file))
    removed = remove_older(file, keep) if keep else []
    report = {"file": str(file), "tables": tables} | ({"removed": removed} if keep else {})
    typer.echo(json.dumps(report) if as_json else f"Saved {file} (tables: {tables:,}).")
    if removed and not as_json:
        typer.echo(f"Deleted {', '.join(removed)}.")
