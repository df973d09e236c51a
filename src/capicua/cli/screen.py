"""Draws a view in the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from capicua.cli.sheet import Sheet
from capicua.core.actions import Action, Play
from capicua.core.ends import End
from capicua.core.evidence import voids
from capicua.core.layouts import Laid
from capicua.core.moves import Move
from capicua.core.scoring import count_terms
from capicua.core.settle import Result
from capicua.core.tiles import Tile
from capicua.core.view import View

# A colour for each number, as big sets have. Mid tones read on light and dark screens alike.
COLOURS = (245, 33, 34, 160, 130, 63, 172, 170, 30, 129, 202, 100, 37, 198, 67, 137)
TRAIN_TAIL = 4
DID = {
    "draw": "draws",
    "pass": "passes",
    "yield": "yields the lead",
    "stop": "stops",
    "claim": "claims",
    "muggins": 'calls "muggins"',
}


def pip(number: int) -> Text:
    return Text(str(number), f"bold color({COLOURS[number]})")


def tile(left: int, right: int, style: str = "") -> Text:
    return Text.assemble("[", pip(left), "|", pip(right), "]", style=style)


def tiles(hand: Iterable[Tile]) -> Text:
    return Text(" ").join(tile(*one) for one in sorted(hand, reverse=True))


class Screen:
    def __init__(self, console: Console, sheet: Sheet) -> None:
        self.console, self.sheet = console, sheet

    def say(self, text: str | Text = "", style: str = "") -> None:
        self.console.print(Text.assemble(text, style=style))

    def move(self, move: Move, drawn: Tile | None = None) -> None:
        action = move.action
        if isinstance(action, Play):
            where = f" on {action.end}" if action.end else ""
            did = Text.assemble("plays " if where else "leads ", tile(*action.tile), where)
        else:
            did = Text.assemble(DID[action.text], *((" ", tile(*drawn)) if drawn else ()))
        line = Text.assemble(f"{self.sheet.seats[move.seat]} ", did)
        for award in move.awards:
            told = self.sheet.earned(award) if award.seat == move.seat else self.sheet.award(award)
            line.append(f"  {told}", "green")
        self.say(line)

    def table(self, view: View) -> None:
        grid = _grid()
        draw = {"trains": self._trains, "feet": self._feet}.get(view.rules.layout, self._line)
        for label, row in draw(view) if view.ends else ():
            grid.add_row(Text(label), row)
        held = list(zip(self.sheet.seats, view.hand_sizes, strict=True))
        held = [count for seat, count in enumerate(held) if seat != view.seat]
        held += [("boneyard", view.boneyard)] * (view.rules.draw != "none")
        grid.add_row("Tiles held", Text(self.sheet.each(held)))
        grid.add_row("Score", Text(self.sheet.score(view.scores)))
        grid.add_row("Your hand", tiles(view.hand))
        legal = sorted(view.legal_actions(), key=_as_the_hand_lies)
        grid.add_row("You can", Text("  ".join(map(str, legal)), "bold"))
        self.say()
        self.console.print(grid)

    def unseen(self, view: View) -> None:
        grid = _grid()
        grid.add_row("Unseen", tiles(view.unseen))
        for seat, numbers in enumerate(voids(view)):
            if numbers and seat != view.seat:
                lacks = Text(", ").join(map(pip, sorted(numbers)))
                grid.add_row(Text(self.sheet.seats[seat]), Text.assemble("has no ", lacks))
        self.console.print(grid)

    def result(self, view: View, result: Result) -> None:
        sheet, grid = self.sheet, _grid()
        self.say()
        self.say(f"Round {view.number}: {sheet.ending(result.ending, result.seat)}", "bold")
        for name, hand, weight in zip(sheet.seats, result.hands, result.weights, strict=True):
            if hand:
                grid.add_row(Text(name), Text.assemble(tiles(hand), f" = {weight}"))
        self.console.print(grid)
        for award in result.awards:
            self.say(sheet.award(award), "green")
        if not any(result.points):
            self.say("Nobody scores.")
        if result.reset:
            self.say("Every side has scored, so the scores go back to zero.")
        self.say(f"Score: {sheet.score(view.scores)}", "bold")

    def _line(self, view: View) -> Iterable[tuple[str, Text]]:
        first, *rest = layout = view.layout
        left = [tile(t.outer, t.inner, _last(t, layout)) for t in reversed(rest) if t.end == "A"]
        middle = tile(first.inner, first.outer, _last(first, layout))
        yield "Table", Text(" ").join([Text("A"), *left, middle, *_arm(layout, "B"), Text("B")])
        for end in view.ends[2:]:
            if arm := _arm(layout, end.letter):
                spinner = next(laid.inner for laid in layout if laid.end == end.letter)
                yield "", Text(" ").join([tile(spinner, spinner, "dim"), *arm, Text(end.letter)])
        ends = Text("  ").join(_end(end) for end in view.ends if not end.asleep)
        if view.ends[-1].asleep:
            ends.append("  (C and D open when both sides of the spinner are covered)", "dim")
        yield "Ends", ends
        if view.rules.scoring in ("fives", "fives-and-threes") and not view.rules.claims:
            terms = count_terms(view.ends)
            yield (
                "Count",
                Text(f"{' + '.join(map(str, terms))} = " * (len(terms) > 1) + str(sum(terms))),
            )

    def _trains(self, view: View) -> Iterable[tuple[str, Text]]:
        layout = view.layout
        yield "Engine", tile(*layout[0].tile)
        for end in view.ends:
            arm = _arm(layout, end.letter)
            shown = [Text("…")] * (len(arm) > TRAIN_TAIL) + arm[-TRAIN_TAIL:]
            notes = ["marked"] * end.marked + ["cover this double"] * end.due
            notes += ["finished"] * end.dead or ["closed to you"] * (end not in view.open_ends)
            row = [_end(end), *shown, *([Text(f"({', '.join(notes)})", "dim")] if notes else [])]
            owner = "Mexican" if end.owner is None else self.sheet.seats[end.owner]
            yield owner, Text(" ").join(row)

    def _feet(self, view: View) -> Iterable[tuple[str, Text]]:
        due = [end for end in view.ends if end.due]
        others = [end for end in view.ends if not (end.due or end.dead)]
        yield "Centre", Text.assemble(tile(*view.laid[0]), f", {len(view.laid) - 1} more laid")
        if due:
            needs = Text.assemble(tile(*due[0].parent), f" needs {len(due)} more: ")
            yield "Cover first", needs + Text("  ").join(map(_end, due))
        if others:
            yield "Waiting" if due else "Ends", Text("  ").join(map(_end, others))


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True, max_width=20)
    grid.add_column(overflow="fold")
    return grid


def _as_the_hand_lies(action: Action) -> tuple[int, int]:
    return (-action.tile.high, -action.tile.low) if isinstance(action, Play) else (1, 0)


def _arm(layout: tuple[Laid, ...], letter: str) -> list[Text]:
    return [tile(t.inner, t.outer, _last(t, layout)) for t in layout if t.end == letter]


def _last(laid: Laid, layout: tuple[Laid, ...]) -> str:
    return "underline" if laid is layout[-1] else ""


def _end(end: End) -> Text:
    return Text.assemble(f"{end.letter}=", pip(end.pip))
