"""`view.sample()`: its deals agree with the view, and all that do are equally likely."""

import random
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import islice, permutations

import pytest

from capicua import VARIANTS, CapicuaError, Match, PositionError, Round, RulesError, Tile, rules
from capicua.core import sampling
from capicua.core.doubles import lead_by_double
from capicua.core.matching import assign
from capicua.core.opening import before_yield
from capicua.core.position import Position
from capicua.core.random_matching import RandomMatching
from capicua.core.round import open_at
from capicua.core.shuffle import needs_redeal
from capicua.core.start import started
from capicua.notation import read_record, write_record
from tests.support.games import (
    EXTREMES,
    HOUSE_RULES,
    house_rules,
    play,
    play_out,
    random_states,
    swap_hidden,
)
from tests.support.records import NOTED, WHOLE, as_noted_by


def replayed(round_, deal):
    """The moves of `round_` made on `deal`, by the rules alone."""
    opening = before_yield(round_.opening, round_.moves)
    if opening.lead.by_double:
        lead = lead_by_double(round_.rules, round_.number, opening.lead, deal.hands)
        opening = opening._replace(lead=lead)
    first = open_at(round_.rules, deal, opening)
    return reduce(Round.apply, (move.action for move in round_.moves), first)


def check(view, seed=0, *, shuffled=False):
    sample = view.sample(seed)
    assert sample.view(view.seat) == view
    again = replayed(sample, sample.dealt)
    assert (again.moves, again.opening, again.turn) == (view.moves, view.opening, view.turn)
    assert again.boneyard == sample.boneyard
    assert list(map(sorted, again.hands)) == list(map(sorted, sample.hands))
    if shuffled:
        game, deal = view.rules, sample.dealt
        assert {*map(len, deal.hands)} == {game.hand_size}
        assert len(deal.rest) == game.undealt
        assert not needs_redeal(game, deal.hands)
        assert started(game, deal, view.opening._replace(layout=(), taken=0)) == view.opening


def check_match(game, seed, actions=90, views=3):
    rng = random.Random(seed)
    matches = list(islice(random_states(Match.start(game, seed), seed), actions))
    chosen = [match.round for match in rng.choices(matches, k=views)]
    for round_ in (matches[0].round, *chosen, *matches[-1].rounds[:1]):
        seat = rng.choice([None, *range(game.players)])
        check(round_.view(seat), seed, shuffled=True)
    if chosen[0].turn is not None:
        later = islice(random_states(Position.of(chosen[0]).open(seed), seed), 8)
        check(list(later)[-1].view(rng.randrange(game.players)), seed)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_sample_agrees_with_the_view_in_every_game(name):
    check_match(rules(name), 1)


def test_a_sample_agrees_with_the_view_under_house_rules():
    for name, options in HOUSE_RULES:
        check_match(rules(name, **options), 2, actions=40, views=1)
    for seed in range(20):
        check_match(house_rules(seed, **EXTREMES), seed, actions=40, views=1)


def is_even(counts, kinds):
    """A chi-squared test, five standard deviations wide."""
    expected = counts.total() / len(kinds)
    spread = sum((counts[kind] - expected) ** 2 / expected for kind in kinds)
    return counts.keys() <= set(kinds) and spread < len(kinds) + 5 * (2 * len(kinds)) ** 0.5


def every_deal(round_, seat):
    """By brute force: each way to fill the other hands and their draws that gives the view."""
    view, deal = round_.view(seat), round_.dealt
    draws = len(deal.rest) - len(round_.boneyard) if round_.rules.draw != "none" else 0
    own = {*deal.hands[seat], *view.drawn}
    moved = [
        tile for tiles in (*deal.hands, deal.rest[:draws]) for tile in tiles if tile not in own
    ]
    pool = [*{*view.unseen, *moved}]
    for tiles in permutations(pool, len(moved)):
        swap = dict(zip(moved, tiles, strict=True))
        hands = tuple(tuple(swap.get(tile, tile) for tile in hand) for hand in deal.hands)
        if any(list(hand) != sorted(hand) for at, hand in enumerate(hands) if at != seat):
            continue
        drawn = [swap.get(tile, tile) for tile in deal.rest[:draws]]
        rest = (*drawn, *(tile for tile in pool if tile not in tiles))[: len(deal.rest)]
        try:
            if replayed(round_, deal._replace(hands=hands, rest=rest)).view(seat) == view:
                yield tuple(map(frozenset, hands)), tuple(drawn)
        except CapicuaError:
            continue


def small(game, others, boneyard, actions, **position):
    """Seat 0 holds all the tiles that are not named, so that few are unseen."""
    named = {Tile.parse(text) for text in " ".join([*others, boneyard]).split()}
    named |= {Tile.parse(text) for text in position.get("line", "").split()}
    own = [tile for tile in game.tiles if tile not in named]
    return play(Round.setup(game, [own, *others], boneyard=boneyard, **position), actions)


