"""A table keeps, restores and shows a match under the rules that add to a round's opening."""

import json
from random import Random

import pytest

from capicua import Round, rules
from capicua.table import snapshots
from capicua.table.local_match import LocalMatch
from capicua.table.view_json import view_json
from tests.table.test_takebacks import legal, moved, started, taken_back

TRAIN = {"max_pip": 6, "players": 3}


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("matador", {}),
        ("five-up", {"draw_freely": True, "open_tips": True}),
        ("kozel", {}),
        ("gaple", {}),
        ("gaple", {"players": 5}),
        ("block", {"hand_size": 2, "carry_ties": True, "payout": "point", "target": 30}),
        ("mexican-train", TRAIN | {"centre_from": "hand", "own_train_first": True}),
        ("chicken-foot", TRAIN | {"centre_from": "highest", "centre_arms": 6}),
    ],
)
def test_the_log_a_snapshot_and_a_takeback_each_give_the_same_round(variant, options):
    match, chance, tied = started(variant, **options), Random(1), False
    while not match.table.ending and (not match.table.sheet[2:] or "carry_ties" in options):
        before, match = match, moved(match, chance.randrange(9))
        table = match.table
        if table.ending or tied:
            break
        stored = json.loads(json.dumps(snapshots.dump(table)))
        loaded = snapshots.load(table.setup, stored, match.header.people)
        assert loaded.match.round == table.match.round
        if legal(before)[1:] and table.sheet == before.table.sheet:
            assert taken_back(match).table.match.round == before.table.match.round
        tied = table.match.round.opening.ties > 0
    assert tied == ("carry_ties" in options)
    assert LocalMatch.read(match.text).table == match.table


def test_who_resigns_a_game_of_penalties_leaves_it_to_the_lowest_total():
    match = started("gaple")
    while not match.table.sheet:
        match = moved(match)
    table = match.resign(0, 0).table
    assert {table.scores[side] for side in table.winners} == {min(table.scores[1:])}


def test_a_view_says_how_the_first_tile_came():
    def first_tile(game, hands, **given):
        return view_json(Round.setup(game, hands, **given).view(None))["first_tile"]

    from_hand = rules("mexican-train", max_pip=6, centre_from="hand")
    assert first_tile(from_hand, ["2-1 3-1", "6-6 4-1"]) == {"seat": 1, "drawn": 0}
    searched = first_tile(from_hand, ["2-1 3-1", "5-5 4-1"], boneyard="1-0 2-0 6-6 3-0 4-0")
    assert searched == {"seat": 0, "drawn": 4}
    turned_up = Round.deal(rules("gaple", players=5), 1)
    assert view_json(turned_up.view(0))["first_tile"] == {"seat": None, "drawn": 0}
    assert view_json(Round.deal(rules("mexican-train"), 1).view(0))["first_tile"] is None


@pytest.mark.parametrize(
    ("game", "plays", "count", "on_the_ends"),
    [
        (rules("sniff"), "3-3 3-4@A 3-5@B", [4, 5, 3, 3], [None, None, 3, 3]),
        (rules("all-fives", open_tips=True), "3-3", [6], [None, 6, None, None]),
        (rules("all-fives", open_tips=True), "3-3 3-4@C", [3, 4], [None, 3, None, None]),
        (rules("all-threes"), "3-5 3-4", [5, 4], [None, None]),
    ],
)
def test_bare_halves_are_in_the_count_and_on_their_ends(game, plays, count, on_the_ends):
    round_ = Round.setup(game, ["3-3 3-5 6-1", "3-4 1-1"], turn=0)
    for play in plays.split():
        round_ = round_.apply(play)
    view = view_json(round_.view(0))
    assert (view["count"], [end["counts"] for end in view["ends"]]) == (count, on_the_ends)
