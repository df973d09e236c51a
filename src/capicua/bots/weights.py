"""How much each merit of a play is worth, in points, in each kind of game.

Most come from the self-play fit of scripts/fit_weights.py. Those for partners, and the few that
its sample of train games left unclear, were chosen without a fit.
"""

from functools import lru_cache

from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.core.scoring import STEPS

Weights = dict[str, float]

# What only a player who counts can judge.
COUNTING_MERITS = frozenset(
    """suit_share control blocks blocks_last blocks_and_follows blocks_later rival_suit
    block_gain""".split()
)

# fmt: off
COUNTING: dict[str, Weights] = {
    "block": dict(weight=0.38, double=1.5, lone_doubles=0.32, can_follow=0.8, ends_held=0.33,
                  follow_ups=-0.76, suit_share=7.7, control=-5.2, blocks=4.5,
                  blocks_and_follows=1.7, rival_suit=-1.3, block_gain=1.1),
    "pairs": dict(weight=0.38, double=1.8, variety=1.3, lone_doubles=0.44, can_follow=-0.57,
                  ends_held=-0.99, follow_ups=0.28, suit_share=3.9, blocks=2.9,
                  blocks_and_follows=4.3, rival_suit=-0.92, block_gain=1.1),
    "draw": dict(weight=0.24, double=3.7, variety=-0.71, lone_doubles=0.72, can_follow=1.6,
                 follow_ups=-0.46, suit_share=8.8, control=-2.2, blocks=9.1, blocks_last=12,
                 blocks_and_follows=-3, rival_suit=-1.9, block_gain=0.32),
    "fives": dict(weight=0.19, double=5.4, variety=-1.5, follow_ups=1.3, control=4.6,
                  blocks_last=12, blocks_and_follows=4.3, rival_suit=-1.8, points=1,
                  rival_points=-1.1),
    "threes": dict(double=5, variety=-1.7, ends_held=2.2, control=5.6, blocks=-6.4, blocks_last=31,
                   rival_suit=-2, block_gain=0.49, points=1, rival_points=-1.1),
    "fives-and-threes": dict(weight=-0.058, double=0.96, variety=-0.34, lone_doubles=0.17,
                             ends_held=0.37, follow_ups=-0.43, suit_share=3.3, blocks_last=1.8,
                             rival_suit=-0.54, points=1, rival_points=-0.84),
    "headers": dict(weight=0.017, double=0.43, variety=-0.22, can_follow=-0.23, ends_held=0.34,
                    suit_share=0.87, control=-0.29, blocks=-0.94, blocks_last=2.1, rival_suit=-0.14,
                    block_gain=0.014, points=1, rival_points=-0.92),
    "matadors": dict(weight=1, double=1.3, lone_doubles=1.3, ends_held=-1.5, follow_ups=1.3,
                     spends_matador=-3.9, keeps_matador=2.9, needs_matador=-1.1,
                     blanks_with_matador=1.9, blanks_without=-2.8, blocks=19,
                     blocks_and_follows=-4.2, rival_suit=-1, block_gain=0.2),
    "trains": dict(double=3, variety=-1.5, can_follow=2.5, follow_ups=-0.86, loose_tiles=-1,
                   loose_pips=-0.27, trail_ends=-2.2, marked=-2, bare_double=5.6, suit_share=5.7,
                   blocks=4.4, blocks_last=13),
    "feet": dict(weight=0.2, double=1.5, variety=0.83, lone_doubles=-2, ends_held=0.9,
                 blocks_and_follows=3.8, blocks_later=2.8),
}

PLAIN: dict[str, Weights] = {
    "block": dict(weight=0.4, double=1.6, variety=0.53, lone_doubles=0.49, can_follow=0.71,
                  ends_held=-0.55, follow_ups=0.92),
    "pairs": dict(weight=0.4, double=1.4, variety=2, lone_doubles=0.43, can_follow=0.52,
                  ends_held=-1.9, follow_ups=1.3),
    "draw": dict(weight=0.27, double=3.4, variety=0.6, lone_doubles=0.73, can_follow=1.6,
                 ends_held=-1.5, follow_ups=1.6),
    "fives": dict(weight=0.2, double=5.1, ends_held=-1.9, follow_ups=2, points=1.1,
                  rival_points=-1.1),
    "threes": dict(double=4.4, can_follow=1.4, follow_ups=0.58, points=1.1, rival_points=-0.97),
    "fives-and-threes": dict(weight=-0.06, double=1.1, variety=-0.43, lone_doubles=0.21,
                             ends_held=0.51, follow_ups=0.15, points=1.1, rival_points=-0.83),
    "headers": dict(weight=0.018, double=0.57, variety=-0.26, can_follow=-0.26, ends_held=0.5,
                    follow_ups=0.1, points=1.1, rival_points=-1.3),
    "matadors": dict(weight=1, variety=0.85, ends_held=-2.5, follow_ups=2.2, spends_matador=-3,
                     keeps_matador=3.8, blanks_with_matador=4.2),
    "trains": dict(double=4, variety=-1.5, can_follow=2.6, loose_tiles=-1, loose_pips=-0.26,
                   trail_ends=-2.3, at_home=0.85, marked=-2, bare_double=5.2),
    "feet": dict(weight=0.2, double=2.8, variety=1.1, lone_doubles=-1.8, ends_held=0.4),
}
# fmt: on

# In pips, for every game played in pairs.
PARTNERS: Weights = dict(partner_passed=-2, partner_suit=0.7)


def pip_worth(rules: Rules) -> float:
    """A pip on the weights' scale. Where plays score single points, one is worth a dozen pips."""
    return 1 / 12 if rules.scoring in ("fives-and-threes", "headers") else 1


@lru_cache(maxsize=256)
def weights_for(rules: Rules, *, counts: bool) -> Weights:
    partners = {merit: weight * pip_worth(rules) for merit, weight in PARTNERS.items()}
    weights = (COUNTING if counts else PLAIN)[_kind(rules)] | partners
    if rules.divided and rules.scoring in ("fives", "threes"):
        # These weights are for counts that score themselves.
        [(_, step)] = STEPS[rules.scoring]
        weights |= {merit: weights[merit] * step for merit in ("points", "rival_points")}
    return weights


def _kind(rules: Rules) -> str:
    layout = layout_of(rules)
    if layout.has_trains:
        return "trains"
    if layout.has_toes:
        return "feet"
    if rules.matadors:
        return "matadors"
    if rules.scoring != "none":
        return rules.scoring
    if rules.has_boneyard:
        return "draw"
    return "pairs" if rules.teams else "block"
