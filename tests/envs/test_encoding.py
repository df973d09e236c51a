import numpy as np
import pytest

from capicua import CapicuaError, IllegalActionError, Pass, Play, Round, Tile, rules
from capicua.envs import Encoding

GAME = rules("block")
ROUND = Round.setup(GAME, ["6-1 3-3", "2-2 5-4"], line="[6|6]", turn=0)


def test_the_parts_name_every_value():
    encoding = Encoding(GAME)
    seen = encoding.observation(ROUND.apply("6-1").apply("pass").view(0))
    part = {name: seen[at] for name, at in encoding.parts.items()}
    assert np.array_equal(np.concatenate([*part.values()]), seen)
    assert [GAME.tiles[at] for at in np.flatnonzero(part["hand"])] == [Tile(3, 3)]
    assert part["lacks"].reshape(2, 7).tolist() == [[0] * 7, [0, 1, 0, 0, 0, 0, 1]]
    assert (part["hand_sizes"] * 28).round().tolist() == [1, 2]
    assert part["turn"].tolist() == [1, 0]


def test_actions_and_indexes_go_both_ways():
    encoding, view = Encoding(GAME), ROUND.view(0)
    (listed,), index = view.legal_actions(), 2 * GAME.tiles.index(Tile(6, 1))
    assert encoding.action(view, np.int64(index)) == listed
    assert encoding.index(view, listed) == encoding.index(view, Play(Tile(6, 1), "B")) == index
    for action in (Pass(), Play(Tile(3, 3), "A"), Play(Tile(6, 1), "C"), None):
        with pytest.raises(IllegalActionError, match=r"choose from 44 \(6-1@A\)"):
            encoding.index(view, action)
    for wrong in (index + 1, -1, 44.0):
        with pytest.raises(IllegalActionError, match="not in the action mask"):
            encoding.action(view, wrong)


def test_it_takes_the_views_of_any_game_of_its_shape():
    assert Encoding(rules("draw")).observation(ROUND.view(0)).shape == (198,)
    with pytest.raises(CapicuaError, match="is for players=4, and that view has players=2"):
        Encoding(rules("partnership")).mask(ROUND.view(0))
    with pytest.raises(CapicuaError, match="expected a view, not a Round"):
        Encoding(GAME).observation(ROUND)
    with pytest.raises(CapicuaError, match="expected rules"):
        Encoding("block")
