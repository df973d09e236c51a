"""A sheet names the oldest format that holds it, so that an older release opens all that it can.

Such a release may still be the app that a browser has stored.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from capicua.core.rules import Rules
from capicua.pad.entries import Entry, entry_values

FORMAT = 2

# Format 1's options, and its values for those that have gained others.
_OPTIONS_1 = (
    "variant", "players", "teams", "max_pip", "hand_size", "drop_blank", "redeal", "lead",
    "later_leads", "lead_after_tie", "may_yield", "layout", "draw", "reserve", "chain",
    "must_cover", "scoring", "claims", "pase_corrido", "both_out", "block_winner", "tied_block",
    "payout", "collect", "round_to", "double_blank", "capicua", "chuchazo", "prizes", "target",
    "rounds", "finish", "resets",
)  # fmt: skip
_VALUES_1: dict[str, tuple[object, ...]] = {
    "variant": (
        "block", "draw", "muggins", "all-fives", "fives-and-threes", "bergen", "partnership",
        "cuban", "puerto-rican", "dominican", "jamaican", "mexican-train", "chicken-foot",
    ),
    "redeal": ("never", "no-double", "five-doubles"),
    "lead": ("highest-double", "lot"),
    "later_leads": ("highest-double", "lot", "rotate", "winner", "out"),
    "layout": ("line", "spinner", "trains", "feet"),
    "scoring": ("none", "fives", "fives-and-threes", "headers"),
    "tied_block": ("nobody", "leader"),
    "payout": ("pips", "point", "penalty"),
    "round_to": (1, 5, 10),
    "finish": ("round", "at-once", "exact"),
}  # fmt: skip
_FIELDS_2 = {"finish", "lone", "won", "tied"}


def stored_rules(rules: Rules) -> dict[str, Any]:
    """Without the options added since format 1, where they are at their defaults."""
    defaults = {field.name: field.default for field in fields(Rules)}
    values = rules.as_dict().items()
    return {name: value for name, value in values if name in _OPTIONS_1 or value != defaults[name]}


def rules_format(rules: Rules) -> int:
    values: Mapping[str, Any] = stored_rules(rules)
    is_new = (
        len(values) > len(_OPTIONS_1)
        or any(values[name] not in old for name, old in _VALUES_1.items())
        or (rules.players > 4 and not rules.has_centre)
        or (rules.target and rules.lowest_wins)
    )
    return 2 if is_new else 1


def entry_format(entry: Entry) -> int:
    values = entry_values(entry)
    return 2 if values["do"] == "lightest" or values.keys() & _FIELDS_2 else 1
