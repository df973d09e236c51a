"""`capicua advise`: ranks the plays at the end of a record."""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Console

from capicua.cli.arguments import AsJson, RecordNumber, RecordPath, load_record
from capicua.cli.language import Language, in_language
from capicua.cli.terminal.analysis_output import columns, format_move, format_percent, spinner
from capicua.cli.terminal.position_text import assumption
from capicua.core.actions import Action
from capicua.core.errors import CapicuaError
from capicua.core.view import View
from capicua.display.score_sheet import ScoreSheet
from capicua.notation import Record, RecordedRound
from capicua.notation.record.turn import to_move
from capicua.review import Option
from capicua.review import advise as rank_actions
from capicua.review.wording import with_reason_text

if TYPE_CHECKING:
    from capicua.i18n import Translator

# Positions searched for the exact result, which is left out if they are not enough.
EXACT_LIMIT = 100_000_000


def advise(
    file: RecordPath,
    as_json: AsJson = False,
    language: Language = None,
    number: RecordNumber = None,
) -> None:
    """Rank every legal play at the end of a record. Only the mover's hand need be known."""
    with in_language(language) as _:
        record = load_record(file, number)
        names = ScoreSheet(_, record.rules, record.players).seats
        seat, view = to_move(record, names)
        with spinner(_, Console(stderr=True)):
            options, exact = rank_actions(view), _exact(record.played[-1])
    if not as_json:
        lines = (*_text(_, view, names[seat], names, options), *_notes(_, record, view, exact))
        print("\n".join(lines))
        return
    answer: dict[str, object] = {
        "round": view.number,
        "seat": seat,
        "player": record.players[seat],
        "best": options[0].action,
        "options": [with_reason_text(option, record.players, _) for option in options],
    }
    if exact:
        answer["exact"] = [{"action": str(each), "points": value} for each, value in exact.items()]
    print(json.dumps(answer, indent=2))


def advice_if_unfinished(_: "Translator", record: Record) -> Iterator[str]:
    """For a record whose last round is not over: the advice there, or why there is none."""
    if record.rounds[-1].ending or record.winners is not None:
        return
    names = ScoreSheet(_, record.rules, record.players).seats
    yield ""
    try:
        seat, view = to_move(record, names)
    except CapicuaError as error:
        yield _("No advice: {why}.", why=_.error(error))
    else:
        yield from _text(_, view, names[seat], names, rank_actions(view))
        yield from _notes(_, record, view, _exact(record.played[-1]))


def _exact(round_: RecordedRound) -> dict[Action, int] | None:
    """A problem that shows every hand asks what happens with all of them open."""
    if round_.start is None or not round_.complete or round_.position().drawable:
        return None
    from capicua.search.exact import solve_each

    return solve_each(round_.position(), EXACT_LIMIT)


def _notes(
    _: "Translator", record: Record, view: View, exact: dict[Action, int] | None
) -> Iterator[str]:
    if exact:
        yield ""
        yield _("With every hand open and best play by all, the round’s points are exactly:")
        rows = [[format_move(_, view, str(each)), f"{value:+}"] for each, value in exact.items()]
        yield from (f"  {row}" for row in columns(rows))
    for line in assumption(_, ScoreSheet(_, record.rules, record.players), record.played[-1]):
        yield from ("", line)


def _text(
    _: "Translator", view: View, mover: str, names: Sequence[str], options: Sequence[Option]
) -> Iterator[str]:
    hand = " ".join(map(str, sorted(view.hand, reverse=True)))
    yield _(
        "Round {number}: {name} to play, with {hand}", number=view.number, name=mover, hand=hand
    )
    yield ""
    rows = [
        [
            _.pgettext("column", "Move"),
            _("Winning chance"),
            _.pgettext("column", "Points"),
            _.pgettext("column", "Why"),
        ]
    ]
    for rank, option in enumerate(options, 1):
        mark = " =" if option.close and rank > 1 else ""
        rows.append(
            [
                f"{rank}. {format_move(_, view, option.action)}{mark}",
                format_percent(option.chance, option.chance_error),
                f"{option.points:+.1f} ±{option.points_error:.1f}",
                option.reason.text(names, _) if option.reason else "",
            ]
        )
    yield from columns(rows, last_is_text=True)
    if any(option.close for option in options[1:]):
        yield ""
        yield _("= marks a move too close to the best to tell them apart.")
