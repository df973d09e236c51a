from statistics import fmean, stdev

import pytest

from capicua import Round, Tile, rules
from capicua.core.doubles import Lead
from capicua.core.round import open_round
from capicua.core.shuffle import shuffle
from capicua.review.luck import _dealt_again, deal_luck, draw_luck


def test_a_light_varied_hand_is_luckier_than_a_heavy_one():
    def luck(hand, other):
        return deal_luck(Round.setup(rules("block"), [hand, other], turn=0).view(0))

    good, bad = "0-1 0-2 0-3 0-4 0-5 0-6 1-2", "6-6 5-5 4-4 3-3 6-5 6-4 5-4"
    assert luck(good, bad) > 3
    assert luck(bad, good) < -3


def test_the_luck_of_every_tile_that_could_be_drawn_averages_zero():
    """A tile that fits is good luck, and the others pay for it."""
    rest = "6-1 6-2 6-3 6-4 6-5 5-5 5-4 5-3 4-4 4-3 3-3 2-2 5-2 4-2"
    round_ = Round.setup(rules("draw"), ["1-0", "2-1 3-1"], boneyard=rest, line="6-6", turn=0)
    view = round_.view(0)
    luck = {tile: draw_luck(view, tile) for tile in view.unseen}
    fitting = fmean(luck[tile] for tile in luck if 6 in tile)
    assert fitting > 3 > 0 > luck[Tile(5, 5)]
    assert abs(fmean(luck.values())) < fitting / 3


@pytest.mark.parametrize(
    "game",
    [rules("block"), rules("draw", turned_up=True), rules("partnership", lead="lot")],
    ids=["led by a double", "turned up", "led by lot"],
)
def test_the_luck_of_the_deal_averages_zero(game):
    luck = [deal_luck(Round.deal(game, seed).view(0), 0.2) for seed in range(60)]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_a_chosen_draw_is_set_beside_other_draws_and_not_beside_the_play():
    game = rules("draw", draw_freely=True)
    rest = "6-1 6-2 5-5 5-4 5-3 4-4 4-3 3-3"
    view = Round.setup(game, ["6-0", "6-5 6-4"], boneyard=rest, line="6-6", turn=0).view(0)
    assert abs(fmean(draw_luck(view, tile) for tile in view.unseen)) < 2


@pytest.mark.parametrize(("game", "opener"), [("gaple", Tile(0, 0)), ("kozel", Tile(1, 1))])
def test_the_other_deals_are_led_by_the_games_own_rule(game, opener):
    view = Round.deal(rules(game, players=4), 1).view(0)
    others = [_dealt_again(view, attempt) for attempt in range(16)]
    assert {(other.turn == 0, opener in other.hand) for other in others} == {(1, 1), (0, 0)}


def test_the_other_deals_keep_the_ties_and_the_winners_claim_to_lead():
    game = rules("brazilian", later_leads="winner-double")
    lead = Lead(2, by_double=True, rule="winner-double", asked=2)
    view = open_round(game, shuffle(game, 3, "key"), 3, (1, 0), lead, ties=2).view(2)
    for other in (_dealt_again(view, attempt) for attempt in range(16)):
        assert other.opening.ties == 2
        assert (other.turn == 2) == any(tile.is_double for tile in other.hand)


def test_the_other_deals_turn_up_other_tiles():
    view = Round.deal(rules("draw", turned_up=True), 1).view(0)
    assert len({_dealt_again(view, attempt).laid for attempt in range(8)}) > 4
