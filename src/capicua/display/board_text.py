"""The tiles on the table as labelled rows of text, for the terminal and for `print`."""

from collections.abc import Iterable, Iterator

from capicua.core.ends import End
from capicua.core.laying import arms_of, line_of
from capicua.core.layouts import Laid, layout_of
from capicua.core.scoring import count_terms
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.display.score_sheet import ScoreSheet
from capicua.i18n import Translator, matadors

Rows = Iterator[tuple[str, str]]

TRAIN_TAIL = 4


def tile_text(left: int, right: int) -> str:
    return f"[{left}|{right}]"


def hand_text(hand: Iterable[Tile]) -> str:
    return " ".join(tile_text(*tile) for tile in sorted(hand, reverse=True))


def board_rows(sheet: ScoreSheet, view: View, *, whole: bool = False) -> Rows:
    """Unless `whole` is asked for, trains and feet show little more than their ends."""
    if not view.ends:
        return
    if layout_of(view.rules).has_trains:
        yield from _trains(sheet, view, whole)
    elif layout_of(view.rules).has_toes:
        yield from _feet(sheet._, view, whole)
    else:
        yield from _line(sheet._, view)


def train_owner(sheet: ScoreSheet, end: End) -> str:
    _ = sheet._
    return _("Mexican") if end.owner is None else sheet.seats[end.owner]


def count_text(view: View) -> str:
    """The sum of the ends, in a game that adds them up for the players."""
    if not (view.ends and view.rules.counts_ends) or view.rules.claims:
        return ""
    terms = count_terms(view.ends)
    return f"{' + '.join(map(str, terms))} = " * (len(terms) > 1) + str(sum(terms))


def _line(_: Translator, view: View) -> Rows:
    layout = view.layout
    line = " ".join(tile_text(*halves) for halves in line_of(layout))
    yield _.pgettext("label", "Table"), f"A {line} B"
    yield from _branches(layout, [end.letter for end in view.ends[2:]], view.ends)
    yield _.pgettext("label", "Ends"), _ends(end for end in view.ends if not end.asleep)
    if view.rules.matadors and not view.result:
        yield _("You need"), matadors.needed(_, view.rules, view.ends)
    asleep = [end for end in view.ends if end.asleep]
    for one, other in zip(asleep[::2], asleep[1::2], strict=True):
        opening = _(
            "({one} and {other} open when both sides of {tile} are covered)",
            one=one.letter,
            other=other.letter,
            tile=one.parent,
        )
        yield "", opening
    if count := count_text(view):
        yield _.pgettext("label", "Count"), count


def _trains(sheet: ScoreSheet, view: View, whole: bool) -> Rows:
    _, arms = sheet._, arms_of(view.layout)
    yield _.pgettext("label", "Engine"), tile_text(*view.laid[0])
    for end in view.ends:
        arm = _arm(arms.get(end.letter, []))
        if not whole and len(arm) > TRAIN_TAIL:
            arm = ["…", *arm[-TRAIN_TAIL:]]
        closed = view.seat is not None and not view.result and end not in view.open_ends
        notes = [_.pgettext("train", "marked")] * end.marked + [_("cover this double")] * end.due
        notes += [_.pgettext("train", "finished")] * end.dead or [_("closed to you")] * closed
        row = [_ends([end]), *arm, *([f"({', '.join(notes)})"] if notes else [])]
        yield train_owner(sheet, end), " ".join(row)


def _feet(_: Translator, view: View, whole: bool) -> Rows:
    due = [end for end in view.ends if end.due]
    others = [end for end in view.ends if not (end.due or end.dead)]
    more = "" if whole else ", " + _("{count} more laid", count=len(view.laid) - 1)
    yield _.pgettext("label", "Centre"), tile_text(*view.laid[0]) + more
    if whole:
        layout = view.layout
        letters = sorted(arms_of(layout), key=lambda letter: (len(letter), letter))
        yield from _branches(layout, letters, view.ends)
    if due:
        needs = _("needs {count} more:", count=len(due))
        yield _("Cover first"), f"{tile_text(*due[0].parent)} {needs} {_ends(due)}"
    if others:
        yield _.pgettext("label", "Waiting") if due else _.pgettext("label", "Ends"), _ends(others)


def _branches(layout: tuple[Laid, ...], letters: Iterable[str], ends: Iterable[End]) -> Rows:
    """Each arm from the double that it grows on, to its letter if it is still an end."""
    arms, still_ends = arms_of(layout), {end.letter for end in ends}
    for letter in letters:
        if arm := arms.get(letter):
            double = tile_text(arm[0].inner, arm[0].inner)
            yield "", " ".join([double, *_arm(arm), *[letter] * (letter in still_ends)])


def _arm(arm: Iterable[Laid]) -> list[str]:
    return [tile_text(laid.inner, laid.outer) for laid in arm]


def _ends(ends: Iterable[End]) -> str:
    return "  ".join(f"{end.letter}={end.pip}" for end in ends)
