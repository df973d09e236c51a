"""What people call each game round the world, and which games a browser's language suggests.

The language tags here need not be languages that the site speaks.
"""

from collections.abc import Iterable

from capicua.i18n import Translator
from capicua.i18n.names import game_title

# What else a game is called, each with its language. These are names, so they are not translated.
OTHER_NAMES = {
    "draw": {"Dominó con robo": "es", "Dominó com compra": "pt"},
    "all-fives": {"Fives": "en", "Ponta de cinco": "pt"},
    "fives-and-threes": {"5s and 3s": "en"},
    "bergen": {"Double Header": "en"},
    "partnership": {"Dominó por parejas": "es", "Dominó latino": "es"},
    "cuban": {"Dominó cubano": "es", "Doble nueve": "es"},
    "puerto-rican": {"Dominó boricua": "es"},
    "dominican": {"Dominó dominicano": "es"},
    "jamaican": {"Six-love": "en", "Cut-throat": "en"},
    "mexican-train": {"Trains": "en", "Tren mexicano": "es"},
    "chicken-foot": {"Chickie": "en", "Pata de gallina": "es"},
    "five-up": {"West Coast dominoes": "en"},
    "matador": {"All Sevens": "en"},
    "brazilian": {"Dominó de dupla": "pt"},
    "kozel": {"Козёл": "ru", "Goat": "en"},
    "gaple": {"Gaplek": "id", "Gapleh": "id"},
    "international": {"Dominó internacional": "es"},
}

# By a browser's language, with or without its region: the games that its people know best.
SUGGESTED = {
    tag: games
    for tags, games in {
        "en-gb en-ie": ("block", "fives-and-threes", "draw"),
        "en-us en-ca": ("draw", "all-fives", "mexican-train", "five-up"),
        "en-jm en-bb en-gy en-ky en-tt en-029 jam": ("jamaican",),
        "es": ("partnership", "international"),
        "es-es ca eu gl": ("international", "partnership"),
        "es-cu": ("cuban",),
        "es-do": ("dominican",),
        "es-pr": ("puerto-rican",),
        "es-us": ("partnership", "cuban", "puerto-rican", "dominican"),
        "pt": ("brazilian", "draw"),
        "pt-pt": ("draw", "block"),
        "ru be kk ky uk uz": ("kozel",),
        "id jv su en-id": ("gaple",),
    }.items()
    for tag in tags.split()
}


def other_names(_: Translator, variant: str) -> dict[str, str]:
    """With the language of each. The game's title in this language is not among them."""
    names = OTHER_NAMES.get(variant, {}).items()
    title = game_title(_, variant).casefold()
    return {name: tag for name, tag in names if name.casefold() not in (title, f"dominó {title}")}


def first_suggested(tags: Iterable[str]) -> str | None:
    """The game to open on, for a browser with these languages. See also js/lib/suggestions.js."""
    for place, tag in enumerate(tags):
        language, *rest = tag.lower().split("-")
        # Browsers add English to any list, so it says something only at the head of one.
        if language != "en" or not place:
            for key in (*(f"{language}-{part}" for part in rest), language):
                if key in SUGGESTED:
                    return SUGGESTED[key][0]
    return None
