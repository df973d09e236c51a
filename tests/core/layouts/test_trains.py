import pytest

from capicua import IllegalActionError, Round, Tile, rules
from tests.support.games import legal, play

TWO, THREE = rules("mexican-train"), rules("mexican-train", players=3)
CHAIN = rules("mexican-train", chain=True)


def lettered(round_, flag):
    return [end.letter for end in round_.ends if getattr(end, flag)]


def test_the_engine_is_set_aside_before_the_deal():
    round_ = Round.deal(TWO, 1)
    assert round_.laid == (Tile(12, 12),)
    assert len(round_.boneyard) == 60
    assert [(end.pip, end.owner) for end in round_.ends] == [(12, 0), (12, 1), (12, None)]


def test_going_out_on_a_double():
    round_ = Round.setup(THREE, ["10-9 9-9", "12-11 0-0", "5-3"], number=3)
    assert play(round_, "10-9@A pass pass 9-9").result.points == (0, 23, 8)


def test_an_open_double_binds_everyone_in_turn():
    hands = ["12-7 7-7 4-2 1-1", "12-4 12-0", "12-3 7-5 12-2"]
    round_ = play(Round.setup(THREE, hands, boneyard="6-1 8-8"), "12-7@A 12-4@D 12-3@C 7-7")
    assert (round_.turn, lettered(round_, "due")) == (0, [])
    round_ = round_.apply("4-2")
    with pytest.raises(IllegalActionError, match="7-7 must be covered first"):
        round_.apply("12-0@B")
    round_ = play(round_, "draw pass")
    assert (lettered(round_, "marked"), legal(round_)) == (["B"], ["7-5@A"])
    assert round_.apply("7-5").turn == 0


def test_a_private_train_opens_with_its_marker_until_its_owner_plays_on_it():
    round_ = Round.setup(TWO, ["12-1 12-5 12-6 0-0", "5-3 1-4 3-2"])
    with pytest.raises(IllegalActionError, match="another player's"):
        round_.apply("12-1@B")
    round_ = play(round_, "12-1@A pass 12-5@B")
    assert lettered(round_, "marked") == ["B"]
    assert lettered(round_.apply("5-3"), "marked") == []


def test_a_double_brings_a_fresh_draw():
    round_ = Round.setup(TWO, ["12-7 0-0", "12-1 1-1"], boneyard="7-7 7-2 3-3")
    round_ = play(round_, "12-7@A 12-1@B draw 7-7 draw 7-2")
    assert (round_.turn, lettered(round_, "due")) == (1, [])


def test_doubles_queue_oldest_first():
    hands = ["12-7 7-7 4-4 0-0 4-1", "12-4 7-2 4-3 9-9"]
    round_ = play(Round.setup(TWO, hands), "12-7@A 12-4@C 7-7 4-4 4-1")
    assert lettered(round_, "due") == ["A"]
    hands = ["12-7 7-7 4-4 0-0", "12-4 7-2 4-3 9-9"]
    round_ = play(Round.setup(TWO, hands), "12-7@A 12-4@C 4-4 7-7 pass")
    assert legal(round_) == ["4-3@C"]
    assert lettered(round_.apply("4-3"), "due") == ["A"]


def test_must_cover():
    hands = ["12-7 7-7 12-2 7-1", "12-4 9-9"]
    free = play(Round.setup(TWO, hands), "12-7@A 12-4@B 7-7")
    bound = play(Round.setup(rules("mexican-train", must_cover=True), hands), "12-7@A 12-4@B 7-7")
    assert (legal(free), legal(bound)) == (["12-2@C", "7-1@A"], ["7-1@A"])


def test_a_dead_double_binds_nobody_and_still_gives_the_extra_play():
    hands = ["6-0 1-0 2-1 2-0 3-0 4-3 4-0 0-0 6-2 1-1", "6-5 5-0 6-1 3-3"]
    round_ = Round.setup(rules("mexican-train", max_pip=6, chain=True), hands)
    round_ = play(round_, "6-0 1-0 2-1 2-0 3-0 4-3 4-0 stop 6-5 5-0 stop 0-0@A")
    assert (round_.turn, lettered(round_, "dead")) == (0, ["A"])
    assert lettered(round_.apply("6-2"), "due") == []


def test_one_circuit_of_passes_is_no_block():
    round_ = play(Round.setup(TWO, ["12-5 3-1 0-0", "12-3 9-9"]), "12-5@A 12-3@B pass pass")
    assert legal(round_) == ["3-1@B"]
    result = play(round_, "3-1 pass pass").result
    assert (result.blocked, result.points) == (True, (0, 18))


def test_a_chain_runs_on_ones_own_train_only():
    round_ = Round.setup(CHAIN, ["12-5 5-3 3-3 12-1", "9-8 3-0"], boneyard="12-2")
    assert legal(round_) == ["12-1@A", "12-5@A"]
    round_ = round_.apply("12-5")
    assert legal(round_) == ["5-3@A", "stop"]
    round_ = play(round_, "5-3 3-3 stop")
    assert (round_.turn, legal(round_)) == (1, ["pass"])
    round_ = round_.apply("pass")
    assert (lettered(round_, "marked"), lettered(round_, "due")) == (["B"], ["A"])


def test_the_others_still_take_their_first_turn_after_a_chain_goes_out():
    round_ = play(Round.setup(CHAIN, ["12-5 5-3", "12-8 8-2 4-4"]), "12-5 5-3")
    assert (round_.turn, round_.result) == (1, None)
    result = play(round_, "12-8 8-2 stop").result
    assert (result.winner, result.points) == (0, (0, 8))
