"""The games that each network trains on, and for how long."""

from random import Random
from typing import NamedTuple

from capicua import RulesError, rules
from capicua.core.doubles import Lead
from capicua.core.opening import Opening
from capicua.search.chances import match_chances, score_model, stakes_for
from capicua.search.kernel.rules.game import Game
from capicua.search.model import model_for
from capicua.search.network.games import family_of
from capicua.search.packing import copies, undealt_games


class Family(NamedTuple):
    steps: int
    width: int
    """Of the first hidden layer."""
    games: list[tuple[int, str, dict]]
    """How often each preset is played, with its options."""


def seated(share, variant, *players, **options):
    return [(share, variant, dict(options, players=each)) for each in players]


FAMILIES = {
    "block": Family(
        10_000, 128, [(12, "block", {}), (1, "block", {"max_pip": 9}), *seated(1, "jamaican", 2)]
    ),
    "draw": Family(
        110_000,
        128,
        [(9, "draw", {"target": 100}), (3, "draw", {}), (2, "kozel", {})],
    ),
    "pairs": Family(
        340_000,
        192,
        [
            (26, "partnership", {}),
            *((2, each, {}) for each in ("puerto-rican", "dominican", "international")),
            *((3, each, {}) for each in ("jamaican", "brazilian")),
            *seated(1, "kozel", 4),
            *seated(1, "draw", 4, teams=True, target=100),
        ],
    ),
    "large-pairs": Family(6000, 64, [(1, "cuban", {})]),
    "singles": Family(
        12_000,
        64,
        [
            (8, "gaple", {}),
            *seated(2, "block", 3, 4),
            *seated(2, "draw", 3, 4, target=100),
            *seated(1, "draw", 4, 6),
            *seated(1, "gaple", 5),
            *seated(1, "jamaican", 3),
            *seated(1, "kozel", 3),
        ],
    ),
    "counts": Family(
        24_000,
        64,
        [
            each
            for variant in ("muggins", "all-threes", "fives-and-threes")
            for each in (*seated(6, variant, 2), *seated(1, variant, 3, 4))
        ],
    ),
    "spinners": Family(
        30_000,
        64,
        [
            each
            for variant in ("all-fives", "sniff", "five-up")
            for each in (*seated(6, variant, 2), *seated(1, variant, 3, 4))
        ],
    ),
    "headers": Family(12_000, 64, [(6, "bergen", {}), *seated(1, "bergen", 3, 4)]),
    "matadors": Family(6000, 64, [(6, "matador", {}), *seated(1, "matador", 3, 4)]),
    "trains": Family(
        20_000,
        64,
        [
            (4, "mexican-train", {}),
            *seated(1, "mexican-train", 3, 4, 6),
            *seated(1, "mexican-train", 4, max_pip=9),
        ],
    ),
    "feet": Family(12_000, 64, [(4, "chicken-foot", {}), *seated(1, "chicken-foot", 3, 4, 6)]),
}

# One or two of these change a share of the tables.
HOUSE_RULES = [
    *({"collect": each} for each in ("opponents", "difference", "all")),
    *({"block_winner": each} for each in ("side", "player", "nobody")),
    *({"payout": each} for each in ("pips", "penalty", "losers")),
    *({"target": each} for each in (50, 150, 300)),
    *({"hand_size": each} for each in (5, 6, 9)),
    *({"draw": each} for each in ("none", "one", "until-playable")),
    {"payout": "point", "target": 5},
    {"target": None},
    {"rounds": 4},
    {"max_pip": 9},
    {"max_pip": 12},
    {"reserve": 2},
    {"draw_freely": True},
    {"tied_block": "leader"},
    {"double_blank": 25},
    {"capicua": 25},
    {"pase_corrido": 25},
    {"opening_pass": 25},
    {"open_tips": True},
    {"layout": "spinner"},
    {"chain": True},
    {"must_cover": True},
    {"own_train_first": True},
]
HOUSE_SHARE = 0.2
# The other tables start from a score that the match could have reached.
LEVEL_SHARE = 0.4
FREE_LEAD_SHARE = 0.4


class Table:
    """One set of rules, one score and one kind of lead, ready for the kernel to deal."""

    def __init__(self, game, number=1, scores=None, free_lead=False):
        scores = scores or (0,) * game.sides
        by_double = game.lead != "lot" and not free_lead
        lead = Lead(0, by_double=True, rule=game.lead) if by_double else Lead(0)
        games, self.tiles = undealt_games(game, Opening(number, scores, lead))
        self.rules, self.number, self.games = game, number, copies(games[:1].tobytes(), Game, 2)
        self.stakes, self.odds = stakes_for(game, number, scores, 0)
        self.chances = match_chances(game, scores, number - 1)
        self.swing, self.rival = score_model(game).swing, model_for(game)


def first_table(name):
    """The game that a family's network is measured in, at 0-0."""
    _, variant, options = FAMILIES[name].games[0]
    return Table(rules(variant, **options))


def tables_for(name, count, seed):
    rng, games = Random(seed), FAMILIES[name].games
    chosen = rng.choices(games, [share for share, *_ in games], k=count)
    return [_table(_house_rules(variant, options, rng), rng) for _, variant, options in chosen]


def _house_rules(variant, options, rng):
    usual = rules(variant, **options)
    changes = rng.sample(HOUSE_RULES, rng.randint(1, 2) if rng.random() < HOUSE_SHARE else 0)
    try:
        game = rules(variant, **options | {k: v for each in changes for k, v in each.items()})
    except RulesError:
        return usual
    return game if family_of(game) == family_of(usual) else usual


def _table(game, rng):
    if rng.random() < LEVEL_SHARE or not (game.target or game.rounds):
        return Table(game, free_lead=rng.random() < FREE_LEAD_SHARE / 2)
    number = rng.randint(1, game.rounds or 5)
    highest = game.target or round(2 * score_model(game).swing * (number - 1) ** 0.5) + 1
    scores = [rng.randrange(highest) * (rng.random() < 0.85) for _ in range(game.sides)]
    if game.resets:
        scores[rng.randrange(game.sides)] = 0
    free_lead = game.later_leads != game.lead or rng.random() < FREE_LEAD_SHARE
    return Table(game, number, tuple(scores), free_lead)
