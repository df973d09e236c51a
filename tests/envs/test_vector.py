"""The batched environment, move for move against the single one."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from capicua import VARIANTS, CapicuaError, IllegalActionError, rules
from capicua.bots import bot
from capicua.bots.baselines import greedy
from capicua.core.match import start_match
from capicua.core.round import first_round
from capicua.envs import DominoesEnv, DominoesVectorEnv
from capicua.envs.rewards import rewards_of
from capicua.search.network.rating import choice_losses
from capicua.search.packing import action_of
from tests.support.games import HOUSE_RULES, house_rules

SMALL = dict(max_pip=[6], hand_size=[2, 3, 5], players=[2, 3, 4, 4])
GAMES = [
    *map(rules, VARIANTS),
    *(rules(name, **options) for name, options in HOUSE_RULES if options.get("max_pip", 6) < 15),
    *(house_rules(seed, **SMALL) for seed in range(21)),
    rules("five-up", max_pip=15, hand_size=4, draw="one"),
]
# Hands so small that a match is mostly leads and counts.
SHORT = dict(max_pip=[6], hand_size=[1, 2], players=[2, 3, 4, 4], target=[3, 30], draw=["none"])
QUICK = dict(hand_size=1, turned_up=True)
MATCHES = [
    *(house_rules(seed, **SHORT) for seed in range(42)),
    rules("puerto-rican", hand_size=2),
    rules("chicken-foot", max_pip=6, hand_size=2, rounds=3, centre_from="hand"),
]


def pick(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=-1)


def first_row(*batched):
    def row(value):
        if isinstance(value, dict):
            return {key: row(each) for key, each in value.items() if key[0] != "_"}
        return value[0] if value.ndim > 1 else value[0].item()

    return tuple(map(row, batched))


def hidden_round(batch):
    return batch._batch.round(0)


class Copycat:
    """Plays what the kernel's player did, and checks that the level itself might have."""

    def __init__(self, batch, level):
        self.history, self.level = batch._batch._history[0], level

    def choose(self, view):
        self.action = action_of(view.rules, int(self.history[len(view.moves)]), view.ends)
        assert self.action in view.legal_actions()
        assert self.level != "greedy" or greedy(view, self) == self.action
        if self.level == "network" and not view.rules.has_centre:
            # Plays that it rates alike may be taken in either order.
            losses, expected = choice_losses(view), bot("network").choose(view)
            assert self.action == expected or losses[self.action] < 1e-3
        return self.action

    def choice(self, heaviest):
        return self.action if self.action in heaviest else None


def compare_episode(game, seed, level, *, match=False):
    """One episode in each, on the kernel's deals. One action in ten ignores the mask."""
    shared = dict(seat=seed % game.players, match=match)
    batch = DominoesVectorEnv(game, num_envs=1, opponents=level, **shared)
    single = DominoesEnv(
        game, opponents=level if level == "self" else Copycat(batch, level), **shared
    )
    theirs, rng = first_row(*batch.reset(seed=seed)), np.random.default_rng(seed)
    start = following(game, batch) if match else first_round(game, hidden_round(batch).dealt)
    ours = single.reset(options={"start": start})
    while True:
        assert data_equivalence(ours, theirs, exact=True), single.view()
        if single.view().turn is None:
            break
        action = pick(ours[0]["action_mask"] | (rng.random() < 0.1), rng)
        theirs, ours = first_row(*batch.step([action])), single.step(action)
    assert batch.view(0) == single.view()


def following(game, batch):
    """A plain match that is dealt whatever the batch has just been."""
    return start_match(game, lambda *_: hidden_round(batch).dealt)


def compare_match(game, seed, most=60):
    """As `compare_episode`, but it observes only where a round starts or the match ends."""
    batch = DominoesVectorEnv(game, num_envs=1, opponents="self", match=True)
    seen, info = batch.reset(seed=seed)
    match, rng, encoding = following(game, batch), np.random.default_rng(seed), batch.encoding
    for _ in range(most):
        view = match.view(info["seat"][0])
        if not view.moves or view.result:
            assert batch.view(0) == view
            assert np.array_equal(seen["observation"][0], encoding.observation(view))
            assert np.array_equal(info["rewards"][0], rewards_of(match))
        if view.result:
            break
        actions = pick(seen["action_mask"], rng)
        seen, _, over, _, info = batch.step(actions)
        match = match.apply(encoding.action(view, actions[0]))
        assert over[0] == (match.turn is None)
    return [round_.result for round_ in match.rounds]


@pytest.mark.parametrize("at", range(len(GAMES)))
def test_a_round_is_the_single_environments_so_it_shows_only_a_view(at):
    compare_episode(GAMES[at], at, ("random", "greedy", "network")[at % 3])


def test_so_is_a_whole_match_in_self_play():
    compare_episode(rules("muggins", players=3, claims=True, target=40), 1, "self", match=True)


@pytest.mark.parametrize("at", range(len(MATCHES)))
def test_one_round_leads_to_the_next_as_in_a_match(at):
    compare_match(MATCHES[at], at)


@pytest.mark.parametrize(
    "game",
    [
        rules("jamaican", **QUICK, target=10, may_yield=True),
        rules("brazilian", **QUICK, block_winner="player", rounds=99, lead_after_tie="other-side"),
        rules(
            "block", **QUICK, players=3, rounds=99, later_leads="out", lead_after_tie="other-side"
        ),
    ],
)
def test_and_so_it_does_after_a_tie_or_a_reset(game):
    results = (each for seed in range(9) for each in compare_match(game, seed, most=100)[:-1])
    assert any(each.reset if game.resets else each.winner is None for each in results)


