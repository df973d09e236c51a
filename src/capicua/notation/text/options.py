"""Game options as text: `target=150`, in a record and on the command line."""

import re
from typing import Any, get_origin

from capicua.core.errors import NotationError, quoted
from capicua.core.first_options import stored_rules
from capicua.core.rules import OPTIONS, Rules
from capicua.core.words import meaning
from capicua.notation.text.names import folded

_SETTING = re.compile(r"([a-z][a-z_-]*)=([a-z0-9/-]+(?:,[0-9]+)*)")


def written_rules(rules: Rules) -> str:
    """Enough to make these rules with no preset. An option that is left out has its default."""
    stored = stored_rules(rules)
    return " ".join(
        written_option(name, getattr(rules, name)) for name in OPTIONS if name in stored
    )


def written_option(name: str, value: object) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, tuple):
        value = ",".join(map(str, value)) or None
    return f"{name}={'none' if value is None else value}"


def read_options(text: str) -> dict[str, Any]:
    """`target=150 draw=one` as keywords for `rules`, which checks the names and the values."""
    text = folded(text).replace(" =", "=").replace("= ", "=")
    options: dict[str, Any] = {}
    for setting in filter(None, re.split(r"[ ;]|,(?![0-9])", text)):
        if not (found := _SETTING.fullmatch(setting)):
            raise NotationError(
                "cannot read {text} as an option; write it as target=150", text=quoted(setting)
            )
        name = found[1].replace("-", "_")
        value = read_value(name, found[2])
        if options.setdefault(name, value) != value:
            raise NotationError("the option {name} is given twice", name=quoted(name))
    return options


def read_value(name: str, text: str) -> Any:
    kind, said = OPTIONS.get(name), meaning("option values", text)
    if get_origin(kind) is tuple:
        return () if said == "none" else tuple(_number(item.strip()) for item in text.split(","))
    if kind is bool:
        return said == "yes" if said in ("yes", "no") else text
    if said == "none" and kind == int | None:
        return None
    return _number(text)


def _number(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?[0-9]{1,12}", text) else text
