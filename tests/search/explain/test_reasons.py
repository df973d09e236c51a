import pytest

from capicua import VARIANTS, Round, rules
from capicua.core.actions import read_action
from capicua.i18n.catalogues import translator_for
from capicua.search.explain.reasons import in_favour, reason
from tests.support.games import HOUSE_RULES, play, positions

NAMES = ["North", "South", "West", "East"]


def said(round_, action, *rivals, language="en"):
    why = reason(round_.view(round_.turn), read_action(action), list(map(read_action, rivals)))
    return why.text(NAMES, translator_for(language))


def after(variant, hands, line, actions="", turn=0, **position):
    return play(Round.setup(rules(variant), hands, line=line, turn=turn, **position), actions)


def test_a_pass_is_remembered():
    round_ = after("block", ["5-4 5-1 4-2", "1-1 3-0"], "[4|6]-[6|5]", "pass", turn=1)
    assert said(round_, "5-4@B") == "South passed on fours; 5-4 leaves both ends on four"
    assert said(round_, "5-4@B", language="es") == (
        "South pasó a cuatros; el 5-4 deja las dos puntas en cuatro"
    )


def test_a_pass_can_prove_a_block():
    round_ = after("block", ["5-4 5-1 2-2", "1-1 3-0"], "[4|6]-[6|5]", "pass", turn=1)
    assert said(round_, "5-4@B") == "5-4 blocks the game, with a pip count of 10 in the hand"
    assert play(round_, "5-4@B pass pass").result.blocked


def test_a_pass_counts_only_if_it_tells_the_plays_apart():
    hands = ["5-1 4-3 2-1 1-0 6-2", "1-1 3-0 2-0"]
    round_ = after("block", hands, "[4|6]-[6|5]", "pass", turn=1)
    assert "passed" not in said(round_, "5-1@B", "4-3@A")
    later = play(round_, "5-1@B 1-1@B")
    assert said(later, "2-1@B", "4-3@A") == "South passed on fours; 2-1 leaves that end alone"


def test_a_draw_tells_as_much_as_a_pass():
    hands = ["4-3 3-0 2-2", "1-1 2-0 6-6"]
    round_ = after("draw", hands, "[4|6]-[6|5]", "draw 5-3@B", turn=1, boneyard="5-3 0-0")
    assert said(round_, "4-3@B") == "South had to draw on fours; 4-3 leaves both ends on four"


def test_a_partner_is_helped():
    hands = ["3-2 4-1 0-0", "5-5 6-4 2-0", "4-4 1-1", "5-0 6-1"]
    round_ = after("partnership", hands, "[3|6]", "pass 6-1@B", turn=2)
    assert said(round_, "3-2@A", "4-1@B") == (
        "West passed on threes; 3-2 changes that end for the partner"
    )


@pytest.mark.parametrize(
    ("variant", "hand", "line", "plays", "sentence"),
    [
        ("muggins", "4-4 2-2 4-6", "4-2", "4-4@A", "4-4 scores 10"),
        ("block", "4-2", "[4|1]-[1|2]", "4-2@A", "4-2 is the last tile in the hand"),
        ("block", "4-2 0-0", "4-1", "4-2@A", "4-2 is the only play"),
        (
            "block",
            "6-6 1-1 6-1 3-2 5-4",
            "[6|0]-[0|1]",
            "6-6@A 1-1@B",
            "by 12, against 2 for 1-1",
        ),
        ("block", "6-4 4-1 4-3 6-5 5-0", "6-2", "6-4@A", "fours: 2 more in the hand, and 4 unseen"),
        ("block", "6-4 6-5", "6-2", "6-4@A", "No one fact decides it"),
    ],
)
def test_the_reason_tells_a_play_from_its_rivals(variant, hand, line, plays, sentence):
    assert sentence in said(after(variant, [hand, "3-0 3-3 5-3"], line), *plays.split())


def test_a_block_is_explained_both_ways():
    line = "[6|0]-[0|1]-[1|6]-[6|6]-[6|2]-[2|3]-[3|6]-[6|4]-[4|5]"
    round_ = after("block", ["6-5 5-5 2-0", "3-0 3-3"], line)
    assert said(round_, "6-5@B") == "6-5 blocks the game, with a pip count of 12 in the hand"
    assert said(round_, "6-5@A", "6-5@B").endswith("a block would leave a pip count of 12")


def test_a_double_cannot_go_next_while_the_centre_is_still_to_be_covered():
    hands = ["9-4 4-4 9-5 5-1", "1-1 2-1"]
    round_ = Round.setup(rules("chicken-foot"), hands, turn=0)
    assert "can go next" not in said(round_, "9-4@A", "9-5@A")
    round_ = after("block", ["6-4 4-4 6-5 5-1", "1-1 2-1 2-0 3-0"], "6-3")
    assert said(round_, "6-4@A", "6-5@A") == "6-4 opens fours, where the hand's 4-4 can go next"


def test_going_out_past_an_exact_target_is_not_said_to_win():
    round_ = after("fives-and-threes", ["4-2", "1-1"], "4-1", scores=(60, 0))
    assert round_.apply("4-2@A").scores == (60, 0)
    assert said(round_, "4-2@A") == "4-2 is the last tile in the hand"


def test_a_train_is_planned():
    round_ = Round.setup(rules("mexican-train", chain=False), ["12-1 1-2 2-3 12-7", "5-5"], turn=0)
    assert said(round_, "12-1@A", "12-7@A") == (
        "12-1 allows a run of 3 on the player's own train, against 1 after 12-7"
    )


@pytest.mark.parametrize(
    ("variant", "options"), [*((v, {}) for v in VARIANTS), *HOUSE_RULES[1:9]], ids=str
)
def test_every_action_has_a_sentence_and_no_comparison_is_a_tie(variant, options):
    for round_ in list(positions(rules(variant, **options), 1))[:40:3]:
        view = round_.view(round_.turn)
        for action in view.actions[:2]:
            why = reason(view, action, view.actions[:3])
            assert "{" not in why.text(NAMES * 3, translator_for("es")) + str(why)
            assert ", against" not in str(why) or why.values["against"] != why.values["count"]
            assert "best" not in str(in_favour(view, action, view.actions[:2]))
