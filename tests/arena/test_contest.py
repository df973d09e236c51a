import os
import random
from functools import partial

import numpy as np
import pytest

from capicua import VARIANTS, CapicuaError, Play, Round, Tile, View, rules
from capicua.arena import BotError, compare
from capicua.arena.report import _widest_margin
from capicua.bots import bot
from tests.support.games import play_out

BLOCK = rules("block")
here = partial(compare, workers=1)


class GlobalRandom:
    def choose(self, view):
        return random.choice([random, np.random]).choice(view.legal_actions())


class Raises:
    def choose(self, view):
        return view.legal_actions()[0] if len(view.hand) > 3 else random.choice([])


@pytest.mark.parametrize("name", VARIANTS)
def test_a_bot_is_level_with_itself_in_every_game(name):
    game = rules(name)
    report = here("random", "random", game, 3)
    assert report.margin == (0, 0, 0)
    assert report.win_rate.mean == pytest.approx(1 / game.sides)
    assert (report.games, report.stronger) == (3 * game.sides, None)


def test_the_figures_are_those_of_the_rounds_played():
    class First:
        def choose(self, view):
            return view.legal_actions()[0]

    class Last:
        def choose(self, view):
            return str(view.legal_actions()[-1])

    game, margins, wins = rules("block", players=3), [], 0
    for deal in range(1, 21):
        for side in range(3):
            round_ = Round.deal(game, f"7/{deal}")
            while round_.turn is not None:
                round_ = round_.apply(round_.legal_actions()[0 if round_.turn == side else -1])
            margins.append(round_.points[side] - (sum(round_.points) - round_.points[side]) / 2)
            wins += round_.result.winner == side
    report = here(First, Last, game, 20, seed=7)
    assert report.margin.mean == pytest.approx(sum(margins) / 60)
    assert (report.wins, report.wins + report.ties + report.losses) == (wins, 60)


@pytest.mark.parametrize(
    "game", [rules("partnership"), rules("mexican-train", max_pip=6, players=3)]
)
def test_the_better_bot_has_the_positive_margin_whichever_way_points_count(game):
    assert here("greedy", "random", game, 150).margin.low > 0


def test_whole_matches():
    report = here("random", "greedy", BLOCK, 200, matches=True, sequential=True)
    assert (report.stronger, report.ties) == ("b", 0)
    assert report.points_b.mean > 80
    assert report.win_rate.high < 0.5


def test_the_seed_decides_and_the_workers_do_not():
    run = partial(compare, "greedy", "random", BLOCK, 5000, sequential=True)
    done = []
    report = run(workers=1, progress=done.append)
    assert (report.stronger, report.p_value <= 0.05) == ("a", True)
    assert done == list(range(1, report.deals + 1))
    assert report.deals < 5000
    assert run(workers=2) == report
    assert run(workers=1, seed=1).margin != report.margin


def test_a_bot_that_uses_the_global_generators_repeats_and_leaves_them_as_they_were():
    before = random.getstate()
    assert here(GlobalRandom, "greedy", BLOCK, 20) == here(GlobalRandom, "greedy", BLOCK, 20)
    assert random.getstate() == before


def test_each_seat_has_its_own_bot_which_gets_only_its_view():
    given = []

    class Spy:
        def __init__(self, seed):
            self.level = bot("random", seed)

        def choose(self, view):
            given.append((self, view))
            return self.level.choose(view)

    here(Spy, "greedy", rules("partnership"), 2)
    assert {type(view) for _, view in given} == {View}
    assert len({(spy, view.seat) for spy, view in given}) == len(dict(given)) == 8


def test_a_bot_that_raises_is_reported_with_the_position():
    pattern = r"Raises, in deal 1, raised IndexError.*test_contest.py, line.*hand( \d-\d){3};"
    with pytest.raises(BotError, match=pattern):
        here(Raises, "greedy", BLOCK, 5)


def test_a_bot_that_ends_its_process_is_reported():
    ours = os.getpid()
    leaves = type("Leaves", (), {"choose": lambda self, view: os.getpid() == ours or os._exit(1)})
    with pytest.raises(BotError, match="process died"):
        compare(leaves, "greedy", BLOCK, 2, workers=2)


@pytest.mark.parametrize(
    "choice", ["pass", "9-9", None, 3, "nonsense", Play(Tile(6, 6), np.ones(2))]
)
def test_an_illegal_choice_is_reported_with_the_position(choice):
    wrong = type("Wrong", (), {"choose": lambda self, view: choice})
    with pytest.raises(BotError, match=r"Wrong, in deal 1, made the illegal choice.*hand.*legal"):
        here("greedy", wrong, BLOCK, 5)


@pytest.mark.parametrize(
    ("who", "options", "reason"),
    [
        ("ace", {}, "no level called 'ace'.*or give module:Class"),
        ("no_such_module:Bot", {}, "No module named"),
        ("json:Bot", {}, "no attribute 'Bot'"),
        ("json:JSONDecoder", {}, "no method choose"),
        ("json:decoder", {}, "decoder is not a class$"),
        ("none.py:Bot", {}, "no such file"),
        ("json:", {}, "module:Class"),
        ("greedy", {"deals": 1}, "deals must be"),
        ("greedy", {"workers": 0}, "workers must be"),
    ],
)
def test_bad_input(who, options, reason):
    with pytest.raises(CapicuaError, match=reason):
        compare(who, "random", BLOCK, **options)


@pytest.mark.parametrize("name", VARIANTS[13:])
def test_the_sequential_test_caps_no_usual_margin(name):
    game = rules(name)
    margins = [max(play_out(Round.deal(game, seed), seed).points) for seed in range(20)]
    assert max(margins) <= _widest_margin(game) <= 12 * max(margins)


@pytest.mark.parametrize(
    ("who", "words"),
    [(bot("hard"), "or lambda: your_bot"), (lambda v: v.actions[0], "is called view, not v")],
)
def test_a_bot_in_the_wrong_form_is_told_the_right_one(who, words):
    with pytest.raises(BotError, match=words):
        compare(who, "random", rules("block"), 2, workers=1)
