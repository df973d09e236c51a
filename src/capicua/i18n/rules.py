"""The rules in force, in few enough words to fit on one card."""

from collections.abc import Iterator

from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.i18n import N_, Translator

SETS = {
    6: N_("Double-six"),
    9: N_("Double-nine"),
    12: N_("Double-twelve"),
    15: N_("Double-fifteen"),
}

_LATER_LEADS = {
    "highest-double": N_("In later rounds the highest double leads."),
    "lot": N_("In later rounds the leader is drawn by lot."),
    "rotate": N_("After that the lead goes round the table."),
    "winner": N_("After that the last round’s winner leads."),
    "out": N_("After that, whoever went out leads."),
}
_LAYOUTS = {
    "line": N_("Match either end of the line."),
    "spinner": N_("Match an open end. The first double is a spinner, with four arms."),
    "trains": N_("Play on your own train, the Mexican train or any marked train."),
    "feet": N_("Match an open end. After a double, the next three tiles must go on it."),
}
_DRAWS = {
    "none": N_("If no tile fits, pass."),
    "one": N_("If no tile fits, draw one, then play it or pass."),
    "until-playable": N_("If no tile fits, draw until one does."),
}
_SCORING = {
    "fives": N_("When the ends add up to a multiple of five, score that sum."),
    "fives-and-threes": N_(
        "If the ends add up to a multiple of five or three, score 1 for each five or three."
    ),
    "headers": N_("Equal ends score 2, or 3 if one of them is a double."),
}
_COLLECTED = {
    "opponents": N_("The winner scores the opponents’ pips."),
    "difference": N_("The winner scores the opponents’ pips, less their own."),
    "all": N_("The winner scores the pips left in every hand."),
}


def summary(_: Translator, rules: Rules) -> list[tuple[str, str]]:
    """The card's rows: a heading, and a sentence or two."""
    rows = (
        (_("The deal"), _deal),
        (_("The lead"), _lead),
        (_("A turn"), _turn),
        (_("Points in play"), _points),
        (_("End of a round"), _round),
        (_("Bonuses"), _bonuses),
        (_("To win"), _match),
    )
    return [(heading, text) for heading, say in rows if (text := " ".join(say(_, rules)))]


def _deal(_: Translator, r: Rules) -> Iterator[str]:
    yield _("Two pairs.") if r.teams else _.ngettext("{n} player.", "{n} players.", r.players)
    yield _.ngettext(
        "{set} set, {n} tile each.",
        "{set} set, {n} tiles each.",
        r.hand_size,
        set=_(SETS[r.max_pip]),
    )
    if r.drop_blank:
        yield _("0-0 is left out.")
    if left := len(r.tiles) - r.has_centre - r.players * r.hand_size:
        if r.draw == "none":
            yield _.ngettext("{n} tile stays face down.", "{n} tiles stay face down.", left)
        else:
            yield _("{n} in the boneyard.", n=left)
    if r.redeal == "no-double":
        yield _("If nobody has a double, deal again.")
    if r.redeal == "five-doubles":
        yield _("If a hand has five doubles, deal again.")


def _lead(_: Translator, r: Rules) -> Iterator[str]:
    if centre := r.centre(1):
        yield _("{tile} starts in the centre.", tile=centre)
        if _several_rounds(r):
            yield _("Each later round starts from the next lower double.")
    if r.lead == "highest-double":
        yield _("The highest double must be led.")
    else:
        yield _("The first player is drawn by lot.")
    if _several_rounds(r):
        if r.later_leads != r.lead:
            yield _(_LATER_LEADS[r.later_leads])
        if r.lead_after_tie == "other-side":
            yield _("After a tie, the other side leads.")
    if r.may_yield:
        yield _("When any tile may be led, you may let your partner lead.")


def _turn(_: Translator, r: Rules) -> Iterator[str]:
    yield _(_LAYOUTS[r.layout])
    yield _(_DRAWS[r.draw])
    if r.reserve:
        yield _.ngettext(
            "The last tile is never drawn.", "The last {n} tiles are never drawn.", r.reserve
        )
    if layout_of(r).has_trains:
        yield _("A pass marks your train.")
        if r.must_cover:
            yield _("After a double, play again to cover it.")
        else:
            yield _("After a double, play again. If you do not cover it, the next player must.")
    if r.chain:
        yield _("On your first turn, lay a whole chain on your own train.")


def _points(_: Translator, r: Rules) -> Iterator[str]:
    if r.scoring != "none":
        yield _(_SCORING[r.scoring])
    if r.claims:
        yield _("Claim your points, or an opponent may call “muggins” and take them.")


def _round(_: Translator, r: Rules) -> Iterator[str]:
    if r.both_out:
        yield _("Both partners must go out.")
    if r.payout == "penalty":
        yield _("The pips left in your hand count against you.")
    elif r.payout == "point":
        yield _("Winning a round scores 1.")
    else:
        yield _(_COLLECTED[r.collect])
    if r.round_to > 1 and r.payout != "point":
        yield _("They are rounded to the nearest {n}.", n=r.round_to)
    if r.double_blank:
        yield _("0-0 counts {n}.", n=r.double_blank)
    if r.payout != "penalty":
        yield from _block(_, r)


def _block(_: Translator, r: Rules) -> Iterator[str]:
    if r.block_winner == "nobody":
        yield _("A blocked round has no winner.")
        return
    if not r.teams:
        yield _("If blocked, the lightest hand wins.")
    elif r.block_winner == "side":
        yield _("If blocked, the lighter pair wins.")
    else:
        yield _("If blocked, the lightest single hand wins for its pair.")
    yield _("A tie goes to the leader.") if r.tied_block == "leader" else _("A tie scores nothing.")


def _bonuses(_: Translator, r: Rules) -> Iterator[str]:
    if r.capicua:
        yield _("Capicúa (your last tile fits both ends): {n}.", n=r.capicua)
    if r.chuchazo:
        yield _("Chuchazo (out on 0-0): {n}.", n=r.chuchazo)
    if r.pase_corrido:
        yield _("Pase corrido (everyone else passes): {n}.", n=r.pase_corrido)
    if r.prizes:
        prizes = _.join(list(map(str, r.prizes)))
        yield _("Going out in the first rounds: {prizes}.", prizes=prizes)


def _match(_: Translator, r: Rules) -> Iterator[str]:
    if r.target is None:
        yield _.ngettext("One round.", "{n} rounds.", r.rounds or 1)
        if r.lowest_wins:
            yield _("The lowest total wins.")
        elif _several_rounds(r):
            yield _("The highest total wins.")
    elif r.finish == "exact":
        yield _("Exactly {n}: a play that would take you past it scores nothing.", n=r.target)
    elif r.finish == "at-once":
        yield _("First to {n}, even in mid-round.", n=r.target)
    else:
        yield _("First to {n}.", n=r.target)
    if r.resets:
        yield _("Once every side has scored, all go back to 0.")


def _several_rounds(r: Rules) -> bool:
    return bool(r.target or (r.rounds or 1) > 1)
