"""The games and the themes that can be chosen, with how far the player has come in each."""

from typing import NamedTuple
from urllib.parse import urlencode

from capicua.i18n import Translator
from capicua.i18n.names import GAMES, game_title
from capicua.progress.history import Progress
from capicua.puzzles import THEMES, index
from capicua.puzzles.choosing import first_tries, matching
from capicua.server.puzzles.tasks import MISTAKES, Wanted

TEMPLATE = "puzzles/choices.html"


class Choice(NamedTuple):
    name: str
    query: str
    current: bool
    tried: int = 0
    total: int = 0


def choices_values(
    _: Translator, wanted: Wanted, progress: Progress, *, with_mistakes: bool
) -> dict[str, object]:
    tried = first_tries(progress)

    def choice(name: str, theme: str, game: str) -> Choice:
        found = matching(index(), theme, game)
        query = urlencode({k: v for k, v in (("theme", theme), ("game", game)) if v})
        current = (theme, game) == (wanted.theme, wanted.game)
        return Choice(name, query, current, sum(each.id in tried for each in found), len(found))

    def of_game(name: str, game: str) -> Choice:
        """It keeps the theme, unless that game has none of it."""
        kept = choice(name, wanted.theme, game)
        return kept if kept.total or wanted.theme == MISTAKES else choice(name, "", game)

    shipped = {each.game for each in index()}
    games = {"": _("Every game")} | {g: game_title(_, g) for g in GAMES if g in shipped}
    names = {"": _("A mix of themes")} | {key: _(theme.name) for key, theme in THEMES.items()}
    themes = [choice(name, theme, wanted.game) for theme, name in names.items()]
    own = [choice(_("Your own mistakes"), MISTAKES, wanted.game)] if with_mistakes else []
    return {
        "games": [of_game(name, game) for game, name in games.items()],
        "themes": [each for each in themes if each.total] + own,
    }
