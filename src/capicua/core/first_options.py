"""The options that every release knows. What is stored with no others, an older release opens."""

from dataclasses import fields
from typing import Any

from capicua.core.rules import Rules

FIRST_OPTIONS = frozenset(
    {"players", "teams", "max_pip", "hand_size", "drop_blank", "redeal", "lead", "later_leads"}
    | {"lead_after_tie", "may_yield", "layout", "draw", "reserve", "chain", "must_cover"}
    | {"scoring", "claims", "pase_corrido", "both_out", "block_winner", "tied_block", "payout"}
    | {"collect", "round_to", "double_blank", "capicua", "chuchazo", "prizes", "target"}
    | {"rounds", "finish", "resets"}
)
_ALWAYS_STORED = FIRST_OPTIONS | {"variant"}
# For those that have gained other values since.
_FIRST_VALUES: dict[str, tuple[object, ...]] = {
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


def stored_rules(rules: Rules) -> dict[str, Any]:
    """Keywords for `Rules`, without the later options that are at their defaults."""
    defaults = {field.name: field.default for field in fields(Rules)}
    return {
        name: value
        for name, value in rules.as_dict().items()
        if name in _ALWAYS_STORED or value != defaults[name]
    }


def every_release_plays(rules: Rules) -> bool:
    values = stored_rules(rules)
    return (
        values.keys() == _ALWAYS_STORED
        and all(values[name] in first for name, first in _FIRST_VALUES.items())
        and (rules.players <= 4 or rules.has_centre)
        and not (rules.target and rules.lowest_wins)
    )
