"""Reads an answer, and finds the legal action that it comes to."""

from capicua.core.actions import Action, Play, read_action
from capicua.core.errors import IllegalActionError, quoted
from capicua.core.legal import play_kind
from capicua.core.view import View


def listed_action(view: View, answer: Action | str) -> Action:
    """As `view.legal_actions()` lists it: of plays that come to the same, only the first."""
    action = answer if isinstance(answer, Action) else read_action(answer, view.rules.max_pip)
    if action in view.actions:
        return action
    if isinstance(action, Play):
        rules, ends = view.rules, view.ends
        meant = {
            play_kind(rules, ends, play)
            for end in view.open_ends
            if action.end in (None, end.letter, str(end.pip))
            for play in rules.fit.plays((end,), (action.tile,))
            if action.outer in (None, rules.fit.halves(play, end)[1])
        }
        listed = (play for play in view.actions if isinstance(play, Play))
        plays = [play for play in listed if play_kind(rules, ends, play) in meant]
        if len(plays) == 1:
            return plays[0]
    raise IllegalActionError(
        "{answer} is not one of the plays here; choose from {plays}",
        answer=quoted(str(action)),
        plays=", ".join(map(str, view.actions)),
    )
