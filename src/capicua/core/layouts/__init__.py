"""The shapes that the table can take. Each is one object, and other code asks it, not its name."""

from capicua.core.layouts.base import Laid, Layout
from capicua.core.layouts.feet import Feet
from capicua.core.layouts.line import Line
from capicua.core.layouts.spinner import Spinner, Spinners
from capicua.core.layouts.trains import Trains
from capicua.core.options import BaseRules

__all__ = ["LAYOUTS", "Laid", "Layout", "layout_of"]

# By the value of the option `layout`. Code that runs on every move reads this, to save a call.
LAYOUTS: dict[str, Layout] = {
    "line": Line(),
    "spinner": Spinner(),
    "trains": Trains(),
    "feet": Feet(),
    "spinners": Spinners(),
}


def layout_of(rules: BaseRules) -> Layout:
    return LAYOUTS[rules.layout]
