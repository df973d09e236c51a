"""Points in words: what each award is for, the sum behind it, and who wins a block."""

from collections.abc import Sequence

from capicua.core.rules import Rules
from capicua.core.scoring import Award, Reason, pips_worth, round_to
from capicua.core.settle import Result, collected
from capicua.core.tiles import DOUBLE_BLANK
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
    "opening-pass": NP_("award", "a pass on the lead"),
    "overshoot": NP_("award", "past the target"),
    "bounce": NP_("award", "bouncing back"),
    "too-few": NP_("award", "too few to get on the board"),
    "pips": NP_("award", "pips left"),
    "point": NP_("award", "winning the round"),
    "penalty": NP_("award", "pips left"),
    "capicua": NP_("award", "capicúa"),
    "chuchazo": NP_("award", "chuchazo"),
    "prize": NP_("award", "the round’s prize"),
    "carroca": NP_("award", "carroça"),
    "la-e-lo": NP_("award", "lá-e-lô"),
    "cruzada": NP_("award", "cruzada"),
    "ties": NP_("award", "carried from tied rounds"),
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
    "carroca": N_("out on a double"),
    "la-e-lo": N_("the last tile fits both ends"),
    "cruzada": N_("out on a double that fits both ends"),
}
_COUNTED: tuple[Reason, ...] = ("fives", "threes", "muggins")
_ROUNDED: tuple[Reason, ...] = ("pips", "penalty")


def name(_: Translator, rules: Rules, award: Award) -> str:
    if award.reason == "too-few" and rules.lowest_wins:
        return _.pgettext("award", "too few to write down")
    return _(_NAMES[award.reason])


def explained(_: Translator, rules: Rules, award: Award) -> str:
    """As in "capicúa: the last tile fits both ends"."""
    if meaning := _MEANINGS.get(award.reason):
        return _("{award}: {meaning}", award=name(_, rules, award), meaning=_(meaning))
    return name(_, rules, award)


def arithmetic(_: Translator, rules: Rules, award: Award) -> str:
    """How its terms come to its points. Empty where that would only repeat the points."""
    terms, points = award.terms, award.points
    total, added = sum(terms), equation(terms)
    if award.reason == "bounce":
        return _("{sum}, so back to {score}", sum=added, score=terms[0] + points)
    if award.reason == "too-few" and rules.lowest_wins:
        return _("{sum}, and penalties start at {least}", sum=added, least=rules.first_score)
    if award.reason == "too-few":
        return _("{sum}, and a first score needs {least}", sum=added, least=rules.first_score)
    if not terms or terms == (points,):
        return ""
    if award.reason in _COUNTED:
        return _divided(added, total, points)
    if award.reason == "pips" and rules.round_each and terms[1:]:
        return _hand_by_hand(_, rules, terms)
    return _pips(_, rules, terms) if award.reason in _ROUNDED else added


def _pips(_: Translator, rules: Rules, terms: tuple[int, ...]) -> str:
    total, text = sum(terms), equation(terms)
    if total < 0:
        return _("{sum}, which counts as 0", sum=text)
    if rules.tens and total % 10:
        return _(
            "{sum}, in tens and rounded up: {points}", sum=text, points=pips_worth(rules, total)
        )
    rounded = round_to(total, rules.round_to)
    if rounded != total:
        text = _("{sum}, rounded to {points}", sum=text, points=rounded)
    return _divided(text, rounded, pips_worth(rules, total))


def _hand_by_hand(_: Translator, rules: Rules, terms: tuple[int, ...]) -> str:
    """Each hand is rounded before they are added. One that is taken off is negative."""
    step = 10 if rules.tens else rules.round_to
    sizes = [
        pips_worth(rules, abs(term)) * step if rules.tens else round_to(abs(term), step)
        for term in terms
    ]
    rounded = tuple(-size if term < 0 else size for term, size in zip(terms, sizes, strict=True))
    text = equation(rounded)
    if rounded != terms:
        text = _("{hands}, each rounded: {sum}", hands=addition(terms), sum=text)
    if sum(rounded) < 0:
        return _("{sum}, which counts as 0", sum=text)
    return _divided(text, sum(rounded), collected(rules, terms))


def _divided(text: str, total: int, points: int) -> str:
    return text if total == points else f"{text}; {total} ÷ {total // points} = {points}"


def addition(terms: Sequence[int]) -> str:
    """As in "6 + 4 - 3"."""
    return " + ".join(map(str, terms)).replace("+ -", "- ")


def equation(terms: Sequence[int]) -> str:
    """As in "6 + 4 - 3 = 7". A single term stands alone."""
    return f"{addition(terms)} = {sum(terms)}" if terms[1:] else addition(terms)


def block_verdict(_: Translator, rules: Rules, result: Result) -> str:
    """Who won a block, and why. It leaves `{side}` or `{player}` for the winner's name."""
    if not result.blocked or not _winner_matters(rules):
        return ""
    if result.seat is None or result.winner is None:
        if result.tied and rules.payout == "losers":
            return _("The lightest hands are tied, so nobody takes any points.")
        if result.tied and rules.carry_ties:
            return _("The lightest hands are tied, so the next round is worth a point more.")
        if result.tied:
            return _("The lightest hands are tied, so nobody wins.")
        return _("A blocked round has no winner.")
    if result.tied and rules.tied_block == "lightest-tile":
        own = [tile for hand in result.hands[result.winner :: rules.sides] for tile in hand]
        return _(
            "The lightest hands are tied, so the lightest tile wins: {side}, with {tile}.",
            side="{side}",
            tile=min(own, key=lambda tile: (tile.weight, tile.low)),
        )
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


def _winner_matters(rules: Rules) -> bool:
    """Where everyone records their own pips, a winner gains at most the next lead."""
    return rules.payout != "penalty" or rules.later_leads in ("winner", "winner-double")


def lone_blank(_: Translator, rules: Rules, result: Result) -> str:
    """Why a hand weighs more than its pips, where a lone 0-0 is the reason."""
    for hand, weight in zip(result.hands, result.weights, strict=False):
        if DOUBLE_BLANK in hand and weight != sum(map(rules.weight, hand)):
            if rules.lone_in == "hand":
                return _("Left alone in a hand, 0-0 weighs {weight}.", weight=rules.lone_blank)
            return _("With no other blank, 0-0 weighs {weight}.", weight=rules.lone_blank)
    return ""
