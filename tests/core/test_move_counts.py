"""Counts of the positions reached from fixed deals, ply by ply, as chess engines check theirs."""

import json
from pathlib import Path

import pytest

from capicua import Round, rules
from tests.support.naive import Table
from tests.support.naive_games import written
from tests.support.naive_starts import leader

CASES = json.loads((Path(__file__).parent / "data" / "move_counts.json").read_text())


def counts(start, successors, depth):
    found, level = [], [start]
    for _ in range(depth):
        level = [after for state in level for after in successors(state)]
        found.append(len(level))
    return found


def position(case):
    game = rules(case["game"], **case["options"])
    return Round.setup(game, case["hands"], boneyard=case["boneyard"], turn=case["turn"])


def naive_table(case):
    def pairs(text):
        return [tuple(map(int, tile.split("-"))) for tile in text.split()]

    game, hands = written(case["game"], **case["options"]), list(map(pairs, case["hands"]))
    turn, leads = case["turn"], None
    if turn is None:
        turn, leads = leader(game, hands, number=1, lot=None, last=None)
    centre = (game.max_pip,) * 2 if game.layout in ("trains", "feet") else None
    return Table(game, hands, pairs(case["boneyard"]), turn, first=centre, leads=leads)


def engine_successors(round_):
    return map(round_.apply, round_.legal_actions())


@pytest.mark.parametrize("case", CASES, ids=[case["game"] for case in CASES])
def test_the_engine_and_a_naive_generator_reach_the_recorded_counts(case):
    depth = len(case["counts"])
    assert counts(position(case), engine_successors, depth) == case["counts"]
    assert counts(naive_table(case), Table.successors, depth) == case["counts"]
