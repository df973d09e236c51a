"""Why one action beats another: a certain fact if one decides it, or else what follows each."""

from collections.abc import Iterable
from typing import NamedTuple

from capicua.core.actions import DRAW, Action, Play
from capicua.core.layouts import layout_of
from capicua.core.view import View
from capicua.search.explain import phrases as say
from capicua.search.explain.outcomes import Gaps, largest_gap, solved_gap
from capicua.search.explain.reasons import Reason, reason

# These say more than any count of what follows.
CERTAIN = {
    *(say.WINS, say.SCORES, say.ON_THE_BOARD, say.NO_BOUNCE, say.GOES_OUT, say.UNMARKS),
    *(say.KEEPS_MATADOR, say.GUARDS_BLANK, say.SETS_UP_FINISH),
    *(say.BLOCKS, say.EMPTIES_BONEYARD, say.AVOIDS_BLOCK),
    *(say.BOTH_ENDS, say.ONLY_LACKED, say.PASSED_ON_BOTH, say.SHUTS_OUT),
}
_STUCK = {say.NEXT_PASSES, say.NEXT_DRAWS, say.NEXT_STUCK, say.NEXT_LAYS_NONE}


class Contrast(NamedTuple):
    """Two actions, and what one search saw follow each."""

    view: View
    action: Action
    rival: Action
    gaps: Gaps
    exact: bool


def why_best(contrast: Contrast, close: bool) -> Reason:
    """For the action, against the rival that it beats or is `close` to."""
    fact = _fact(contrast)
    if _is_certain(fact):
        return fact
    if counted := _counted(contrast, close):
        explains = "lack" in fact.values and fact.values["seat"] == counted.values["seat"]
        if explains and counted.key in _STUCK:
            lack = {name: value for name, value in fact.values.items() if name != "tile"}
            return Reason(say.AFTER_LACK, lack | {"because": counted.clause()})
        return counted
    if close and (names := _names(contrast)) and (contrast.exact or fact.key in say.NO_REASON):
        return Reason(say.SAME if contrast.exact else say.TOO_CLOSE, names)
    return fact


def why_worse(contrast: Contrast) -> Reason:
    """For the rival, which is clearly behind."""
    why = _fact(contrast)
    if not _is_certain(why) and (counted := _counted(contrast, False)):
        if not contrast.exact:
            turned = {"tile": "rival", "rival": "tile", "count": "against", "against": "count"}
            return Reason(counted.key, {turned.get(k, k): v for k, v in counted.values.items()})
        why = counted
    if why.key in say.NO_REASON:
        return Reason(say.DID_WORSE, {})
    return Reason(say.WORSE, {"because": why.clause()})


def why_close(contrast: Contrast) -> Reason:
    """For the action, which cannot be told from the rival that is named as best."""
    fact = _fact(contrast)
    why = fact if _is_certain(fact) else _counted(contrast, True)
    return Reason(say.CLOSE_WITH, {"because": why.clause()}) if why else Reason(say.CLOSE, {})


def first_telling(reasons: Iterable[Reason]) -> Reason:
    """The first that says what speaks for the action, or else the very first."""
    tried = []
    for why in reasons:
        if why.key not in (*say.NO_REASON, say.TOO_CLOSE, say.SAME):
            return why
        tried.append(why)
    return tried[0]


def _is_certain(why: Reason) -> bool:
    """A longer run on the own train is the cause of most else that follows."""
    count, against = why.values.get("count"), why.values.get("against")
    if why.key == say.KEEPS_RUN and isinstance(count, int) and isinstance(against, int):
        return count >= against + 2
    return why.key in CERTAIN


def _fact(contrast: Contrast) -> Reason:
    view, action, rival, *_ = contrast
    why = reason(view, action, [rival])
    if not (isinstance(action, Play) and isinstance(rival, Play) and action.tile == rival.tile):
        return why
    # These sentences name the own train themselves.
    if why.key in (say.KEEPS_RUN, say.UNMARKS) and _is_on_own_train(view, action):
        return why
    # A last tile is as much the last on either end.
    key = say.DID_BEST if why.key == say.GOES_OUT else why.key
    return Reason(key, why.values | {"tile": _name(view, action)})


def _is_on_own_train(view: View, play: Play) -> bool:
    return any(end.letter == play.end and end.owner == view.seat for end in view.ends)


def _counted(contrast: Contrast, close: bool) -> Reason | None:
    names = _names(contrast)
    if not names or (contrast.exact and close):
        return None
    view, action, rival, gaps, exact = contrast
    one_draws = DRAW in (action, rival)
    found = solved_gap(view, gaps) if exact else largest_gap(view, gaps, one_draws=one_draws)
    return found and Reason(found.key, names | found.values)


def _names(contrast: Contrast) -> dict[str, object]:
    """Empty unless each is a play or a draw: any other word has a sentence of its own."""
    view, action, rival, *_ = contrast
    names = {
        role: _name(view, each) if isinstance(each, Play) else Reason(say.A_DRAW, {}).clause()
        for role, each in (("tile", action), ("rival", rival))
        if isinstance(each, Play) or each == DRAW
    }
    return names if len(names) == 2 else {}


def _name(view: View, play: Play) -> object:
    placed = _placed(view, play)
    if play.outer is None:
        return placed
    return Reason(say.LEAVING, {"play": placed, "pip": play.outer}).clause()


def _placed(view: View, play: Play) -> object:
    """The tile, with its end if it could go on another."""
    plays = (action for action in view.actions if isinstance(action, Play))
    letters = {each.end for each in plays if each.tile == play.tile}
    ends, tile = [end for end in view.ends if end.letter in letters], str(play.tile)
    if len(ends) < 2:
        return tile
    end = next(end for end in ends if end.letter == play.end)
    if layout_of(view.rules).has_trains:
        if end.owner is None:
            return Reason(say.ON_MEXICAN, {"play": tile}).clause()
        if _is_on_own_train(view, play):
            return Reason(say.ON_OWN_TRAIN, {"play": tile}).clause()
        return Reason(say.ON_TRAIN, {"play": tile, "seat": end.owner}).clause()
    if sum(other.pip == end.pip for other in ends) == 1:
        return Reason(say.ON_PIP, {"play": tile, "pip": end.pip}).clause()
    on_a_tip = end.tip is None and any(other.tip == end.parent for other in ends)
    return Reason(
        say.ON_TIP if on_a_tip else say.ON_TILE, {"play": tile, "tip": str(end.parent)}
    ).clause()
