from random import Random

import pytest

from capicua import VARIANTS, rules
from capicua.core.match import start_match
from capicua.notation import read_record, write_record
from capicua.notation.unseen.random_deal import random_deal
from tests.support.records import NOTED, as_noted_by, random_match, record_of


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_recorded_play_is_legal_on_a_guess_and_the_known_hand_stays(variant):
    whole = record_of(random_match(rules(variant), 1, 25))
    noted = read_record(as_noted_by(whole.players[0], write_record(whole)))
    deal = random_deal(noted.rounds[0], Random(1))
    match = start_match(noted.rules, lambda *_: deal)
    for seat, action in noted.rounds[0].actions[:-1]:
        assert match.turn == seat
        match = match.apply(action)
    truth = whole.rounds[0].view(0, len(noted.rounds[0].actions) - 1)
    assert set(match.view(0).hand) == set(truth.hand)


def test_guesses_vary_over_all_that_the_record_allows():
    (round_,) = read_record(NOTED).rounds
    held = {str(t) for seed in range(40) for t in random_deal(round_, Random(seed)).hands[1]}
    # South drew on sixes, and so was dealt none.
    assert held == {str(tile) for tile in round_.view(0).unseen if 6 not in tile}


def test_a_guess_is_never_a_deal_that_the_rules_would_throw_in():
    text = "Variant: block\nPlayers: A, B\nOptions: hand_size=2 lead=lot redeal=no-double\nA: 6-5"
    (round_,) = read_record(text).rounds
    for seed in range(10):
        hands = random_deal(round_, Random(seed)).hands
        assert any(tile.is_double for hand in hands for tile in hand)
