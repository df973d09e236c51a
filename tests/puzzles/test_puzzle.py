import pytest

from capicua import VARIANTS, CapicuaError, Play, Round, rules
from capicua.notation import read_record
from capicua.puzzles import PlayValue, Puzzle
from capicua.puzzles.answers import listed_action
from capicua.puzzles.records import record_at, view_at_end
from capicua.review.evaluate import canonical
from tests.support.games import positions

BOTH_ENDS_ON_SIX = """\
Variant: block
Players: South, North

Round 1
Hand North: 6-5 6-1 5-4 3-2 2-2 1-0 0-0
South: 6-6
"""


def puzzle(record=BOTH_ENDS_ON_SIX):
    plays = (PlayValue("6-1@A", 0.6, 0.01, 4, 0.1), PlayValue("6-5@A", 0.5, 0.01, 1, 0.1))
    return Puzzle(game="block", record=record, themes=("control",), rating=1000, plays=plays)


@pytest.mark.parametrize("answer", ["6-1@A", "6-1@B", "1-6", "[6|1]@b", "6-1@6"])
def test_every_way_to_give_the_solution_is_right(answer):
    assert puzzle().is_solution(answer)


def test_another_play_is_wrong_and_has_its_value():
    assert not puzzle().is_solution("6-5@B")
    assert puzzle().play("6-5@B").points == 1


@pytest.mark.parametrize("answer", ["5-4", "6-1@C", "6-1@3", "pass", "6-4", "", "<b>", None])
def test_an_answer_that_is_no_legal_play_is_refused(answer):
    with pytest.raises(CapicuaError):
        puzzle().play(answer)


def test_a_tile_that_fits_two_different_ends_must_name_one():
    record = BOTH_ENDS_ON_SIX + "North: 6-1@A\nSouth: 5-1@A\n"
    with pytest.raises(CapicuaError, match="choose from"):
        puzzle(record).play("6-5")


def test_the_id_follows_the_position_and_not_the_list_of_options():
    listed = BOTH_ENDS_ON_SIX.replace("\n\n", "\nRules: new_option=no\n\n")
    assert puzzle(listed).id == puzzle().id == "qcol5qpv"
    assert puzzle(BOTH_ENDS_ON_SIX.replace("0-0", "1-1")).id != puzzle().id


OTHER_STARTS = [
    ("draw", {"turned_up": True}),
    ("draw", {"sporting": True, "draw_freely": True}),
    *(("mexican-train", {"centre_from": "hand", "max_pip": 6, "hand_size": n}) for n in (2, 12)),
    ("chicken-foot", {"centre_from": "highest", "max_pip": 6}),
]


@pytest.mark.parametrize(("game", "options"), [*((v, {}) for v in VARIANTS), *OTHER_STARTS])
def test_a_record_tells_all_that_the_mover_knows_and_no_other_tile(game, options):
    states = list(positions(rules(game, **options), game))
    for state in (states[0], states[len(states) // 2], states[-1]):
        seat, text = state.turn, record_at(state)
        assert canonical(view_at_end(text)) == canonical(state.view(seat))
        noted = read_record(text).rounds[0].deal
        named = {
            tile for tiles in (*noted.hands, noted.rest, *noted.left) for tile in tiles if tile
        }
        own = (move.action for move in state.moves if move.seat == seat)
        played = {action.tile for action in own if isinstance(action, Play)}
        first = {laid.tile for laid in state.opening.layout}
        assert named - first == {*state.hands[seat], *played}


def test_a_finished_round_has_no_decision():
    state = Round.deal(rules("block"), 1)
    while state.turn is not None:
        state = state.apply(state.legal_actions()[0])
    with pytest.raises(CapicuaError, match="the round is over"):
        record_at(state)


def test_a_matador_is_the_same_answer_wherever_it_leaves_the_same_ends():
    view = Round.setup(rules("matador"), ["6-1 2-2", "5-5"], line="6-2 5-4 3-1", turn=0).view(0)
    assert listed_action(view, "6-1@B>1") == listed_action(view, "6-1@A>6")
    assert str(listed_action(view, "1-6@1>6")) == "6-1@B>6"
    with pytest.raises(CapicuaError, match="choose from"):
        listed_action(view, "6-1@A")
