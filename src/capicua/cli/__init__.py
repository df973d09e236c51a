"""The `capicua` command. Each module holds one command, and imports what it needs when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from capicua import CapicuaError, __version__
from capicua.cli import accounts

# Each is the function of that name in the module of that name.
COMMANDS = (
    "serve",
    "play",
    "check",
    "review",
    "advise",
    "arena",
    "backup",
    "restore",
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"{__name__}.{_name}"), _name))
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
        import_module(f"{__name__}.serve").serve()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Bad input gives one line on standard error, and exit status 2."""
    try:
        status = app(arguments, prog_name="capicua", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough. Python would try to flush once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except CapicuaError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except typer.TyperException as error:
        _fail(error.format_message())
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str) -> NoReturn:
    print("capicua:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(2)
