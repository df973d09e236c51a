import numpy as np
import pytest

from capicua import Round, rules
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model import features
from capicua.search.kernel.model.policy import rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import Actions
from capicua.search.model import model_for
from capicua.search.packing import action_of, round_games


def last_play_described(round_):
    """The last of the legal plays, and its features. One that is never set is NaN."""
    model, choices = model_for(round_.rules), zeroed(Actions)[0]
    model["x"] = np.nan
    rate_choices(round_games(round_)[0], model, zeroed(Trail)[0], choices)
    return action_of(round_.rules, int(choices["codes"][choices["count"] - 1]), round_.ends), model[
        "x"
    ]


@pytest.mark.parametrize(
    ("variant", "players", "used"),
    [("block", 2, 64), ("block", 3, 64), ("muggins", 2, 64), ("mexican-train", 2, 50)],
)
def test_each_kind_of_game_sets_all_of_its_features(variant, players, used):
    hands = ["6-5 6-4 2-1", "3-3 1-0", "2-2"][:players]
    _, x = last_play_described(
        Round.setup(rules(variant, players=players, max_pip=6), hands, turn=0)
    )
    assert np.isnan(x).tolist() == [False] * used + [True] * (features.FEATURES - used)


@pytest.mark.parametrize(("variant", "scaled_points"), [("muggins", 0.5), ("bergen", 0)])
def test_the_tile_just_played_is_no_follow_up(variant, scaled_points):
    # 5-4 leaves ends of 4 and 5. Then 5-1 would count five, and only 5-4 again makes a header.
    round_ = Round.setup(rules(variant), ["5-1 5-4", "0-0 1-1"], line="[5|2][2|3][3|5]")
    play, x = last_play_described(round_)
    assert (str(play), x[features.BEST_FOLLOW_UP_POINTS]) == ("5-4@A", scaled_points)
