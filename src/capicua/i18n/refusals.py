"""What a page says when a player taps something that cannot be played.

It puts the action to the rules and repeats their error, so the two cannot disagree.
"""

from dataclasses import replace

from capicua.core.actions import DRAW, Action, Play
from capicua.core.ends import End
from capicua.core.errors import CapicuaError
from capicua.core.moves import CHAINING, Phase
from capicua.core.round import Round
from capicua.core.shuffle import Deal
from capicua.core.tiles import Hand
from capicua.core.view import View
from capicua.i18n import N_, Translator
from capicua.i18n.matadors import needed
from capicua.i18n.translator import sentence

NOT_YOUR_TURN = N_("it is not your turn")


def out_of_turn(_: Translator, view: View | None) -> str:
    """The answer to any action, while the seat has no legal one."""
    if view and view.result:
        return _refusal(_, view, _as_seen(view, view.hand), DRAW)
    return sentence(_(NOT_YOUR_TURN))


def unplayable_tiles(_: Translator, view: View) -> dict[str, str]:
    """By tile, for the seat on turn."""
    if not view.legal_actions():
        return {}
    playable = {action.tile for action in view.legal_actions() if isinstance(action, Play)}
    seen = _as_seen(view, view.hand)
    return {
        str(tile): _refusal(_, view, seen, Play(tile)) for tile in view.hand if tile not in playable
    }


def cannot_draw(_: Translator, view: View) -> str | None:
    """`None` out of turn, and when drawing is legal."""
    if view.rules.draw == "none":
        return _("Nobody draws in this game: these tiles stay out of play.")
    if not view.legal_actions() or DRAW in view.legal_actions():
        return None
    return _refusal(_, view, _as_seen(view, view.hand), DRAW)


def closed_ends(_: Translator, view: View) -> dict[str, str]:
    """By letter."""
    usable = view.open_ends
    ends = () if view.result else view.ends
    return {end.letter: _why_closed(_, view, end) for end in ends if end not in usable}


def _why_closed(_: Translator, view: View, end: End) -> str:
    if end.dead:
        return _("Every tile that fits this end is already on the table.")
    tile = next(iter(view.rules.fit.by_number[end.pip]))
    holding_it = _as_seen(view, (tile,))
    if view.phase not in CHAINING or holding_it.turn != view.turn:
        holding_it = replace(holding_it, phase=Phase.PLAY)
    return _refusal(_, view, holding_it, Play(tile, end.letter))


def _refusal(_: Translator, view: View, round_: Round, action: Action) -> str:
    try:
        round_.apply(action)
    except CapicuaError as error:
        values = error.values
        if "ends" in values and view.rules.matadors:
            needs = needed(_, view.rules, view.ends)
            return _("{tile} does not fit: you need {needs}.", tile=values["tile"], needs=needs)
        if "ends" in values:
            # The rules name ends by letter too, which a page does not show.
            numbers = sorted({end.pip for end in view.open_ends or view.ends})
            values = values | {"ends": _.join(list(map(str, numbers)), "or")}
        return sentence(_(error.template, **values))
    raise AssertionError(f"the rules allow {action}")


def _as_seen(view: View, hand: Hand) -> Round:
    """A round with the viewer on turn, holding `hand`. It has only what the view shows."""
    seat = view.turn if view.seat is None else view.seat
    hands = tuple(hand if each == seat else () for each in range(view.rules.players))
    # Only the boneyard's size matters to a refusal.
    boneyard = view.rules.tiles[: view.boneyard]
    return Round(
        rules=view.rules,
        opening=view.opening,
        dealt=Deal(hands, boneyard, 0),
        hands=hands,
        boneyard=boneyard,
        laid=view.laid,
        ends=view.ends,
        moves=view.moves,
        points=view.points,
        turn=None if view.result else seat,
        phase=view.phase,
    )
