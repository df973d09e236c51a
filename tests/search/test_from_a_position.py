"""The search and the bots in a round that starts from a position."""

from dataclasses import replace

import pytest

from capicua import VARIANTS, Tile, rules
from capicua.bots import bot
from capicua.bots.hidden_hands import HiddenHands
from capicua.core.evidence import voids
from capicua.core.masks import SUITS
from capicua.core.position import Position
from capicua.core.tiles import read_tiles
from capicua.search.beliefs import DealSampler, tile_chances
from capicua.search.estimates import analyse
from capicua.search.kernel.sample.sampler import SAMPLE
from capicua.search.packing import round_games
from tests.support.games import HOUSE_RULES, positions

GAMES = [*((name, {}) for name in VARIANTS), *HOUSE_RULES[1:9]]
TABLE = "turn phase passes leader last_player live due shared grown doubled size drawable"


def test_a_pass_before_the_position_gives_the_chances_that_counting_does():
    hands = (read_tiles("6-0"), (None, None))
    position = Position(rules("block"), hands, passed=(frozenset(), frozenset({6, 5, 4, 3})))
    view = position.lay(Tile(6, 6)).open(0).view(0)
    for tile, (_, chance) in tile_chances(view, 1, weighted=False).items():
        assert chance == (pytest.approx(2 / 6, abs=0.04) if tile.high < 3 else 0)


def test_a_tile_drawn_after_the_position_may_have_the_number_passed_on():
    hands = (read_tiles("6-0 5-5"), (None, None))
    position = Position(
        rules("draw", draw="one"), hands, 1, passed=(frozenset(), frozenset({6, 3}))
    )
    position = replace(position, boneyard=(Tile(3, 3),)).lay(Tile(6, 6))
    view = position.open(0).apply("draw").apply("pass").view(0)
    assert voids(view)[1] == {6}
    assert tile_chances(view, 1)[Tile(3, 3)][1] > 0


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_sampled_deals_are_of_that_position(name, options):
    states = list(positions(rules(name, **options), 3))
    for state in states[2 :: len(states) // 3]:
        round_ = Position.of(state).open()
        view = round_.view(round_.turn)
        sampled, real = DealSampler(view, 1).games[SAMPLE], round_games(round_)[0]
        assert [sampled[f].tolist() for f in TABLE.split()] == [
            real[f].tolist() for f in TABLE.split()
        ]
        for seat, numbers in enumerate(voids(view)):
            assert not any(sampled["hand"][seat][number] for number in numbers)
    assert {each.action for each in analyse(view, 1, budget=2000).estimates} == set(view.actions)
    assert bot("hard", seed=1).choose(view) in view.actions


def test_a_bot_knows_what_was_passed_on():
    position = Position(rules("block"), (read_tiles("6-1"), (None, None))).lay(Tile(6, 6))
    views = [replace(position, passed=p).open(0).view(0) for p in ((), (set(), {2}))]
    unknown, known = (HiddenHands(v, 0, counts=True).chance_of_none(1, SUITS[2]) for v in views)
    assert unknown < known == 1
