"""A number for each side, as a Score or a Points line gives them."""

import re

from capicua.core.errors import NotationError, quoted
from capicua.core.rules import Rules
from capicua.core.words import RESERVED_LANGUAGES, meaning, word
from capicua.notation.text.names import AND, SeatNames, folded, read_list

# A dash may also stand between numbers, so one that is a minus is first rewritten as this,
# which no record can hold.
MINUS = "\0"
_NUMBER = rf"[+{MINUS}]?[0-9]{{1,9}}"
_DASH = r"[\u2010-\u2015\u2212-]"
_NEGATIVE = re.compile(rf"(?:^|[ ,;:/=]){_DASH}[0-9]")
_MINUS = re.compile(rf"(?<![^ ,;:/=]){_DASH}(?=[0-9])")
# On a paper score sheet, a dash stands for nothing scored.
_LONE_DASH = re.compile(rf"(^|[,;]) ?{_DASH} ?(?=[,;]|$)")
_TO = rf"(?<=[0-9]) ?{word('score to')} ?(?=[0-9])"
# As in a result: Ana 80 - Ben 65.
_BETWEEN_SIDES = re.compile(rf"(?<=[0-9]) {_DASH} (?=[^0-9])")
_NAME_FIRST = re.compile(rf"(?P<name>.+?)[ :=]+(?P<points>{_NUMBER})")
_NUMBER_FIRST = re.compile(rf"(?P<points>{_NUMBER}) (?P<name>.+)")
_BEFORE_NAME = (f"^{word('for')} ", f"^{word('the')} ")
_PARTNERS = re.compile(rf"{AND}| ?[&/] ?")


def is_points(label: str, *, reserved: bool = False) -> bool:
    """Whether a folded label is a Points line's. A reserved one is, even if it names a player."""
    found = meaning("lines", label, RESERVED_LANGUAGES) if reserved else meaning("lines", label)
    return found == "points"


def read_score(text: str, rules: Rules, seat_names: SeatNames) -> tuple[int, ...]:
    """`80, 65` in the players' order, or `Ana 80, Ben 65` with every side named."""
    text = _plain(text)
    numbers = _in_order(text, rules)
    if numbers is None and len(read_list(text)) == rules.sides:
        numbers = _by_name(text, rules, seat_names)
    if numbers is None:
        raise NotationError(
            "a score is {sides} numbers, one a side, in the players' order", sides=rules.sides
        )
    return numbers


def read_points(text: str, rules: Rules, seat_names: SeatNames) -> tuple[int, ...]:
    """`0, 23` in the players' order, or `Ben 23` by name, where a side left out scored nothing."""
    text = _plain(text)
    if rules.finish == "bounce":
        text = _MINUS.sub(MINUS, text)
    if _NEGATIVE.search(text):
        raise NotationError("points are never negative, even where they are penalties")
    numbers = _in_order(_LONE_DASH.sub(r"\1 0", text).strip(), rules)
    if numbers := numbers or _by_name(text, rules, seat_names):
        return numbers
    raise NotationError(
        "points are {sides} whole numbers, one a side, in the players' order, "
        "or go by name, as in Points: {name} 23",
        sides=rules.sides,
        name=seat_names.shown[0],
    )


def _plain(text: str) -> str:
    return _BETWEEN_SIDES.sub(", ", folded(text))


def _in_order(text: str, rules: Rules) -> tuple[int, ...] | None:
    numbers = re.split(rf"(?:{_TO}|[ ,;:/|]|{_DASH})+", text.rstrip(",;."))
    if len(numbers) != rules.sides or not all(re.fullmatch(_NUMBER, n) for n in numbers):
        return None
    return tuple(map(_signed, numbers))


def _signed(number: str) -> int:
    return int(number.replace(MINUS, "-"))


def _by_name(text: str, rules: Rules, seat_names: SeatNames) -> tuple[int, ...] | None:
    points: dict[int, int] = {}
    for item in re.split(" ?[,;] ?", text.rstrip(",;. ")):
        found = _NAME_FIRST.fullmatch(item) or _NUMBER_FIRST.fullmatch(item)
        if not found:
            return None
        name = found["name"]
        for before in _BEFORE_NAME:
            if seat_names.find(name) is None:
                name = re.sub(before, "", name)
        if seat_names.find(name) is None and _has_digit(name):
            return None
        side = _side(name, rules, seat_names)
        if side in points:
            raise NotationError("the side of {name} is given twice", name=quoted(name))
        points[side] = _signed(found["points"])
    return tuple(points.get(side, 0) for side in range(rules.sides))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _side(name: str, rules: Rules, seat_names: SeatNames) -> int:
    """Of a player, or of two partners named together."""
    names = _PARTNERS.split(name) if seat_names.find(name) is None else [name]
    side, *others = {rules.side(seat_names.seat(each)) for each in names}
    if others:
        raise NotationError("{names} are not partners", names=quoted(name))
    return side
