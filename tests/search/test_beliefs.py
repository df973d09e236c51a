"""The sampler against brute force: every deal of the hidden tiles, replayed by the plain rules."""

from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capicua import (
    CapicuaError,
    Draw,
    IllegalActionError,
    Play,
    PositionError,
    Round,
    Rules,
    Tile,
    rules,
)
from capicua.core.doubles import Lead
from capicua.core.evidence import voids
from capicua.core.opening import lead_by
from capicua.core.round import open_round
from capicua.core.shuffle import Deal, needs_redeal
from capicua.core.tiles import read_tiles
from capicua.search import tile_chances
from capicua.search.beliefs import DealSampler
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.policy import rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import Actions
from capicua.search.kernel.rules.turns import apply
from capicua.search.kernel.sample.sampler import SAMPLE, step
from capicua.search.model import model_for
from capicua.search.packing import action_code, round_games
from tests.support.games import any_rules, positions, with_another_fit


def small_rules(variant, top, **options):
    """With a set smaller than any in the shops, so that all deals can be listed."""
    game = rules(variant, **options)

    # A class of its own is equal to no other rules, so the kernel's caches keep it apart.
    class Small(Rules):
        tiles = tuple(tile for tile in game.tiles if tile.high <= top)

    return Small(**asdict(game))


def splits(tiles, sizes):
    if not sizes:
        yield (), tiles
        return
    for hand in combinations(tiles, sizes[0]):
        for hands, rest in splits([tile for tile in tiles if tile not in hand], sizes[1:]):
            yield (hand, *hands), rest


def all_deals(round_, seat):
    view, game = round_.view(seat), round_.rules
    own, drawers = round_.dealt.hands[seat], [m.seat for m in view.moves if m.action == Draw()]
    turned_up = view.laid[: game.turned_up]
    hidden = [tile for tile in game.tiles if tile not in (*own, *view.drawn, *turned_up)]
    for hands, rest in splits(hidden, [game.hand_size] * (game.players - 1)):
        for drawn in permutations(rest, len(drawers) - len(view.drawn)):
            mine, theirs = iter(view.drawn), iter(drawn)
            order = [next(mine if drawer == seat else theirs) for drawer in drawers]
            order += [tile for tile in rest if tile not in drawn]
            yield Deal((*hands[:seat], own, *hands[seat:]), (*turned_up, *order), round_.dealt.lot)


def likelihood(start, view):
    """The model's chance of the others' plays, worked out apart from the sampler."""
    g, model, choices, weight = round_games(start)[0], model_for(view.rules), zeroed(Actions)[0], 1
    for move in view.moves:
        code = action_code(view.rules, move.action, move.ends)
        if move.seat != view.seat and isinstance(move.action, Play):
            rate_choices(g, model, zeroed(Trail)[0], choices)
            codes = choices["codes"][: choices["count"]].tolist()
            odds = 2.718281828 ** (model["sharpness"] * model["merit"][: len(codes)])
            odd = model["random_share"]
            weight *= (1 - odd) * odds[codes.index(code)] / odds.sum() + odd / len(codes)
        apply(g, code)
    return weight


def brute_force(round_, seat, weighted):
    view, game = round_.view(seat), round_.rules
    held, total = Counter(), 0
    for deal in all_deals(round_, seat):
        lead = lead_by(game.lead, game, 1, deal)
        start = replayed = open_round(game, deal, 1, view.opening.scores, lead)
        if start.opening != view.opening or needs_redeal(game, deal.hands):
            continue
        try:
            for move in view.moves:
                replayed = replayed.apply(move.action)
        except IllegalActionError:
            continue
        if replayed.points == view.points:
            weight = likelihood(start, view) if weighted else 1
            total += weight
            held.update({(t, s): weight for s, hand in enumerate(replayed.hands) for t in hand})
    return {t: [held[t, s] / total for s in range(game.players)] for t in view.unseen}


