import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from capicua import VARIANTS, CapicuaError, IllegalActionError, Match, Round, rules
from capicua.arena import BotError
from capicua.envs import DominoesEnv, Encoding, env

pytestmark = pytest.mark.filterwarnings("error")


class Recorder:
    def __init__(self):
        self.seats = set()

    def choose(self, view):
        self.seats.add(view.seat)
        return view.legal_actions()[0]


def episode(game, seed=None):
    """Each step's results, with the first legal action."""
    _, info = game.reset(seed=seed)
    steps = [game.step(info["action_mask"].argmax())]
    while not steps[-1][2]:
        steps.append(game.step(steps[-1][4]["action_mask"].argmax()))
    return steps


@pytest.mark.parametrize(
    "given",
    [
        *(dict(variant=name) for name in VARIANTS),
        dict(variant="partnership", match=True, partner="hard", opponents=["random", Recorder]),
        dict(opponents="self", render_mode="ansi"),
    ],
    ids=str,
)
def test_gymnasiums_own_checker_has_no_warning(given):
    check_env(gymnasium.make("Capicua-v0", **given).unwrapped)


def test_gymnasium_finds_it_by_name_without_pettingzoo_or_numba():
    code = """
import sys, gymnasium
sys.modules["pettingzoo"] = sys.modules["numba"] = None
print(gymnasium.make("capicua.envs:Capicua-v0").action_space)
try:
    gymnasium.make_vec("Capicua-v0")
except ValueError as error:
    print(error)
from capicua.envs import env
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.startswith("Discrete(62)\nbatched environments need Numba")
    assert "need PettingZoo: pip install 'capicua[rl]'" in done.stderr


def test_it_has_pettingzoos_spaces_and_the_mask_in_three_places():
    game = gymnasium.make("Capicua-v0", variant="matador")
    assert game.observation_space == env("matador").observation_space("player_0")
    seen, info = game.reset(seed=1)
    mask = Encoding(rules("matador")).mask(game.unwrapped.view())
    for each in (seen["action_mask"], info["action_mask"], game.get_wrapper_attr("action_masks")()):
        assert np.array_equal(each, mask)


def test_the_reward_is_the_sides_margin_at_the_end():
    game = DominoesEnv("partnership", seat=3)
    *earlier, (_, reward, _, _, info) = episode(game, 1)
    points = game.view().points
    assert reward == points[1] - points[0] != 0
    assert info["rewards"].tolist() == [-reward, reward] * 2
    assert {step[1] for step in earlier} == {0}
    game = DominoesEnv(match=True, seat=0, target=40)
    assert episode(game, 1)[-1][1] == (1 if game.view().scores[0] >= 40 else -1)


def test_each_bot_sits_where_it_is_put():
    left, partner, right = Recorder(), Recorder(), Recorder()
    episode(DominoesEnv("partnership", opponents=[left, right], partner=partner, seat=2), 1)
    assert (left.seats, partner.seats, right.seats) == ({3}, {0}, {1})
    steps = episode(DominoesEnv("partnership", partner="self", seat=2), 1)
    assert {step[4]["seat"] for step in steps} == {0, 2}


def test_a_seed_repeats_a_run_of_deals_seats_and_bots():
    def run(seed):
        game = DominoesEnv(opponents="random")
        return [episode(game, each) and game.view() for each in (seed, *[None] * 5)]

    views = run(1)
    assert views == run(np.int64(1)) != run(2)
    assert (len({view.laid for view in views}), {view.seat for view in views}) == (6, {0, 1})


def test_a_pickled_one_plays_on_alike():
    game = DominoesEnv("partnership", opponents=["hard", Recorder()], partner="self")
    episode(game, 1)
    copy = pickle.loads(pickle.dumps(game))
    assert (episode(copy) and copy.view()) == (episode(game) and game.view())


def test_a_deal_that_gives_the_agent_no_turn_is_skipped():
    game = DominoesEnv(hand_size=1, lead="lot")
    assert all(game.reset(seed=seed)[1]["action_mask"].any() for seed in range(8))


def test_it_plays_on_from_a_position():
    start = Round.setup(rules("block"), ["6-1", "2-2 6-5"], line="[6|6]", turn=0)
    game = DominoesEnv()
    _, info = game.reset(options={"start": start})
    assert game.step(info["action_mask"].argmax())[1:3] == (15, True)
    with pytest.raises(ResetNeeded, match="the episode is over"):
        game.step(0)
    for other, options, words in [
        (DominoesEnv(seat=1), {"start": start}, "over before seat 1 has a turn"),
        (DominoesEnv("draw"), {"start": start}, "other rules"),
        (game, {"start": Match.start(rules("block"))}, "start is a Round here"),
        (game, {"begin": start}, "is start, not 'begin'"),
    ]:
        with pytest.raises(CapicuaError, match=words):
            other.reset(options=options)


def test_a_bot_in_a_match_is_shown_the_earlier_rounds():
    shown = set()

    def rival(view):
        shown.add((view.number, len(view.earlier)))
        return view.legal_actions()[0]

    game = DominoesEnv(opponents=rival, match=True)
    seen, _ = game.reset(seed=1)
    while game.view().number < 3:
        seen, *_ = game.step(seen["action_mask"].argmax())
    assert {(1, 0), (2, 1)} <= shown


def test_likely_slips_are_named():
    with pytest.raises(CapicuaError, match="is opponents, not opponent"):
        DominoesEnv(opponent="hard")
    game = DominoesEnv()
    game.reset(seed=1)
    with pytest.raises(CapicuaError, match="takes an action's index"):
        game.step(game.view().legal_actions()[0])


def test_an_illegal_action_is_replaced_and_flagged():
    game, twin = DominoesEnv(), DominoesEnv()
    mask, _ = game.reset(seed=2)[1]["action_mask"], twin.reset(seed=2)
    assert (game.step(mask.argmin())[4]["illegal"], twin.step(mask.argmax())[4]["illegal"]) == (
        1,
        0,
    )
    assert game.view() == twin.view()


@pytest.mark.parametrize("illegal", ["replace", "raise"])
def test_a_refused_action_changes_nothing(illegal):
    game = DominoesEnv(illegal=illegal)
    mask, before = game.reset(seed=2)[1]["action_mask"], game.view()
    for action in (-1, 62, None, "6-6", 1.0, *[mask.argmin()] * (illegal == "raise")):
        with pytest.raises(IllegalActionError, match="not in the action mask"):
            game.step(action)
    assert game.view() == before


def test_a_bots_illegal_choice_is_not_blamed_on_the_agent():
    class Passer:
        def choose(self, view):
            return "pass"

    with pytest.raises(BotError, match="the bot in seat 1 made an illegal choice"):
        episode(DominoesEnv(opponents=Passer, seat=0), 1)


def test_it_renders_the_agents_view(capsys):
    game, shown = DominoesEnv(render_mode="ansi"), DominoesEnv(render_mode="human")
    game.reset(seed=1), shown.reset(seed=1)
    assert capsys.readouterr().out == f"{game.render()}\n" == f"{game.view()}\n"


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (dict(opponents="strong"), "no level called 'strong'"),
        (dict(opponents=["hard", "easy"]), "a list of 1, not of 2"),
        (dict(partner="hard"), "without partners"),
        (dict(seat=2), "seat"),
        (dict(illegal="lose"), "illegal is replace or raise"),
        (dict(variant=rules("block"), players=3), "'players' go with a game's name"),
    ],
)
def test_bad_arguments(given, words):
    with pytest.raises(CapicuaError, match=words):
        DominoesEnv(**given)
