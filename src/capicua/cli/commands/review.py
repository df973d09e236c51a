"""`capicua review`: grades each decision of a record, and tells skill from luck."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from capicua import search
from capicua.cli.arguments import AsJson, RecordNumber, RecordPath, load_record
from capicua.cli.commands.advise import advice_if_unfinished
from capicua.cli.language import Language, in_language
from capicua.cli.terminal.analysis_output import also_close, columns, format_move, format_percent
from capicua.core.errors import CapicuaError
from capicua.display.score_sheet import ScoreSheet
from capicua.notation import Record, RecordedRound
from capicua.review import Decision, Review
from capicua.review import review as review_record
from capicua.review.wording import with_reason_text

if TYPE_CHECKING:
    from capicua.i18n import Translator

AllMoves = Annotated[bool, typer.Option("--all", help="List the best moves too.")]


def review(
    file: RecordPath,
    as_json: AsJson = False,
    all_moves: AllMoves = False,
    language: Language = None,
    number: RecordNumber = None,
) -> None:
    """Grade each decision on what the player could know, and tell skill from luck."""
    with in_language(language) as _:
        record = load_record(file, number)
        if not record.rounds:
            raise CapicuaError("the record has no round")
        if not record.played:
            raise CapicuaError(
                "this record has no moves to review, only points; "
                "capicua check prints its score sheet"
            )
        search.require()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(_("Reviewing…"), total=len(record.played))
        report = review_record(record, progress=lambda *counts: bar.advance(task))
    if as_json:
        print(json.dumps(_json(_, record, report), indent=2))
    else:
        print("\n".join(_text(_, record, report, all_moves)))


def _json(_: "Translator", record: Record, report: Review) -> dict[str, Any]:
    names = record.players
    return {
        "variant": record.rules.variant,
        "players": [
            {"name": name, **asdict(report.performance(seat))} for seat, name in enumerate(names)
        ],
        "decisions": [with_reason_text(each, names, _) for each in report.decisions],
        "rounds": [
            {"number": each.number, "unknown": each.unknown, "chances": each.after}
            for each in report.rounds
        ],
        "without_moves": [each.number for each in record.points_rounds],
    }


def _text(_: "Translator", record: Record, report: Review, all_moves: bool) -> Iterator[str]:
    if all(round_.start and not round_.actions for round_ in record.played):
        yield _("This position has no moves to review.")
        yield from advice_if_unfinished(_, record)
        return
    sheet = ScoreSheet(_, record.rules, record.players)
    reviews = {each.number: each for each in report.rounds}
    for round_ in record.rounds:
        yield _("Round {number}", number=round_.number)
        if not isinstance(round_, RecordedRound):
            yield "  " + _("It has no moves to review, only its points.")
            yield ""
            continue
        judged = reviews[round_.number]
        if round_.start:
            yield "  " + _("It starts from a position, so there is no luck of the deal.")
        for decision in judged.decisions:
            if all_moves or decision.grade != "best":
                yield from _decision(_, round_, decision, sheet.seats)
        if judged.unknown:
            yield "  " + _.ngettext(
                "{n} move is not judged: the record does not tell the hand.",
                "{n} moves are not judged: the record does not tell the hand.",
                judged.unknown,
            )
        if judged.before is None:
            yield "  " + _(
                "The score is not known, so the chances use only the points that are certain."
            )
        if judged.after:
            chances = zip(sheet.sides, judged.after, strict=True)
            after = ", ".join(f"{name} {chance:.0%}" for name, chance in chances)
            yield "  " + _("Winning chance after the round: {chances}", chances=after)
        yield ""
    yield from columns(list(_summary(_, report, sheet.seats)))
    yield ""
    yield _("Luck is in points, against an average deal or draw. ± is a 95% error bar.")
    yield from advice_if_unfinished(_, record)


def _decision(
    _: "Translator", round_: RecordedRound, decision: Decision, names: Sequence[str]
) -> Iterator[str]:
    view, why = round_.view(None, decision.at), decision.reason.text(names, _)
    grades = {
        "best": _.pgettext("grade", "Best"),
        "good": _.pgettext("grade", "Good"),
        "inaccuracy": _.pgettext("grade", "Inaccuracy"),
        "mistake": _.pgettext("grade", "Mistake"),
        "blunder": _.pgettext("grade", "Blunder"),
    }
    played = f"{names[decision.seat]}: {format_move(_, view, decision.played)}"
    yield f"{decision.at + 1:>4}. {played} - {grades[decision.grade]}"
    chance = format_percent(decision.chance, decision.chance_error)
    if decision.grade == "best":
        yield f"      {why} ({chance})."
        yield from also_close(_, view, decision)
        return
    yield "      " + _(
        "Winning chance lost: {chance}. Points lost: {points}.",
        chance=format_percent(decision.chance_lost, decision.chance_lost_error),
        points=f"{decision.points_lost:.1f} ±{decision.points_lost_error:.1f}",
    )
    other = format_move(_, view, decision.best)
    close = _("Too close to call against {move}", move=other)
    best = close if decision.close else _("Best was {move}", move=other)
    yield f"      {best} ({chance}). {why}."
    yield from also_close(_, view, decision)


def _summary(_: "Translator", report: Review, names: Sequence[str]) -> Iterator[list[str]]:
    def figure(value: float | None, form: str = "") -> str:
        return "-" if value is None else format(value, form)

    players = [report.performance(seat) for seat in range(len(names))]
    yield ["", *names]
    yield [_("Accuracy"), *(figure(each.accuracy, ".0f") for each in players)]
    yield [_("Decisions"), *(figure(each.decisions) for each in players)]
    yield [_("Inaccuracies"), *(figure(each.inaccuracies) for each in players)]
    yield [_("Mistakes"), *(figure(each.mistakes) for each in players)]
    yield [_("Blunders"), *(figure(each.blunders) for each in players)]
    yield [_("Luck of the deals"), *(figure(each.deal_luck, "+.1f") for each in players)]
    yield [_("Luck of the draws"), *(figure(each.draw_luck, "+.1f") for each in players)]
