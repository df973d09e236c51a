"""One person against the computer, a typed line at a time."""

import re
from collections.abc import Mapping

from capicua.bots import LEVELS, Bot, bot
from capicua.cli.screen import Screen
from capicua.core.actions import Action, Draw
from capicua.core.errors import AmbiguousActionError, CapicuaError
from capicua.core.match import Match
from capicua.core.view import View
from capicua.search.reasons import reason

HELP = """\
6-4      lay a tile, spelled any way: 4-6, [6|4], 64, 6 4
6-4@B    lay it on end B; 6-4@6 lays it on an end showing 6
draw     also pass, and any other word listed after "You can"
Enter    take the only move, when there is just one
hint     what the strongest computer player would do with what you can see
unseen   the tiles that you have not seen, and the numbers that others lack
table    show the table again
quit     save the game and leave"""

_SHORT = {"d": "draw", "p": "pass", "h": "hint", "q": "quit", "exit": "quit", "?": "help"}
_SHORT |= {"pista": "hint", "ayuda": "help", "salir": "quit"}
_SIDES = {"left": "a", "right": "b"}
_BARE_NUMBERS = re.compile(r"([0-9]{1,2})[ ,]+([0-9]{1,2})(?![0-9])(.*)")
_NAMED_END = re.compile(r"(.*[0-9\])>]) (?:on |to |at )?([a-z]{1,2}|left|right)|(.*) on ([0-9]+)")


class Sitting:
    def __init__(self, match: Match, seat: int, bots: Mapping[int, Bot], screen: Screen) -> None:
        self.match, self.seat, self.bots, self.screen = match, seat, bots, screen

    def run(self) -> None:
        """Play until the match ends or the player asks to leave."""
        self._announce_round()
        while (turn := self.match.turn) is not None:
            view = self.match.view(turn)
            if turn != self.seat:
                self._take(self._thought(self.bots[turn], view))
            elif not self._ask(view):
                return
        self.screen.say(self.screen.sheet.outcome(self.match.winners or ()), "bold")

    def _ask(self, view: View) -> bool:
        screen, legal, unplaced = self.screen, view.legal_actions(), None
        screen.table(view)
        while True:
            typed = " ".join(input("> ").lower().split())
            if unplaced and _names_an_end(typed, view):
                typed = f"{unplaced} on {typed.lstrip('@')}"
            typed, unplaced = _SHORT.get(typed, typed), None
            if typed == "quit":
                return False
            if self._command(typed, view):
                continue
            try:
                self._take(_spelled(typed, view) if typed or len(legal) > 1 else legal[0])
            except AmbiguousActionError as error:
                unplaced = error.values["tile"]
                screen.say(f"{error}. Which end?", "yellow")
            except CapicuaError as error:
                screen.say(f"{error}." if typed else "Type a move, or help.", "yellow")
            else:
                return True

    def _command(self, word: str, view: View) -> bool:
        match word:
            case "help":
                self.screen.say(HELP)
            case "table" | "score":
                self.screen.table(view)
            case "unseen":
                self.screen.unseen(view)
            case "hint":
                action = self._thought(bot(LEVELS[-1], 0), view)
                why = reason(view, action).text(self.screen.sheet.seats, str)
                self.screen.say(f"Hint: {action} ({why})", "cyan")
            case _:
                return False
        return True

    def _thought(self, player: Bot, view: View) -> Action:
        # The strong levels compile their search once, which must not look like a hang.
        with self.screen.console.status("Thinking (the very first time can take half a minute)"):
            return player.choose(view)

    def _take(self, action: Action | str) -> None:
        before = self.match
        self.match = match = before.apply(action)
        ended = len(match.rounds) > len(before.rounds)
        view = (match.rounds[-1] if ended else match.round).view(self.seat)
        move = view.moves[-1]
        own_draw = move.seat == self.seat and isinstance(move.action, Draw)
        self.screen.move(move, view.drawn[-1] if own_draw else None)
        if view.result:
            self.screen.result(view, view.result)
            if match.winners is None:
                self._announce_round()

    def _announce_round(self) -> None:
        view = self.match.view(self.seat)
        self.screen.say()
        self.screen.console.rule(f"Round {view.number}", style="dim")
        for move in view.moves:
            self.screen.move(move)


def _names_an_end(typed: str, view: View) -> bool:
    """Any other letter keeps its usual meaning: `q` still leaves, and `h` still hints."""
    letters = (end.letter.lower() for end in view.open_ends)
    return typed.lstrip("@") in (*letters, *_SIDES, *map(str, range(view.rules.max_pip + 1)))


def _spelled(typed: str, view: View) -> str:
    """At a prompt there is only one tile, so `6 4` and `6-4 b` can be understood as well."""
    if numbers := _BARE_NUMBERS.fullmatch(typed[:80]):
        typed = "{}-{}{}".format(*numbers.groups())
    if named := _NAMED_END.fullmatch(typed[:80]):
        tile, end = filter(None, named.groups())
        typed = f"{tile}@{end if view.rules.has_centre else _SIDES.get(end, end)}"
    return typed
