from dataclasses import replace
from random import Random

import dominoes
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import CapicuaError, PositionError, Round, Tile, rules
from capicua.search import solve
from capicua.search.exact import _solve_any, _solve_line, solve_each
from capicua.search.kernel.solve.line import MAX_DOUBLE_BLANK
from tests.support.games import any_rules, positions, with_another_fit


def lead_of(round_, side):
    return 2 * round_.points[side] - sum(round_.points)


def minimax(round_, side):
    if round_.result:
        return lead_of(round_, side)
    values = [minimax(round_.apply(action), side) for action in round_.legal_actions()]
    wants_more = (round_.rules.side(round_.turn) == side) != round_.rules.lowest_wins
    return max(values) if wants_more else min(values)


def check(round_):
    side = round_.rules.side(round_.turn)
    value, action = solve(round_)
    assert action in round_.legal_actions()
    assert value == minimax(round_, side) == minimax(round_.apply(action), side)


def endgame(game, seed, tiles):
    """A position of a random round with nothing to draw and about that many tiles held. If the
    round never gets there, one of its positions is cut down to it."""
    played = list(positions(game, seed))
    for round_ in played:
        if not round_.drawable and sum(map(len, round_.hands)) <= tiles:
            return round_
    round_, each = Random(seed).choice(played), max(tiles // game.players, 1)
    return replace(round_, hands=tuple(hand[-each:] for hand in round_.hands), boneyard=())


@pytest.mark.parametrize("variant", ["block", "dominican", "cuban", "fives-and-threes", "jamaican"])
def test_the_value_is_that_of_plain_minimax(variant):
    for seed in range(12):
        check(endgame(rules(variant), seed, 11))


@settings(max_examples=120)
@given(any_rules(), st.integers(0, 1 << 30))
def test_under_any_rules_too(game, seed):
    check(endgame(game, seed, 4 if game.claims else 8 if game.layout != "line" else 10))


def test_under_another_fit_too():
    for seed in range(6):
        check(endgame(with_another_fit(rules("dominican")), seed, 10))


def test_the_value_is_that_of_the_dominoes_package():
    for seed in range(8):
        dealt = Round.deal(rules("partnership", collect="all"), seed)
        round_ = Round.setup(dealt.rules, dealt.hands, turn=0)
        game, rng = dominoes.Game.new(), Random(seed)
        game.hands = [dominoes.Hand(dominoes.Domino(*t) for t in hand) for hand in round_.hands]
        game.valid_moves = tuple((tile, True) for tile in game.hands[0])
        while len(game.board) < 9:
            tile, left = rng.choice(game.valid_moves)
            pip = (game.board.left_end() if left else game.board.right_end()) if game.board else ""
            round_ = round_.apply(f"{Tile(*tile)}@{pip}".rstrip("@"))
            game.make_move(tile, left)
            while round_.turn != game.turn:
                round_ = round_.apply("pass")
        sign = -1 if game.turn % 2 else 1
        assert solve(round_).value == sign * dominoes.search.alphabeta(game)[1]


def test_a_whole_opening_keeps_its_value_along_the_best_line():
    round_ = Round.deal(rules("partnership"), 3)
    value = solve(round_).value * (-1) ** round_.turn
    while not round_.result:
        solution = solve(round_)
        assert solution.value * (-1) ** round_.turn == value
        round_ = round_.apply(solution.action)
    assert lead_of(round_, 0) == value


def test_what_cannot_be_solved_is_refused():
    with pytest.raises(PositionError, match="14 to draw"):
        solve(Round.deal(rules("draw"), 1))
    with pytest.raises(PositionError, match="over"):
        solve(Round.setup(rules("block"), ["6-6", "1-1"]).apply("6-6"))
    with pytest.raises(CapicuaError, match="not a View"):
        solve(Round.deal(rules("block"), 1).view(0))


@pytest.mark.parametrize(
    "options",
    [
        {},
        dict(collect="difference", round_to=10, block_winner="player", tied_block="leader"),
        dict(capicua=100, chuchazo=100, prizes=(50,), double_blank=25),
        dict(payout="point", target=1, finish="exact"),
        dict(payout="penalty", target=None, round_to=5),
        dict(teams=False, players=3, max_pip=9, hand_size=8),
        dict(teams=False, hand_size=5, collect="all"),
        dict(teams=False, hand_size=5, payout="penalty", target=None),
    ],
    ids=str,
)
def test_the_line_solver_agrees_with_the_general_one(options):
    for seed in range(6):
        for round_ in list(positions(rules("partnership", **options), seed))[4::5]:
            side, held = round_.rules.side(round_.turn), sum(map(len, round_.hands))
            assert _solve_line(round_, side, held)[0] == _solve_any(round_, side, held)[0]


@pytest.mark.parametrize("weight", [MAX_DOUBLE_BLANK, 1_000_000])
def test_a_heavy_double_blank_is_counted_in_full(weight):
    game = rules("block", double_blank=weight)
    assert solve(Round.setup(game, ["6-6 6-5", "0-0 5-1 2-2"], turn=0)).value == weight + 10


@pytest.mark.parametrize("name", ["block", "dominican", "all-fives", "mexican-train"])
def test_each_action_has_the_value_of_plain_minimax(name):
    for seed in range(6):
        round_ = endgame(rules(name), seed, 8)
        side, sign = round_.rules.side(round_.turn), -1 if round_.rules.lowest_wins else 1
        values = solve_each(round_, 1e9)
        assert values == {a: sign * minimax(round_.apply(a), side) for a in round_.legal_actions()}
        assert next(iter(values.values())) == sign * solve(round_).value


@pytest.mark.parametrize("name", ["partnership", "dominican"])
def test_the_solver_gives_up_at_its_limit(name):
    assert solve_each(Round.deal(rules(name), 1), 50) is None
