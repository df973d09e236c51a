"""Draws a view in the terminal."""

import re
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from capicua.cli.terminal.parse_input import typed_words
from capicua.core.actions import Action, Play
from capicua.core.evidence import not_held
from capicua.core.masks import BIT, suits_in
from capicua.core.moves import Move
from capicua.core.settle import Result
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.display.board_text import board_rows, hand_text, tile_text
from capicua.display.score_sheet import ScoreSheet
from capicua.i18n import awards, matadors
from capicua.i18n.rules import summary
from capicua.review import Option

# A colour for each number, as big sets have. Mid tones read on light and dark screens alike.
COLOURS = (245, 33, 34, 160, 130, 63, 172, 170, 30, 129, 202, 100, 37, 198, 67, 137)
_PIP = re.compile(r"(?:(?<=[\[|])|(?<=[A-Z]=))[0-9]+")


def pip(number: int) -> Text:
    return Text(str(number), f"bold color({COLOURS[number]})")


def coloured(text: str) -> Text:
    """With the numbers of its tiles and ends in their colours."""
    shown = Text(text)
    for found in _PIP.finditer(text):
        shown.stylize(pip(int(found[0])).style, *found.span())
    return shown


def tile(left: int, right: int) -> Text:
    return coloured(tile_text(left, right))


def tiles(hand: Iterable[Tile]) -> Text:
    return coloured(hand_text(hand))


