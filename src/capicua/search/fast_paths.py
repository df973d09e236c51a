"""The rules that each of the search's shortcuts can handle. Other rules take the general code.

A shortcut lists the options that it handles, with their values. An option that it does not list
must be at its default, so a new option, or a new value of one, never takes a shortcut unnoticed.
"""

from collections.abc import Container
from dataclasses import dataclass, fields
from functools import lru_cache

from capicua.core.fit import SAME_NUMBER
from capicua.core.rules import Rules


class _AnyValue:
    def __contains__(self, value: object) -> bool:
        return True


# For a number or a switch. An option with named values lists them.
ANY = _AnyValue()

Supported = dict[str, Container[object]]


@dataclass(frozen=True, eq=False)
class FastPath:
    options: Supported

    def supports(self, rules: Rules) -> bool:
        return _supports(self, rules)


@lru_cache(maxsize=256)
def _supports(path: FastPath, rules: Rules) -> bool:
    return rules.fit is SAME_NUMBER and all(
        getattr(rules, field.name) in path.options.get(field.name, (field.default,))
        for field in fields(rules)
        if field.name != "variant"
    )


# What every shortcut handles: two to four players, who leads, who wins a round, and a match's end.
_COMMON: Supported = dict(
    players=(2, 3, 4),
    teams=ANY,
    hand_size=ANY,
    lead=("highest-double", "lot"),
    later_leads=("highest-double", "lot", "rotate", "winner", "out"),
    lead_after_tie=("afresh", "other-side"),
    may_yield=ANY,
    block_winner=("side", "player", "nobody"),
    tied_block=("nobody", "leader"),
    payout=("pips", "point", "penalty"),
    collect=("opponents", "difference", "all"),
    round_to=(1, 5, 10),
    double_blank=ANY,
    target=ANY,
    rounds=ANY,
    finish=("round", "at-once", "exact"),
    resets=ANY,
)
_ANY_DEAL: Supported = dict(
    max_pip=(6, 9, 12, 15),
    drop_blank=ANY,
    redeal=("never", "no-double", "five-doubles"),
    draw=("none", "one", "until-playable"),
    reserve=ANY,
)

# `kernel/sample/quick_rounds.py`: a double-six line with no drawing and no points in play.
QUICK_ROUNDS = FastPath(_COMMON | dict(prizes=ANY))

# `kernel/solve/line.py`: a line with no points in play. Solving starts after the last draw.
LINE_SOLVER = FastPath(_COMMON | _ANY_DEAL | dict(prizes=ANY, capicua=ANY, chuchazo=ANY))

# The exact odds of a six-love match in `chances.py`: each round pays one point and no more.
EXACT_RUNS = FastPath(
    _COMMON
    | _ANY_DEAL
    | dict(payout=("point",), resets=(True,), layout=("line", "spinner"), both_out=ANY)
)
