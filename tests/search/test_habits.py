import pytest

from capicua import Match, Round, rules
from capicua.bots import bot
from capicua.search.habits import STRONG, habits_in
from capicua.search.kernel.model.move_model import BY_NETWORK, LIKES_PIPS
from capicua.search.learned_search import LearnedSearch
from tests.support.games import HOUSE_RULES, play_out


def after_rounds(game, levels, count):
    match, players = Match.start(game, 1), [bot(level, 1) for level in levels]
    while len(match.rounds) < count:
        match = match.apply(players[match.turn].choose(match.view(match.turn)))
    return match


@pytest.mark.parametrize("variant", ["block", "draw"])
def test_a_player_who_sheds_weight_is_told_from_a_strong_one(variant):
    match = after_rounds(rules(variant, target=10_000), ["greedy", "network"], 8)
    greedy, strong = habits_in(match.view(0, earlier=True).earlier, 2)
    assert greedy[LIKES_PIPS] > 3 > 0.5 > strong[LIKES_PIPS]
    assert greedy[BY_NETWORK] < strong[BY_NETWORK]


def test_master_expects_the_habits_that_it_has_seen():
    match = after_rounds(rules("block", target=10_000), ["greedy", "network"], 8)
    fresh, seasoned = (
        LearnedSearch(match.view(1, earlier=each), 1, 100, prune=True).deals.model["habits"][0]
        for each in (False, True)
    )
    assert fresh.tolist() == STRONG.tolist()
    assert seasoned[LIKES_PIPS] > 3


def test_earlier_rounds_are_as_a_spectator_saw_them_and_only_if_asked_for():
    match = after_rounds(rules("draw", target=10_000), ["greedy", "greedy"], 10)
    assert match.view(0).earlier == ()
    view = match.view(0, earlier=True)
    assert view.earlier == tuple(round_.view(None) for round_ in match.rounds[2:])
    assert view == match.view(0) == view.sample(1).view(0)


@pytest.mark.parametrize(("variant", "options"), HOUSE_RULES[::2], ids=str)
def test_any_finished_round_can_be_read(variant, options):
    game = rules(variant, **options)
    habits = habits_in([play_out(Round.deal(game, 1), 1).view(None)], game.players)
    assert habits.shape == (game.players, len(STRONG))
    assert (habits >= 0).all()
