"""Points in words: what each award is for, the sum behind it, and who wins a block."""

from collections.abc import Sequence

from capicua.core.rules import Rules
from capicua.core.scoring import Award, Reason
from capicua.core.settle import Result
from capicua.i18n import N_, NP_, Translator

_NAMES: dict[Reason, str] = {
    "fives": NP_("award", "fives"),
    "threes": NP_("award", "threes"),
    "double-header": NP_("award", "double header"),
    "triple-header": NP_("award", "triple header"),
    "muggins": NP_("award", "muggins"),
    "false-claim": NP_("award", "a false claim"),
    "false-call": NP_("award", "a false call of muggins"),
    "pase-corrido": NP_("award", "pase corrido"),
    "overshoot": NP_("award", "past the target"),
    "pips": NP_("award", "pips left"),
    "point": NP_("award", "winning the round"),
    "penalty": NP_("award", "pips left"),
    "capicua": NP_("award", "capicúa"),
    "chuchazo": NP_("award", "chuchazo"),
    "prize": NP_("award", "the round’s prize"),
}
# For the names that a newcomer may not know.
_MEANINGS: dict[Reason, str] = {
    "double-header": N_("both ends match"),
    "triple-header": N_("both ends match, one a double"),
    "muggins": N_("a missed score"),
    "pase-corrido": N_("everyone else passed"),
    "overshoot": N_("it does not count"),
    "capicua": N_("the last tile fits both ends"),
    "chuchazo": N_("out on the double blank"),
}
_COUNTED: tuple[Reason, ...] = ("fives", "threes")
_ROUNDED: tuple[Reason, ...] = ("pips", "penalty")


def name(_: Translator, award: Award) -> str:
    return _(_NAMES[award.reason])


def explained(_: Translator, award: Award) -> str:
    """As in "capicúa: the last tile fits both ends"."""
    if meaning := _MEANINGS.get(award.reason):
        return _("{award}: {meaning}", award=name(_, award), meaning=_(meaning))
    return name(_, award)


def arithmetic(_: Translator, award: Award) -> str:
    """How its terms come to its points. Empty where that would only repeat the points."""
    terms, points = award.terms, award.points
    total, added = sum(terms), equation(terms)
    if not terms or terms == (points,):
        return ""
    if award.reason in _COUNTED and total != points:
        return f"{added}; {total} ÷ {total // points} = {points}"
    if award.reason in _ROUNDED and total < 0:
        return _("{sum}, which counts as 0", sum=added)
    if award.reason in _ROUNDED and total != points:
        return _("{sum}, rounded to {points}", sum=added, points=points)
    return added


def addition(terms: Sequence[int]) -> str:
    """As in "6 + 4 - 3"."""
    return " + ".join(map(str, terms)).replace("+ -", "- ")


def equation(terms: Sequence[int]) -> str:
    """As in "6 + 4 - 3 = 7". A single term stands alone."""
    return f"{addition(terms)} = {sum(terms)}" if terms[1:] else addition(terms)


def block_verdict(_: Translator, rules: Rules, result: Result) -> str:
    """Who won a block, and why. It leaves `{side}` or `{player}` for the winner's name."""
    if not result.blocked or rules.payout == "penalty":
        return ""
    if result.seat is None or result.winner is None:
        if result.tied:
            return _("The lightest hands are tied, so nobody wins.")
        return _("A blocked round has no winner.")
    if result.tied:
        return _("The lightest hands are tied, so the side that led wins: {side}.")
    weights = list(enumerate(result.weights))
    ours = [weight for seat, weight in weights if rules.side(seat) == result.winner]
    theirs = [weight for seat, weight in weights if rules.side(seat) != result.winner]
    if rules.teams and rules.block_winner == "side":
        return _(
            "The lighter pair wins: {side}, with {light} against {heavy}.",
            side="{side}",
            light=equation(ours),
            heavy=equation(theirs),
        )
    return _(
        "The lightest hand wins: {player}, with {light} against {heavy}.",
        player="{player}",
        light=min(ours),
        heavy=min(theirs),
    )
