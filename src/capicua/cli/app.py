"""Registers the commands with Typer, and runs one."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from capicua import CapicuaError, __version__
from capicua.cli.commands import accounts

# Each is the function of that name in the module of that name.
COMMANDS = (
    "serve",
    "play",
    "check",
    "review",
    "advise",
    "arena",
    "puzzles",
    "export",
    "backup",
    "restore",
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"{__package__}.commands.{_name}"), _name))
app.add_typer(accounts.accounts, name="accounts")


@app.callback(invoke_without_command=True)
def capicua(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, learn and study dominoes. With no command, it serves and opens the browser."""
    if version:
        typer.echo(f"capicua {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        import_module(f"{__package__}.commands.serve").serve()


def run(arguments: Sequence[str] | None) -> int:
    """The exit status. Every kind of bad input is raised as a `CapicuaError`."""
    try:
        status = app(arguments, prog_name="capicua", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # The output was piped to a program that has closed it, such as `head`.
        return 1
    except OSError as error:
        why = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        raise CapicuaError(why) from error
    except typer.TyperException as error:
        raise CapicuaError(error.format_message()) from error
    return status if isinstance(status, int) else 0
