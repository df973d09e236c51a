"""How much each merit of a play is worth, in points, in each kind of game."""

from capicua.core.rules import Rules

Weights = dict[str, float]

_START = dict(
    weight=0.3,
    double=2,
    variety=0.5,
    can_follow=1,
    ends_held=1,
    blocks=5,
    command=1,
    blocks_partner=-3,
    points=1,
    gifts=-1,
    loose_tiles=-3,
    loose_pips=-0.2,
    marked=-5,
)

COUNTING: dict[str, Weights] = {
    k: dict(_START) for k in "block pairs draw fives counts headers trains feet".split()
}
PLAIN = {k: dict(_START) for k in COUNTING}


def kind_of(rules: Rules) -> str:
    if rules.has_centre:
        return rules.layout
    if rules.scoring != "none":
        return (
            "headers"
            if rules.scoring == "headers"
            else "fives"
            if rules.scoring == "fives"
            else "counts"
        )
    if rules.draw != "none":
        return "draw"
    return "pairs" if rules.teams else "block"


COUNTED_MERITS = frozenset(
    "command control blocks blocks_last blocks_and_follows blocks_later rival_suit closing".split()
)
