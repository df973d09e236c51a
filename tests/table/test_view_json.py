import json

import pytest

from capicua import VARIANTS, Round, rules
from capicua.table.view_json import view_json
from tests.support.games import random_states, swap_hidden


@pytest.mark.parametrize("variant", VARIANTS)
def test_hidden_tiles_change_no_byte(variant):
    for step, round_ in enumerate(random_states(Round.deal(rules(variant), 1), 1)):
        if round_.result or step % 4:
            continue
        for seat in (0, None):
            swapped = swap_hidden(round_, seat, step)
            shown = [json.dumps(view_json(each.view(seat))) for each in (round_, swapped)]
            assert shown[0] == shown[1]


@pytest.mark.parametrize("variant", [each for each in VARIANTS if not rules(each).matadors])
def test_the_plays_and_their_equals_are_every_tile_on_every_open_end(variant):
    for round_ in random_states(Round.deal(rules(variant), 2), 2):
        if round_.result or not round_.ends:
            continue
        view = view_json(round_.view(round_.turn))
        plays = [action for action in view["legal_actions"] if "@" in action]
        plays += [equal for each in view["equal_plays"].values() for equal in each]
        fitting = [
            f"{tile}@{end['letter']}"
            for tile in view["hand"]
            for end in view["ends"]
            if end["open"] and str(end["pip"]) in tile.split("-")
        ]
        assert sorted(plays) == sorted(fitting)
        for play in plays:
            assert str(round_.apply(play).moves[-1].action) == play


def test_a_laid_tile_names_its_halves_and_what_it_touches():
    round_ = Round.setup(rules("muggins"), ["4-1 2-1 0-0", "4-4 6-6"], turn=0)
    view = view_json(round_.apply("4-1").apply("4-4").apply("2-1").view(None))
    assert view["layout"][-1] == dict(tile="2-1", inner=1, outer=2, end="B", parent="4-1", seat=0)
    assert view["count"] == [8, 2]
    assert view["moves"][-1]["awards"] == [
        dict(side=0, seat=0, reason="fives", points=10, terms=[8, 2])
    ]
    assert (view["hand"], view["legal_actions"]) == ([], [])


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_play_says_how_its_tile_will_lie(variant):
    for round_ in random_states(Round.deal(rules(variant), 3), 3):
        if round_.result:
            continue
        view = view_json(round_.view(round_.turn))
        plays = [action for action in view["legal_actions"] if action[0].isdigit()]
        for play in plays + [equal for each in view["equal_plays"].values() for equal in each]:
            laid = round_.apply(play).view(None).layout[-1]
            said = view["plays"][play]
            assert (said["inner"], said["outer"], said["end"]) == (laid.inner, laid.outer, laid.end)
        assert view_json(round_.view(None))["plays"] == {}


@pytest.mark.parametrize(
    ("variant", "line", "play", "named_by"),
    [
        ("block", "", "6-3", "tile"),
        ("block", "[3|2][2|6]", "6-1@B", "tile"),
        ("block", "[3|2][2|6]", "6-3@B", "number"),
        ("block", "[6|6][6|2][2|4][4|6]", "6-1@A", "tile"),
        ("muggins", "[6|6][6|2][2|4][4|6]", "6-1@A", "end"),
        ("mexican-train", "", "12-1@A", "end"),
    ],
)
def test_a_play_is_named_by_as_little_as_tells_it_apart(variant, line, play, named_by):
    round_ = Round.setup(rules(variant), [play.partition("@")[0], "0-0"], line=line, turn=0)
    assert view_json(round_.view(0))["plays"][play]["named_by"] == named_by
