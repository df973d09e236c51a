"""What the practice page and the progress page show. It also runs in the browser."""

from collections.abc import Sequence

from capicua.bots.opponents import LADDERS, OPPONENTS, suggested
from capicua.daily.streak import Streak, streak
from capicua.progress import summary
from capicua.progress.summary import ReviewedMatch
from capicua.puzzles import THEMES
from capicua.server.progress.charts import line_chart, signed_chart
from capicua.server.progress.visit import Visit
from capicua.table.levels import offered_levels

RATINGS_SHOWN = 60


def practice(visit: Visit) -> dict[str, object]:
    progress = visit.progress
    ladder = LADDERS.get(visit.world) or next(iter(LADDERS.values()))
    return {
        "progress": progress,
        "streak": streak(progress, visit.now) if visit.now else Streak(0, 0),
        "ladder": ladder,
        "next_opponent": suggested(ladder, progress.beaten),
        "beaten": len(progress.beaten & OPPONENTS.keys()),
        "opponents": len(OPPONENTS),
    }


def progress(visit: Visit, reviewed: Sequence[ReviewedMatch] = ()) -> dict[str, object]:
    own, levels = visit.progress, offered_levels(visit.searches)
    ratings = own.puzzle_ratings[-RATINGS_SHOWN:]
    return practice(visit) | {
        "THEMES": THEMES,
        "next": summary.practise_next(own, reviewed, levels),
        "levels": summary.by_level(own),
        "themes": summary.by_theme(own),
        "least": summary.LEAST,
        "rating_chart": ratings[1:] and line_chart(ratings, 100),
        "reviewed": reviewed,
        "accuracy_chart": reviewed and line_chart([each.accuracy for each in reviewed], 10),
        "luck_chart": reviewed and signed_chart([each.luck for each in reviewed], 5),
    }
