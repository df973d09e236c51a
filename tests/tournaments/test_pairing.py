"""Draws, against every draw that could have been made."""

import random
from collections import Counter
from itertools import combinations, permutations, product

import pytest

from capicua import VARIANTS
from capicua.tournaments import TournamentError, add_entrant, pair_round, standings, withdraw
from capicua.tournaments.pairing.draw import planned_rounds
from capicua.tournaments.pairing.grouping import table_sizes
from tests.support.tournaments import field, played, scored_at_random


def groupings(ids, sizes):
    if not sizes:
        yield []
    for at in {sizes.index(size) for size in sizes}:
        for others in combinations(ids[1:], sizes[at] - 1):
            left = [id for id in ids[1:] if id not in others]
            for rest in groupings(left, sizes[:at] + sizes[at + 1 :]):
                yield [(ids[0], *others), *rest]


def opponents(sides):
    return [frozenset(pair) for a, b in combinations(sides, 2) for pair in product(a, b)]


def faults(tournament):
    """Counts a draw's second byes, repeated partners and repeated opponents."""
    tables = [table.sides for _, table in tournament.tables()]
    had = Counter(id for round in tournament.rounds for id in round.byes)
    partnered = Counter(frozenset(side) for sides in tables for side in sides if len(side) == 2)
    met = Counter(pair for sides in tables for pair in opponents(sides))
    return lambda drawn, byes: (
        sum(had[id] for id in byes),
        sum(partnered[frozenset(side)] for sides in drawn for side in sides),
        sum(met[pair] for sides in drawn for pair in opponents(sides)),
    )


def rounds_of(tournament, count, seed=0):
    """The tournament before and after each draw."""
    dice = random.Random(seed)
    for _ in range(count):
        drawn = pair_round(tournament)
        yield tournament, drawn
        tournament = scored_at_random(drawn, dice)


def last_draw(tournament):
    return [table.sides for table in tournament.rounds[-1].tables], tournament.rounds[-1].byes


