"""The standings for a spreadsheet, which must take each name as text."""

import csv
import re
from io import StringIO

from capicua.server.tournaments.name_list.words import folded
from capicua.server.tournaments.pages.view import TournamentView

_MONTHS = "jan|ene|feb|fev|mar|apr|abr|may|mai|jun|jul|aug|ago|sep|set|oct|out|nov|dec|dic|dez"
_VALUE = re.compile(
    # A formula or an error; a number, an amount, a date or a time; a truth.
    rf"[=+\-@#].*|(?=.*\d)(?:[\W\d]|e|[ap]m?|r\$|(?:{_MONTHS})[a-z]*+)+"
    r"|true|false|verdadero|verdadeiro|falso"
)


def as_text(name: str) -> str:
    """A spreadsheet takes a cell that starts with an apostrophe for text."""
    # One that splits on the other separator would start a cell after it.
    name = re.sub(r"(?<=[,;])(?=[\s\"]*[=+\-@])", "'", name)
    return f"'{name}" if _VALUE.fullmatch(folded(name)) else name


def standings_csv(view: TournamentView, semicolons: bool) -> str:
    _, duplicate = view.words, view.stored.state.settings.ranked_by == "matchpoints"
    file = StringIO()
    writer = csv.writer(file, delimiter=";" if semicolons else ",")
    headings = [
        _.pgettext("tournament", "Place"),
        _.pgettext("tournament", "Name"),
        _.pgettext("tournament", "Played"),
        _.pgettext("tournament", "Won"),
        _.pgettext("tournament", "Drawn"),
        _.pgettext("tournament", "Byes"),
        _.pgettext("tournament", "Forfeits"),
        _.pgettext("tournament", "Margin"),
        _.pgettext("tournament", "Points"),
        _.pgettext("tournament", "Withdrawn"),
    ]
    writer.writerow(headings + ["%"] * duplicate)
    for each in view.stored.standings:
        row = [each.rank, as_text(view.name(each.id)), each.played, each.wins, each.draws]
        row += [each.byes, each.forfeits, each.margin, each.points, int(each.withdrawn)]
        share = "" if each.matchpoints is None else f"{each.matchpoints:.2f}"
        # Where lists take semicolons, decimals take commas.
        writer.writerow(row + [share.replace(".", ",") if semicolons else share] * duplicate)
    return file.getvalue()
