"""What the games and the levels are called, and how the site introduces them."""

from dataclasses import dataclass

from capicua.i18n import N_, NP_, Translator


@dataclass(frozen=True)
class Game:
    title: str
    blurb: str
    # The tile that stands for the game in a list.
    emblem: tuple[int, int]


GAMES = {
    "block": Game(NP_("game", "Block"), N_("The classic. Match an end or pass."), (6, 3)),
    "draw": Game(NP_("game", "Draw"), N_("Nothing fits? Draw until something does."), (4, 2)),
    "muggins": Game(N_("Muggins"), N_("Score when the ends add up to 5, 10, 15 or 20."), (4, 1)),
    "all-fives": Game(N_("All Fives"), N_("Score fives on up to four ends."), (5, 5)),
    "fives-and-threes": Game(
        N_("Fives and Threes"), N_("The British pub game. Land exactly on 61."), (5, 3)
    ),
    "bergen": Game(N_("Bergen"), N_("Score by making both ends the same."), (3, 3)),
    "partnership": Game(N_("Partnership"), N_("Two against two, the Latin way."), (6, 6)),
    "cuban": Game(N_("Cuban"), N_("Double-nine, with fifteen tiles left out."), (9, 9)),
    "puerto-rican": Game(N_("Puerto Rican"), N_("To 500, with capicúa and chuchazo."), (0, 0)),
    "dominican": Game(N_("Dominican"), N_("To 200. Make them all pass for a bonus."), (6, 5)),
    "jamaican": Game(N_("Jamaican"), N_("Six-love: win six rounds before they win one."), (6, 0)),
    "mexican-train": Game(
        N_("Mexican Train"), N_("Build your own train. Up to eight can play."), (12, 12)
    ),
    "chicken-foot": Game(N_("Chicken Foot"), N_("Every double needs three tiles."), (8, 3)),
}

FAMILIES = {
    N_("The classics"): ("block", "draw"),
    N_("For larger groups"): ("mexican-train", "chicken-foot"),
    N_("In pairs"): ("partnership", "cuban", "puerto-rican", "dominican", "jamaican"),
    N_("Score as you play"): ("all-fives", "muggins", "fives-and-threes", "bergen"),
}

LEVEL_NAMES = {
    "random": N_("Random"),
    "greedy": N_("Greedy"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
    "master": N_("Master"),
}


def game_title(_: Translator, variant: str) -> str:
    return _(GAMES[variant].title) if variant in GAMES else variant


def level_name(_: Translator, level: str) -> str:
    return _(LEVEL_NAMES.get(level, level))