@pytest.mark.parametrize("count", range(2, 10))
@pytest.mark.parametrize("seed", range(2))
def test_swiss_repeats_no_more_than_it_must(count, seed):
    ids = list(range(1, count + 1))
    for before, drawn in rounds_of(field(count, seed=seed), count + 2, seed):
        cost = faults(before)
        least = min(
            cost([((a,), (b,)) for a, b in pairs], byes)
            for byes in combinations(ids, count % 2)
            for pairs in groupings([id for id in ids if id not in byes], [2] * (count // 2))
        )
        assert cost(*last_draw(drawn)) == least
        assert drawn.rounds[-1].entrants == set(ids)


@pytest.mark.parametrize("count", range(4, 10))
def test_partners_and_byes_repeat_no_more_than_they_must(count):
    ids = list(range(1, count + 1))
    for before, drawn in rounds_of(field(count, format="rotating"), count + 1):
        cost = faults(before)
        least = min(
            cost([(pair,) for pair in pairs], byes)[:2]
            for byes in combinations(ids, count % 4)
            for pairs in groupings([id for id in ids if id not in byes], [2] * (count // 4 * 2))
        )
        assert cost(*last_draw(drawn))[:2] == least


def test_rotating_players_also_face_as_few_old_opponents_as_can_be():
    for before, drawn in rounds_of(field(8, format="rotating", rounds=4), 4):
        cost, twos = faults(before), list(groupings(list(range(1, 9)), [2] * 4))
        least = min(cost(tables, ()) for pairs in twos for tables in groupings(pairs, [2, 2]))
        assert cost(*last_draw(drawn)) == least


@pytest.mark.parametrize(("count", "format"), [(6, "swiss"), (7, "swiss"), (8, "rotating")])
@pytest.mark.parametrize("seed", range(6))
def test_a_small_field_is_not_led_into_a_forced_repeat(count, format, seed):
    rounds = count - 1 + count % 2
    for before, drawn in rounds_of(field(count, format=format, rounds=rounds), rounds, seed):
        assert not any(faults(before)(*last_draw(drawn))[: 2 if format == "rotating" else 3])


def test_a_large_field_widens_its_search_until_nobody_repeats(monkeypatch):
    monkeypatch.setattr("capicua.tournaments.pairing.matching.FIRST_WIDTH", 1)
    for before, drawn in rounds_of(field(35), 16):
        assert faults(before)(*last_draw(drawn)) == (0, 0, 0)


@pytest.mark.parametrize(("count", "format"), [(9, "swiss"), (41, "swiss"), (8, "rotating")])
def test_the_second_round_follows_the_ranking(count, format):
    tournament = field(count, format=format)
    if format == "rotating":
        _, (before, drawn) = rounds_of(tournament, 2)
        # Round one's partners share a rank.
        ranks = {each.id: each.rank for each in standings(before)}
        seated = [sorted(sorted(ranks[id] for id in s) for s in t) for t in last_draw(drawn)[0]]
        assert seated == [[[1, 3], [1, 3]], [[5, 7], [5, 7]]]
        return
    tables = [{id: 300 + id, id + 1: 0} for id in range(1, count, 2)]
    tables[0] = {1: 301, 2: 1}
    before = played(tournament, *tables, byes=(count,))
    *ranked, last = (each.id for each in standings(before))
    sides, byes = last_draw(pair_round(before))
    assert byes == (last,)
    assert [{*a, *b} for a, b in sides] == [{*ranked[at : at + 2]} for at in range(0, count - 1, 2)]


@pytest.mark.parametrize("count", [5, 8, 9, 10])
def test_tables_of_several_repeat_the_fewest_meetings(count):
    ids, sizes = list(range(1, count + 1)), table_sizes(count, range(2, 5))
    for before, drawn in rounds_of(field(count, "mexican-train"), 3):
        tables, byes = last_draw(drawn)
        assert (sorted(map(len, tables), reverse=True), byes) == (sizes, ())
        met = {pair for _, table in before.tables() for pair in opponents(table.sides)}
        least = min(
            sum(frozenset(pair) in met for group in groups for pair in combinations(group, 2))
            for groups in groupings(ids, sizes)
        )
        assert sum(pair in met for sides in tables for pair in opponents(sides)) == least


def test_a_large_field_at_tables_of_four_meets_new_people():
    for before, drawn in rounds_of(field(40, "gaple"), 4):
        assert faults(before)(*last_draw(drawn)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("count", "allowed", "sizes"),
    [(9, range(2, 5), [3, 3, 3]), (13, range(2, 7), [5, 4, 4]), (11, range(4, 5), [4, 4])],
)
def test_tables_are_as_even_as_the_rules_allow(count, allowed, sizes):
    assert table_sizes(count, allowed) == sizes


def to_the_end(tournament):
    dice = random.Random(0)
    while len(tournament.rounds) != planned_rounds(tournament):
        tournament = scored_at_random(pair_round(tournament), dice)
    with pytest.raises(TournamentError, match=r"add a round"):
        pair_round(tournament)
    return tournament, Counter(p for _, t in tournament.tables() for p in opponents(t.sides))


@pytest.mark.parametrize("count", [2, 3, 6, 7, 12])
@pytest.mark.parametrize("cycles", [1, 2])
def test_a_round_robin_is_complete_in_the_fewest_rounds(count, cycles):
    rounds = count - 1 + count % 2
    start = field(count, format="round-robin", rounds=2 * rounds if cycles == 2 else None)
    tournament, met = to_the_end(start)
    assert len(tournament.rounds) == cycles * rounds
    assert list(met.values()) == [cycles] * (count * (count - 1) // 2)
    assert {each.byes for each in standings(tournament)} == {cycles * (count % 2)}


@pytest.mark.parametrize("count", [4, 5, 6, 7])
def test_a_latecomer_to_a_round_robin_meets_everyone_and_nobody_gains_a_free_win(count):
    *_, (_, drawn) = rounds_of(field(count, format="round-robin"), 2)
    tournament, met = to_the_end(add_entrant(scored_at_random(drawn, random.Random(0)), "Late"))
    assert list(met.values()) == [1] * (count * (count + 1) // 2)
    assert {each.byes for each in standings(tournament)} == {(count + 1) % 2}


def test_in_a_round_robin_a_withdrawn_opponent_is_a_bye():
    drawn = scored_at_random(pair_round(field(6, format="round-robin")), random.Random(0))
    tournament, _ = to_the_end(withdraw(drawn, 1))
    assert {each.played + each.byes for each in standings(tournament) if each.id != 1} == {5}


def test_a_round_robin_at_tables_of_several_ends_when_all_have_met():
    _, met = to_the_end(field(9, "gaple", format="round-robin"))
    assert set(met) == set(map(frozenset, permutations(range(1, 10), 2)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_run_in_every_format(variant):
    for format in ("swiss", "round-robin", "rotating"):
        *_, (before, drawn) = rounds_of(field(7, variant, format=format), 2)
        assert drawn.rounds[-1].entrants == {each.id for each in standings(before)}
        for table in drawn.rounds[-1].tables:
            assert drawn.settings.rules_for(len(table.sides)).sides == len(table.sides)


def test_a_draw_follows_from_its_seed():
    first, again, other = (last_draw(pair_round(field(12, seed=seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_one_who_never_appeared_is_withdrawn_before_round_three():
    tournament = played(field(4), {1: 0, 2: None}, {3: 9, 4: None})
    drawn = pair_round(played(tournament, {1: 9, 4: 5}, {3: 0, 2: None}))
    assert [each.id for each in drawn.active] == sorted(drawn.rounds[-1].entrants) == [1, 3, 4]
