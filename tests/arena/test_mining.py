from dataclasses import replace

from capicua import Round, rules
from capicua.arena.mining import run
from capicua.arena.mining.candidates import possible_solutions
from capicua.arena.mining.run import mine
from capicua.arena.mining.selection import RAREST_FIRST
from capicua.puzzles import THEMES, index, load


def view(game, hands, line):
    return Round.setup(rules(game), hands, line=line).view(0)


def test_the_heaviest_tile_is_never_a_solution():
    assert list(map(str, possible_solutions(view("block", ["2-2 5-4 5-0", "6-6"], "[5|2]")))) == [
        "2-2@B"
    ]
    assert possible_solutions(view("block", ["5-5 2-1 2-0", "6-6"], "[5|2]")) == {}


def test_nor_is_the_play_that_scores_most():
    position = ["2-2 6-1 3-1", "6-6"], "[1|2]"
    assert "2-2@B" in map(str, possible_solutions(view("draw", *position)))
    assert "2-2@B" not in map(str, possible_solutions(view("muggins", *position)))


def test_plays_that_come_to_the_same_make_no_puzzle():
    from capicua.arena.mining.selection import SCREEN, clear_ranking

    # The last tile goes out on either end.
    state = Round.setup(rules("block"), ["5-2", "6-6"], line="[5|3][3|2]")
    assert len(state.legal_actions()) == 2
    assert clear_ranking(state.view(0), SCREEN) == ()
    state = Round.setup(rules("block"), ["5-5 5-4", "6-6 6-1"], line="[5|3][3|0]")
    assert str(clear_ranking(state.view(0), SCREEN)[0].action) == "5-5@A"


def test_the_last_stage_needs_only_the_position_and_its_values():
    from capicua.arena.mining.finishing import finish

    puzzle = load(index()[0].id)
    plays = tuple(replace(play, reason=None) for play in puzzle.plays)
    again = finish(replace(puzzle, rating=0, themes=(), plays=plays))
    assert (again.themes, again.rating) == (puzzle.themes, puzzle.rating)
    assert all(play.reason for play in again.plays)


def test_a_puzzle_whose_solution_advice_does_not_name_is_dropped(monkeypatch):
    from capicua.arena.mining.finishing import finish

    monkeypatch.setattr("capicua.review.advice.BUDGET", 200_000)
    puzzle = load(index()[0].id)
    assert finish(replace(puzzle, plays=puzzle.plays[::-1])) is None


def test_a_puzzle_that_comes_up_twice_counts_once(monkeypatch):
    first, second = (load(entry.id) for entry in index()[:2])
    rounds = {1: first, 3: first, 5: second}
    monkeypatch.setattr(run, "_mine_round", lambda _rules, _seed, number: rounds.get(number))
    assert mine(rules("block"), 2, workers=1) == [first, second]


def test_every_theme_has_a_place_in_the_order_of_trying():
    assert sorted(RAREST_FIRST) == sorted(THEMES)