class Screen:
    def __init__(self, console: Console, sheet: ScoreSheet) -> None:
        self.console, self.sheet, self._ = console, sheet, sheet._

    def say(self, text: str | Text = "", style: str = "") -> None:
        self.console.print(Text.assemble(text, style=style))

    def move(self, move: Move, drawn: Tile | None = None) -> None:
        _, action = self._, move.action
        if isinstance(action, Play) and action.end:
            where = _("on {end}", end=action.end)
            if action.outer is not None:
                where = _("on {end}, leaving {pip}", end=action.end, pip=action.outer)
            did = Text.assemble(_.pgettext("did", "plays"), " ", tile(*action.tile), " ", where)
        elif isinstance(action, Play):
            did = Text.assemble(_.pgettext("did", "leads"), " ", tile(*action.tile))
        else:
            did = Text.assemble(
                self._reports()[action.text], *((" ", tile(*drawn)) if drawn else ())
            )
        line = Text.assemble(f"{self.sheet.seats[move.seat]} ", did)
        for award in move.awards:
            told = self.sheet.earned(award) if award.seat == move.seat else self.sheet.award(award)
            line.append(f"  {told}", "green")
        self.say(line)

    def start(self, view: View) -> None:
        """What is settled before the round's first action."""
        _, rules, opening = self._, view.rules, view.opening
        if opening.ties:
            self.say(_("Carried over from tied rounds: {points}", points=f"{opening.ties:+}"))
        if opening.midway or not opening.layout:
            return
        first, leader = opening.layout[0].tile, self.sheet.seats[opening.lead.seat]
        if rules.turned_up:
            self.say(_("{tile} is turned up to start the line.", tile=first))
        elif rules.centre_from != "set-aside":
            if opening.taken:
                self.say(_("Nobody was dealt {tile}, so everyone drew for it.", tile=first))
            self.say(_("{name} lays {tile} in the centre.", name=leader, tile=first))

    def action(self, action: str) -> str:
        """As the player would type it."""
        return typed_words(self._).get(action, action)

    def table(self, view: View) -> None:
        _, grid = self._, _grid()
        for label, text in board_rows(self.sheet, view):
            row = coloured(text)
            row.highlight_regex(r"\(.*\)" if label else r"^\S+\]|\(.*\)", "dim")
            newest = view.laid[-1]
            row.highlight_words({tile_text(*newest), tile_text(*newest[::-1])}, "underline")
            grid.add_row(Text(label), row)
        held = list(zip(self.sheet.seats, view.hand_sizes, strict=True))
        held = [count for seat, count in enumerate(held) if seat != view.seat]
        held += [(_.pgettext("label", "boneyard"), view.boneyard)] * (view.rules.draw != "none")
        grid.add_row(_("Tiles held"), Text(self.sheet.each(held)))
        grid.add_row(_.pgettext("label", "Score"), Text(self.sheet.score(view.scores)))
        grid.add_row(_.pgettext("label", "Your hand"), tiles(view.hand))
        if wild := [one for one in view.hand if BIT[one] & view.rules.fit.wild]:
            grid.add_row(_("Your matadors"), tiles(wild))
        legal = sorted(view.legal_actions(), key=_hand_order)
        grid.add_row(_("You can"), Text("  ".join(self.action(str(one)) for one in legal), "bold"))
        self.say()
        self.console.print(grid)

    def unseen(self, view: View) -> None:
        _, grid = self._, _grid()
        grid.add_row(_.pgettext("label", "Unseen"), tiles(view.unseen))
        for seat, mask in enumerate(not_held(view)):
            lacks = Text(", ").join(map(pip, sorted(suits_in(mask))))
            if view.rules.matadors:
                lacks = Text(matadors.lacking(_, view.rules, mask))
            if lacks and seat != view.seat:
                grid.add_row(Text(self.sheet.seats[seat]), Text.assemble(_("has no"), " ", lacks))
        self.console.print(grid)

    def result(self, view: View, result: Result) -> None:
        _, sheet, grid = self._, self.sheet, _grid()
        self.say()
        self.say(sheet.heading(view.number, result.ending, result.seat), "bold")
        for name, hand, weight in zip(sheet.seats, result.hands, result.weights, strict=True):
            if hand:
                grid.add_row(Text(name), Text.assemble(tiles(hand), f" = {weight}"))
        self.console.print(grid)
        if why := awards.lone_blank(_, view.rules, result):
            self.say(why)
        if result.tied and result.seat is not None and result.winner is not None:
            verdict = awards.block_verdict(_, view.rules, result)
            self.say(
                verdict.format(side=sheet.sides[result.winner], player=sheet.seats[result.seat])
            )
        for award in result.awards:
            self.say(sheet.award(award), "green")
        if not any(result.points):
            self.say(_("Nobody scores."))
        if result.reset:
            self.say(_("Every side has now scored, so all scores go back to 0."))
        self.say(_("Score: {score}", score=sheet.score(view.scores)), "bold")

    def help(self) -> None:
        _, grid, typed = self._, _grid(), typed_words(self._)
        ways = [("6-1@B>6", _("lay a matador on end B, with its 6 left open"))]
        for text, meaning in (
            ("6-4", _("lay a tile, spelled any way: 4-6, [6|4], 64, 6 4")),
            ("6-4@B", _("lay it on end B; 6-4@6 lays it on an end showing 6")),
            *ways * self.sheet.rules.matadors,
            (typed["draw"], _("also pass, and any other word listed with your moves")),
            (_.pgettext("typed", "Enter"), _("take the only move, when there is just one")),
            (typed["hint"], _("the best move and why, from what you can see")),
            (
                typed["unseen"],
                _("the tiles that you have not seen, and the numbers that others lack"),
            ),
            (typed["table"], _("show the table again")),
            (typed["rules"], _("the rules of this game, with any that were changed")),
            (typed["quit"], _("save the game and leave")),
        ):
            grid.add_row(text, Text(meaning))
        self.console.print(grid)

    def rules(self) -> None:
        grid = _grid()
        for heading, text in summary(self._, self.sheet.rules):
            grid.add_row(Text(heading), Text(text))
        self.console.print(grid)

    def hint(self, options: Sequence[Option]) -> None:
        _, (best, *others) = self._, options
        why = best.reason.text(self.sheet.seats, _) if best.reason else ""
        self.hinted_move(best.action, why)
        if close := [self.action(other.action) for other in others if other.close]:
            self.say(_("About as good: {move}.", move=", ".join(close)), "cyan")

    def hinted_move(self, action: str, why: str) -> None:
        self.say(self._("Hint: {move} ({why})", move=self.action(action), why=why), "cyan")

    def _reports(self) -> dict[str, str]:
        """How each action that is a word is reported."""
        _ = self._
        return {
            "draw": _.pgettext("did", "draws"),
            "pass": _.pgettext("did", "passes"),
            "yield": _.pgettext("did", "yields the lead"),
            "stop": _.pgettext("did", "stops"),
            "claim": _.pgettext("did", "claims"),
            "muggins": _.pgettext("did", "calls muggins"),
        }


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True, max_width=20)
    grid.add_column(overflow="fold")
    return grid


def _hand_order(action: Action) -> tuple[int, int]:
    return (-action.tile.high, -action.tile.low) if isinstance(action, Play) else (1, 0)
