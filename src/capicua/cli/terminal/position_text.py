"""The position that a round starts from, as it was understood."""

from collections.abc import Iterator

from capicua.core.laying import line_of
from capicua.display.score_sheet import ScoreSheet
from capicua.i18n import Translator
from capicua.notation import RecordedRound
from capicua.notation.text.position_writer import written_chain


def start_text(_: Translator, sheet: ScoreSheet, round_: RecordedRound) -> Iterator[str]:
    """Nothing for a round that starts from its deal."""
    if (position := round_.start) is None:
        return
    yield _.ngettext(
        "From a position with {n} tile on the table.",
        "From a position with {n} tiles on the table.",
        len(position.layout),
    )
    if position.layout and not position.rules.has_centre:
        yield _("Line: {tiles}", tiles=written_chain(line_of(position.layout)))
    sizes = zip(sheet.seats, map(len, position.hands), strict=True)
    yield _("Tiles held: {counts}", counts=sheet.each(sizes))
    for name, numbers in zip(sheet.seats, position.passed, strict=True):
        if numbers:
            listed = _.join([str(number) for number in sorted(numbers)])
            yield _("{name} has passed on {numbers}.", name=name, numbers=listed)
    if round_.gives_score:
        yield _("From: {score}", score=sheet.score(position.scores))
    yield from assumption(_, sheet, round_)


def assumption(_: Translator, sheet: ScoreSheet, round_: RecordedRound) -> Iterator[str]:
    if round_.start and (seats := round_.assumed_sizes):
        sizes = ((sheet.seats[seat], len(round_.start.hands[seat])) for seat in seats)
        yield _(
            "These numbers of tiles are assumed: {counts}. To give one, write Hand {name}: 4 tiles",
            counts=sheet.each(sizes),
            name=sheet.seats[seats[0]],
        )
