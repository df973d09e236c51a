"""Output shared by `advise`, `review` and hints: moves, percentages, columns and a spinner."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console

from capicua.core.view import View

if TYPE_CHECKING:
    from capicua.i18n import Translator
    from capicua.review import Decision


def spinner(_: "Translator", console: Console) -> AbstractContextManager[object]:
    """The first search compiles the engine, which would otherwise look like a hang."""
    return console.status(_("Thinking (the very first time can take half a minute)"))


def format_move(_: "Translator", view: View, action: str) -> str:
    """As in a record, with the number that the end showed: a letter alone says little."""
    letter = action.partition("@")[2].partition(">")[0]
    pips = [end.pip for end in view.ends if end.letter == letter]
    return _("{play} on {pip}", play=action, pip=pips[0]) if pips else action


def format_percent(share: float, error: float) -> str:
    return f"{100 * share:.1f}% ±{100 * error:.1f}"


def columns(rows: Sequence[Sequence[str]], last_is_text: bool = False) -> Iterator[str]:
    """Names to the left and figures to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        pads[-1] *= not last_is_text
        figures = (pad + cell for pad, cell in zip(pads[1:], row[1:], strict=True))
        yield "  ".join((row[0] + pads[0], *figures)).rstrip()


def also_close(_: "Translator", view: View, decision: "Decision") -> Iterator[str]:
    """A hint may name one of these as the best."""
    if moves := ", ".join(format_move(_, view, action) for action in decision.also_close):
        yield "      " + _("Close to the best: {moves}.", moves=moves)
