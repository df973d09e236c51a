"""The rules in force, in few enough words to fit on one card."""

from collections.abc import Iterator

from capicua.core.doubles import BY_DOUBLE
from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.core.scoring import divides_counts
from capicua.i18n import N_, Translator

SETS = {
    6: N_("Double-six"),
    9: N_("Double-nine"),
    12: N_("Double-twelve"),
    15: N_("Double-fifteen"),
}

_REDEALS = {
    "no-double": N_("If nobody has a double, deal again."),
    "four-doubles": N_("If a hand has four doubles, deal again."),
    "five-doubles": N_("If a hand has five doubles, deal again."),
    "five-doubles-or-suit": N_("If a hand has five doubles, or six of one number, deal again."),
}
_LEADS = {
    "highest-double": N_("The highest double must be led."),
    "lowest-double": N_("The lowest double must be led."),
    "double-one": N_("1-1 must be led, or else the next double up, with 0-0 last."),
    "lot": N_("The first player is drawn by lot."),
}
# For where a double decides who starts, but need not be laid.
_DOUBLES = {
    "highest-double": N_("the highest double"),
    "lowest-double": N_("the lowest double"),
    "double-one": N_("1-1 (or else the next double up, with 0-0 last)"),
}
_LATER_LEADS = {
    "highest-double": N_("In later rounds the highest double leads."),
    "lowest-double": N_("In later rounds the lowest double leads."),
    "double-one": N_("In later rounds 1-1 leads, or else the next double up, with 0-0 last."),
    "winner-double": N_(
        "After that the last round’s winner leads a double, or else the next player who has one."
    ),
    "last-tile": N_("After that, whoever laid the last tile leads."),
    "lot": N_("In later rounds the leader is drawn by lot."),
    "rotate": N_("After that the lead goes round the table."),
    "winner": N_("After that the last round’s winner leads."),
    "out": N_("After that, whoever went out leads."),
}
_LAYOUTS = {
    "line": N_("Match either end of the line."),
    "spinner": N_("Match an open end. The first double is a spinner, with four arms."),
    "spinners": N_("Match an open end. Every double is a spinner, with four arms."),
    "trains": N_("Play on your own train, the Mexican train or any marked train."),
    "feet": N_("Match an open end. After a double, the next three tiles must go on it."),
}
_DRAWS = {
    "none": N_("If no tile fits, pass."),
    "one": N_("If no tile fits, draw one, then play it or pass."),
    "until-playable": N_("If no tile fits, draw until one does."),
}
_COUNTS = {
    "fives": N_("When the ends add up to a multiple of five, score that sum."),
    "threes": N_("When the ends add up to a multiple of three, score that sum."),
}
_DIVIDED_COUNTS = {
    "fives": N_("If the ends add up to a multiple of five, score 1 for each five."),
    "threes": N_("If the ends add up to a multiple of three, score 1 for each three."),
    "fives-and-threes": N_(
        "If the ends add up to a multiple of five or three, score 1 for each five or three."
    ),
}
_COLLECTED = {
    "opponents": N_("The winner scores the opponents’ pips."),
    "difference": N_("The winner scores the opponents’ pips, less their own."),
    "all": N_("The winner scores the pips left in every hand."),
}
_TIES = {
    "nobody": N_("A tie scores nothing."),
    "leader": N_("A tie goes to the leader."),
    "lightest-tile": N_("A tie goes to the lightest single tile."),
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
    if left := r.undealt - r.turned_up:
        if r.draw == "none":
            yield _.ngettext("{n} tile stays face down.", "{n} tiles stay face down.", left)
        else:
            yield _("{n} in the boneyard.", n=left)
    if r.redeal != "never":
        yield _(_REDEALS[r.redeal])


def _lead(_: Translator, r: Rules) -> Iterator[str]:
    if r.has_centre:
        yield from _centre(_, r)
    if r.turned_up:
        yield _("An undealt tile is turned up to start the line.")
    if r.centre_from == "set-aside":
        yield from _leader(_, r)


def _centre(_: Translator, r: Rules) -> Iterator[str]:
    if r.centre_from == "highest":
        yield _("Whoever holds the highest double lays it in the centre, and plays first.")
        yield _(_REDEALS["no-double"])
        return
    if r.centre_from == "hand":
        yield _("Whoever holds {tile} lays it in the centre, and plays first.", tile=r.centre(1))
        yield _("Until it appears, everyone draws one.")
    else:
        yield _("{tile} starts in the centre.", tile=r.centre(1))
    if _several_rounds(r):
        yield _("Each later round starts from the next lower double.")


def _leader(_: Translator, r: Rules) -> Iterator[str]:
    forced = not (r.sporting or r.turned_up)
    later = r.later_leads if _several_rounds(r) else r.lead
    if forced or r.lead not in _DOUBLES:
        yield _(_LEADS[r.lead])
    else:
        yield _("Whoever holds {double} plays first.", double=_(_DOUBLES[r.lead]))
    # Said beside the lead that it changes, or it would seem to be about the later ones.
    if r.lead in BY_DOUBLE and later not in BY_DOUBLE:
        yield from _without_the_double(_, r)
    if later != r.lead:
        if forced or later not in BY_DOUBLE:
            yield _(_LATER_LEADS[later])
        elif later in _DOUBLES:
            yield _("In later rounds, whoever holds {double} does.", double=_(_DOUBLES[later]))
        else:
            yield _("After that the last round’s winner starts, or the next player with a double.")
    if later in BY_DOUBLE:
        yield from _without_the_double(_, r)
    if _several_rounds(r) and r.lead_after_tie == "other-side":
        yield _("After a tie, the other side leads.")
    if r.may_yield and not r.turned_up:
        yield _("When any tile may be led, you may let your partner lead.")


def _without_the_double(_: Translator, r: Rules) -> Iterator[str]:
    if r.no_double == "heaviest":
        yield _("If nobody has a double, the heaviest tile takes its place.")
    if r.sporting and not r.turned_up:
        yield _("The double need not be led: any tile will do.")


def _turn(_: Translator, r: Rules) -> Iterator[str]:
    if r.matadors:
        yield from _matadors(_, r)
    else:
        yield _(_LAYOUTS[r.layout])
    if r.open_tips:
        yield _("A spinner’s tips take tiles at once, even before its sides.")
    if layout_of(r).has_toes:
        yield _("The centre takes {n} before any other play.", n=r.centre_arms)
    yield _(_DRAWS[r.draw if r.undealt else "none"])
    if r.draw_freely and r.undealt:
        yield _("You may draw even when a tile fits, but not pass.")
    elif r.matadors and r.draw != "none" and r.undealt:
        yield _("If only matadors fit, you may draw instead.")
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
    if r.own_train_first:
        yield _("Start your own train before you play anywhere else.")
    if r.chain:
        yield _("On your first turn, lay a whole chain on your own train.")


def _matadors(_: Translator, r: Rules) -> Iterator[str]:
    total = r.max_pip + 1
    yield _("Touching halves must add up to {n}, and doubles lie in line.", n=total)
    yield _(
        "0-0 and the tiles of {n} pips are matadors, which go on either end, either way round.",
        n=total,
    )
    yield _("A blank takes only a matador.")


def _points(_: Translator, r: Rules) -> Iterator[str]:
    if r.counts_ends:
        yield _((_DIVIDED_COUNTS if divides_counts(r) else _COUNTS)[r.scoring])
        if r.tips_count and layout_of(r).has_spinner:
            yield _("A spinner’s bare tips keep counting.")
    elif r.scoring == "headers":
        yield _("Equal ends score 2, or 3 if one of them is a double.")
    if r.claims:
        yield _("Claim your points, or an opponent may call “muggins” and take them.")


def _round(_: Translator, r: Rules) -> Iterator[str]:
    if r.both_out:
        yield _("Both partners must go out.")
    yield from _finishes(_, r) if r.payout == "point" else _pips(_, r)
    if r.double_blank:
        yield _("0-0 counts {n}.", n=r.double_blank)
    if r.lone_blank and r.lone_in == "hand":
        yield _("0-0 counts {n} if it is the only tile in a hand.", n=r.lone_blank)
    elif r.lone_blank:
        yield _("0-0 counts {n} if its holder has no other blank.", n=r.lone_blank)
    # Where everyone pays for their own pips, winning a block earns only the next lead.
    earns_lead = r.later_leads in ("winner", "winner-double") and r.centre_from == "set-aside"
    if r.payout != "penalty" or (earns_lead and _several_rounds(r)):
        yield from _block(_, r)
    if r.carry_ties:
        yield _("Each round in a row that nobody wins adds 1 to the next win.")


def _finishes(_: Translator, r: Rules) -> Iterator[str]:
    if r.out_point == 1:
        yield _("Winning a round scores 1.")
    else:
        yield _("Going out scores {n}.", n=r.out_point)
        if r.block_winner != "nobody":
            yield _("Winning a block scores 1.")
    if r.carroca:
        yield _("Carroça (out on a double) scores {n} instead.", n=r.carroca)
    if r.la_e_lo:
        yield _("Lá-e-lô (out on a tile that fits two different ends) scores {n}.", n=r.la_e_lo)
    if r.cruzada:
        yield _("Cruzada (out on a double that fits both ends) scores {n}.", n=r.cruzada)


def _pips(_: Translator, r: Rules) -> Iterator[str]:
    if r.payout == "penalty":
        yield _("The pips left in your hand count against you.")
    elif r.payout == "losers":
        yield _("If you lose the round, the pips left in your hand count against you.")
    else:
        yield _(_COLLECTED[r.collect])
    each = r.round_each or r.lowest_wins
    if r.tens and each:
        yield _("Each hand is divided by ten, rounding up.")
    elif r.tens:
        yield _("They are divided by ten, rounding up.")
    elif r.round_to > 1:
        if each:
            yield _("Each hand is rounded to the nearest {n}.", n=r.round_to)
        else:
            yield _("They are rounded to the nearest {n}.", n=r.round_to)
        if r.divided:
            yield _("Every {n} pips make 1 point.", n=r.round_to)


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
    if r.tied_block == "nobody" and r.payout == "penalty":
        yield _("A tie has no winner.")
    else:
        yield _(_TIES[r.tied_block])


def _bonuses(_: Translator, r: Rules) -> Iterator[str]:
    if r.capicua:
        yield _("Capicúa (your last tile fits both ends): {n}.", n=r.capicua)
    if r.chuchazo:
        yield _("Chuchazo (out on 0-0): {n}.", n=r.chuchazo)
    if r.pase_corrido:
        yield _("Pase corrido (everyone else passes): {n}.", n=r.pase_corrido)
    if r.opening_pass:
        yield _(
            "If the next player passes on your lead: {n} for a double, {twice} for another tile.",
            n=r.opening_pass,
            twice=2 * r.opening_pass,
        )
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
    elif r.lowest_wins:
        yield _("The match ends when someone reaches {n}.", n=r.target)
        yield _("The lowest total wins.")
    elif r.finish == "bounce":
        yield _("Exactly {n}: go past it, and you bounce back by the excess.", n=r.target)
    elif r.finish == "exact":
        yield _("Exactly {n}: a play that would take you past it scores nothing.", n=r.target)
    elif r.finish == "at-once":
        yield _("First to {n}, even in mid-round.", n=r.target)
    else:
        yield _("First to {n}.", n=r.target)
    if r.first_score:
        yield _("While your total is 0, any score below {n} is not written down.", n=r.first_score)
    if r.resets:
        yield _("Once every side has scored, all go back to 0.")


def _several_rounds(r: Rules) -> bool:
    return bool(r.target or (r.rounds or 1) > 1)
