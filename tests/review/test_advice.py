from unittest.mock import Mock

import pytest

from capicua import VARIANTS, CapicuaError, Round, rules
from capicua.i18n.catalogues import translator_for
from capicua.review import advise
from capicua.review.advice import tile_holders
from capicua.search import beliefs
from capicua.search.explain import phrases as say
from capicua.search.explain import reasons
from tests.support.records import random_match


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_legal_action_is_ranked(variant):
    match = random_match(rules(variant), 1, 5)
    view = match.view(match.turn)
    options = advise(view, effort=0.005)
    assert sorted(each.action for each in options) == sorted(map(str, view.legal_actions()))
    assert options[0].close
    for each in options[1:]:
        says_close = each.reason.key in (say.CLOSE, say.CLOSE_WITH, say.CLOSE_IN_REVIEW)
        assert says_close == each.close
    assert not any("{" in each.reason.text((), translator_for("es")) for each in options)
    assert all(0 <= each.chance <= 1 for each in options)


def test_the_order_of_the_hand_makes_no_difference():
    one, other = (
        advise(Round.setup(rules("block"), [hand, "3-3 1-1"], line="4-6").view(0), effort=0.01)
        for hand in ("6-1 4-2 0-0 6-5", "6-5 0-0 4-2 6-1")
    )
    assert one == other


def test_a_pass_shows_in_the_map():
    round_ = Round.setup(rules("block"), ["6-1 0-0", "3-3 2-1"], line="4-6", turn=1).apply("pass")
    chances = tile_holders(round_.view(0))
    assert all((held[1] == 0) == (4 in tile or 6 in tile) for tile, held in chances.items())
    assert sum(held[1] for held in chances.values()) == pytest.approx(2, abs=0.01)


def test_advice_takes_the_view_of_the_player_on_turn():
    round_ = Round.deal(rules("block"), 1)
    for wrong in (round_, round_.view(None), round_.view(1 - round_.turn)):
        with pytest.raises(CapicuaError, match=r"expected a view|on turn"):
            advise(wrong)


def test_the_work_on_reasons_grows_with_the_actions_and_not_with_their_square(monkeypatch):
    monkeypatch.setattr(reasons, "facts_after", counted := Mock(wraps=reasons.facts_after))
    round_ = Round.deal(rules("block", max_pip=15, hand_size=60, lead="lot"), 1)
    assert len(advise(round_.view(round_.turn), effort=0.001)) == 60
    assert 60 <= counted.call_count <= 3 * 60


@pytest.mark.parametrize(("hand_size", "fewer"), [(15, False), (60, True)])
def test_only_a_long_round_of_large_hands_gets_fewer_samples(monkeypatch, hand_size, fewer):
    monkeypatch.setattr(beliefs, "tile_chances", asked := Mock(return_value={}))
    match = random_match(rules("mexican-train", players=2, max_pip=15, hand_size=hand_size), 1, 60)
    tile_holders(match.view(0))
    assert (asked.call_args.kwargs["samples"] < 5000) == fewer
