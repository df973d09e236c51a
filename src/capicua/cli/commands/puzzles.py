"""`capicua puzzles`: mines puzzles from self-play."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from capicua.cli.arguments import AsJson, GameOptions, Players, Variant, chosen_rules
from capicua.cli.commands.arena import Cluster, Workers
from capicua.cli.language import Language, in_language
from capicua.cli.terminal.analysis_output import columns, format_move, format_percent
from capicua.display.score_sheet import ScoreSheet
from capicua.notation import read_record

if TYPE_CHECKING:
    from capicua.i18n import Translator
    from capicua.puzzles import Puzzle


def puzzles(
    variant: Variant = "block",
    players: Players = None,
    option: GameOptions = None,
    count: Annotated[int, typer.Option(help="How many puzzles.")] = 10,
    seed: Annotated[str, typer.Option(help="The same seed gives the same puzzles.")] = "0",
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Find positions in which one play is clearly best, and is not the obvious one."""
    from capicua.arena.mining.run import mine
    from capicua.cli.terminal.progress_bar import progress_bar

    mined: list[Puzzle] = []

    def keep(puzzle: "Puzzle") -> None:
        mined.append(puzzle)
        show(len(mined))

    with in_language(language) as _:
        rules = chosen_rules(variant, players, option)
        try:
            with progress_bar(_("Puzzles"), count) as show:
                mine(rules, count, seed=seed, workers=workers, cluster=cluster, found=keep)
        finally:
            # A run that is cut short still gives what it had found.
            if mined and as_json:
                _print_json(mined)
            elif mined:
                _print_text(_, mined)


def _print_json(mined: Sequence["Puzzle"]) -> None:
    keys = ("record", "solution", "themes")
    print(json.dumps([{key: getattr(puzzle, key) for key in keys} for puzzle in mined], indent=2))


def _print_text(_: "Translator", mined: Sequence["Puzzle"]) -> None:
    from capicua.cli.terminal.screen import Screen
    from capicua.puzzles import THEMES

    record = read_record(mined[0].record)
    screen = Screen(Console(highlight=False), ScoreSheet(_, record.rules, record.players))
    for number, puzzle in enumerate(mined, 1):
        view, names = puzzle.view(), screen.sheet.seats
        heading = _(
            "Puzzle {number}, rated about {rating}: {name} to play",
            number=number,
            rating=puzzle.rating,
            name=names[view.seat or 0],
        )
        screen.say(heading, "bold")
        screen.table(view)
        screen.unseen(view)
        screen.say()
        themes = ", ".join(_(THEMES[theme].name) for theme in puzzle.themes)
        solution = format_move(_, view, puzzle.solution)
        screen.say(_("Solution: {play} ({themes})", play=solution, themes=themes), "cyan")
        if reason := puzzle.plays[0].reason:
            screen.say(f"{reason.text(names, _)}.")
        screen.say("\n".join(columns(_values(_, puzzle))) + "\n")


def _values(_: "Translator", puzzle: "Puzzle") -> list[list[str]]:
    heads = [_.pgettext("column", "Move"), _("Winning chance"), _.pgettext("column", "Points")]
    return [heads] + [
        [
            format_move(_, puzzle.view(), play.action),
            format_percent(play.chance, play.chance_error),
            f"{play.points:+.1f} ±{play.points_error:.1f}",
        ]
        for play in puzzle.plays
    ]
