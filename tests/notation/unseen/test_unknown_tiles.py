"""Records from a real table, where most tiles were never seen."""

import random
from dataclasses import replace
from functools import reduce
from itertools import islice, permutations
from operator import or_

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, CapicuaError, PositionError, Tile, rules
from capicua.core.masks import mask_of
from capicua.core.round import first_round
from capicua.core.shuffle import Deal, needs_redeal, shuffle
from capicua.notation import Record, RecordError, read_record, write_record
from capicua.notation.unseen.random_deal import random_deal
from capicua.table.deals import StartPosition
from tests.support.games import house_rules, random_states
from tests.support.records import NAMES, NOTED, WHOLE, as_noted_by, random_match, record_of

UNSEEN = WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", "").replace("target=10", "target=100")
PAIRS = "Variant: partnership\nPlayers: N, E, S, W\nHand N: 6-6 5-5 4-4 3-3 2-2 1-1 0-0\n"


def test_the_noted_example():
    (round_,) = read_record(NOTED).rounds
    assert (round_.knows(0), round_.knows(1), round_.complete) == (True, False, False)
    assert round_.hands()[1] == (None,) * 7
    assert round_.hands(2)[1] == (Tile(6, 2), *[None] * 7)
    view = round_.view(0)
    assert (view.turn, view.boneyard, view.hand_sizes) == (1, 13, (5, 7))
    with pytest.raises(PositionError, match="hand of seat 1"):
        round_.view(1)
    with pytest.raises(PositionError, match="every hand"):
        round_.position()


