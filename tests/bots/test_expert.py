from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, Match, Round, rules
from capicua.bots import bot
from capicua.bots.searching import Searcher
from capicua.search import learned_search
from tests.support.games import HOUSE_RULES, any_rules, lock_position, with_another_fit

# The same search as the levels', cut short.
HASTY = Searcher(budget=3000), Searcher(budget=6000, learned=True)


def play_rounds(game, seed, rounds):
    match, rng = Match.start(game, seed), Random(seed)
    while match.turn is not None and len(match.rounds) < rounds:
        view, legal = match.view(match.turn), match.legal_actions()
        searched = len(legal) > 1 and rng.random() < 7 / game.hand_size / game.players
        action = rng.choice(HASTY)(view, rng) if searched else rng.choice(legal)
        assert action in legal
        match = match.apply(action)


@pytest.mark.parametrize(
    ("variant", "options"), [*((v, {}) for v in VARIANTS), *HOUSE_RULES], ids=str
)
def test_it_plays_every_game(variant, options):
    game = rules(variant, **options)
    play_rounds(game, 1, rounds=1 if game.max_pip > 6 else 3)


@pytest.mark.parametrize("variant", ["draw", "all-fives", "mexican-train", "chicken-foot"])
def test_it_plays_under_another_fit(variant):
    play_rounds(with_another_fit(rules(variant, max_pip=6)), 1, rounds=2)


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 1 << 30))
def test_it_plays_any_mix_of_options(game, seed):
    play_rounds(game, seed, rounds=1 if game.max_pip > 6 else 2)


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_choice_depends_on_the_view_and_the_seed_alone(level):
    own, line = "6-4 6-1 3-2 3-3 5-0", "[6|6]-[6|3]"
    views = [
        Round.setup(rules("block"), [own, other], line=line).view(0)
        for other in ("4-4 4-1 2-1 0-0 5-5", "6-5 3-1 2-2 4-0 1-1")
    ]
    assert bot(level, 7).choose(views[0]) == bot(level, 7).choose(views[1])


@pytest.mark.parametrize("level", ["expert", "master"])
def test_it_takes_a_sure_win_over_a_heavy_tile(level):
    # The rival lacks fours and fives: keeping both ends on those runs the hand out.
    hands = ["5-4 4-4 6-4", "1-1"]
    round_ = Round.setup(rules("block"), hands, line="[4|2]-[2|5]", turn=1).apply("pass")
    player = bot(level, 1)
    while not round_.result:
        round_ = round_.apply(player.choose(round_.view(round_.turn)))
    assert [str(move.action) for move in round_.moves[1::2]] == ["5-4@B", "4-4@A", "6-4@A"]


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize(("scores", "play"), [((0, 0), "4-3@A"), ((99, 99), "4-4@A")])
def test_it_plays_for_the_match(level, scores, play):
    # One play wins more points and the other more often, which is all that counts at 99-99.
    hands, line = ["4-3 0-0 4-4", "5-4 6-4 5-5"], "[4|0][0|2][2|6][6|6][6|1][1|5][5|3][3|2]"
    view = Round.setup(rules("block"), hands, line=line, scores=scores).view(0)
    assert {str(bot(level, seed).choose(view)) for seed in range(3)} == {play}


@pytest.mark.parametrize("level", ["expert", "master"])
def test_it_blocks_when_the_rival_would_take_the_boneyard(level):
    view = lock_position().view(0)
    assert {str(bot(level, seed).choose(view)) for seed in range(3)} == {"3-0@A"}


def test_it_lands_exactly_on_the_target():
    # 5-5 would score 8 and overshoot; 5-1 scores the 2 that win.
    game, line = rules("fives-and-threes"), "[5|3]-[3|4]-[4|5]"
    round_ = Round.setup(game, ["5-5 5-1 2-2", "6-6 6-2"], line=line, scores=(59, 60))
    assert round_.apply(bot("expert", 1).choose(round_.view(0))).scores == (61, 60)


def test_master_says_why():
    round_ = Round.setup(rules("block"), ["5-4 4-4 6-4", "1-1"], line="[4|2]-[2|5]", turn=1)
    sentence = bot("master", 1).explain(round_.apply("pass").view(0))
    # The rival has no fives either, so the other way round 5-4 would block.
    assert sentence == "5-4 keeps the game open; a block would leave a pip count of 18."


@pytest.mark.parametrize(("variant", "hurries"), [("draw", True), ("chicken-foot", False)])
def test_master_tries_more_deals_by_leaving_a_line_to_the_move_model(variant, hurries, monkeypatch):
    round_ = Round.deal(rules(variant), 3)
    while len(round_.legal_actions()) < 3:
        round_ = round_.apply(round_.legal_actions()[0])

    def deals():
        view = round_.view(round_.turn)
        return learned_search.LearnedSearch(view, 1, 200_000, prune=False).counts.sum()

    usual = deals()
    monkeypatch.setattr(learned_search, "NETWORK_DECISIONS", 0)
    assert (usual > 1.5 * deals()) == hurries
