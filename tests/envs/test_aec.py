from itertools import islice

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from capicua import VARIANTS, CapicuaError, IllegalActionError, Round, Tile, rules
from capicua.envs import env
from capicua.envs.encoding import Encoding
from tests.support.games import HOUSE_RULES, house_rules, random_states, swap_hidden

# PettingZoo gives this advice to every masked environment that is not on a list of its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=200)
    seed_test(lambda: env(name), num_cycles=30)


def test_pettingzoos_own_tests_on_whole_matches():
    api_test(env("jamaican", match=True, players=3, target=2), num_cycles=1000)
    seed_test(lambda: env("all-fives", match=True, claims=True), num_cycles=60)


@pytest.mark.parametrize(("name", "options"), HOUSE_RULES[11:], ids=str)
def test_pettingzoos_own_tests_on_house_rules(name, options):
    api_test(env(name, **options), num_cycles=20)


def test_the_spaces_of_the_first_release_are_kept():
    games = [env(name) for name in VARIANTS[:13]]
    assert [game.action_space("player_0").n for game in games] == [
        62,
        62,
        62,
        118,
        62,
        62,
        62,
        116,
        62,
        62,
        62,
        279,
        116,
    ]
    sizes = [game.observation_space("player_0")["observation"].shape[0] for game in games]
    assert sizes == [198, 198, 198, 224, 198, 198, 276, 483, 276, 276, 276, 556, 333]


def test_a_matador_has_an_index_for_each_way_round():
    game = rules("matador")
    view = Round.setup(game, ["6-1", "5-5"], line="3-0", turn=0).view(0)
    first = 4 * game.tiles.index(Tile(6, 1))
    assert {i - first: str(play) for i, play in Encoding(game).legal(view).items()} == {
        0: "6-1@A>1",
        1: "6-1@B>1",
        2: "6-1@A>6",
        3: "6-1@B>6",
    }


@pytest.mark.parametrize("game", [*map(rules, VARIANTS), *map(house_rules, range(13))])
def test_each_legal_action_has_its_own_index_and_nothing_hidden_shows(game):
    encoding = Encoding(game)
    for state in islice(random_states(Round.deal(game, 1), 1), 0, None, 5):
        if state.turn is not None:
            view, other = state.view(state.turn), swap_hidden(state, state.turn, 1).view(state.turn)
            assert tuple(encoding.legal(view).values()) == state.legal_actions()
            assert encoding.mask(view).sum() == len(state.legal_actions())
            assert np.array_equal(encoding.observation(view), encoding.observation(other))


def episode(game, seed):
    game.reset(seed=seed)
    rewards = {}
    for agent in game.agent_iter():
        seen, rewards[agent], over, _, _ = game.last()
        game.step(None if over else seen["action_mask"].argmax())
    return [rewards[agent] for agent in game.possible_agents], game.unwrapped.view("player_0")


def test_rewards():
    rewards, view = episode(env("partnership"), 1)
    lead = view.points[0] - view.points[1]
    assert rewards == [lead, -lead] * 2 != [0] * 4
    rewards, view = episode(env("mexican-train", players=3), 1)
    assert (np.argmax(rewards), sum(rewards)) == (np.argmin(view.points), 0)
    rewards, view = episode(env("block", match=True), 1)
    assert rewards == [1 if score >= 100 else -1 for score in view.scores]


def test_a_seed_starts_a_run_of_different_deals():
    first, second = env(), env()
    assert episode(first, 1) == episode(second, np.int64(1))
    assert episode(first, None) == episode(second, None) != episode(second, 1)


def test_bad_input():
    with pytest.raises(CapicuaError, match="match is true or false"):
        env(match="no")
    with pytest.raises(CapicuaError, match="no agent 0; the agents are player_0, player_1"):
        env().unwrapped.view(0)


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    game = env("draw", render_mode="ansi")
    game.reset(seed=1)
    before, mask = game.render(), game.last()[0]["action_mask"]
    for action in (mask.argmin(), -1, None, "6-6", np.array([mask.argmax()])):
        with pytest.raises(IllegalActionError, match="not in the action mask"):
            game.step(action)
    assert game.render() == before
    game.step(mask.argmax())
    assert game.render() != before
