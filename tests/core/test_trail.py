from capicua import Tile
from capicua.core.fit import SAME_NUMBER
from capicua.core.tiles import read_tiles, tile_set
from capicua.core.trail import best_trail


def test_the_best_trail_takes_in_doubles_and_loops():
    trail = best_trail(SAME_NUMBER, read_tiles("6-1 6-2 2-2 3-2 6-3 5-4"), 6)
    assert (len(trail), trail[-1]) == (5, Tile(6, 1))


def test_planning_a_huge_hand_is_bounded():
    assert len(best_trail(SAME_NUMBER, tile_set(15), 15)) > 100
