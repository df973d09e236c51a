"""`capicua arena`: two bots on paired deals."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from capicua.cli.arguments import AsJson, GameOptions, Players, Variant, chosen_rules

if TYPE_CHECKING:
    from capicua.arena import Estimate, Report

_BOT = "A level, or your own bot as module:Class or file.py:Class."

Workers = Annotated[int | None, typer.Option(help="Processes to use.", show_default="all cores")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT)],
    b: Annotated[
        str, typer.Argument(metavar="B", help="Its opponent, who takes every other side.")
    ],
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
    as_json: AsJson = False,
) -> None:
    """Measure one bot against another on paired deals."""
    from capicua.arena import compare
    from capicua.cli.terminal.progress_bar import progress_bar

    rules = chosen_rules(variant, players, option)
    with progress_bar("Deals", deals) as show:
        report = compare(
            a,
            b,
            rules,
            deals,
            seed=seed,
            matches=matches,
            sequential=sequential,
            workers=workers,
            cluster=cluster,
            progress=show,
        )
    print(json.dumps(report.as_dict(), indent=2) if as_json else _summary(report))


def _summary(report: "Report") -> str:
    a, b, rules, rate = report.a, report.b, report.rules, report.win_rate
    game, games = ("match", "matches") if report.matches else ("round", "rounds")
    points = "Penalties" if rules.lowest_wins else "Points"
    even = f"; equal bots make {1 / rules.sides:.1%}" if rules.sides > 2 else ""
    chance = "p < 0.001" if report.p_value < 0.001 else f"p = {report.p_value:.3f}"
    stronger = {"a": a, "b": b}.get(report.stronger or "")
    rows = {
        f"{points} a {game}": f"{a} {_spread(report.points_a)}, {b} {_spread(report.points_b)}",
        f"Margin a {game}": f"{_spread(report.margin, '+')} for {a}",
        "Win rate": f"{rate.mean:.1%} ({rate.low:.1%} to {rate.high:.1%}){even}",
        "Won, tied, lost": f"{report.wins:,}, {report.ties:,}, {report.losses:,}",
    }
    return "\n".join(
        [
            f"{a} against {b}: {rules.variant}, {rules.players} players, seed {report.seed}",
            f"{report.deals:,} deals, {report.games:,} {games}, 95% intervals",
            "",
            *(f"{name:<19}{value}" for name, value in rows.items()),
            "",
            f"{stronger} is stronger ({chance})."
            if stronger
            else f"The sequential test cannot yet tell them apart ({chance}).",
        ]
    )


def _spread(estimate: "Estimate", sign: str = "") -> str:
    return f"{estimate.mean:{sign}.2f} ±{estimate.error:.2f}"
