"""What several commands take: a game and its options, or a record."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.core.variants import VARIANTS, rules
from capicua.notation import Record, read_record
from capicua.notation.text.games import game_name
from capicua.notation.text.lines import MAX_BYTES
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
RecordFile = Annotated[str, typer.Argument(help="A .dom record, or - for standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def chosen_rules(variant: str, players: int | None, options: list[str] | None) -> Rules:
    settings = [*(options or ()), *(() if players is None else (f"players={players}",))]
    return rules(game_name(variant), **read_options(" ".join(settings)))


def read_file(file: str) -> bytes:
    """Enough of the file to tell that it is too large, and no more."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CapicuaError("cannot read {file}: {why}", file=file, why=error.strerror) from error


def load_record(file: str) -> Record:
    return read_record(read_file(file))