SMALL = {
    "draws": small(
        rules("draw", draw="one"),
        ["2-1 3-3"],
        "4-0 6-1 5-2 2-2",
        "draw pass 6-2@A 2-1 6-5@B draw 6-1@A 6-0@A 4-0",
        line="6-6",
        turn=1,
    ),
    "passes": small(
        rules("block", players=3), ["2-1 3-3", "6-1 2-2"], "4-3 6-5", "pass 6-1", line="6-6", turn=1
    ),
    "a lead not yet made": small(rules("block", players=3), ["5-5 1-0", "4-4"], "6-6 2-1 3-0", ""),
    "any tile leads": small(rules("block", sporting=True), ["5-5 1-0 2-0"], "6-6 2-1 3-0", "1-0"),
    "a matador kept back": small(
        rules("matador", reserve=0),
        ["4-3 2-2"],
        "5-5 1-1 6-1 3-2",
        "draw draw 1-1",
        line="6-6",
        turn=1,
    ),
    **{
        f"pase corrido with {hand}": small(
            rules("block", pase_corrido=25),
            [f"6-6 {hand}"],
            "6-0 6-3 6-4 6-5 3-3 " + spare,
            "6-6 pass",
            turn=1,
        )
        for hand, spare in [("6-1 2-1", "6-2 1-0"), ("1-0 2-1", "6-2 6-1")]
    },
}


@pytest.mark.parametrize("case", SMALL)
def test_every_deal_that_fits_is_equally_likely(case):
    round_ = SMALL[case]
    view, deals = round_.view(0), set(every_deal(round_, 0))
    draws = len(next(iter(deals))[1])
    samples = (view.sample(seed).dealt for seed in range(max(12 * len(deals), 300)))
    counts = Counter((tuple(map(frozenset, each.hands)), each.rest[:draws]) for each in samples)
    assert len(deals) > 2
    assert is_even(counts, deals)


@pytest.mark.parametrize("way", ["by_rejection", "by_walking"])
@pytest.mark.parametrize(
    "allowed",
    [
        # No swap of two things leads from one of its assignments to the other.
        [0b00011, 0b00110, 0b01100, 0b11000, 0b10001],
        [0b00111, 0b01110, 0b11100, 0b11011, 0b10011],
        # Two places are alike, and so are two things.
        [0b00111, 0b00111, 0b11100, 0b11111, 0b11011],
    ],
)
def test_both_ways_of_drawing_a_matching_are_even(way, allowed):
    draw, rng = getattr(RandomMatching(allowed, assign(allowed)), way), random.Random(1)
    every = [
        things
        for things in permutations(range(5))
        if all(mask >> thing & 1 for mask, thing in zip(allowed, things, strict=True))
    ]
    drawn = (tuple(things) for _ in range(500) if (things := draw(rng)))
    assert is_even(Counter(drawn), every)


def test_a_deal_is_made_to_fit_when_chance_finds_none(monkeypatch):
    monkeypatch.setattr(sampling, "TRIES", 0)
    for case in ("a lead not yet made", "pase corrido with 6-1 2-1"):
        for seed in range(5):
            check(SMALL[case].view(0), seed)


def test_no_hand_is_one_that_would_have_been_dealt_again():
    game = rules("block", redeal="four-doubles", lead="lot")
    hands = ["6-6 5-5 4-4 6-1 5-1 4-1 2-1", "6-5 5-4 6-0 5-0 4-0 3-0 2-0"]
    view = play(Round.setup(game, hands, turn=0), "6-6 6-5 5-5 5-4 4-4").view(1)
    assert not any(tile.is_double for seed in range(40) for tile in view.sample(seed).hands[0])
    # Hands that were set up need not keep to the rule.
    hands[0] = hands[0].replace("2-1", "3-3")
    check(Round.setup(game, hands, turn=0).view(0))


def test_a_seed_gives_one_deal_whatever_the_hidden_tiles_are():
    round_ = list(islice(random_states(Round.deal(rules("draw"), 1), 1), 9))[-1]
    view, first = round_.view(0), round_.view(0).sample(7)
    sampling._sampler.cache_clear()
    assert swap_hidden(round_, 0, 1).view(0).sample(7) == first
    assert len({first, view.sample("x"), view.sample(), view.sample()}) == 4
    with pytest.raises(RulesError, match="a seed is"):
        view.sample(1.5)


def test_the_views_of_a_record_can_be_sampled():
    check(read_record(NOTED).rounds[0].view(0), shuffled=True)
    text = write_record(play_out(Round.deal(rules("draw"), 4), 4), ["Ana", "Ben"])
    noted = read_record(as_noted_by("Ana", text)).rounds[0]
    for at in range(0, len(noted.actions), 4):
        check(noted.view(0, at), shuffled=True)


def test_a_sample_fills_in_what_a_record_does_not_tell():
    ended = read_record(WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", "")).rounds[0].view(0)
    assert ended.result is None
    assert (ended.sample(1).result.winner, ended.sample(1).laid) == (0, ended.laid)
    unled = read_record("Variant: block\nPlayers: Ana, Ben\nRound 1").rounds[0].view(None)
    assert unled.turn is None
    assert unled.sample(1).legal_actions()


def test_a_view_that_no_deal_fits_is_refused():
    view = SMALL["passes"].view(0)
    with pytest.raises(PositionError, match="no deal"):
        replace(view, hand_sizes=(view.hand_sizes[0], 5, 0)).sample()
