import pytest

from capicua import VARIANTS, Round, rules
from capicua.core.actions import read_action
from capicua.search import phrases
from capicua.search.reasons import reason
from tests.search.games import HOUSE_RULES, positions


def said(round_, action, instead_of=None):
    other = instead_of and read_action(instead_of)
    why = reason(round_.view(round_.turn), read_action(action), other)
    return why.text(["North", "South", "West", "East"])


def after(variant, hands, line, *actions, turn=0):
    round_ = Round.setup(rules(variant), hands, line=line, turn=turn)
    for action in actions:
        round_ = round_.apply(action)
    return round_


def test_a_pass_is_remembered():
    round_ = after("block", ["5-4 5-1 2-2", "1-1 3-0"], "[4|6]-[6|5]", "pass", turn=1)
    assert said(round_, "5-4@B") == "South passed on fours; 5-4 keeps both ends on four"


def test_a_number_that_is_only_left_open_counts_too():
    round_ = after("block", ["5-1 4-3 2-2", "1-1 3-0"], "[4|6]-[6|5]", "pass", turn=1)
    assert said(round_, "5-1@B") == "South has no fours; 5-1 leaves that number open"


def test_a_score_and_a_last_tile_come_first():
    assert said(after("muggins", ["4-4 2-2 4-6", "3-0"], "[4|2]"), "4-4@A") == "4-4 scores 10"
    assert said(after("block", ["4-2", "3-0"], "[4|1]-[1|2]"), "4-2@A").endswith("in the hand")


def test_the_reason_tells_the_play_from_its_rival():
    round_ = after("block", ["6-6 1-1 6-2", "3-0"], "[6|1]")
    assert said(round_, "6-6@A", "6-2@A").startswith("6-6 sheds a double")
    assert said(round_, "6-6@A", "1-1@B") == "6-6 sheds the most weight: 12"


def test_a_partner_is_helped():
    hands = ["3-2 6-1 0-0", "5-5 5-4", "4-4 1-1", "5-0 5-1"]
    round_ = after("partnership", hands, "[3|6]", "pass", "pass", turn=2)
    assert reason(round_.view(0), read_action("3-2@A")).values["seat"] == 2


def test_words_and_numbers_are_translated():
    round_ = after("block", ["5-4 5-1 2-2", "1-1 3-0"], "[4|6]-[6|5]", "pass", turn=1)
    spanish = {
        phrases.BOTH_ENDS: "{player}: {numbers}",
        "fours": "cuatros",
        phrases.SEAT: "#{seat}",
    }
    why = reason(round_.view(0), read_action("5-4@B"))
    assert why.text(translate=lambda text: spanish.get(text, text)) == "#1: cuatros"


def test_a_long_suit_is_counted():
    round_ = after("block", ["6-4 4-1 4-3 6-5", "3-0"], "[6|2]")
    why = reason(round_.view(0), read_action("6-4@A"))
    assert str(why) == "6-4 plays to fours, with 2 more in the hand"


@pytest.mark.parametrize(
    ("variant", "options"), [*((v, {}) for v in VARIANTS), *HOUSE_RULES[1:9]], ids=str
)
def test_every_action_has_a_sentence(variant, options):
    for round_ in list(positions(rules(variant, **options), 1))[:40:3]:
        for action in round_.legal_actions()[:3]:
            text = str(reason(round_.view(round_.turn), action))
            assert "{" not in text
            assert len(text) > 10
