"""What several commands take: a game and its options, or a record."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.core.variants import VARIANTS, rules
from capicua.notation import Record
from capicua.notation.reader import RecordFile
from capicua.notation.text.games import game_name
from capicua.notation.text.lines import MAX_BYTES, MAX_FILE_BYTES, empty_record
from capicua.notation.text.options import read_options

GAMES = f"The game: {', '.join(VARIANTS)}."

Variant = Annotated[str, typer.Option(help=GAMES)]
Players = Annotated[int | None, typer.Option(help="How many seats.", show_default="the game's own")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        "-o",
        metavar="NAME=VALUE",
        help="Change a rule, as in -o target=150, -o draw_freely=yes or -o no_double=heaviest.",
    ),
]
RecordPath = Annotated[str, typer.Argument(help="A .dom record, or - for standard input.")]
RecordNumber = Annotated[
    int | None,
    typer.Option("--record", metavar="N", help="Which record of a file of many, from 1."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def chosen_rules(variant: str, players: int | None, options: list[str] | None) -> Rules:
    settings = [*(options or ()), *(() if players is None else (f"players={players}",))]
    return rules(game_name(variant), **read_options(" ".join(settings)))


def read_file(file: str, limit: int = MAX_BYTES) -> bytes:
    """Enough of the file to tell that it is too large, and no more."""
    if file == "-":
        return sys.stdin.buffer.read(limit + 1)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise CapicuaError("cannot read {file}: {why}", file=file, why=error.strerror) from error


def open_records(file: str, number: int | None) -> RecordFile:
    """A file that has a record, and that one if `number` is given."""
    records = RecordFile(read_file(file, MAX_FILE_BYTES))
    if not records:
        raise empty_record()
    if number is not None and not 1 <= number <= len(records):
        raise CapicuaError(
            "there is no record {n}; the file’s last is record {last}", n=number, last=len(records)
        )
    return records


def load_record(file: str, number: int | None) -> Record:
    records = open_records(file, number)
    if number is None and len(records) > 1:
        raise CapicuaError(
            "the file holds {count} records; choose one, as in --record 1", count=len(records)
        )
    return records.read(number or 1)