def run(batch, steps, seed=0):
    """Each step's results, under random play."""
    (seen, _), rng = batch.reset(seed=seed), np.random.default_rng(0)
    for _ in range(steps):
        seen, *rest = batch.step(pick(seen["action_mask"], rng))
        yield seen, *rest


def test_games_differ_and_a_seed_repeats_them():
    batch = gymnasium.make_vec("Capicua-v0", 32, variant="partnership", opponents="random")
    assert isinstance(batch, DominoesVectorEnv)
    first = list(run(batch, 12))
    assert not data_equivalence(first, list(run(batch, 12, 1)))
    assert data_equivalence(first, list(run(batch, 12, np.int64(0))), exact=True)
    seen, *_, info = first[0]
    assert seen in batch.observation_space
    assert (len(np.unique(seen["observation"], axis=0)), set(info["seat"])) == (32, {0, 1, 2, 3})
    assert np.array_equal(
        batch.encoding.observation(batch.view(31)), first[-1][0]["observation"][31]
    )


def test_the_kernels_players_choose_evenly():
    game = rules("block", lead="lot", hand_size=2)
    for level in ("random", "greedy"):
        batch = DominoesVectorEnv(game, num_envs=8192, opponents=level, seat=0)
        batch.reset(seed=0)
        games, leads = batch._batch._games, batch._batch._history[:, 0]
        hands = np.sort(games["boneyard"][:, 2:4])
        weights = (hands >> 4) + (hands & 15)
        free = (games["leader"] == 1) & ((weights[:, 0] == weights[:, 1]) | (level == "random"))
        assert 0.4 < (leads == hands[:, 0])[free].mean() < 0.6


def test_a_partner_is_on_the_agents_side():
    def margin(**players):
        batch = DominoesVectorEnv("partnership", num_envs=256, match=True, target=30, **players)
        steps = list(run(batch, 80))
        return sum(step[1].sum() for step in steps) / sum(step[2].sum() for step in steps)

    assert margin(opponents="random", partner="greedy") > 0 > margin(partner="random")
    batch = DominoesVectorEnv("partnership", num_envs=8, partner="self", seat=1)
    assert {seat for *_, info in run(batch, 9) for seat in info["seat"]} == {1, 3}


def test_the_step_after_the_end_deals_again_and_gymnasiums_wrappers_follow_it():
    batch = DominoesVectorEnv(num_envs=8, illegal="raise")
    assert batch.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    ended, episodes = np.zeros(8, bool), 0
    for seen, rewards, over, cut, infos in run(DictInfoToList(RecordEpisodeStatistics(batch)), 20):
        assert np.array_equal(seen["action_mask"].any(axis=1), ~over)
        assert not np.any([*rewards[~over], *over[ended], *cut])
        assert [i["episode"]["r"] for i in infos if "episode" in i] == rewards[over].tolist()
        ended, episodes = over, episodes + over.sum()
    assert episodes > 16


def test_or_the_same_step_does_and_keeps_the_end():
    def first_legal(mode, steps):
        batch = DominoesVectorEnv(num_envs=4, autoreset_mode=mode)
        batch.reset(seed=3)
        return [batch.step(batch.action_masks().argmax(axis=1)) for _ in range(steps)]

    later, at_once = first_legal("NextStep", 20), iter(first_legal(AutoresetMode.SAME_STEP, 20))
    ends, same = 0, None
    for before, step in zip([None, *later], later, strict=False):
        if before and before[2][0]:
            seen, *_, info = same
            assert data_equivalence(first_row(seen), first_row(step[0]), exact=True)
            assert data_equivalence((info["final_obs"][0],), first_row(before[0]), exact=True)
            assert data_equivalence(first_row(info["final_info"]), first_row(before[4]))
            ends += 1
            continue
        same = next(at_once)
        assert first_row(*same[1:4]) == first_row(*step[1:4])
        assert step[2][0] or data_equivalence(first_row(same[0]), first_row(step[0]))
    assert ends > 1


def test_a_refused_step_changes_nothing():
    batch = DominoesVectorEnv(num_envs=2, illegal="raise", render_mode="ansi")
    with pytest.raises(ResetNeeded):
        batch.step([0, 0])
    seen, _ = batch.reset(seed=1)
    before, masks = batch.render(), seen["action_mask"]
    good, bad = masks.argmax(axis=1), masks.argmin(axis=1)
    # The caller's copy of the mask is not the one that is checked.
    masks[:] = 1
    for last in (bad[1], -1, 62, 1 << 40):
        with pytest.raises(
            IllegalActionError, match=f"in game 1, {last} is not in the action mask"
        ):
            batch.step([good[0], last])
    for actions in (good[:1], good * 1.0, good[:, None], None):
        with pytest.raises(IllegalActionError, match="the actions are 2 whole numbers"):
            batch.step(actions)
    assert batch.render() == before == (str(batch.view(0)), str(batch.view(1)))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (dict(opponents="hard"), "not 'hard'; for any other bot, give make_vec"),
        (dict(num_envs=0), "num_envs must be a whole number from 1 to 65536"),
        (dict(autoreset_mode=AutoresetMode.DISABLED), "autoreset_mode is NextStep or SameStep"),
        (dict(render_mode="human"), "render_mode is ansi"),
    ],
)
def test_bad_arguments(given, words):
    with pytest.raises(CapicuaError, match=words):
        DominoesVectorEnv(**given)
