"""What several commands take: a game and its options, or a record."""

from typing import Annotated

import typer

from capicua.core.rules import Rules
from capicua.core.variants import VARIANTS, rules
from capicua.notation.options import read_options

GAMES = f"The game: {', '.join(VARIANTS)}."

Variant = Annotated[str, typer.Option(help=GAMES)]
Players = Annotated[int | None, typer.Option(help="How many seats.", show_default="the game's own")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="NAME=VALUE", help="Change a rule, as in -o target=150."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def chosen_rules(variant: str, players: int | None, options: list[str] | None) -> Rules:
    settings = [*(options or ()), *(() if players is None else (f"players={players}",))]
    return rules(variant.lower(), **read_options(" ".join(settings)))
