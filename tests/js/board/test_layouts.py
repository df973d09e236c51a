"""The pure layout code, run in Node over random rounds."""

import random
from pathlib import Path

import pytest

from capicua import Round, rules
from capicua.core.actions import Play
from capicua.table.view_json import view_json
from tests.support.browser import SCREENS
from tests.support.node import call
from tests.support.table_page import least_board

ROUNDS = 504


def case(game, seed):
    """One round on one of the screens. In a third of them the players favour a single arm."""
    chance, screen = random.Random(seed), list(SCREENS)[seed % 3]
    round_, boards = Round.deal(game, seed), []
    while not round_.result:
        legal = round_.legal_actions()
        action = legal[-(seed % 2)] if seed // 6 % 3 == 0 else chance.choice(legal)
        round_ = round_.apply(action)
        # The more tiles a player holds, the less room the table has.
        board = least_board(screen, max(map(len, round_.hands))) if game.max_pip == 6 else None
        if isinstance(action, Play):
            boards.append(board)
        elif board and boards and board["height"] < boards[-1]["height"]:
            boards[-1] = board
    view = view_json(round_.view(None))
    return {
        "kind": game.layout,
        "maxPip": game.max_pip,
        "trains": game.players + 1,
        "arms": game.centre_arms,
        "inLine": game.matadors,
        "seat": seed % game.players,
        "screen": SCREENS[screen],
        "boards": boards if game.max_pip == 6 and not game.has_centre else None,
        "layout": view["layout"],
        "ends": view["ends"],
    }


def measure(games, rounds=ROUNDS):
    cases = [case(games[seed // 18 % len(games)], seed) for seed in range(rounds)]
    results = call(Path(__file__).with_name("measure_layouts.js"), "measure", [[c] for c in cases])
    assert len(results) == rounds
    assert {seed: found["faults"] for seed, found in enumerate(results) if found["faults"]} == {}
    return results


def share(results, key):
    return sum(bool(found[key]) for found in results) / len(results)


def test_a_line_stays_put_and_large():
    results = measure([rules("draw"), rules("partnership"), rules("draw", players=4)])
    assert share(results, "moved") == share(results, "links") == 0
    assert min(found["smallest"] for found in results) >= 16


def test_matadors_doubles_lie_in_line():
    results = measure([rules("matador")], rounds=72)
    assert share(results, "links") == 0
    assert min(found["smallest"] for found in results) >= 16


def test_a_spinner_stays_large_and_is_rarely_pushed_along():
    results = measure([rules("all-fives"), rules("all-fives", players=4)])
    assert share(results, "links") == 0
    assert share(results, "moved") < 0.02
    assert min(found["smallest"] for found in results) >= 16


@pytest.mark.parametrize("variant", ["draw", "all-fives"])
def test_big_sets_wind_too(variant):
    results = measure([rules(variant, max_pip=pip) for pip in (9, 12, 15)], rounds=54)
    assert share(results, "links") < 0.05


def test_several_spinners_stay_legible_and_rarely_move():
    results = measure([rules("five-up"), rules("five-up", players=4)], rounds=216)
    assert share(results, "links") < 0.02
    assert share(results, "moved") < 0.15
    assert min(found["smallest"] for found in results) >= 16


@pytest.mark.parametrize("max_pip", [9, 15])
def test_several_spinners_of_a_big_set_never_overlap(max_pip):
    results = measure([rules("five-up", max_pip=max_pip, hand_size=5 * max_pip - 25)], rounds=3)
    assert max(found["links"] for found in results) <= max_pip // 3


def test_six_arms_leave_the_centre():
    results = measure([rules("chicken-foot", max_pip=6, centre_arms=6)], rounds=36)
    assert share(results, "moved") == share(results, "links") == 0


def test_trains_fold_and_show_their_tips():
    games = [rules("mexican-train", players=count, max_pip=9) for count in range(2, 9)]
    results = measure([*games, rules("mexican-train", players=8), rules("mexican-train")])
    assert share(results, "folds") > 0.5


def test_feet_stay_put_and_rarely_run_out_of_room():
    games = [rules("chicken-foot", max_pip=6, players=count) for count in (2, 3, 4)] * 2
    results = measure([*games, rules("chicken-foot", players=4)])
    assert share(results, "moved") == 0
    assert share(results, "links") < 0.03
