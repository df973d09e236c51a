"""What the new-game form offers for each game."""

from dataclasses import dataclass, field

from capicua.bots import LEVELS
from capicua.core.variants import Options
from capicua.i18n import N_

OPPONENTS = tuple(level for level in LEVELS if level not in ("random", "greedy"))
DEFAULT_LEVEL = "medium"
PAIRS = "pairs"


@dataclass(frozen=True)
class Control:
    """One option of the rules as the form words it: a list, or else a switch or a number."""

    label: str
    hint: str = ""
    choices: dict[object, str] = field(default_factory=dict)


CONTROLS = {
    "players": Control(N_("Players")),
    "target": Control(N_("Points to win")),
    "rounds": Control(N_("Rounds")),
    "max_pip": Control(N_("Set")),
    "hand_size": Control(N_("Tiles in a hand")),
    "reserve": Control(N_("Tiles never drawn")),
    "lead": Control(
        N_("Who leads first"),
        choices={"highest-double": N_("The highest double"), "lot": N_("Drawn by lot")},
    ),
    "later_leads": Control(
        N_("Who leads later rounds"),
        choices={
            "highest-double": N_("The highest double"),
            "rotate": N_("Each player in turn"),
            "winner": N_("The last round’s winner"),
            "out": N_("Whoever went out"),
            "lot": N_("Drawn by lot"),
        },
    ),
    "draw": Control(
        N_("When nothing fits"),
        choices={
            "none": N_("Pass, with no drawing"),
            "one": N_("Draw one tile"),
            "until-playable": N_("Draw until a tile fits"),
        },
    ),
    "collect": Control(
        N_("The winner scores"),
        choices={
            "opponents": N_("The opponents’ pips"),
            "difference": N_("The opponents’ pips, less their own"),
            "all": N_("The pips in every hand"),
        },
    ),
    "block_winner": Control(
        N_("In pairs, a block is won by"),
        choices={"side": N_("The lighter pair"), "player": N_("The lightest player")},
    ),
    "tied_block": Control(
        N_("A tied block goes to"),
        choices={"nobody": N_("Nobody"), "leader": N_("The side that led")},
    ),
    "claims": Control(
        N_("Claim your points"),
        N_("If you miss a score, an opponent may call “muggins” and take it."),
    ),
    "chain": Control(N_("Chain opening"), N_("On your first turn, lay as long a run as you can.")),
    "must_cover": Control(
        N_("Cover your own double"), N_("The extra tile after a double must go on that double.")
    ),
    "resets": Control(N_("Six-love"), N_("Scores go back to 0 once every side has won a round.")),
    "capicua": Control(N_("Bonus for capicúa")),
    "chuchazo": Control(N_("Bonus for chuchazo")),
    "pase_corrido": Control(N_("Bonus for pase corrido")),
    "prizes": Control(N_("Round prizes"), N_("For going out in one of the first four rounds.")),
    "double_blank": Control(N_("Penalty for 0-0")),
}

_SMALL_TABLE = ("2", "3", "4", PAIRS)
_BIG_TABLE = ("2", "3", "4", "5", "6", "7", "8")
_LEADS = ("lead", "later_leads")
_COUNT = ("collect", "block_winner", "tied_block")
_BONEYARD = ("draw", "reserve", "hand_size")


@dataclass(frozen=True)
class Menu:
    """`main` is always in sight and `more` is folded away. `versions` are well-known mixes."""

    targets: tuple[int, ...]
    main: tuple[str, ...] = ()
    more: tuple[str, ...] = (*_LEADS, *_COUNT, "hand_size")
    seatings: tuple[str, ...] = _SMALL_TABLE
    sets: tuple[int, ...] = (6, 9, 12, 15)
    versions: dict[str, Options] = field(default_factory=dict)


_FIVES = Menu((100, 150, 200, 250), ("claims",), (*_LEADS, *_BONEYARD))

MENUS = {
    "block": Menu((100, 150)),
    "draw": Menu((100, 150), more=(*_LEADS, *_COUNT, *_BONEYARD)),
    "muggins": _FIVES,
    "all-fives": _FIVES,
    "fives-and-threes": Menu((31, 61, 121), more=(*_LEADS, "hand_size"), sets=(6, 9)),
    "bergen": Menu((10, 15), more=(*_LEADS, *_BONEYARD), seatings=("2", "3", "4"), sets=(6, 9)),
    "partnership": Menu(
        (100, 150, 200),
        ("block_winner", "collect"),
        (*_LEADS, "tied_block", "hand_size", "capicua", "pase_corrido"),
        seatings=(PAIRS,),
        versions={
            N_("Latin"): {},
            N_("International (FID)"): dict(target=200, collect="all", lead="lot"),
            N_("Mexican"): dict(later_leads="winner", tied_block="leader"),
        },
    ),
    "cuban": Menu((100, 150, 200), seatings=(PAIRS,), sets=(9, 12)),
    "puerto-rican": Menu(
        (200, 500),
        ("prizes",),
        ("capicua", "chuchazo", *_LEADS, *_COUNT),
        seatings=(PAIRS,),
        sets=(6,),
        versions={
            N_("To 500, with bonuses"): {},
            N_("To 200, plain"): dict(target=200, capicua=0, chuchazo=0, prizes=()),
        },
    ),
    "dominican": Menu(
        (100, 200), more=("capicua", "pase_corrido", *_LEADS, *_COUNT), seatings=(PAIRS,), sets=(6,)
    ),
    "jamaican": Menu(
        (3, 6),
        ("resets",),
        ("later_leads",),
        sets=(6,),
        versions={
            N_("Partners"): dict(players=4, teams=True),
            N_("Cut-throat"): dict(players=4, teams=False),
            N_("First to six"): dict(resets=False),
        },
    ),
    "mexican-train": Menu((), ("chain", "must_cover"), ("later_leads", "hand_size"), _BIG_TABLE),
    "chicken-foot": Menu((), (), ("double_blank", "later_leads", "hand_size"), _BIG_TABLE),
    "five-up": Menu((61, 121), ("claims",), (*_LEADS, *_BONEYARD)),
    "sniff": _FIVES,
    "all-threes": Menu((31, 61, 121), more=(*_LEADS, *_BONEYARD)),
    "matador": Menu((100, 150), more=(*_LEADS, *_COUNT, *_BONEYARD)),
    "brazilian": Menu((6, 12), more=("block_winner", "hand_size"), seatings=(PAIRS,), sets=(6,)),
    "kozel": Menu((101, 125), more=_BONEYARD, sets=(6,)),
    "gaple": Menu((101, 201), more=("hand_size",), seatings=(*_SMALL_TABLE, "5"), sets=(6,)),
    "international": Menu((100, 200, 300), seatings=(PAIRS,), sets=(6,)),
}

SHORT_MATCH = 4
