"""A day's result as text to share. It names no tile, and not even who won the round."""

from datetime import date

from capicua.daily.deal import rules_of
from capicua.i18n import Translator
from capicua.i18n.names import game_title
from capicua.progress.entries import DailyTry, daily_puzzle_key
from capicua.progress.history import Progress


def share_text(_: Translator, progress: Progress, day: date, streak: int) -> str:
    played, puzzle = progress.days[str(day)], progress.puzzles.get(daily_puzzle_key(str(day)))
    lines = [
        f"Capicúa · {_('Daily deal')} {day}",
        f"{_square(played)} {game_title(_, rules_of(day).variant)}: {verdict(_, played)}",
    ]
    if puzzle:
        lines.append(f"🟩 {_('Puzzle solved')}" if puzzle.solved else f"🟥 {_('Puzzle missed')}")
    if streak > 1:
        lines.append("🔥 " + _.ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join(lines)


def verdict(_: Translator, played: DailyTry) -> str:
    """Beside what the computer made of the same tiles."""
    if played.margin is None:
        return _("Resigned")
    ahead = played.margin - played.computer
    if ahead > 0:
        return _.ngettext(
            "{n} point better than the computer", "{n} points better than the computer", ahead
        )
    if ahead < 0:
        return _.ngettext("{n} point behind the computer", "{n} points behind the computer", -ahead)
    return _("Level with the computer")


def _square(played: DailyTry) -> str:
    if played.margin is None or played.margin < played.computer:
        return "🟥"
    return "🟩" if played.margin > played.computer else "🟨"
