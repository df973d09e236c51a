"""A record has no field for it, so a computer player's name tells its level: `Hard bot 2`."""

import re

from capicua.i18n import Translator
from capicua.i18n.names import LEVEL_NAMES, level_name

_BOT_NAME = re.compile(r"([a-z]+) bot(?: [0-9]+)?", re.IGNORECASE)


def recorded_names(level: str, count: int) -> list[str]:
    numbers = [f" {number}" * (count > 1) for number in range(1, count + 1)]
    return [f"{level.capitalize()} bot{number}" for number in numbers]


def level_named(name: str) -> str | None:
    found = _BOT_NAME.fullmatch(name)
    return found[1].lower() if found and found[1].lower() in LEVEL_NAMES else None


def shown_name(_: Translator, name: str) -> str:
    """A bot's is translated only on the screen, so that its record resumes in any language."""
    if not (level := level_named(name)):
        return name
    shown = " ".join([_("{level} bot", level=level_name(_, level)), *name.split()[2:]])
    return name if shown.lower() == name.lower() else shown
