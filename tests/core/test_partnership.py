import random

import dominoes
import pytest

from capicua import Play, Round, Tile, rules
from tests.support.games import blocked, legal, play

LATIN, CUBAN, DOMINICAN = rules("partnership"), rules("cuban"), rules("dominican")
FID = rules("partnership", target=200, collect="all", lead="lot")
PUERTO_RICAN = rules("puerto-rican")


def itemised(round_):
    return {award.reason: award.points for award in round_.result.awards}


@pytest.mark.parametrize(("game", "points"), [(LATIN, 18), (FID, 35)])
def test_going_out_wins_however_heavy_the_partner(game, points):
    round_ = Round.setup(game, ["2-1", "6-4", "6-6 5-0", "5-3"], line="[2|2]").apply("2-1")
    assert round_.result.points == (points, 0)


@pytest.mark.parametrize(("game", "points", "seat"), [(LATIN, (0, 22), 1), (DOMINICAN, (41, 0), 0)])
def test_a_block_goes_to_the_lighter_pair_or_the_lightest_player(game, points, seat):
    result = blocked(game, ["1-1", "5-4", "5-5 4-4 2-0", "5-2 2-1"]).result
    assert (result.points, result.seat) == (points, seat)


def test_a_tied_dominican_block_goes_to_the_leaders_team():
    result = blocked(DOMINICAN, ["2-0", "1-1", "5-5", "5-4"], turn=3).result
    assert (result.points, result.seat, result.tied) == ((0, 23), 1, True)


def test_six_six_opens_the_first_round():
    round_ = Round.deal(LATIN, 3)
    assert legal(round_) == ["6-6"]


def test_capicua_and_the_round_prize():
    hands = ["5-3", "6-6", "6-4", "5-4"]
    round_ = Round.setup(PUERTO_RICAN, hands, line="[3|2]-[2|5]", number=2).apply("5-3@A")
    assert itemised(round_) == {"pips": 31, "prize": 75, "capicua": 100}
    assert round_.result.points == (206, 0)


@pytest.mark.parametrize(
    ("tile", "line", "bonus"),
    [
        ("5-3", "[3|3]", {"capicua": 100}),
        ("3-3", "[3|2]-[2|1]-[1|3]", {}),
        ("5-3", "[3|2]", {}),
        ("0-0", "[0|2]", {"chuchazo": 100}),
    ],
)
def test_what_counts_as_a_capicua_or_a_chuchazo(tile, line, bonus):
    round_ = Round.setup(PUERTO_RICAN, [tile, "6-6", "6-4", "5-4"], line=line, number=5)
    assert itemised(round_.apply(tile)) == {"pips": 31} | bonus


def test_a_block_forfeits_the_prize():
    assert itemised(blocked(PUERTO_RICAN, ["1-0", "5-4", "2-0", "3-3"])) == {"pips": 18}


def test_pase_corrido_then_capicua():
    round_ = Round.setup(DOMINICAN, ["5-2 5-3", "6-6", "4-4", "1-1"], line="[3|2]")
    round_ = play(round_, "5-2 pass pass")
    assert round_.points == (0, 0)
    round_ = round_.apply("pass")
    assert round_.points == (25, 0)
    assert round_.apply("5-3@A").result.points == (72, 0)


def test_no_pase_corrido_in_a_block():
    round_ = Round.setup(DOMINICAN, ["5-2 0-0", "6-6", "4-4", "1-1"], line="[3|2]")
    assert itemised(play(round_, "5-2 pass pass pass pass")) == {"pips": 22}


def test_a_pase_corrido_is_kept_by_the_losers_and_does_not_end_the_match_early():
    hands = ["5-2 5-1 0-0", "6-1", "4-4", "6-6"]
    round_ = Round.setup(DOMINICAN, hands, line="[3|2]", scores=[190, 0])
    round_ = play(round_, "5-2 pass pass pass")
    assert (round_.scores, round_.result) == ((215, 0), None)
    assert play(round_, "5-1 6-1").result.points == (25, 20)


def test_cuban_deal():
    for seed in range(300):
        round_ = Round.deal(CUBAN, seed)
        assert all(sum(tile.is_double for tile in hand) < 5 for hand in round_.hands)
    view = round_.view(round_.turn)
    assert (view.hand_sizes, view.asleep, len(view.legal_actions())) == ((10,) * 4, 15, 10)


def test_cuban_going_out():
    round_ = Round.setup(CUBAN, ["9-8", "3-1", "7-7 2-0", "9-9"], line="[3|3]", turn=1)
    assert round_.apply("3-1").result.points == (0, 33)


@pytest.mark.parametrize(
    ("hands", "points"),
    [
        (["3-2", "7-5", "9-9 8-8 5-1", "7-7"], (26, 0)),
        (["4-3", "5-2", "9-9 8-4", "5-4"], (0, 0)),
        (["4-3", "9-9", "5-2", "5-4"], (27, 0)),
    ],
)
def test_cuban_blocks(hands, points):
    assert blocked(CUBAN, hands).result.points == points


def test_five_hundred_rounds_agree_with_the_dominoes_package():
    game, rng = rules("partnership", collect="all"), random.Random(1)
    endings = set()

    def tile(domino):
        return Tile(domino.first, domino.second)

    def placement(theirs, domino, left):
        board = theirs.board
        return tile(domino), (board.left_end() if left else board.right_end()) if board else None

    for number in range(500):
        random.seed(number)
        theirs = dominoes.Game.new(starting_player=number % 4)
        ours = Round.setup(game, [map(tile, hand) for hand in theirs.hands], turn=number % 4)
        while theirs.result is None:
            assert ours.turn == theirs.turn
            showing = {end.letter: end.pip for end in ours.ends}
            offered = {(p.tile, showing.get(p.end)): p for p in ours.legal_actions()}
            assert offered.keys() == {placement(theirs, *move) for move in theirs.valid_moves}
            move = rng.choice(theirs.valid_moves)
            ours = ours.apply(offered[placement(theirs, *move)])
            theirs.make_move(*move)
            while ours.result is None and not isinstance(ours.legal_actions()[0], Play):
                ours = ours.apply("pass")
        assert ours.result.blocked != theirs.result.won
        assert ours.points[0] - ours.points[1] == theirs.result.points
        endings.add((ours.result.ending, ours.result.winner))
    assert len(endings) == 5
