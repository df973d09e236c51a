from dataclasses import astuple

import pytest

from capicua.tournaments import add_entrant, events, record_result, standings
from capicua.tournaments.ranking.matchpoints import deal_scores
from capicua.tournaments.state import Result
from tests.support.tournaments import after, field, played


def rows(tournament):
    return [(each.name, each.wins, each.margin, each.points) for each in standings(tournament)]


def ties(tournament):
    return [(each.name, each.tie_break and each.tie_break.by) for each in standings(tournament)]


def example(margin):
    first = played(field(4, margin=margin), {1: 215, 2: 120}, {3: 160, 4: 140})
    return played(first, {3: 204, 1: 190}, {2: 250, 4: 60})


def test_the_capped_and_the_plain_margin_can_rank_differently():
    capped = [("C", 2, 30, 364), ("A", 1, 70, 405), ("B", 1, 60, 370), ("D", 0, -160, 200)]
    plain = [("C", 2, 34, 364), ("B", 1, 95, 370), ("A", 1, 81, 405), ("D", 0, -210, 200)]
    assert (rows(example("capped")), rows(example("plain"))) == (capped, plain)
    broken = [each.tie_break and astuple(each.tie_break) for each in standings(example("capped"))]
    assert broken == [None, ("margin", 2, 70, 60), ("margin", 1, 60, 70), None]


def test_a_bye_and_a_forfeit_are_worth_the_target_and_half_of_it():
    tournament = played(field(3), {1: 0, 2: None}, byes=(3,))
    assert rows(tournament) == [("A", 1, 100, 200), ("C", 1, 100, 200), ("B", 0, -200, 0)]
    assert [each.rank for each in standings(tournament)] == [1, 1, 3]
    assert ties(tournament) == [("A", "level"), ("C", "level"), ("B", None)]


def test_an_absent_partner_alone_pays_for_the_forfeit():
    drawn = after(field(4, format="rotating"), events.Paired(1, (((1, 2), (3, 4)),)))
    assert [row[2] for row in sorted(rows(record_result(drawn, 1, 1, absent=[2])))] == [
        *(100, -200, 100, 100)
    ]


def test_equal_scores_are_a_draw_and_points_part_equal_margins():
    tournament = played(field(4), {1: 90, 2: 90}, {3: 120, 4: 120})
    assert rows(tournament) == [
        ("C", 0, 0, 120),
        ("D", 0, 0, 120),
        ("A", 0, 0, 90),
        ("B", 0, 0, 90),
    ]
    assert {each.draws for each in standings(tournament)} == {1}


def test_where_the_lowest_wins_everything_is_the_other_way_round():
    start = field(7, "kozel", margin="capped")
    tournament = played(start, {1: 130, 2: 40}, {3: 10, 4: 71}, {5: 0, 6: None}, byes=(7,))
    assert rows(tournament) == [
        *[("C", 1, 61, 10), ("B", 1, 61, 40), ("E", 1, 50, 0), ("G", 1, 50, 0)],
        *[("D", 0, -61, 71), ("A", 0, -61, 130), ("F", 0, -101, 101)],
    ]


def test_trains_rank_by_lowest_total_and_a_missed_round_costs_the_highest_score():
    first = played(field(6, "mexican-train"), {1: 50, 2: 60, 3: None}, {4: 200, 5: 210, 6: 300})
    second = played(add_entrant(first, "Late"), {1: 90, 2: 10, 3: 95, 7: 5}, {4: 1, 5: 2, 6: 3})
    totals = [(name, points) for name, _, _, points in rows(second)]
    assert totals == [
        *[("B", 70), ("A", 140), ("C", 155), ("D", 201), ("E", 212), ("F", 303), ("Late", 305)]
    ]
    assert rows(after(second, events.Cleared(2, 2)))[0] == ("A", 1, 10, 50)


def test_a_round_robin_tie_goes_to_the_head_to_head_winner():
    def run(format):
        tournament = played(field(4, format=format), {1: 200, 2: 199}, {3: 200, 4: 199})
        tournament = played(tournament, {1: 200, 3: 199}, {2: 200, 4: 0})
        return played(tournament, {1: 0, 4: 200}, {2: 200, 3: 0})

    assert ties(run("round-robin")) == [(name, "head-to-head") for name in "ABCD"]
    assert ties(run("swiss")) == [(name, "margin") for name in "BADC"]


def test_a_circle_of_three_goes_by_the_points_among_them():
    tournament = played(field(4, format="round-robin"), {1: 200, 2: 190}, {3: 900, 4: 0})
    tournament = played(tournament, {2: 200, 3: 10}, {1: 500, 4: 0})
    tournament = played(tournament, {3: 200, 1: 100}, {2: 200, 4: 199})
    assert ties(tournament) == [*((name, "points-among") for name in "BAC"), ("D", None)]
    assert astuple(standings(tournament)[0].tie_break) == ("points-among", 1, 390, 300)


def duplicate(variant, *tables, byes=()):
    sides = tuple(((2 * at + 1,), (2 * at + 2,)) for at in range(len(tables)))
    tournament = field(2 * len(tables) + len(byes), variant, deals=2)
    tournament = after(tournament, events.Paired(1, sides, byes))
    for number, deals in enumerate(tables, 1):
        scores = tuple(map(sum, zip(*deals, strict=True)))
        tournament = after(tournament, events.Scored(1, number, Result(scores, deals=deals)))
    return tournament


@pytest.mark.parametrize(("variant", "flipped"), [("block", False), ("kozel", True)])
def test_duplicate_compares_a_side_with_those_who_held_its_tiles(variant, flipped):
    tournament = duplicate(variant, ((50, 0), (0, 10)), ((20, 0), (0, 10)), ((0, 5), (0, 30)))
    first = [each.matchpoints for each in deal_scores(tournament.settings, tournament.rounds[0], 1)]
    assert first == ([0, 4, 2, 2, 4, 0] if flipped else [4, 0, 2, 2, 0, 4])
    expected = {"F": 100, "A": 87.5, "C": 62.5, "D": 37.5, "B": 12.5, "E": 0}
    if flipped:
        expected = {name: 100 - share for name, share in reversed(expected.items())}
    assert [(each.name, each.matchpoints) for each in standings(tournament)] == [*expected.items()]


def test_duplicate_counts_an_unplayed_deal_as_average_and_waits_for_the_whole_round():
    tournament = duplicate("block", ((9, 0), (0, 4)), ((5, 0),), byes=(5,))
    shares = {each.name: each.matchpoints for each in standings(tournament)}
    assert shares == {"A": 75, "B": 25, "C": 25, "D": 75, "E": 60}
    assert {each.matchpoints for each in standings(after(tournament, events.Cleared(1, 2)))} == {0}
