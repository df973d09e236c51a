"""What the new-game form offers for each game."""

from dataclasses import dataclass, field, replace

from capicua.bots import LEVELS
from capicua.core.variants import Options
from capicua.i18n import N_
from capicua.server.tables.new_game.controls import CONTROLS, SECTIONS

# A form takes any of these, and shows fewer.
OPPONENTS = tuple(level for level in LEVELS if level not in ("random", "greedy"))
# The home page with no server. The rest are under Options.
FIRST_LOCAL_LEVELS = ("easy", "medium", "network")
# A level that is chosen, where it has no button, borrows this one's.
BORROWED_BUTTONS = {"hard": "medium", "network": "expert"}
DEFAULT_LEVEL = "medium"
PAIRS = "pairs"
SHORT_MATCH = 4

_SMALL_TABLE = ("2", "3", "4", PAIRS)
# On a line these are folded behind the first of them.
_LARGE_TABLE = ("5", "6", "7", "8", "9", "10")


@dataclass(frozen=True)
class Menu:
    targets: tuple[int, ...]
    main: tuple[str, ...]
    """The house rules that this game's players argue about, which are always in sight."""
    suited: tuple[str, ...]
    """Those that suit a game of its kind. Any that are not in `main` are folded away."""
    seatings: tuple[str, ...] = (*_SMALL_TABLE, *_LARGE_TABLE)
    usual_seating: str | None = None
    """Where people usually sit otherwise than the preset does."""
    sets: tuple[int, ...] = (6, 9, 12, 15)
    versions: dict[str, Options] = field(default_factory=dict)
    """Well-known mixes."""
    labels: dict[str, str] = field(default_factory=dict)
    """Where its players have words of their own."""

    @property
    def more(self) -> tuple[str, ...]:
        return tuple(name for name in CONTROLS if name in self.suited and name not in self.main)

    @property
    def sections(self) -> dict[str, list[str]]:
        """`more`, by heading."""
        found = {heading: [n for n in self.more if n in part] for heading, part in SECTIONS.items()}
        return {heading: names for heading, names in found.items() if names}

    @property
    def large_seatings(self) -> tuple[str, ...]:
        return _LARGE_TABLE if _LARGE_TABLE[-1] in self.seatings else ()


_START = ("hand_size", "redeal", "lead", "later_leads", "no_double")
_BY_DOUBLE = (*_START, "sporting")
_BONEYARD = ("draw", "draw_freely", "reserve", "turned_up")
_BLOCKED = ("block_winner", "tied_block")
_PIPS = (*_BLOCKED, "collect", "tens")
_PLAIN = (*_BY_DOUBLE, *_PIPS, "payout", "turned_up", "double_blank")
_COUNTED = (*_START, *_BONEYARD, *_BLOCKED, "collect", "round_each", "first_score", "finish")
_SPINNER = (*_COUNTED, "open_tips", "tips_count")
_BONUSES = ("capicua", "chuchazo", "pase_corrido", "opening_pass")
_LATIN = (*_BY_DOUBLE, *_PIPS, *_BONUSES)
_ROUNDS_WON = (*_BY_DOUBLE, *_BLOCKED, "carry_ties")
_PENALTIES = (*_BY_DOUBLE, *_BLOCKED, "payout", "first_score", "lone_blank", "lone_in")
_CENTRE = ("hand_size", "later_leads", "centre_from", "double_blank")

_FIVES = (100, 150, 200, 250)
_PEGGED = (31, 61, 121)
_TWO_TO_EIGHT = ("2", "3", "4", "5", "6", "7", "8")
_ALL_FIVES = Menu(_FIVES, ("claims", "first_score", "open_tips", "draw_freely", "lead"), _SPINNER)

