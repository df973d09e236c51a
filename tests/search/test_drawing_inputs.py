"""What a network is told of the draws that a play leads to."""

import pytest

from capicua import Round, rules
from capicua.bots import bot
from capicua.search.network import inputs as x
from capicua.search.network.reading import TurnReader
from tests.support.games import lock_position


def inputs_of(round_, play):
    view = round_.view(0)
    reader = TurnReader(view, 0)
    action = next(action for action in view.actions if str(action) == play)
    return dict(reader.turn_inputs + reader.choice_inputs(action))


def test_a_lock_is_worth_all_the_unseen_pips_to_the_lighter_hand():
    found = inputs_of(lock_position(), "3-0@A")
    assert x.DRAWING + x.UNSEEN_FITTING in found
    assert found[x.GAIN_FROM_LOCK] == pytest.approx(30 / 36)
    assert found[x.NEXT_DRAWS] == pytest.approx(0.3 * 4)


def test_a_lock_costs_the_heavier_hand_its_pips():
    heavy = lock_position("6-6 6-0 3-0 2-2 5-5 0-0", "1-1 6-4 4-2 2-1")
    assert inputs_of(heavy, "3-0@A")[x.GAIN_FROM_LOCK] == pytest.approx(-32 / 36)


@pytest.mark.parametrize(
    ("position", "pips", "draws"),
    [
        # Five unseen tiles have 30 pips, and the mover keeps 24.
        (lock_position(draw="one"), -(24 + 2 * 6), 1),
        (lock_position(reserve=2), -24, 2),
        (lock_position(boneyard="5-5"), -24, 1),
    ],
)
def test_a_lock_counts_only_the_tiles_that_each_would_draw(position, pips, draws):
    found = inputs_of(position, "3-0@A")
    assert found[x.GAIN_FROM_LOCK] == pytest.approx(pips / 36)
    assert found[x.NEXT_DRAWS] == pytest.approx(0.3 * draws)
    assert str(bot("network").choose(position.view(0))) != "3-0@A"


def test_a_play_that_leaves_a_reply_is_no_lock():
    found = inputs_of(lock_position(), "6-0@A")
    assert x.DRAWING + x.UNSEEN_FITTING + 1 in found
    assert not {x.GAIN_FROM_LOCK, x.MOVER_MUST_DRAW} & set(found)


def test_a_reply_can_leave_the_mover_to_draw():
    # After 3-0 on the three, the replies are 1-0, 0-0 and 6-0. None opens an end for 2-2.
    round_ = lock_position("3-0 2-2", "5-5 6-4 4-2 2-1 1-1 6-6 6-0 0-0")
    found = inputs_of(round_, "3-0@B")
    assert found[x.MOVER_MUST_DRAW] == pytest.approx(2)
    assert x.MOVER_GOES_OUT not in found


@pytest.mark.parametrize("game", [rules("block"), rules("draw", players=3), rules("muggins")])
def test_other_networks_get_none_of_these_inputs(game):
    view = (round_ := Round.deal(game, 1)).view(round_.turn)
    reader = TurnReader(view, view.seat)
    assert max(reader.turn_inputs + reader.choice_inputs(view.actions[0]))[0] < x.DRAWING


def test_the_network_takes_the_lock():
    assert str(bot("network").choose(lock_position().view(0))) == "3-0@A"
