"""What must hold in every preset, and in any house game that the options allow."""

import pickle
from dataclasses import fields, is_dataclass
from itertools import islice, pairwise

import pytest

from capicua import VARIANTS, CapicuaError, Match, Play, Round, Tile, rules
from capicua.core.actions import WORDS
from capicua.core.evidence import exclusions
from capicua.core.legal import play_kind
from capicua.core.masks import BIT
from tests.support.games import house_rules, random_states, swap_hidden

GAMES = {name: rules(name) for name in VARIANTS} | {
    "chain": rules("mexican-train", players=8, chain=True, must_cover=True, rounds=3),
    "claims": rules("all-fives", players=4, claims=True),
    "pub-pairs": rules("fives-and-threes", players=4),
    "cut-throat": rules("jamaican", players=3),
    "big-feet": rules("chicken-foot", players=6, max_pip=15, rounds=2),
}
GAMES |= {f"house-{seed}": house_rules(seed) for seed in range(84)}
LONGEST = 100_000


@pytest.fixture(scope="module", params=GAMES)
def states(request):
    """Every state of one random match."""
    start = Match.start(GAMES[request.param], request.param)
    return list(islice(random_states(start, request.param), LONGEST))


def sample(states, size=25):
    """Rounds in play, spread over the match."""
    return [match.round for match in states[: -1 : len(states) // size + 1]]


def test_the_match_ends_and_its_scores_add_up(states):
    match = states[-1]
    assert match.winners is not None
    scores = [0] * match.rules.sides
    for round_ in match.rounds:
        for award in round_.result.awards:
            assert award.points >= 0 or award.reason == "bounce"
            scores[award.side] += award.points
        scores = [0] * len(scores) if round_.result.reset else scores
        assert tuple(scores) == round_.scores
    if match.rules.lands_exactly and match.rules.target:
        assert max(scores) == match.rules.target


def test_tiles_are_conserved_and_touching_halves_match(states):
    for round_ in [*sample(states), *states[-1].rounds[:5]]:
        asleep = round_.first_hands.rest if round_.rules.draw == "none" else ()
        held = [tile for hand in round_.hands for tile in hand]
        assert sorted([*held, *round_.laid, *round_.boneyard, *asleep]) == list(round_.rules.tiles)
        layout = round_.view(None).layout
        assert tuple(laid.tile for laid in layout) == round_.laid
        assert all(laid.inner in laid.tile for laid in layout)
        assert round_.rules.matadors or all(laid.inner in laid.parent for laid in layout[1:])


def test_a_replayed_log_equals_the_live_match(states):
    replayed = pickle.loads(pickle.dumps(states[0]))
    for round_ in states[-1].rounds:
        for move in round_.moves:
            replayed = replayed.apply(str(move.action))
    assert replayed == states[-1]


def test_apply_takes_the_legal_actions_and_their_twins_and_nothing_else(states):
    for round_ in sample(states, 12):
        listed, ends = round_.legal_actions(), {end.letter: end for end in round_.ends}
        assert len(set(listed)) == len(listed) > 0
        assert all(round_.apply(str(action)) == round_.apply(action) for action in listed)
        kinds = {play_kind(round_.rules, round_.ends, a) for a in listed if isinstance(a, Play)}
        assert len(kinds) == sum(isinstance(action, Play) for action in listed)
        tries = [
            Play(tile, end, outer)
            for tile in round_.hands[round_.turn]
            for end in ends or [None]
            for outer in ((None, *tile) if round_.rules.matadors else (None,))
        ]
        for action in {*tries, *WORDS.values()} - set(listed):
            try:
                taken = round_.apply(action).moves[-1].action
            except CapicuaError:
                continue
            assert play_kind(round_.rules, round_.ends, taken) in kinds


def tiles_within(value):
    assert not isinstance(value, Round | Match)
    if isinstance(value, Tile):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from tiles_within(getattr(value, field.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from tiles_within(item)


def test_a_view_holds_no_hidden_tile_and_ignores_where_they_are(states):
    for round_ in sample(states, 6):
        for seat in (None, round_.turn, (round_.turn + 1) % round_.rules.players):
            view = round_.view(seat)
            assert set(tiles_within(view)) <= {*view.hand, *round_.laid}
            assert swap_hidden(round_, seat, 1).view(seat) == view
            assert bool(view.legal_actions()) == (seat == round_.turn)


def test_what_passes_and_draws_prove_is_true(states):
    for round_ in sample(states):
        for hand, slots in zip(round_.hands, exclusions(round_.view(None)), strict=True):
            assert len(slots) == len(hand)
            assert all(not looser & ~stricter for stricter, looser in pairwise(slots))
            for needed, ruled_out in enumerate(slots, 1):
                assert sum(not ruled_out & BIT[tile] for tile in hand) >= needed


def test_the_swap_really_moves_hidden_tiles():
    round_ = Round.deal(rules("draw"), 1)
    swapped = swap_hidden(round_, 0, 1)
    assert set(swapped.hands[1]) != set(round_.hands[1])
    assert swapped.view(1) != round_.view(1)