MENUS = {
    "block": Menu((100, 150), ("hand_size", "no_double", "later_leads", "collect"), _PLAIN),
    "draw": Menu(
        (100, 150),
        ("hand_size", "no_double", "draw", "draw_freely", "reserve"),
        (*_PLAIN, *_BONEYARD),
    ),
    "muggins": Menu(
        _FIVES, ("claims", "first_score", "round_each", "draw_freely", "lead"), _COUNTED
    ),
    "all-fives": _ALL_FIVES,
    "fives-and-threes": Menu(
        _PEGGED,
        ("out_point", "finish", "hand_size", "later_leads"),
        (*_START, "turned_up"),
        sets=(6, 9, 12),
    ),
    "bergen": Menu(
        (10, 15),
        ("lead", "draw", "draw_freely", "reserve", "hand_size"),
        (*_BY_DOUBLE, *_BONEYARD, "tied_block", "carry_ties"),
        seatings=("2", "3", "4", *_LARGE_TABLE),
        sets=(6, 9, 12),
    ),
    "partnership": Menu(
        (100, 150, 200),
        ("block_winner", "collect", "tied_block", "later_leads", "capicua"),
        (*_LATIN, "payout"),
        seatings=(PAIRS,),
        versions={
            N_("Latin"): {},
            N_("International (FID)"): dict(target=200, collect="all", lead="lot"),
            N_("Mexican"): dict(later_leads="winner", tied_block="leader"),
        },
    ),
    "cuban": Menu(
        (100, 150, 200),
        ("tens", "block_winner", "collect", "later_leads", "redeal"),
        (*_START, *_PIPS, *_BONUSES, "turned_up"),
        seatings=(PAIRS,),
        sets=(6, 9, 12),
    ),
    "puerto-rican": Menu(
        (200, 500),
        ("prizes", "capicua", "chuchazo", "collect", "block_winner"),
        _LATIN,
        seatings=(PAIRS,),
        sets=(6,),
        versions={
            N_("To 500, with bonuses"): {},
            N_("To 200, plain"): dict(target=200, capicua=0, chuchazo=0, prizes=()),
        },
    ),
    "dominican": Menu(
        (100, 200),
        ("pase_corrido", "capicua", "opening_pass", "block_winner", "tied_block"),
        _LATIN,
        seatings=(PAIRS,),
        sets=(6,),
    ),
    "jamaican": Menu(
        (3, 6),
        ("resets", "sporting", "carry_ties", "block_winner", "later_leads"),
        _ROUNDS_WON,
        seatings=_SMALL_TABLE,
        sets=(6,),
        versions={
            N_("Partners"): dict(players=4, teams=True),
            N_("Cut-throat"): dict(players=4, teams=False),
            N_("First to six"): dict(resets=False),
        },
        labels={"later_leads": N_("Who poses next")},
    ),
    "mexican-train": Menu(
        (),
        ("chain", "must_cover", "own_train_first", "double_blank", "centre_from"),
        _CENTRE,
        _TWO_TO_EIGHT,
        labels={"centre_from": N_("The engine (the centre double)")},
    ),
    "chicken-foot": Menu(
        (), ("double_blank", "centre_arms", "centre_from", "hand_size"), _CENTRE, _TWO_TO_EIGHT
    ),
    "five-up": Menu(
        (61, 121), ("claims", "collect", "draw_freely", "reserve", "open_tips"), _SPINNER
    ),
    "sniff": replace(
        _ALL_FIVES, main=("tips_count", "open_tips", "claims", "first_score", "draw_freely")
    ),
    "all-threes": Menu(
        _PEGGED, ("round_each", "draw", "draw_freely", "reserve", "finish"), _COUNTED
    ),
    "matador": Menu(
        (100, 150),
        ("hand_size", "draw_freely", "reserve", "collect", "later_leads"),
        (*_START, *_BONEYARD, *_PIPS),
    ),
    "brazilian": Menu(
        (6, 12),
        ("hand_size", "cruzada", "carry_ties", "redeal", "block_winner"),
        (*_ROUNDS_WON, "carroca", "la_e_lo"),
        seatings=(PAIRS,),
        sets=(6,),
        versions={N_("Seven tiles each"): {}, N_("Pernambuco: six each"): dict(hand_size=6)},
    ),
    "kozel": Menu(
        (101, 125),
        ("first_score", "lone_blank", "payout", "later_leads", "redeal"),
        (*_PENALTIES, "draw", "draw_freely", "reserve"),
        seatings=_SMALL_TABLE,
        usual_seating=PAIRS,
        sets=(6,),
        labels={
            "first_score": N_("Points to open the account"),
            "block_winner": N_("In pairs, a fish (a block) is won by"),
            "tied_block": N_("A tied fish goes to"),
        },
    ),
    "gaple": Menu(
        (101, 201),
        ("lone_blank", "lone_in", "payout", "tied_block", "later_leads"),
        (*_PENALTIES, "turned_up"),
        seatings=("2", "3", "4", "5", PAIRS),
        sets=(6,),
        versions={
            N_("Each alone, to 101"): dict(players=4, teams=False),
            N_("Pairs, to 201"): dict(players=4, teams=True, payout="pips", target=201),
        },
    ),
    "international": Menu(
        (100, 200, 300),
        ("collect", "block_winner", "tied_block", "lead", "redeal"),
        (*_START, *_PIPS),
        seatings=(PAIRS,),
        sets=(6,),
    ),
}