SMALL_GAMES = {
    "block": small_rules("block", 4, hand_size=4),
    "three hands": small_rules("block", 3, players=3, hand_size=3),
    "pase corrido": small_rules("dominican", 3, hand_size=2),
    "draw": small_rules("draw", 3, hand_size=3),
    "draw one": small_rules("draw", 3, hand_size=2, players=3, draw="one", reserve=1),
    "redeal": small_rules("bergen", 3, hand_size=2, lead="lot"),
    "free draws": small_rules("draw", 3, hand_size=3, draw_freely=True),
    "heaviest": small_rules("block", 4, hand_size=2, lead="double-one", no_double="heaviest"),
    "sporting": small_rules("block", 3, players=3, hand_size=3, sporting=True),
    "turned up": small_rules("draw", 3, hand_size=3, turned_up=True, lead="lowest-double"),
    "matador": small_rules("matador", 4, hand_size=2, reserve=9),
}


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_chances_are_those_of_brute_force(name):
    for seed in range(5):
        line = [r for r in positions(SMALL_GAMES[name], seed) if len(r.moves) < 8]
        for round_ in (line[0], Random(seed).choice(line), line[-1]):
            seat, weighted = seed % round_.rules.players, round_ is line[-1]
            found = tile_chances(round_.view(seat), seed, samples=30_000, weighted=weighted)
            for tile, exact in brute_force(round_, seat, weighted).items():
                assert found[tile] == pytest.approx(exact, abs=0.03)
                assert [p == 0 for p in found[tile]] == [p == 0 for p in exact]


@given(any_rules(), st.integers(0, 1 << 30))
def test_every_sample_would_have_looked_the_same(game, seed):
    rng = Random(seed)
    round_ = rng.choice(list(positions(game, seed)))
    view = round_.view(rng.choice([None, *range(game.players)]))
    deals, real = DealSampler(view, seed, burn_in_steps=1), round_games(round_)[0]
    for _ in range(3):
        step(*deals.arguments)
        g = deals.games[SAMPLE]
        for field in ("turn", "phase", "size", "unlaid", "live", "due", "points", "drawable"):
            assert (g[field] == real[field]).all(), field
        for seat, lacking in enumerate(voids(view)):
            assert not any(g["hand"][seat, pip] for pip in lacking)
        if view.seat is not None:
            assert (g["hand"][view.seat] == real["hand"][view.seat]).all()


def test_a_pass_rules_out_the_tiles_that_fit_and_no_others():
    game = with_another_fit(rules("block"))
    round_ = Round.setup(game, ["5-5 4-4", "1-1 2-2"], line="[6|6]", turn=1).apply("pass")
    chances = tile_chances(round_.view(0), 1, weighted=False)
    assert [tile for tile in chances if not chances[tile][1]] == [Tile(n, 0) for n in range(7)]


def test_those_passed_over_for_the_lead_were_dealt_no_double():
    game, hands = rules("gaple"), ["1-0 2-0", "3-0 4-0", "5-5 5-0", "6-6 6-0"]
    lead = Lead(2, by_double=True, rule="winner-double", asked=1)
    round_ = open_round(game, Deal(tuple(map(read_tiles, hands)), (), 0), 2, (0,) * 4, lead)
    for seen in (round_, round_.apply("5-5")):
        _, winner, leader, last = tile_chances(seen.view(0), 1, weighted=False)[Tile(6, 6)]
        assert winner == 0 < min(leader, last)


def test_a_set_up_line_says_nothing_of_the_doubles():
    round_ = Round.setup(rules("block"), ["1-1 4-2", "6-6 3-2"], turn=0).apply("1-1")
    assert tile_chances(round_.view(1), 1, weighted=False)[Tile(5, 5)][0] > 0


def test_once_the_hands_are_turned_over_nothing_is_in_doubt():
    round_ = Round.setup(rules("block"), ["6-6", "1-1"]).apply("6-6")
    chances = tile_chances(round_.view(0))
    assert (chances[Tile(1, 1)], chances[Tile(2, 1)]) == ((0, 1), (0, 0))


def test_bad_input_is_refused():
    round_ = Round.setup(rules("block"), ["6-6 6-5", "1-1"]).apply("6-6").apply("pass")
    with pytest.raises(PositionError, match="no deal"):
        tile_chances(replace(round_.view(0), hand_sizes=(1, 25)))
    with pytest.raises(CapicuaError, match="not a Round"):
        tile_chances(round_)
    with pytest.raises(CapicuaError, match="samples"):
        tile_chances(round_.view(0), samples=0)
