"""A puzzle as JSON: the question, which is made from views alone, and later the verdict."""

from dataclasses import replace
from typing import Any, TypedDict

from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.i18n import NP_, Translator
from capicua.i18n.names import game_title, turns_right
from capicua.i18n.rules import summary
from capicua.notation import read_record
from capicua.progress.entries import PuzzleTry
from capicua.progress.history import Progress
from capicua.puzzles import THEMES, PlayValue, index
from capicua.puzzles.choosing import matching
from capicua.server.puzzles.tasks import MISTAKES, Task, Wanted
from capicua.table.view_json import ViewJson, view_json

_WEST, _NORTH, _EAST = NP_("seat", "West"), NP_("seat", "North"), NP_("seat", "East")
# The others, clockwise from the solver, by how many play. No shipped puzzle has more.
_COMPASS = {2: (_NORTH,), 3: (_WEST, _EAST), 4: (_WEST, _NORTH, _EAST)}


class PuzzleSeat(TypedDict):
    side: int
    name: str


class EarlierView(TypedDict):
    view: dict[str, Any]
    """Less `layout` and `moves`: those are the first so many of the question's."""
    laid: int


class PuzzleOrigin(TypedDict):
    text: str
    link: str


class QuestionJson(TypedDict):
    id: str
    day: str
    game: str
    aim: str
    rules: dict[str, Any]
    rules_card: list[list[str]]
    tiles: list[str]
    seats: list[PuzzleSeat]
    view: ViewJson
    earlier: list[EarlierView]
    """From the deal on."""
    theme: str
    """Its name, only if the player chose it."""
    tried: bool
    rated: bool
    origin: PuzzleOrigin | None


class PuzzleOffer(TypedDict):
    question: QuestionJson | None
    none_left: str
    """Why there is no question."""
    rating: str
    """The player's."""
    reader: str
    """The player's id on a server; empty for a visitor."""


class PuzzlePlay(TypedDict):
    action: str
    chance: float
    chance_error: float
    points: float
    points_error: float
    accepted: bool
    reason: str
    """Why it is best, or why it is not."""


class PuzzleTheme(TypedDict):
    key: str
    name: str
    lesson: str


class VerdictJson(TypedDict):
    solved: bool
    played: str
    """Empty if the answer was asked for."""
    plays: list[PuzzlePlay]
    """The best first."""
    themes: list[PuzzleTheme]
    played_in_match: str
    puzzle_rating: int | None
    first_played: str
    first_solved: bool
    rating: str
    change: int | None
    """What the first try did to the player's rating, if it was rated."""
    board_link: str


def offer_json(
    _: Translator, task: Task | None, wanted: Wanted, progress: Progress, reader: str = ""
) -> PuzzleOffer:
    return {
        "question": _question(_, task, wanted, progress) if task else None,
        "none_left": "" if task else _none_left(_, wanted),
        "rating": _rating(progress),
        "reader": reader,
    }


def verdict_json(
    _: Translator, task: Task, answer: PuzzleTry, progress: Progress, board_link: str = ""
) -> VerdictJson:
    """`progress` has the first try, which is `answer` unless there was one before."""
    puzzle, first = task.puzzle, progress.puzzles[task.key]
    return {
        "solved": answer.solved,
        "played": answer.action,
        "plays": [_play(_, task, each) for each in puzzle.plays],
        "themes": [
            {"key": key, "name": _(THEMES[key].name), "lesson": _(THEMES[key].lesson)}
            for key in puzzle.themes
        ],
        "played_in_match": task.origin.played if task.origin else "",
        "puzzle_rating": task.rating if first.rating is None else first.rating,
        "first_played": first.action,
        "first_solved": first.solved,
        "rating": _rating(progress),
        "change": _change(progress, first),
        "board_link": board_link,
    }


def _question(_: Translator, task: Task, wanted: Wanted, progress: Progress) -> QuestionJson:
    view = task.puzzle.view()
    rules, round_ = view.rules, read_record(task.puzzle.record).played[-1]
    chosen = wanted.theme in task.puzzle.themes
    return {
        "id": task.id,
        "day": task.day,
        "game": game_title(_, rules.variant),
        "aim": _aim(_, rules),
        "rules": rules.as_dict(),
        "rules_card": list(map(list, summary(_, rules))),
        "tiles": list(map(str, rules.tiles)),
        "seats": [
            {"side": rules.side(n), "name": name} for n, name in enumerate(seat_names(_, task))
        ],
        "view": view_json(view, _),
        "earlier": [_earlier(_, round_.view(view.seat, at)) for at in range(len(view.moves))],
        "theme": _(THEMES[wanted.theme].name) if chosen else "",
        "tried": task.key in progress.puzzles,
        "rated": task.rated,
        "origin": _origin(_, task),
    }


def _earlier(_: Translator, view: View) -> EarlierView:
    """Without its moves, and so its voids: a long round's would take quadratic time."""
    whole = view_json(replace(view, actions=(), moves=()), _)
    rest = {name: value for name, value in whole.items() if name not in ("layout", "moves")}
    return {"view": rest, "laid": len(view.laid)}


def seat_names(_: Translator, task: Task) -> list[str]:
    if task.origin:
        return task.origin.names
    view = task.puzzle.view()
    count = view.rules.players
    clockwise = [_.pgettext("seat", "South"), *map(_, _COMPASS[count])]
    way = -1 if turns_right(view.rules.variant) else 1
    return [clockwise[way * (seat - (view.seat or 0)) % count] for seat in range(count)]


def _aim(_: Translator, rules: Rules) -> str:
    if rules.payout == "penalty":
        return _("End the round with as few pips as you can.")
    if rules.scoring == "fives":
        return _("Score ends that add up to a multiple of five, and go out first.")
    if rules.scoring != "none":
        return _("Score with the ends as you play, and go out first.")
    if rules.teams:
        return _("One of you must go out first, or you must be lighter in a block.")
    return _("Go out first, or hold the lightest hand in a block.")


def _origin(_: Translator, task: Task) -> PuzzleOrigin | None:
    if not (origin := task.origin):
        return None
    side = task.puzzle.view().rules.side
    rivals = [name for seat, name in enumerate(origin.names) if side(seat) != side(origin.seat)]
    text = _(
        "Your match against {rivals}, round {round}", rivals=_.join(rivals), round=origin.round
    )
    return {"text": text, "link": origin.link}


def _none_left(_: Translator, wanted: Wanted) -> str:
    if wanted.theme == MISTAKES:
        return _(
            "No mistake of yours is waiting. They come from your matches on the server once those"
            " are reviewed, and one that you miss again comes back later."
        )
    if not matching(index(), wanted.theme, wanted.game):
        return _("There are no puzzles of this kind.")
    if wanted.theme or wanted.game:
        return _("You have tried every puzzle of this kind.")
    return _("You have tried every puzzle.")


def _play(_: Translator, task: Task, play: PlayValue) -> PuzzlePlay:
    return {
        "action": play.action,
        "chance": play.chance,
        "chance_error": play.chance_error,
        "points": play.points,
        "points_error": play.points_error,
        "accepted": play.action in task.accepted,
        "reason": play.reason.text(seat_names(_, task), _) if play.reason else "",
    }


def _rating(progress: Progress) -> str:
    return f"{progress.puzzle_rating}{'?' if progress.provisional else ''}"


def _change(progress: Progress, entry: PuzzleTry) -> int | None:
    if entry.rating is None:
        return None
    place = [each for each in progress.puzzles.values() if each.rating is not None].index(entry)
    return progress.puzzle_ratings[place + 1] - progress.puzzle_ratings[place]
