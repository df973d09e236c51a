"""What a puzzle is about. A theme holds if its play does something better than every other play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from capicua.core.actions import Action, Play
from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.core.trail import best_trail
from capicua.core.view import View
from capicua.i18n import N_
from capicua.puzzles.answers import listed_action
from capicua.search.explain.after_play import AfterPlay

# A hand is racing to go out once a play leaves it no more than this.
FEW_TILES = 3


class Theme(NamedTuple):
    """Both texts are in English, to be translated where they are shown."""

    name: str
    lesson: str


THEMES = {
    "block": Theme(
        N_("Block the game"),
        N_("Count each number: when nobody can play, the lighter hand wins."),
    ),
    "control": Theme(
        N_("Keep control of a suit"),
        N_(
            "Keep an end on a number that you hold most of: you can play there, and few others can."
        ),
    ),
    "read-pass": Theme(
        N_("Read a pass"),
        N_("A pass or a draw shows which numbers a rival lacks. Leave those numbers open."),
    ),
    "partner": Theme(
        N_("Protect your partner"),
        N_(
            "Cover the numbers that your partner lacks, and leave open those that they brought out."
        ),
    ),
    "double": Theme(
        N_("Shed a double"),
        N_("A double fits only one number, so play it while that number is open."),
    ),
    "count": Theme(
        N_("Count to five"),
        N_("Add up the ends twice: for what you score now, and for what the next player could."),
    ),
    "go-out": Theme(
        N_("Go out first"),
        N_("Leave a place for each of your last tiles, so that you never lose a turn."),
    ),
    "threes": Theme(
        N_("Count in threes"),
        N_("Add up the ends twice: for what you score now, and for what the next player could."),
    ),
    "matadors": Theme(
        N_("Save your matadors"),
        N_("A matador fits any end, so keep it for a turn when nothing else does."),
    ),
    "needs": Theme(
        N_("See what an end needs"),
        N_("An end takes another number than it shows. Leave one that suits you and not a rival."),
    ),
}


def themes_of(
    view: View, solution: Action | str, rivals: Sequence[Action | str] = ()
) -> tuple[str, ...]:
    """The themes of `solution` against the plays `rivals`, or against every other. No search."""
    play = listed_action(view, solution)
    others = {listed_action(view, each) for each in rivals} or set(view.legal_actions())
    after = [AfterPlay(view, each) for each in others - {play} if isinstance(each, Play)]
    if not isinstance(play, Play) or not after:
        return ()
    own = AfterPlay(view, play)
    return tuple(
        theme
        for theme, measures in _MEASURES.items()
        if _applies(theme, view.rules)
        and any(measure(own) > max(map(measure, after)) for measure in measures)
    )


def _applies(theme: str, rules: Rules) -> bool:
    """Whether its lesson is true under those rules."""
    if theme in ("control", "read-pass", "partner"):
        return not rules.matadors
    if theme in ("matadors", "needs"):
        return rules.matadors
    if theme == "count":
        return rules.scoring in ("fives", "fives-and-threes")
    return theme != "threes" or rules.scoring == "threes"


def _blocks(after: AfterPlay) -> float:
    """Whether no tile that can still come into play fits any end."""
    if after.rules.has_centre or not after.hand:
        return False
    held = [tile for seat in after.others for tile in after.may_hold(seat)]
    in_play = (*after.hand, *(after.unseen if after.drawable else held))
    return not after.fitting(in_play, after.numbers(after.seat))


def _control(after: AfterPlay) -> float:
    """Summed over the ends, the hand's share of the tiles left for each, where it has most."""
    if layout_of(after.rules).has_trains:
        return 0
    counts = (
        (after.fitting(after.hand, {end.pip}), after.fitting(after.unseen, {end.pip}))
        for end in after.usable(after.seat)
    )
    return sum(held / (held + unseen) for held, unseen in counts if held > unseen)


def _share_lacked(after: AfterPlay, seat: int) -> float:
    """Of the ends open to that seat, those for which it has shown that it has no tile."""
    ends, lacking = after.usable(seat), after.stuck_on(after.excluded[seat][-1])
    return sum(end.pip in lacking for end in ends) / max(len(ends), 1)


def _rivals_lack(after: AfterPlay) -> float:
    if after.plays_again or not after.hand:
        return 0
    return sum(_share_lacked(after, seat) for seat in after.rivals)


def _partners(after: AfterPlay) -> list[int]:
    return [seat for seat in after.others if seat not in after.rivals]


def _spares_partner(after: AfterPlay) -> float:
    return -sum(_share_lacked(after, seat) for seat in _partners(after))


def _keeps_partners_number(after: AfterPlay) -> float:
    """Whether an end still shows a number that the partner brought out, and may hold more of."""
    return any(
        after.fitting(after.may_hold(seat), {end.pip})
        for seat in _partners(after)
        for laid in after.view.layout
        for end in after.view.ends
        if laid.seat == seat and end.tip == laid.tile and end.pip in after.numbers(seat)
    )


def _is_double(after: AfterPlay) -> float:
    return after.tile.is_double and not after.matadors([after.tile])


def _matadors_kept(after: AfterPlay) -> float:
    return len(after.matadors(after.hand))


def _scores(after: AfterPlay) -> float:
    return after.points


def _denies_scores(after: AfterPlay) -> float:
    """Less for each point that a tile of the next rival could score in reply."""
    if not after.hand or not after.rivals:
        return 0
    seat = after.rivals[0]
    return -sum(after.best_score(seat, tile) for tile in after.may_hold(seat))


def _ends_answered(after: AfterPlay) -> float:
    """With few tiles left, and no more than any rival has: the ends on which the hand can play."""
    sizes = (after.view.hand_sizes[seat] for seat in after.rivals)
    if layout_of(after.rules).has_trains or len(after.hand) > min([FEW_TILES, *sizes]):
        return 0
    return sum(bool(after.fitting(after.hand, {end.pip})) for end in after.usable(after.seat))


def _train_run(after: AfterPlay) -> float:
    """How many tiles could follow one another on the player's train, if that is half the hand."""
    own = [end.pip for end in after.ends if end.owner == after.seat]
    run = len(best_trail(after.rules.fit, after.hand, own[0])) if own else 0
    return run if 2 * run >= len(after.hand) else 0


_MEASURES: dict[str, tuple[Callable[[AfterPlay], float], ...]] = {
    "block": (_blocks,),
    "control": (_control,),
    "read-pass": (_rivals_lack,),
    "partner": (_spares_partner, _keeps_partners_number),
    "double": (_is_double,),
    "count": (_scores, _denies_scores),
    "go-out": (_ends_answered, _train_run),
    "threes": (_scores, _denies_scores),
    "matadors": (_matadors_kept,),
    "needs": (_control, _rivals_lack),
}
