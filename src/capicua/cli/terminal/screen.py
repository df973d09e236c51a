"""Draws a view in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from capicua.cli.terminal.parse_input import typed_words
from capicua.cli.terminal.score_sheet import ScoreSheet
from capicua.core.actions import Action, Play
from capicua.core.ends import End
from capicua.core.evidence import not_held
from capicua.core.layouts import Laid, layout_of
from capicua.core.masks import BIT, suits_in
from capicua.core.moves import Move
from capicua.core.scoring import count_terms
from capicua.core.settle import Result
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.i18n import awards, matadors
from capicua.i18n.rules import summary
from capicua.review import Option

# A colour for each number, as big sets have. Mid tones read on light and dark screens alike.
COLOURS = (245, 33, 34, 160, 130, 63, 172, 170, 30, 129, 202, 100, 37, 198, 67, 137)
TRAIN_TAIL = 4


def pip(number: int) -> Text:
    return Text(str(number), f"bold color({COLOURS[number]})")


def tile(left: int, right: int, style: str = "") -> Text:
    return Text.assemble("[", pip(left), "|", pip(right), "]", style=style)


def tiles(hand: Iterable[Tile]) -> Text:
    return Text(" ").join(tile(*one) for one in sorted(hand, reverse=True))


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
        layout = layout_of(view.rules)
        draw = self._trains if layout.has_trains else self._feet if layout.has_toes else self._line
        for label, row in draw(view) if view.ends else ():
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
        self.say(_("Hint: {move} ({why})", move=self.action(best.action), why=why), "cyan")
        if close := [self.action(other.action) for other in others if other.close]:
            self.say(_("About as good: {move}.", move=", ".join(close)), "cyan")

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

    def _line(self, view: View) -> Iterable[tuple[str, Text]]:
        _ = self._
        first, *rest = layout = view.layout
        left = [tile(t.outer, t.inner, _last(t, layout)) for t in reversed(rest) if t.end == "A"]
        middle = tile(first.inner, first.outer, _last(first, layout))
        yield (
            _.pgettext("label", "Table"),
            Text(" ").join([Text("A"), *left, middle, *_arm(layout, "B"), Text("B")]),
        )
        for end in view.ends[2:]:
            if arm := _arm(layout, end.letter):
                spinner = next(laid.inner for laid in layout if laid.end == end.letter)
                yield "", Text(" ").join([tile(spinner, spinner, "dim"), *arm, Text(end.letter)])
        ends = Text("  ").join(_end(end) for end in view.ends if not end.asleep)
        yield _.pgettext("label", "Ends"), ends
        if view.rules.matadors:
            yield _("You need"), Text(matadors.needed(_, view.rules, view.ends))
        asleep = [end for end in view.ends if end.asleep]
        for one, other in zip(asleep[::2], asleep[1::2], strict=True):
            opening = _(
                "({one} and {other} open when both sides of {tile} are covered)",
                one=one.letter,
                other=other.letter,
                tile=one.parent,
            )
            yield "", Text(opening, "dim")
        if view.rules.counts_ends and not view.rules.claims:
            terms = count_terms(view.ends)
            yield (
                _.pgettext("label", "Count"),
                Text(f"{' + '.join(map(str, terms))} = " * (len(terms) > 1) + str(sum(terms))),
            )

    def _trains(self, view: View) -> Iterable[tuple[str, Text]]:
        _, layout = self._, view.layout
        yield _.pgettext("label", "Engine"), tile(*layout[0].tile)
        for end in view.ends:
            arm = _arm(layout, end.letter)
            shown = [Text("…")] * (len(arm) > TRAIN_TAIL) + arm[-TRAIN_TAIL:]
            notes = [_.pgettext("train", "marked")] * end.marked + [
                _("cover this double")
            ] * end.due
            notes += [_.pgettext("train", "finished")] * end.dead or [_("closed to you")] * (
                end not in view.open_ends
            )
            row = [_end(end), *shown, *([Text(f"({', '.join(notes)})", "dim")] if notes else [])]
            owner = _("Mexican") if end.owner is None else self.sheet.seats[end.owner]
            yield owner, Text(" ").join(row)

    def _feet(self, view: View) -> Iterable[tuple[str, Text]]:
        _ = self._
        due = [end for end in view.ends if end.due]
        others = [end for end in view.ends if not (end.due or end.dead)]
        more = _("{count} more laid", count=len(view.laid) - 1)
        yield _.pgettext("label", "Centre"), Text.assemble(tile(*view.laid[0]), ", ", more)
        if due:
            needs = Text.assemble(
                tile(*due[0].parent), " ", _("needs {count} more:", count=len(due)), " "
            )
            yield _("Cover first"), needs + Text("  ").join(map(_end, due))
        if others:
            yield (
                _.pgettext("label", "Waiting") if due else _.pgettext("label", "Ends"),
                Text("  ").join(map(_end, others)),
            )


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True, max_width=20)
    grid.add_column(overflow="fold")
    return grid


def _hand_order(action: Action) -> tuple[int, int]:
    return (-action.tile.high, -action.tile.low) if isinstance(action, Play) else (1, 0)


def _arm(layout: tuple[Laid, ...], letter: str) -> list[Text]:
    return [tile(t.inner, t.outer, _last(t, layout)) for t in layout if t.end == letter]


def _last(laid: Laid, layout: tuple[Laid, ...]) -> str:
    return "underline" if laid is layout[-1] else ""


def _end(end: End) -> Text:
    return Text.assemble(f"{end.letter}=", pip(end.pip))
