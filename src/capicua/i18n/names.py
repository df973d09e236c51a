"""What the games and the levels are called, and how the site introduces them."""

from dataclasses import dataclass

from capicua.i18n import N_, NP_, Translator


@dataclass(frozen=True)
class Game:
    title: str
    blurb: str
    # The tile that stands for the game in a list.
    emblem: tuple[int, int]
    # Whether its players pass the turn anticlockwise. That changes only where seats are drawn.
    to_the_right: bool = False
    # Where its players have words of their own: for a block, and for the worst side of a match.
    blocked: str = ""
    loser: str = ""


GAMES = {
    "block": Game(NP_("game", "Block"), N_("The classic. Match an end or pass."), (6, 3)),
    "draw": Game(NP_("game", "Draw"), N_("Nothing fits? Draw until something does."), (4, 2)),
    "muggins": Game(N_("Muggins"), N_("Score when the ends add up to 5, 10, 15 or 20."), (4, 1)),
    "all-fives": Game(N_("All Fives"), N_("Score fives on up to four ends."), (5, 5)),
    "fives-and-threes": Game(
        N_("Fives and Threes"), N_("The British pub game. Land exactly on 61."), (5, 3)
    ),
    "bergen": Game(N_("Bergen"), N_("Score by making both ends the same."), (3, 3)),
    "partnership": Game(
        N_("Partnership"), N_("Two against two, the Latin way."), (6, 6), to_the_right=True
    ),
    "cuban": Game(
        N_("Cuban"), N_("Double-nine, with fifteen tiles left out."), (9, 9), to_the_right=True
    ),
    "puerto-rican": Game(
        N_("Puerto Rican"), N_("To 500, with capicúa and chuchazo."), (0, 0), to_the_right=True
    ),
    "dominican": Game(
        N_("Dominican"), N_("To 200. Make them all pass for a bonus."), (6, 5), to_the_right=True
    ),
    "jamaican": Game(
        N_("Jamaican"),
        N_("Six-love: win six rounds before they win one."),
        (6, 0),
        to_the_right=True,
    ),
    "mexican-train": Game(
        N_("Mexican Train"), N_("Build your own train. Up to eight can play."), (12, 12)
    ),
    "chicken-foot": Game(N_("Chicken Foot"), N_("Every double needs three tiles."), (8, 3)),
    "five-up": Game(N_("Five-Up"), N_("Fives to 61, and every double is a spinner."), (5, 0)),
    "sniff": Game(N_("Sniff"), N_("Fives, where the spinner’s tips count too."), (3, 2)),
    "all-threes": Game(
        N_("All Threes"), N_("Score when the ends add up to 3, 6, 9 or 12."), (2, 1)
    ),
    "matador": Game(N_("Matador"), N_("Don’t match: make seven. Four tiles are wild."), (4, 3)),
    "brazilian": Game(
        N_("Brazilian"), N_("To six. A finer finish is worth more."), (5, 2), to_the_right=True
    ),
    "kozel": Game(
        N_("Kozel"),
        N_("The yard game. Reach 101 and you are the goat."),
        (1, 1),
        blocked=N_("A fish: nobody can play"),
        loser=N_("The goat: {name}."),
    ),
    "gaple": Game(N_("Gaple"), N_("Indonesia’s game for four. The lowest total wins."), (4, 0)),
    "international": Game(
        N_("International"), N_("Tournament pairs, with no bonuses."), (6, 4), to_the_right=True
    ),
}

FAMILIES = {
    N_("The classics"): ("block", "draw", "matador"),
    N_("In pairs: the Caribbean"): ("cuban", "puerto-rican", "dominican", "jamaican"),
    N_("In pairs: Latin America and Spain"): ("partnership", "international", "brazilian"),
    N_("Fives: North America"): ("all-fives", "muggins", "five-up", "sniff"),
    N_("Score as you play: Britain and beyond"): ("fives-and-threes", "all-threes", "bergen"),
    N_("Low score wins: Russia and Indonesia"): ("kozel", "gaple"),
    N_("For larger groups"): ("mexican-train", "chicken-foot"),
}

LEVEL_NAMES = {
    "random": N_("Random"),
    "greedy": N_("Greedy"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    # To a player with no connection, "Network" would mean something else.
    "network": N_("Advanced"),
    "expert": N_("Expert"),
    "master": N_("Master"),
}


def game_title(_: Translator, variant: str) -> str:
    return _(GAMES[variant].title) if variant in GAMES else variant


def turns_right(variant: str) -> bool:
    return variant in GAMES and GAMES[variant].to_the_right


def level_name(_: Translator, level: str) -> str:
    return _(LEVEL_NAMES.get(level, level))
