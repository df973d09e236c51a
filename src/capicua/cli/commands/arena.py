"""`capicua arena`: two bots on paired deals, or a round robin of more."""

import json
from typing import Annotated, Any

import typer

from capicua.cli.arguments import AsJson, GameOptions, Players, Variant, chosen_rules
from capicua.core.errors import CapicuaError

_BOT = "A level, or your own bot as module:Class or file.py:Class."

Workers = Annotated[int | None, typer.Option(help="Processes to use.", show_default="all cores")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT)],
    b: Annotated[
        str, typer.Argument(metavar="B", help="Its opponent, who takes every other side.")
    ],
    more: Annotated[
        list[str] | None,
        typer.Argument(metavar="C", help="More bots, for a round robin with ratings."),
    ] = None,
    variant: Variant = "block",
    players: Players = None,
    option: GameOptions = None,
    deals: Annotated[int, typer.Option(help="Each is played from every side.")] = 1000,
    matches: Annotated[
        bool, typer.Option("--matches", help="Play whole matches, not single rounds.")
    ] = False,
    sequential: Annotated[
        bool, typer.Option("--sequential", help="Stop as soon as the answer is clear.")
    ] = False,
    seed: Annotated[str, typer.Option(help="The same seed gives the same result.")] = "0",
    workers: Workers = None,
    cluster: Cluster = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save every game in this new .dom file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure one bot against another on paired deals, or rate several in a round robin."""
    from capicua.arena import compare, round_robin
    from capicua.cli.terminal.progress_bar import progress_bar

    rules = chosen_rules(variant, players, option)
    if more and sequential:
        raise CapicuaError("--sequential is for two bots; a round robin plays all of its --deals")
    with progress_bar("Deals", deals) as show:
        shared: dict[str, Any] = dict(
            seed=seed, matches=matches, workers=workers, cluster=cluster, progress=show, save=save
        )
        result = (
            round_robin([a, b, *more], rules, deals, **shared)
            if more
            else compare(a, b, rules, deals, sequential=sequential, **shared)
        )
    print(json.dumps(result.as_dict(), indent=2) if as_json else result)