def assert_tells_only_the_truth(match):
    truth = record_of(match)
    noted = read_record(as_noted_by("Ana", write_record(truth)))
    assert read_record(write_record(noted)) == noted
    assert noted.winners in (None, match.winners)
    counted = scored = True
    for told, true in zip(noted.rounds, truth.rounds, strict=True):
        assert told.actions == true.actions
        # With the score unknown, nothing shows that a play reached the target.
        assert told.ending == true.ending or (true.ending == "target" and not scored)
        scored = told.scores is not None
        assert told.points in (None, true.points)
        assert told.scores in (None, true.scores)
        assert {award[:4] for award in told.awards} <= {award[:4] for award in true.awards}
        for at in (0, len(told.actions) // 2, len(told.actions)):
            for known, held in zip(told.hands(at), true.hands(at), strict=True):
                assert len(known) == len(held)
                assert set(known) <= {None, *held}
            if counted and 0 < at < len(told.actions):
                assert told.view(0, at) == true.view(0, at)
        counted = told.scores is not None and told.result is not None


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_one_players_notes_tell_nothing_but_the_truth(name, seed):
    assert_tells_only_the_truth(random_match(rules(name), seed, 130))


@settings(max_examples=30)
@given(seed=st.integers(0, 10**6))
def test_the_same_under_house_rules(seed):
    game = house_rules(seed)
    # An exact finish cannot be followed through a round that is left uncounted.
    assume(not game.lands_exactly or game.block_winner == "nobody")
    assert_tells_only_the_truth(random_match(game, seed, 80))


SMALL = dict(max_pip=[6], hand_size=[2, 3, 5], players=[2, 3, 4, 4, 5], target=[3, 12, 70, 70])


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_notes_with_their_scores_rule_out_no_true_deal(seed):
    match = random_match(house_rules(seed, **SMALL), seed, 70)
    noted = read_record(as_noted_by("Ana", write_record(record_of(match)), scores=True))
    assert read_record(write_record(noted)) == noted
    assert noted.winners == match.winners
    for told, true in zip(noted.rounds, match.rounds, strict=False):
        assert (told.scores, told.points or true.points) == (true.scores, true.points)
        first, _, candidates, _ = told._reconstruction
        slots = iter(candidates)
        for hand in (*true.dealt.hands, *zip(true.dealt.rest)):
            assert not mask_of(hand) & ~reduce(or_, islice(slots, len(hand)))
        deal = random_deal(told, random.Random(seed))
        assert replayed_from(first.opening, match.rules, deal, told).ends == true.ends


def replayed_from(opening, game, deal, round_):
    return StartPosition(opening, deal, tuple(str(a) for _, a in round_.actions)).replay(game)


def dealt(game, tiles, lot):
    size = game.hand_size
    hands = tuple(tuple(tiles[seat * size :][:size]) for seat in range(game.players))
    return Deal(hands, tuple(tiles[size * game.players :]), lot)


def replayed(game, deal, played):
    state = first_round(game, deal)
    if state.opening.layout != played.opening.layout:
        return None
    for move in played.moves:
        if state.turn != move.seat:
            return None
        try:
            state = state.apply(move.action)
        except CapicuaError:
            return None
    return None if needs_redeal(game, deal.hands) else state


def trial(game, seed):
    """Play one deal, then note it with two tiles swapped and four left unknown."""
    rng, deal = random.Random(seed), shuffle(game, 1, str(seed))
    played = rng.choice(list(random_states(first_round(game, deal), seed))[1:][-15:])
    tiles = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
    unseen = [
        at for at, tile in enumerate(tiles) if tile not in played.laid[: len(played.opening.layout)]
    ]
    # The rules on leads and redeals are about doubles, so these are moved most.
    doubles = [at for at in unseen if tiles[at].is_double]
    hidden = rng.sample(list({*rng.sample(unseen, 4), *rng.sample(doubles, 2)}), 4)
    other = rng.choice(unseen)
    tiles[hidden[0]], tiles[other] = tiles[other], tiles[hidden[0]]
    agreeing = []
    for order in permutations(tiles[at] for at in hidden):
        filled = [dict(zip(hidden, order, strict=True)).get(at, t) for at, t in enumerate(tiles)]
        agreeing.append(replayed(game, dealt(game, filled, deal.lot), played))
    noted = dealt(game, [None if at in hidden else t for at, t in enumerate(tiles)], deal.lot)
    record = Record.of(game, [played], NAMES[: game.players])
    (whole,) = record.rounds
    partial = replace(whole, deal=type(whole.deal).of(noted), scores=None)
    return write_record(replace(record, rounds=(partial,))), list(filter(None, agreeing))


EXACT = [
    *((name, {}) for name in ("block", "draw", "bergen", "cuban", "dominican")),
    *((name, {}) for name in ("matador", "brazilian", "kozel", "gaple")),
    ("mexican-train", dict(max_pip=6)),
    ("mexican-train", dict(max_pip=6, centre_from="hand", hand_size=3)),
    ("chicken-foot", dict(max_pip=6, centre_from="highest", hand_size=3)),
    ("draw", dict(draw_freely=True, no_double="heaviest", hand_size=2, turned_up=True)),
    ("block", dict(sporting=True, lead="double-one", players=3, hand_size=3)),
]


@pytest.mark.parametrize(("name", "options"), EXACT)
def test_the_reader_agrees_with_trying_every_deal(name, options):
    verdicts = set()
    for seed in range(20):
        text, agreeing = trial(rules(name, **options), seed)
        verdicts.add(bool(agreeing))
        if not agreeing:
            with pytest.raises(RecordError):
                read_record(text)
            continue
        (round_,) = read_record(text).rounds
        for seat, hand in enumerate(round_.hands()):
            sure = set.intersection(*(set(state.hands[seat]) for state in agreeing))
            assert set(hand) - {None} == sure
        assert round_.points is None or {state.points for state in agreeing} == {round_.points}
    assert verdicts == {True, False}


def test_pips_that_nobody_noted_are_not_scored():
    record = read_record(UNSEEN)
    (round_,) = record.rounds
    assert (round_.ending, round_.ended_by, round_.awards) == ("out", 0, ())
    assert (record.scores, record.winners, round_.points, round_.result) == (None,) * 4
    assert (round_.view(0).result, round_.view(None).scores) == (None, (0, 0))
    assert "Score" not in write_record(record)


def test_going_out_wins_a_single_round_whatever_is_left():
    record = read_record(UNSEEN.replace("target=100", "target=none"))
    assert (record.scores, record.winners) == (None, (0,))


@pytest.mark.parametrize("line", ["Left Begoña: 5-4 2-2", "Score: 13, 0"])
def test_the_tiles_shown_or_the_score_written_settle_it(line):
    record = read_record(f"{UNSEEN}{line}\nRound 2\nBegoña: 4-4")
    assert record.scores == record.rounds[1].view(None).scores == (13, 0)
    assert record.rounds[0].complete == line.startswith("Left")
    assert read_record(write_record(record)) == record


def test_the_fourth_hand_follows_from_the_other_three():
    match = random_match(rules("partnership"), 5, 40)
    lines = write_record(record_of(match)).splitlines()
    record = read_record("\n".join(line for line in lines if not line.startswith("Hand Di")))
    assert all(round_.complete for round_ in record.rounds)
    assert record.scores == match.scores


def test_a_block_is_closed_only_when_the_record_says_or_proves_so():
    text = UNSEEN.replace("3-1 1-0", "1-1 1-0").split("José: 3-1")[0]
    assert read_record(text).rounds[0].ending is None
    assert read_record(text + "Round 2").rounds[0].ending == "blocked"
    assert read_record(text + "Left Begoña: 5-4 2-2").scores == (13, 0)


def test_a_record_that_stops_at_the_deal():
    dealt_only = NOTED.split("North: 6-6\n")[0]
    lead = read_record(dealt_only.replace("6-6", "6-1")).rounds[0].view(0).legal_actions()
    assert list(map(str, lead)) == ["5-5"]
    no_double = PAIRS.split("Hand")[0] + "Hand N: 6-5 5-4 4-3 3-2 2-1 1-0 6-0"
    assert read_record(no_double).rounds[0].view(0).turn is None


def test_a_pase_corrido_is_not_guessed():
    text = "Variant: dominican\nPlayers: N, E, S, W\nHand size: 5\n"
    text += "N: 6-6\nE: pass\nS: pass\nW: pass\n"
    assert read_record(text).rounds[0].view(None).scores == (0, 0)
    assert read_record(text).scores is None
    assert read_record(text + "N: 6-1").scores == (25, 0)


CROWDED = """\
Variant: block
Players: N, S
Hand size: 7
Hand N: 6-6 5-5 5-4 5-3 5-2 5-1 5-0
Hand S: 4-4 4-3 4-2 4-1 4-0 2-1 ?
Asleep: 3-3 3-2 3-1 3-0 2-2 2-0 1-1 1-0 0-0
N: 6-6
S: pass
"""
IMPOSSIBLE = [
    (UNSEEN + "Left Begoña: 6-5 2-2", 12, "cannot have had 6-5: it could have been played in"),
    (UNSEEN.replace("6-6", "5-5").replace("6-3", "5-3") + "Left Begoña: 6-6 2-2", 12, "6-6 must"),
    (UNSEEN + "Score: 0, 13", 12, "no tiles that could be left"),
    (UNSEEN + "Score: 30, 0", 12, "no tiles that could be left"),
    (PAIRS + "N: 6-6\nE: pass\nS: pass\nW: pass\nN: pass", 7, "someone holds 6-0"),
    (PAIRS.split("Hand")[0] + "E: 5-5", 3, "6-6 must have been dealt"),
    ("Variant: block\nPlayers: N, S\nS: 5-4", 3, "with none dealt, N leads"),
    ("Variant: bergen\nPlayers: N, S\nN: 5-4", 3, "no double was dealt"),
    ("Variant: block\nPlayers: N, S\nN: 4-4\nS: 5-4\nN: 5-5", 5, "5-5 must have been dealt to N"),
    ("Variant: cuban\nPlayers: N, E, S, W\nHand N: 1-1 2-2 3-3 4-4 ?\nN: 5-5", 4, "five doubles"),
    (
        "Variant: block\nPlayers: N, S\nHand size: 13\nN: 6-6\nS: 6-5\nN: 5-4\nS: pass\nN: pass",
        8,
        "places left",
    ),
    (CROWDED, 8, "no tile is left that S could have held"),
    (CROWDED.replace("2-1 ?", "? ?"), 8, "S must have had 2 tiles .* only 1: 2-1"),
]


@pytest.mark.parametrize(("text", "line", "reason"), IMPOSSIBLE, ids=[i[2] for i in IMPOSSIBLE])
def test_notes_that_no_deal_explains(text, line, reason):
    with pytest.raises(RecordError, match=reason) as refusal:
        read_record(text)
    assert refusal.value.line == line
