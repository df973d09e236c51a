import json

from capicua import Round, rules
from capicua.table.view_json import view_json
from tests.support.games import random_states

MATADOR = rules("matador")
# The ends are 3 and 0.
LINE = "[3|6][1|5][2|0]"


def test_an_end_says_what_it_takes():
    view = view_json(Round.setup(MATADOR, ["4-4 3-2 6-1", "1-0"], line=LINE, turn=0).view(0))
    assert view["matadors"]["takes"] == [None, 6, 5, 4, 3, 2, 1]
    assert view["refusals"]["tiles"] == {"3-2": "3-2 does not fit: you need 4 or a matador."}
    assert "5-2" not in json.dumps(view["matadors"])


def test_every_way_to_lay_a_matador_is_listed_or_equal_to_one_that_is():
    round_ = Round.setup(MATADOR, ["6-1 3-3", "1-0"], line="[6|4][3|1]", turn=0)
    view = view_json(round_.view(0))
    assert view["legal_actions"] == ["6-1@A>6", "6-1@A>1", "6-1@B>6"]
    assert view["equal_plays"] == {"6-1@A>6": ["6-1@B>1"]}


def test_a_draw_leaves_the_matadors_possible_and_a_pass_does_not():
    hands = ["3-2 6-6", "1-0 4-4"]
    round_ = Round.setup(MATADOR, hands, boneyard="5-5 2-2 1-1", line=LINE, turn=0)
    said = view_json(round_.apply("draw").apply("pass").view(1))["matadors"]
    assert said["lacked"] == {"0": "4 (matadors aside)", "1": "4 or matador"}
    assert said["voids"] == ["4 or matador", ""]


def test_what_a_hand_is_said_to_lack_is_true():
    checked = 0
    for seed in range(6):
        for round_ in random_states(Round.deal(rules("matador", players=3), seed), seed):
            said = view_json(round_.view(None))["matadors"]["voids"]
            for text, hand in zip(said, round_.hands, strict=True):
                counted = [t for t in hand if "aside" not in text or t.weight not in (0, 7)]
                assert not any(str(pip) in text for tile in counted for pip in tile)
                assert not text.endswith("matador") or all(t.weight not in (0, 7) for t in hand)
                checked += bool(text)
    assert checked
