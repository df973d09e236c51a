"""In words, for a game with matadors: what the ends take, and what a hand is known to lack."""

from collections.abc import Iterable

from capicua.core.ends import End
from capicua.core.masks import BIT, suits_in
from capicua.core.rules import Rules
from capicua.i18n import Translator


def taken_by(rules: Rules, number: int) -> int | None:
    """The half that an end showing `number` takes, if it takes any tile but a matador."""
    fitting = rules.fit.by_number[number].items()
    return next((inner for tile, (inner, _) in fitting if not BIT[tile] & rules.fit.wild), None)


def needed(_: Translator, rules: Rules, ends: Iterable[End]) -> str:
    """As in "2, 4 or a matador"."""
    numbers = sorted({half for end in ends if (half := taken_by(rules, end.pip)) is not None})
    return _.join([*map(str, numbers), _("a matador")], "or")


def lacking(_: Translator, rules: Rules, not_held: int) -> str:
    """What follows "no", as in "4 or matador". One who drew may have kept a matador back."""
    wild = rules.fit.wild
    names = list(map(str, sorted(suits_in(not_held | wild))))
    if not wild & ~not_held:
        return _none_of(_, [*names, _.pgettext("none", "matador")])
    return _("{numbers} (matadors aside)", numbers=_none_of(_, names)) if names else ""


def _none_of(_: Translator, names: list[str]) -> str:
    *some, last = names
    return _.pgettext("nor", "{some} or {last}", some=", ".join(some), last=last) if some else last
