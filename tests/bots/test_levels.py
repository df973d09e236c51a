import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import capicua
from capicua import VARIANTS, CapicuaError, IllegalActionError, Round, rules
from capicua.bots import bot
from capicua.search.explain.phrases import DID_BEST
from capicua.search.explain.reasons import Reason
from tests.support.games import house_rules, play, swap_hidden

JUDGES = ["easy", "medium", "hard"]
PLAIN_LEVELS = ["random", "greedy", *JUDGES, "network"]
GAMES = {name: rules(name) for name in VARIANTS} | {
    "chain": rules("mexican-train", chain=True),
    "claims": rules("muggins", claims=True),
    **{f"house-{seed}": house_rules(seed) for seed in range(26)},
}


def usual_choice(level, round_):
    """What the level plays most often: easy wavers by design."""
    view = round_.view(round_.turn)
    return Counter(str(bot(level, seed).choose(view)) for seed in range(60)).most_common()[0][0]


@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_legally_and_blind_to_hidden_tiles(game):
    round_, turn = Round.deal(GAMES[game], game), 0
    while (seat := round_.turn) is not None:
        level = PLAIN_LEVELS[(turn := turn + 1) % len(PLAIN_LEVELS)]
        action = bot(level, 1).choose(round_.view(seat))
        assert action in round_.legal_actions()
        if len(round_.legal_actions()) > 1:
            assert bot(level, 1).choose(swap_hidden(round_, seat, turn).view(seat)) == action
        round_ = round_.apply(action)


@pytest.mark.parametrize("level", PLAIN_LEVELS)
def test_a_choice_does_not_depend_on_earlier_calls(level):
    views = [r.view(r.turn) for r in (Round.deal(rules("cuban"), seed) for seed in range(10))]
    player = bot(level, 3)
    assert [player.choose(v) for v in views] == [player.choose(v) for v in views[::-1]][::-1]


def test_the_levels_that_do_not_search_need_only_the_standard_library():
    code = f"""
import sys; sys.path.insert(0, sys.argv[1])
from capicua import Round, rules
from capicua.bots import bot
round_ = Round.deal(rules("muggins"), 1)
for level in {PLAIN_LEVELS}:
    print(bot(level, 1).explain(round_.view(round_.turn)))
"""
    source = Path(capicua.__file__).parents[1]
    # -S leaves out every installed package.
    done = subprocess.run([sys.executable, "-I", "-S", "-c", code, source], capture_output=True)
    assert (done.stderr, len(done.stdout.splitlines())) == (b"", len(PLAIN_LEVELS))


def test_a_level_that_plays_out_no_deals_does_not_say_that_it_did(monkeypatch):
    view = Round.setup(rules("block"), ["6-5 4-3 2-1", "0-0"], turn=0).view(0)
    monkeypatch.setattr("capicua.bots.levels.reason", lambda *_: Reason(DID_BEST, {}))
    player = bot("network")
    assert player.explain(view).endswith(f"this level prefers {player.choose(view)}.")


def test_the_seed_matters():
    view = Round.setup(rules("block"), ["6-5 4-3 2-1", "0-0"], turn=0).view(0)
    assert len({bot("random", seed).choose(view) for seed in range(30)}) == 3


def test_what_a_bot_refuses():
    round_ = Round.deal(rules("block"), 1)
    with pytest.raises(CapicuaError, match=r"'wizard'.*easy, medium, hard"):
        bot("wizard")
    with pytest.raises(CapicuaError, match="a view, not a Round"):
        bot("hard").choose(round_)
    with pytest.raises(IllegalActionError, match="not this seat's turn"):
        bot("hard").choose(round_.view(1 - round_.turn))


@pytest.mark.parametrize("level", ["greedy", *JUDGES])
@pytest.mark.parametrize("game", ["block", "draw"])
def test_heavy_tiles_go_first(level, game):
    round_ = Round.setup(rules(game), ["6-3 3-0 2-1", "4-4 5-5 5-4"], line="[3|3]")
    assert usual_choice(level, round_) == "6-3@A"


