"""The games as their written rules give them, for the naive generator and scorer to read.

A game listed here takes nothing from its preset, so a wrong preset shows as a disagreement.
"""

from dataclasses import asdict
from types import SimpleNamespace

from capicua import rules

FIVES = dict(draw="until-playable", lead="lot", later_leads="out", scoring="fives", round_to=5)
PAIRS = dict(players=4, teams=True, hand_size=7)


def _games(players):
    def by_players(*sizes):
        return sizes[players - 2]

    fives = FIVES | dict(teams=players == 4)
    five_gaple = dict(hand_size=5, turned_up=True, lead="lot", later_leads="winner")
    return {
        "five-up": fives | dict(hand_size=5, layout="spinners", divided=True, target=61),
        "sniff": fives
        | dict(hand_size=by_players(7, 6, 5, 0), layout="spinner", tips_count=True)
        | dict(target=250 if players == 2 else 200, finish="at-once"),
        "all-threes": fives
        | dict(hand_size=by_players(7, 5, 5, 0), scoring="threes", divided=True)
        | dict(round_to=3, round_each=True, target=61, finish="at-once"),
        "matador": dict(hand_size=by_players(7, 6, 5, 0), draw="until-playable", reserve=2)
        | dict(matadors=True, lead="lot", later_leads="rotate", collect="difference"),
        "brazilian": PAIRS
        | dict(redeal="four-doubles", later_leads="winner", payout="point", target=6)
        | dict(carroca=2, la_e_lo=3, cruzada=4, carry_ties=True),
        "kozel": dict(teams=players == 4, hand_size=7, draw="until-playable")
        | dict(redeal="five-doubles-or-suit", lead="double-one", no_double="heaviest")
        | dict(later_leads="last-tile", payout="losers", lone_blank=25, first_score=13, target=101),
        "gaple": dict(hand_size=7, redeal="five-doubles", lead="lowest-double")
        | dict(later_leads="winner-double", block_winner="player", tied_block="lightest-tile")
        | dict(payout="penalty", target=101)
        | (five_gaple if players == 5 else {}),
        "international": PAIRS | dict(lead="lot", later_leads="rotate", collect="all", target=200),
    }


def written(name, **options):
    """The options of a game, as attributes. The first thirteen games are pinned elsewhere."""
    preset = rules(name, **options)
    if name not in _games(2):
        return SimpleNamespace(**asdict(preset))
    plain = asdict(rules("block")) | {"players": preset.players}
    return SimpleNamespace(**plain | _games(preset.players)[name] | options)
