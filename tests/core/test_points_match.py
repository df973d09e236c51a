import pytest

from capicua import VARIANTS, CapicuaError, IllegalActionError, Match, Tile, rules
from capicua.core.match import PointsMatch
from tests.support.games import house_rules, random_states


def after(game, *rounds):
    match = PointsMatch.start(game)
    for points in rounds:
        match = match.add_round(points)
    return match


@pytest.mark.parametrize("seed", range(4 * len(VARIANTS)))
def test_it_follows_a_played_match_and_doubts_none_of_its_rounds(seed):
    game = rules(VARIANTS[seed]) if seed < len(VARIANTS) else house_rules(seed)
    pad = PointsMatch.start(game)
    for match in random_states(Match.start(game, seed), seed):
        if len(match.rounds) > pad.played:
            last = match.rounds[-1]
            assert (pad.centre, pad.doubts(last.points)) == (game.centre(last.number), ())
            pad = pad.add_round(last.points)
            assert (pad.scores, pad.reset) == (last.scores, last.result.reset)
            assert pad.winners == match.winners
        if pad.played == 8:
            break
    assert pad.played


def test_six_love_starts_again_when_both_sides_have_scored():
    match = after(rules("jamaican"), *[(1, 0)] * 5, (0, 1))
    assert (match.scores, match.reset, match.winners) == ((0, 0), True, None)


def test_the_engines_run_down_to_the_end_of_the_match():
    game = rules("mexican-train", rounds=2)
    assert after(game, (0, 9)).centre == Tile(11, 11)
    over = after(game, (0, 9), (12, 0))
    assert (over.centre, over.winners) == (None, (1,))
    with pytest.raises(IllegalActionError, match="over"):
        over.add_round((0, 1))


@pytest.mark.parametrize(
    ("game", "earlier", "points", "why"),
    [
        ("all-fives", (0, 0), (23, 10), "multiple of 5"),
        ("block", (0, 0), (12, 5), "only one side"),
        ("block", (0, 0), (119, 0), "at most 118"),
        ("jamaican", (0, 0), (2, 0), "at most 1"),
        ("dominican", (0, 0), (31, 12), "multiple of 25"),
        ("mexican-train", (0, 0), (600, 600), "at most 1092"),
        ("fives-and-threes", (58, 0), (4, 0), "pass 61"),
        ("muggins", (245, 245), (5, 10), "as soon as"),
        ("brazilian", (1, 0), (5, 0), "at most 4"),
        ("brazilian", (0, 0), (6, 0), "at most 5"),
        ("sniff", (0, 0), (12, 0), "multiple of 5"),
        ("kozel", (0, 20), (12, 0), "nothing below 13"),
        ("kozel", (0, 0), (20, 32), "takes no points"),
        ("gaple", (0, 0, 0, 0), (0, 60, 60, 60), "at most 168"),
        ("kozel", (101, 0), (0, 15), "already over"),
        ("block", (100, 0), (0, 5), "already over"),
    ],
)
def test_impossible_points_are_doubted_and_still_counted(game, earlier, points, why):
    match = after(rules(game), earlier)
    (doubt,) = match.doubts(points)
    assert why in str(doubt)
    assert sum(match.add_round(points).scores) == sum(earlier) + sum(points)


@pytest.mark.parametrize(
    ("points", "whys"),
    [
        ((-3, 2), []),
        ((4, 0), ["a score that would pass 61 bounces back"]),
        ((-59, 0), ["a score cannot bounce below 0"]),
    ],
)
def test_points_may_fall_where_a_score_bounces(points, whys):
    match = after(rules("fives-and-threes", finish="bounce"), (58, 0))
    assert list(map(str, match.doubts(points))) == whys


def test_a_match_that_is_joined_midway_doubts_only_what_no_earlier_rounds_could_explain():
    assert PointsMatch(rules("brazilian"), (0, 0), played=2).doubts((0, 6)) == ()
    assert PointsMatch(rules("kozel"), (0, 0), played=2, score_known=False).doubts((4, 0)) == ()


@pytest.mark.parametrize("points", [(1,), (1, 2, 3), (-1, 0), (1.5, 0), ("1", 0), (True, 0)])
def test_points_are_a_whole_number_for_each_side(points):
    with pytest.raises(CapicuaError, match="2 whole numbers"):
        after(rules("block"), points)
