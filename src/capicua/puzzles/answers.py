"""Reads an answer, and finds the legal action that it comes to."""

from capicua.core.actions import Action, Play, read_action
from capicua.core.errors import IllegalActionError, quoted
from capicua.core.legal import end_kind
from capicua.core.view import View


def listed_action(view: View, answer: Action | str) -> Action:
    """As `view.legal_actions()` lists it: of several ends that come to the same, only the first."""
    action = answer if isinstance(answer, Action) else read_action(answer, view.rules.max_pip)
    if action in view.actions:
        return action
    if isinstance(action, Play):
        rules = view.rules
        kinds = {end.letter: end_kind(rules, view.ends, end) for end in view.open_ends}
        named = [end for end in view.open_ends if action.end in (None, end.letter, str(end.pip))]
        meant = {kinds[end.letter] for end in named}
        plays = [
            play
            for play in view.actions
            if isinstance(play, Play)
            and play.tile == action.tile
            and kinds.get(play.end or "") in meant
        ]
        if len(plays) == 1:
            return plays[0]
    raise IllegalActionError(
        "{answer} is not one of the plays here; choose from {plays}",
        answer=quoted(str(action)),
        plays=", ".join(map(str, view.actions)),
    )
