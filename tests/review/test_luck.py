from statistics import fmean

from capicua import Round, Tile, rules
from capicua.review.luck import deal_luck, draw_luck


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
