"""The games, each a few lines of options. Whatever a preset leaves out is as in `Rules`."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from capicua.core.errors import RulesError, quoted
from capicua.core.layouts import LAYOUTS
from capicua.core.rules import OPTIONS, Rules, checked_option
from capicua.core.tiles import tile_set

Options = dict[str, Any]
# A preset's value may depend on who sits down and with which set.
ByTable = Callable[[Options], Any]


def by_players(*values: int) -> ByTable:
    """One value for two players, the next for three, and the last for any more."""
    return lambda table: values[min(table["players"] - 2, len(values) - 1)]


def by_set(*values: ByTable) -> ByTable:
    """One value each for the double-six, nine, twelve and fifteen sets."""
    return lambda table: values[table["max_pip"] // 3 - 2](table)


def when_four(table: Options) -> bool:
    return bool(table["players"] == 4)


def in_pairs(table: Options) -> bool:
    return bool(table["teams"])


def when_five_or_more(many: object, few: object) -> ByTable:
    return lambda table: many if table["players"] > 4 else few


def three_hands_of_nine(table: Options) -> bool:
    return bool(table["players"] == 3 and table["max_pip"] == 6)


def every_double(table: Options) -> int:
    return int(table["max_pip"] + 1)


def two_if_left(table: Options) -> int:
    left = len(tile_set(table["max_pip"])) - table["players"] * table["hand_size"]
    return int(max(min(left, 2), 0))


BLOCK = dict(hand_size=by_players(7, 5), target=100)

DRAW = dict(BLOCK, draw="until-playable", target=None)

MUGGINS = dict(
    DRAW,
    teams=when_four,
    lead="lot",
    later_leads="out",
    scoring="fives",
    round_to=5,
    target=by_players(250, 200),
    finish="at-once",
)

ALL_FIVES = dict(MUGGINS, layout="spinner")

FIVES_AND_THREES = dict(
    BLOCK,
    teams=when_four,
    both_out=in_pairs,
    lead="lot",
    later_leads="rotate",
    scoring="fives-and-threes",
    payout="point",
    block_winner="nobody",
    target=61,
    finish="exact",
)

BERGEN = dict(
    DRAW,
    hand_size=by_players(6, 6, 5),
    redeal="no-double",
    scoring="headers",
    payout="point",
    target=15,
    finish="at-once",
)

PARTNERSHIP = dict(players=4, teams=True, hand_size=7, later_leads="rotate", target=100)

CUBAN = dict(
    PARTNERSHIP,
    max_pip=9,
    hand_size=lambda table: 7 if table["max_pip"] == 6 else 10,
    redeal="five-doubles",
    lead="lot",
    later_leads="winner",
    lead_after_tie="other-side",
    block_winner="player",
)

PUERTO_RICAN = dict(
    PARTNERSHIP,
    later_leads="winner",
    collect="all",
    capicua=100,
    chuchazo=100,
    prizes=(100, 75, 50, 25),
    target=500,
)

DOMINICAN = dict(
    PARTNERSHIP,
    later_leads="winner",
    block_winner="player",
    tied_block="leader",
    collect="all",
    capicua=25,
    pase_corrido=25,
    target=200,
)

JAMAICAN = dict(
    players=4,
    teams=when_four,
    hand_size=by_players(14, 9, 7),
    drop_blank=three_hands_of_nine,
    later_leads="winner",
    may_yield=in_pairs,
    block_winner="player",
    payout="point",
    target=6,
    resets=True,
)

MEXICAN_TRAIN = dict(
    layout="trains",
    max_pip=12,
    hand_size=by_set(
        by_players(7, 5),
        by_players(10, 10, 10, 7, 7, 6),
        by_players(15, 15, 15, 12, 12, 10, 10, 8),
        by_players(15, 15, 15, 15, 15, 12, 12, 10),
    ),
    lead="lot",
    later_leads="rotate",
    draw="one",
    payout="penalty",
    rounds=every_double,
)

CHICKEN_FOOT = dict(
    MEXICAN_TRAIN,
    layout="feet",
    max_pip=9,
    hand_size=by_set(
        by_players(7, 5),
        by_players(20, 14, 11, 9, 7, 6),
        by_players(20, 20, 18, 14, 12, 10, 9),
        by_players(20, 20, 20, 20, 18, 15, 14, 12, 10, 10, 9),
    ),
    double_blank=50,
)

FIVE_UP = dict(MUGGINS, layout="spinners", hand_size=5, divided=True, target=61, finish="round")

SNIFF = dict(ALL_FIVES, hand_size=by_players(7, 6, 5), tips_count=True)

ALL_THREES = dict(MUGGINS, scoring="threes", round_to=3, round_each=True, divided=True, target=61)

MATADOR = dict(
    matadors=True,
    hand_size=by_players(7, 6, 5),
    lead="lot",
    later_leads="rotate",
    draw="until-playable",
    reserve=two_if_left,
    collect="difference",
    target=100,
)

BRAZILIAN = dict(
    PARTNERSHIP,
    redeal="four-doubles",
    later_leads="winner",
    payout="point",
    carroca=2,
    la_e_lo=3,
    cruzada=4,
    carry_ties=True,
    target=6,
)

KOZEL = dict(
    teams=when_four,
    redeal="five-doubles-or-suit",
    lead="double-one",
    no_double="heaviest",
    later_leads="last-tile",
    draw="until-playable",
    payout="losers",
    lone_blank=25,
    first_score=13,
    target=101,
)

GAPLE = dict(
    players=4,
    redeal="five-doubles",
    lead=when_five_or_more("lot", "lowest-double"),
    later_leads=when_five_or_more("winner", "winner-double"),
    turned_up=when_five_or_more(True, False),
    tied_block="lightest-tile",
    payout="penalty",
    target=101,
)

INTERNATIONAL = dict(PARTNERSHIP, lead="lot", collect="all", target=200)

# Any game without a centre deals these to five players, six, and so on. Six need a larger set.
LARGE_TABLE_HANDS = {6: (5,), 9: (10, 8, 7, 6, 6, 5), 12: (10, 10, 10, 10, 10, 9), 15: (10,)}

PRESETS: dict[str, Options] = {
    "block": BLOCK,
    "draw": DRAW,
    "muggins": MUGGINS,
    "all-fives": ALL_FIVES,
    "fives-and-threes": FIVES_AND_THREES,
    "bergen": BERGEN,
    "partnership": PARTNERSHIP,
    "cuban": CUBAN,
    "puerto-rican": PUERTO_RICAN,
    "dominican": DOMINICAN,
    "jamaican": JAMAICAN,
    "mexican-train": MEXICAN_TRAIN,
    "chicken-foot": CHICKEN_FOOT,
    "five-up": FIVE_UP,
    "sniff": SNIFF,
    "all-threes": ALL_THREES,
    "matador": MATADOR,
    "brazilian": BRAZILIAN,
    "kozel": KOZEL,
    "gaple": GAPLE,
    "international": INTERNATIONAL,
}

VARIANTS = tuple(PRESETS)


def rules(name: str, /, **options: Any) -> Rules:
    """The rules of the game `name`, with any of its options changed."""
    if name not in VARIANTS:
        raise RulesError(
            "there is no game called {name}; the games are {games}",
            name=quoted(name),
            games=", ".join(VARIANTS),
        )
    chosen = {option: _checked(option, value) for option, value in options.items()}
    if "target" in chosen or "rounds" in chosen:
        # Either one replaces the preset's way of ending the match.
        chosen = {"target": None, "rounds": None} | chosen
    if chosen.get("teams"):
        chosen.setdefault("players", 4)
    table: Options = {"players": 2, "max_pip": 6, "teams": False} | PRESETS[name] | chosen
    if table["players"] > 4 and "hand_size" not in chosen:
        table |= _large_table(table, set_is_chosen="max_pip" in chosen)
    # Players, set and teams come first in `table`, since the other options depend on them.
    for option, value in table.items():
        if callable(value):
            table[option] = value(table)
    return Rules(variant=name, **table)


def _large_table(table: Options, *, set_is_chosen: bool) -> Options:
    if LAYOUTS[table.get("layout", "line")].has_centre:
        return {}
    players, max_pip = table["players"], table["max_pip"]
    if players > 5 and not set_is_chosen:
        max_pip = max(max_pip, 9)
    sizes = LARGE_TABLE_HANDS[max_pip]
    return {"max_pip": max_pip, "hand_size": sizes[min(players - 5, len(sizes) - 1)]}


def _checked(option: str, value: Any) -> Any:
    if option in OPTIONS:
        return checked_option(option, value)
    typed = option[:40]
    nearest = get_close_matches(typed, OPTIONS) or get_close_matches(typed, OPTIONS, cutoff=0)
    raise RulesError(
        "there is no option called {name}; try {options}, or see docs/rules.md",
        name=quoted(option),
        options=", ".join(nearest),
    )