@pytest.mark.parametrize("level", JUDGES)
@pytest.mark.parametrize("game", ["block", "draw"])
def test_a_double_goes_before_a_tile_as_heavy(level, game):
    round_ = Round.setup(rules(game), ["3-3 5-1 3-0 1-0", "4-4 6-6 6-4"], line="[3|5]")
    assert usual_choice(level, round_) == "3-3@A"


def test_only_hard_keeps_the_numbers_that_a_rival_passed_on():
    hands = ["4-2 6-4 6-2 4-1 1-0", "6-6 6-5 5-3 3-0"]
    round_ = Round.setup(rules("block"), hands, line="[2|3][3|4]", turn=1).apply("pass")
    assert usual_choice("hard", round_).startswith("4-2")
    assert usual_choice("medium", round_).startswith("6-")


def test_hard_holds_back_the_last_tile_of_an_open_suit():
    line = "[1|6][6|6][6|2][2|0][0|6][6|3][3|4][4|6]"
    round_ = Round.setup(rules("block"), ["6-5 5-1 3-2", "4-2 4-0 3-0"], line=line)
    assert usual_choice("hard", round_) == "5-1@A"


@pytest.mark.parametrize("level", JUDGES)
@pytest.mark.parametrize(
    ("game", "hand", "line", "best"),
    [
        ("all-fives", "3-0 6-3 2-1", "[5|5][5|3]", "3-0@B"),
        ("fives-and-threes", "5-3 6-3 2-1", "[5|5][5|4][4|3]", "5-3@B"),
        ("bergen", "4-2 6-4 1-0", "[2|2][2|3][3|4]", "4-2@B"),
    ],
)
def test_points_are_taken(level, game, hand, line, best):
    round_ = Round.setup(rules(game), [hand, "0-0 1-1 3-3"], line=line)
    assert usual_choice(level, round_) == best


@pytest.mark.parametrize("level", JUDGES)
def test_a_partners_pass_is_remembered(level):
    hands = ["5-2 0-0", "6-6 6-0", "5-5 3-3 1-1", "5-4 1-0"]
    round_ = play(Round.setup(rules("partnership"), hands, line="[2|4]", turn=2), "pass 5-4")
    assert [end.pip for end in round_.apply(usual_choice(level, round_)).ends] == [5, 5]


@pytest.mark.parametrize("level", JUDGES)
def test_a_train_is_planned_from_the_hand(level):
    hands = ["12-3 3-8 8-9 9-10 10-7 12-11 0-1", "2-2 4-4"]
    round_ = Round.setup(rules("mexican-train", chain=True), hands)
    assert usual_choice(level, round_) == "12-3@A"


@pytest.mark.parametrize(("lead", "word"), [("4-1", "claim"), ("4-2", "stop")])
def test_hard_claims_only_what_scores(lead, word):
    round_ = Round.setup(rules("muggins", claims=True), ["4-1 4-2", "4-3 0-0"], turn=0)
    assert usual_choice("hard", round_.apply(lead)) == word
    assert (usual_choice("hard", play(round_, f"{lead} stop")) == "muggins") == (word == "claim")


@pytest.mark.parametrize("level", JUDGES)
def test_a_play_that_wins_the_match_is_never_declined(level):
    hands = ["3-3 2-0 1-1 5-4 6-1 4-1 6-5", "0-0 1-0 2-1"]
    round_ = Round.setup(rules("fives-and-threes"), hands, turn=0, scores=[60, 46])
    assert {str(bot(level, seed).choose(round_.view(0))) for seed in range(30)} == {"4-1"}


@pytest.mark.parametrize("level", JUDGES)
def test_the_point_for_going_out_is_counted_towards_an_exact_finish(level):
    game, line = rules("fives-and-threes"), "[4|4][4|3][3|2]"
    round_ = Round.setup(game, ["4-2", "0-0 1-0"], line=line, scores=[57, 53])
    assert round_.apply(usual_choice(level, round_)).scores == (58, 53)
