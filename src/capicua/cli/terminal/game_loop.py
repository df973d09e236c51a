"""One person against the computer, a typed line at a time."""

from collections.abc import Mapping

from capicua import search
from capicua.bots import Bot
from capicua.cli.terminal.analysis_output import spinner
from capicua.cli.terminal.parse_input import Unplaced, parse_input
from capicua.cli.terminal.screen import Screen
from capicua.core.actions import Action, Draw
from capicua.core.errors import AmbiguousActionError, CapicuaError
from capicua.core.match import Match
from capicua.core.view import View
from capicua.review import advise
from capicua.table.network_hints import network_options


class GameLoop:
    def __init__(self, match: Match, seat: int, bots: Mapping[int, Bot], screen: Screen) -> None:
        self.match, self.seat, self.bots, self.screen = match, seat, bots, screen

    def run(self) -> None:
        """Play until the match ends or the player asks to leave."""
        self._announce_round()
        while (turn := self.match.turn) is not None:
            view = self.match.view(turn, earlier=turn != self.seat)
            if turn != self.seat:
                with spinner(self.screen._, self.screen.console):
                    action = self.bots[turn].choose(view)
                self._apply(action)
            elif not self._ask(view):
                return
        self.screen.say(self.screen.sheet.outcome(self.match.winners or ()), "bold")

    def _ask(self, view: View) -> bool:
        screen, legal, unplaced = self.screen, view.legal_actions(), None
        _ = screen._
        screen.table(view)
        while True:
            text, unplaced = parse_input(input("> "), view, unplaced, _), None
            if text == "quit":
                return False
            if self._command(text, view):
                continue
            try:
                self._apply(text if text or len(legal) > 1 else legal[0])
            except AmbiguousActionError as error:
                unplaced, why = Unplaced.of(text, view), _.error(error)
                if unplaced.needs_outer:
                    screen.say(_("{why}. Which number stays open?", why=why), "yellow")
                else:
                    screen.say(_("{why}. Which end?", why=why), "yellow")
            except CapicuaError as error:
                screen.say(f"{_.error(error)}." if text else _("Type a move, or help."), "yellow")
            else:
                return True

    def _command(self, word: str, view: View) -> bool:
        match word:
            case "help":
                self.screen.help()
            case "table":
                self.screen.table(view)
            case "rules":
                self.screen.rules()
            case "unseen":
                self.screen.unseen(view)
            case "hint":
                self._hint(view)
            case _:
                return False
        return True

    def _hint(self, view: View) -> None:
        screen = self.screen
        if not search.available():
            [choice] = network_options(screen._, view, screen.sheet.seats)
            screen.hinted_move(choice["action"], choice["reason"])
            return
        try:
            with spinner(screen._, screen.console):
                options = advise(view)
        except CapicuaError as error:
            screen.say(f"{screen._.error(error)}.", "yellow")
        else:
            screen.hint(options)

    def _apply(self, action: Action | str) -> None:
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
        self.screen.console.rule(self.screen._("Round {number}", number=view.number), style="dim")
        self.screen.start(view)
        for move in view.moves:
            self.screen.move(move)
