"""`capicua play`: any game against the computer, in the terminal."""

import shlex
import signal
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from capicua.cli.arguments import GAMES, GameOptions, Players, chosen_rules, read_file
from capicua.cli.language import Language, in_language
from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.display.bot_names import level_named, recorded_names
from capicua.display.score_sheet import ScoreSheet
from capicua.notation import Record, read_record, write_record

if TYPE_CHECKING:
    from capicua.cli.terminal.saves import SaveFile
    from capicua.i18n import Translator

DEFAULT_LEVEL = "medium"


def play(
    file: Annotated[
        Path | None, typer.Argument(help="A game's name, or a saved game to resume.")
    ] = None,
    variant: Annotated[str | None, typer.Option(help=GAMES, show_default="block")] = None,
    players: Players = None,
    option: GameOptions = None,
    level: Annotated[
        str | None,
        typer.Option(
            help="easy, medium, hard, network, expert or master.", show_default=DEFAULT_LEVEL
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Your name in the record.", show_default="Player")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(help="Where to save.", show_default="a new file here")
    ] = None,
    seed: Annotated[str | None, typer.Option(help="Repeat the same deals.")] = None,
    language: Language = None,
) -> None:
    """Play against the computer in the terminal. The game is saved when you leave."""
    from capicua.cli.terminal.saves import SaveFile

    level = level and level.lower()
    if file and not variant and _names_a_game(file):
        file, variant = None, str(file)
    with in_language(language) as _:
        if file is None:
            rules = chosen_rules(variant or "block", players, option)
            record = _new_record(rules, name or _("Player"), _playable(level or DEFAULT_LEVEL))
            target = SaveFile.new(save, rules.variant)
        elif variant or players or option:
            raise CapicuaError(
                "a saved game keeps its own rules; leave out the file or the options"
            )
        elif str(file) == "-":
            raise CapicuaError(
                "moves are typed on standard input, so give the saved game as a file"
            )
        else:
            record = read_record(data := read_file(str(file)))
            elsewhere = save and save.resolve() != file.resolve()
            target = (
                SaveFile.new(save, record.rules.variant)
                if elsewhere
                else SaveFile.resumed(file, data, record)
            )
        _run_game(_, record, target, level, seed)


def _run_game(
    _: "Translator", record: Record, target: "SaveFile", level: str | None, seed: str | None
) -> None:
    from rich.console import Console

    from capicua.bots import bot
    from capicua.cli.terminal.game_loop import GameLoop
    from capicua.cli.terminal.saves import resumed_match, updated_record
    from capicua.cli.terminal.screen import Screen

    named = [level_named(name) for name in record.players]
    seat = next((seat for seat, word in enumerate(named) if not word), 0)
    levels = {n: level or word or DEFAULT_LEVEL for n, word in enumerate(named) if n != seat}
    bots = {n: bot(_playable(each), seed and f"bot {seed}") for n, each in levels.items()}
    sheet = ScoreSheet(_, record.rules, record.players)
    screen = Screen(Console(highlight=False), sheet)
    game = GameLoop(resumed_match(record, seed), seat, bots, screen)
    try:
        with _quit_on_interrupt():
            screen.say(sheet.title(), "bold")
            if note := _level_note(_, record.rules, levels.values()):
                screen.say(note, "yellow")
            screen.say(
                _("You are {name}. Type a move, hint, help or quit.", name=sheet.seats[seat])
            )
            game.run()
    finally:
        text = write_record(updated_record(record, game.match))
        _print_where_saved(_, target.write(text), text, over=game.match.winners is not None)


def _playable(level: str) -> str:
    from capicua import search
    from capicua.table.levels import playable

    return playable(level, search.available())


def _level_note(_: "Translator", rules: Rules, levels: Collection[str]) -> str | None:
    """What a player who asked for those levels would not expect."""
    from capicua.bots.searching import master_is_stronger
    from capicua.i18n.names import level_name

    for level in levels:
        if (instead := _playable(level)) != level:
            return _(
                "{level} needs Numba, which is not installed, so {other} plays instead.",
                level=level_name(_, level),
                other=level_name(_, instead),
            )
    if "master" in levels and not master_is_stronger(rules):
        return _("In this game Master thinks longer than Expert, but has not proved stronger.")
    return None


def _names_a_game(argument: Path) -> bool:
    """A bare word that is no file is a game, so a misspelt one gets the list of games."""
    return str(argument) == argument.stem and not argument.is_file() and str(argument) != "-"


def _new_record(rules: Rules, name: str, level: str) -> Record:
    names = [name, *recorded_names(level, rules.players - 1)]
    return Record.of(rules, (), names, date=str(date.today()))


@contextmanager
def _quit_on_interrupt() -> Iterator[None]:
    """Ctrl+C, the end of input, a closed window and SIGTERM all act as `quit` does."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives the prompt its history and arrow keys)
    elif hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = [signal.signal(ending, signal.default_int_handler) for ending in endings]
    try:
        yield
    except (KeyboardInterrupt, EOFError):
        print()
    finally:
        for ending, handler in zip(endings, handlers, strict=True):
            signal.signal(ending, handler)


def _print_where_saved(_: "Translator", path: Path | None, text: str, *, over: bool) -> None:
    if path is None:
        print(text)
        raise CapicuaError("the game could not be saved anywhere, so its record is printed above")
    file = subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(str(path))
    print(_("Saved to {path}", path=path))
    if over:
        print(_("Review it with: capicua review {file}", file=file))
    else:
        print(_("Resume it with: capicua play {file}", file=file))
